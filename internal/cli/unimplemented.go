package cli

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

func (a *app) unimplementedCommand() *cobra.Command {
	var markers []string
	cmd := &cobra.Command{
		Use:   "unimplemented [ID...]",
		Short: "List the cases that are not among the given ids",
		Long: "List the cases that are not among the given ids, most urgent first.\n" +
			"With -, ids come from stdin: one a line, or grep's lines holding markers.\n" +
			"It takes your word for what is implemented; `coverage` looks at the tests themselves.",
		Example: examples("unimplemented TC-AUTH-001-TC01 TC-AUTH-001-TC02 --feature login --demo",
			"grep -rh '@TestCaseId' examples/android | ctc-mcp unimplemented - --demo"),
		ValidArgsFunction: a.completeIDs,
	}
	filters, paging := a.addFilterFlags(cmd, registry.Facets()...), addPageFlags(cmd, service.NoLimit)
	addMarkerFlag(cmd, &markers)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request := service.UnimplementedRequest{Filter: filters.filter(), Page: paging.page(), Freshness: service.Checked}
		for _, arg := range args {
			if arg != "-" {
				request.ImplementedIDs = append(request.ImplementedIDs, arg)
				continue
			}
			lines, err := io.ReadAll(a.stdin)
			if err != nil {
				return fmt.Errorf("cannot read ids from stdin: %w; pipe them in, or give them as arguments", err)
			}
			ids, unread := service.IDsInLines(lines, markers)
			request.ImplementedIDs = append(request.ImplementedIDs, ids...)
			if len(unread) > 0 {
				a.warn(fmt.Sprintf("No id could be read from %s with a marker, such as `%s`. "+
					"`ctc-mcp coverage` reads markers that span lines, and reports bad ones.",
					english.Count(len(unread), "line"), unread[0]))
			} else if len(ids) == 0 {
				a.warn("stdin held no ids, so every case is listed. Check the command that feeds it, or use `ctc-mcp coverage`.")
			}
		}
		reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.UnimplementedReply, error) {
			return svc.Unimplemented(ctx, request)
		})
		if err != nil {
			return err
		}
		return show(a, reply, reply.Source, printUnimplemented)
	}
	return cmd
}

func printUnimplemented(out *screen, reply *service.UnimplementedReply) {
	if reply.Coverage.Total == 0 {
		out.line("No case counts within these filters.")
	} else {
		out.line(out.Bold("Implemented:"), describeTally(reply.Coverage))
	}
	var rows [][]string
	for _, priority := range slices.SortedFunc(maps.Keys(reply.ByPriority), spec.ComparePriorities) {
		rows = append(rows, []string{string(priority), describeTally(reply.ByPriority[priority])})
	}
	out.table("  ", rows)
	if len(reply.Cases) > 0 {
		out.line("\n" + out.Bold(fmt.Sprintf("Not implemented (%d):", reply.Coverage.Unimplemented)))
		out.summaries(reply.Cases)
		out.more(reply.Paged)
	}
	if reply.UnknownCount > 0 {
		out.line("\n" + out.Warning(fmt.Sprintf("Ids that no case has (%d):", reply.UnknownCount)))
	}
	for _, unknown := range reply.UnknownIDs {
		nearest := ""
		if unknown.Removed {
			nearest = "(removed from the specs)"
		} else if len(unknown.Suggestions) > 0 {
			nearest = "(nearest: " + strings.Join(unknown.Suggestions, ", ") + ")"
		}
		out.line(" ", terminal.Clean(unknown.ID), out.Dim(terminal.Clean(nearest)))
	}
	if hidden := reply.UnknownCount - len(reply.UnknownIDs); hidden > 0 {
		out.note(fmt.Sprintf("  and %d more", hidden))
	}
}

func describeTally(tally service.Tally) string {
	return fmt.Sprintf("%d of %d (%.1f%%)", tally.Implemented, tally.Total, *tally.Percent)
}
