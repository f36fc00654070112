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

func (a *app) suggestCommand() *cobra.Command {
	var request service.SuggestRequest
	cmd := &cobra.Command{
		Use:   "suggest [DIR...]",
		Short: "Suggest cases for the tests that have no marker",
		Long: "Suggest cases for the tests that have no marker, surest first. " +
			"It writes nothing: prune its JSON, and give that to `link`.",
		Example: examples("suggest examples/android --demo", "suggest examples/android --demo --id TC-AUTH-001-TC03",
			"suggest --json > links.json"),
	}
	filters, paging := a.addFilterFlags(cmd, registry.Facets()...), addPageFlags(cmd, service.NoLimit)
	cmd.Flags().StringArrayVar(&request.IDs, "id", nil, "list the likeliest tests for the case with this `ID` instead (repeatable)")
	addMarkerFlag(cmd, &request.Markers)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request.Paths, request.Filter, request.Page = orHere(args), filters.filter(), paging.page()
		reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.SuggestReply, error) {
			return svc.Suggest(ctx, request)
		})
		if err != nil {
			return err
		}
		if a.json {
			// Someone is going to edit it.
			return printJSON(a.stdout, reply, true)
		}
		return show(a, reply, reply.Source, printSuggestions)
	}
	return cmd
}

func printSuggestions(out *screen, reply *service.SuggestReply) {
	for _, s := range reply.Suggestions {
		out.line(terminal.Clean(s.Test), "", out.Dim(terminal.Clean(fmt.Sprintf("%s:%d", s.File, s.Line))))
		var rows [][]string
		for _, c := range s.Candidates {
			rows = append(rows, []string{c.ID, fmt.Sprintf("%.2f", c.Score), c.Description})
		}
		out.table("  ", rows)
	}
	out.more(reply.Paged)
	out.note(fmt.Sprintf("Found candidates for %d of %s with no marker.", reply.Total, english.Count(reply.UnlinkedTests, "test")))
	if reply.SkippedFiles > 0 {
		out.note(fmt.Sprintf("%s could not be read: see `ctc-mcp scan`.", english.Count(reply.SkippedFiles, "file")))
	}
}
