package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/runcmd"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
)

func (a *app) selectCommand() *cobra.Command {
	request := service.CoverageRequest{Freshness: service.Checked}
	cmd := &cobra.Command{
		Use:   "select [DIR...]",
		Short: "Print the commands that run just the chosen cases' tests",
		Long: "Print the Gradle, xcodebuild and swift test commands that run just the chosen cases' active tests. It runs nothing.\n" +
			"The output is a shell script. What the build files cannot tell goes under \"run\" in .ctc.json.",
		Example: examples("select examples/android --priority P1 --demo", "select --id TC-MSG-FUNC-001-TC01 --json",
			"select --results build --status failed"),
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&request.IDs, "id", nil, "only the case with this `ID` (repeatable)")
	flags.StringVar(&request.Query, "query", "", "only the cases that a search for these `WORDS` finds")
	flags.BoolVar(&request.AllWords, "all-words", false, "with --query, only the cases that hold every word")
	flags.StringVar(&request.Status, "status", "", "only cases with this `STATUS`, such as failed, flaky, notRun or stale")
	flags.StringArrayVar(&request.Results, "results", nil, "read test results from this file, folder or glob (`PATH`, repeatable)")
	addMarkerFlag(cmd, &request.Markers)
	completeFlag(cmd, "id", a.completeIDs)
	completeFlag(cmd, "status", completeWords(coverage.AllConditions()))
	filters := a.addFilterFlags(cmd, registry.Facets()...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request.Paths, request.Filter = orHere(args), filters.filter()
		reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.SelectReply, error) {
			return svc.Select(ctx, request)
		})
		if err != nil {
			return err
		}
		return show(a, reply, reply.Source, printSelect)
	}
	return cmd
}

// printSelect prints a shell script: each line is a command or a comment.
func printSelect(out *screen, reply *service.SelectReply) {
	if reply.Warning != "" {
		out.note("# " + reply.Warning)
	}
	printRunPlan(out, reply.RunPlan)
	if len(reply.Run) == 0 {
		out.note(fmt.Sprintf("# Nothing to run for %s.", english.Count(reply.Total, "case")))
	}
}

// printRunPlan prints commands that work from the working directory, then what they leave out.
func printRunPlan(out *screen, plan service.RunPlan) {
	for _, command := range plan.Run {
		heading := fmt.Sprintf("# %s: %s on %s", command.Root, english.Count(command.Tests, "test"), command.Platform.Title())
		if command.Results != "" {
			heading += "; afterwards, --results " + runcmd.Quote(fromHere(command.RootDir, command.Results))
		}
		out.note(heading)
		out.line(terminal.Clean(shellLine(command)))
	}
	var reasons []string
	names := map[string][]string{}
	for _, left := range plan.NotSelected {
		name := left.ID
		if name == "" {
			name = left.File
		}
		known := names[left.Reason]
		if known == nil {
			reasons = append(reasons, left.Reason)
		}
		if known == nil || known[len(known)-1] != name {
			names[left.Reason] = append(known, name)
		}
	}
	for _, reason := range reasons {
		out.note("# Not selected: " + english.ListSome(names[reason]))
		out.note("#   " + reason)
	}
}

func shellLine(command runcmd.Command) string {
	line := command.Command
	if command.Then != "" {
		// The results of failed tests are exported too, and the failure stays the exit code.
		line = fmt.Sprintf("{ %s; code=$?; %s && exit $code; }", line, command.Then)
	}
	if command.Before != "" {
		line = command.Before + " && " + line
	}
	switch dir := fromHere(command.RootDir, command.Dir); {
	case dir != ".":
		return fmt.Sprintf("(cd %s && %s)", runcmd.Quote(dir), line)
	case command.Then != "":
		return "(" + line + ")"
	default:
		return line
	}
}

// fromHere gives a path of a root as seen from the working directory if it lies below that, else whole.
func fromHere(rootDir, name string) string {
	whole := filepath.Join(rootDir, filepath.FromSlash(name))
	here, _ := os.Getwd()
	here, _ = filepath.EvalSymlinks(here)
	rel, err := filepath.Rel(here, whole)
	switch {
	case err != nil || !filepath.IsLocal(rel):
		return filepath.ToSlash(whole)
	case strings.HasPrefix(rel, "-"):
		return "./" + filepath.ToSlash(rel)
	default:
		return filepath.ToSlash(rel)
	}
}
