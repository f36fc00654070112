package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
)

func (a *app) changesCommand() *cobra.Command {
	var request service.ChangesRequest
	cmd := &cobra.Command{
		Use:     "changes",
		Short:   "List the cases added, changed, renamed and removed",
		Long:    "List the cases added, changed, renamed and removed: by default, since the last copy held that differed.",
		Example: examples("changes", "changes --since v5.1 --team MM", "changes --since 2025-01-15", "changes --specs . --against ../old-specs"),
		Args:    exactly(),
	}
	cmd.Flags().StringVar(&request.Since, "since", "", "compare with this tag, branch, commit or date (`REF_OR_DATE`)")
	cmd.Flags().StringVar(&request.Against, "against", "", "compare with the older specs in this `DIR`")
	filters, paging := a.addFilterFlags(cmd, registry.Facets()...), addPageFlags(cmd, service.NoLimit)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		request.Filter, request.Page = filters.filter(), paging.page()
		reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.ChangesReply, error) {
			return svc.Changes(ctx, request)
		})
		if err != nil {
			return err
		}
		return show(a, reply, reply.Source, printChanges)
	}
	return cmd
}

func printChanges(out *screen, reply *service.ChangesReply) {
	const indent = "    "
	for _, change := range reply.Changes {
		out.line(fmt.Sprintf("%-10s", change.Kind), out.Bold(terminal.Clean(change.ID)), "", terminal.Clean(change.Description))
		out.diff(indent, change.Diff)
		if change.MergedInto != "" {
			out.note(indent + "Its tests now count for " + change.MergedInto + ".")
		}
		if change.Cause != "" {
			out.note(indent + change.Cause)
		}
	}
	out.more(reply.Paged)
	if reply.From != reply.To || reply.Hint == "" {
		out.note(fmt.Sprintf("%s from %s to %s.", english.Count(reply.Total, "change"), reply.From, reply.To))
	}
	out.note(reply.Hint)
}
