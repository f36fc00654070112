package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/gate"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/terminal"
)

func (a *app) changesCommand() *cobra.Command {
	var request service.ChangesRequest
	var reports []string
	var failOn string
	var allowPartial bool
	cmd := &cobra.Command{
		Use:   "changes",
		Short: "List the cases added, changed, renamed and removed, and the tests that this touches",
		Long:  "List the cases added, changed, renamed and removed: by default, since the last cached copy that differed.",
		Example: examples("changes", "changes --since v5.1 --team MM --root ../android", "changes --since 2025-01-15",
			"changes --specs . --since $(git merge-base HEAD origin/main) --merge android.json --fail-on orphaned"),
		Args: exactly(),
	}
	flags := cmd.Flags()
	flags.StringVar(&request.Since, "since", "", "compare with this tag, branch, commit or date (`REF_OR_DATE`)")
	flags.StringVar(&request.Against, "against", "", "compare with the older specs in this `DIR`")
	flags.StringArrayVar(&request.Roots, "root", nil, "list the tests in this `DIR` that each change touches (repeatable)")
	flags.StringArrayVar(&request.Merge, "merge", nil, "list those in this JSON coverage `REPORT` (repeatable)")
	flags.StringArrayVar(&reports, "report", nil, "also write the changes for a merge request, as `markdown=FILE`")
	flags.StringVar(&failOn, "fail-on", "", "fail if a test is left with one of these `EFFECTS`, with commas: orphaned, stale, review")
	flags.BoolVar(&allowPartial, "allow-partial", false, "check --fail-on although a scan is partial, or earlier specs cannot be read")
	filters, paging := a.addFilterFlags(cmd, registry.Facets()...), addPageFlags(cmd, service.NoLimit)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		request.Filter, request.Page = filters.filter(), paging.page()
		banned, err := parseEffects(cmd, failOn, len(request.Roots)+len(request.Merge) > 0)
		if err != nil {
			return err
		}
		files, err := parseReportFiles(reports)
		if err == nil && slices.ContainsFunc(files, func(file reportFile) bool { return file.format != report.FormatMarkdown }) {
			err = errors.New("--report: changes are written only as Markdown; use markdown=FILE, or --json")
		}
		if err := cmp.Or(err, refuseInputs(files, request.Merge...)); err != nil {
			return err
		}
		reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.ChangesReply, error) {
			return svc.Changes(ctx, request)
		})
		if err != nil {
			return err
		}
		var roots []string
		for _, root := range reply.Roots {
			roots = append(roots, root.Name)
		}
		for _, file := range files {
			if err := file.write(func(w io.Writer) error { return report.ChangesMarkdown(w, reply.All, roots, reply.Hint) }); err != nil {
				return err
			}
		}
		if err := show(a, reply, reply.Source, printChanges); err != nil || len(banned) == 0 {
			return err
		}
		if reply.Untrusted != nil {
			return reply.Untrusted
		}
		if reply.Partial != "" && !allowPartial {
			return &specstore.UnavailableError{Err: fmt.Errorf("cannot check the gate: %s; fix that or add --allow-partial", reply.Partial)}
		}
		return a.printGate(gate.CheckChanges(reply.All, banned))
	}
	return cmd
}

func parseEffects(cmd *cobra.Command, typed string, hasTests bool) ([]delta.Effect, error) {
	if !cmd.Flags().Changed("fail-on") {
		return nil, nil
	}
	if !hasTests {
		return nil, errors.New("--fail-on has no tests to look at; add --root DIR or --merge REPORT")
	}
	if err := refuseEmpty(cmd, "since", "against"); err != nil {
		return nil, err
	}
	return gate.ParseEffects(typed)
}

func printChanges(out *screen, reply *service.ChangesReply) {
	const indent = "    "
	for _, change := range reply.Changes {
		out.line(fmt.Sprintf("%-10s", change.Kind), out.Bold(terminal.Clean(change.ID)), "", terminal.Clean(change.Description))
		out.diff(indent, change.Diff)
		if change.MergedInto != "" {
			out.note(indent + "Its tests now count for " + change.MergedInto + ".")
		}
		if why := cmp.Or(change.Cause, change.Hint); why != "" {
			out.note(indent + why)
		}
		var rows [][]string
		for _, test := range change.Tests {
			effect := string(test.Effect)
			if test.Effect == delta.NoEffect {
				effect = "no effect"
			}
			rows = append(rows, []string{effect, test.Platform.Title(), report.TestPlace(test), test.Test})
		}
		out.table(indent, rows)
	}
	out.more(reply.Paged)
	for _, sentence := range report.TeamEffects(reply.All) {
		out.line(terminal.Clean(sentence))
	}
	if reply.From != reply.To || reply.Hint == "" {
		out.note(fmt.Sprintf("%s from %s to %s.", english.Count(reply.Total, "change"), reply.From, reply.To))
	}
	out.note(reply.Hint)
}
