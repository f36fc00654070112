package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
)

func (a *app) affectedCommand() *cobra.Command {
	request := service.AffectedRequest{Whole: true, Freshness: service.Checked}
	cmd := &cobra.Command{
		Use:   "affected [DIR...]",
		Short: "List the cases and the tests that a change touches",
		Long: "List the cases and the test files that a change touches, likeliest first, and the commands that run those files.\n" +
			"The change is the work tree, untracked files included, against its merge base with --base. It runs no test and writes nothing.",
		Example: examples("affected", "affected --base HEAD~1 --priority P1", "affected --file app/src/main/kotlin/Login.kt --json"),
	}
	flags := cmd.Flags()
	flags.StringVar(&request.Base, "base", "", "compare with this `REF`; by default, the merge request's target or the default branch")
	flags.StringArrayVar(&request.Files, "file", nil, "take this file for the change, in place of git (`PATH`, repeatable)")
	addMarkerFlag(cmd, &request.Markers)
	filters, paging := a.addFilterFlags(cmd, registry.Facets()...), addPageFlags(cmd, service.NoLimit)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request.Paths, request.Filter, request.Page = orHere(args), filters.filter(), paging.page()
		request.OwnRoots = request.Paths
		for i, file := range request.Files {
			request.Files[i] = locateFile(file, request.Paths)
		}
		reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.AffectedReply, error) {
			return svc.Affected(ctx, request)
		})
		if err != nil {
			return err
		}
		a.warn(reply.Warning)
		return show(a, reply, reply.Source, printAffected)
	}
	return cmd
}

// locateFile takes a relative path from the first of dirs that has it, else from the working directory if it leads into one of them.
func locateFile(file string, dirs []string) string {
	if filepath.IsAbs(file) {
		return file
	}
	for _, dir := range dirs {
		if _, err := os.Lstat(filepath.Join(dir, file)); err == nil {
			return filepath.Join(dir, file)
		}
	}
	abs, _ := filepath.Abs(file)
	for _, dir := range dirs {
		dir, _ = filepath.Abs(dir)
		if rel, err := filepath.Rel(dir, abs); err == nil && filepath.IsLocal(rel) {
			return file
		}
	}
	return filepath.Join(dirs[0], file)
}

func printAffected(out *screen, reply *service.AffectedReply) {
	since := ""
	if reply.Base != "" {
		since = fmt.Sprintf(" since %.8s", reply.Base)
	}
	out.line(fmt.Sprintf("%s changed%s: %s and %s.", english.Count(reply.ChangedFileCount, "file"), since,
		english.Count(reply.Total, "case"), english.Count(reply.TestFileCount, "test file")))
	if len(reply.Cases) > 0 {
		out.line()
	}
	for _, c := range reply.Cases {
		var statuses []string
		for _, p := range platform.All() {
			if cell := c.ByPlatform.On(p); cell.Status != "" {
				statuses = append(statuses, fmt.Sprintf("%s: %s", p.Title(), cell.Status))
			}
		}
		out.table("", [][]string{{c.ID, string(c.Priority), c.Description, "[" + strings.Join(statuses, ", ") + "]"}})
		for _, reason := range c.Reasons {
			out.line(" ", string(reason.Kind)+":", terminal.Clean(reason.Detail), out.Dim(terminal.Clean(reason.File)))
		}
	}
	out.more(reply.Paged)
	if len(reply.TestFiles) > 0 {
		out.line()
		for _, file := range reply.TestFiles {
			out.line(out.Bold(terminal.Clean(fromHere(file.Tree.Root.Dir, file.File))))
			out.line(" ", terminal.Clean(file.Reason))
		}
		out.line()
	}
	printRunPlan(out, reply.RunPlan)
	out.note(reply.Hint)
}
