package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/service"
)

func (a *app) searchCommand() *cobra.Command {
	var request service.SearchRequest
	cmd := &cobra.Command{
		Use:   "search [QUERY]",
		Short: "Find cases by words, a test's name, an id or a ticket key",
		Example: examples(`search "resend a failed message" --demo`, "search --feature messaging --priority P1,P2 --demo",
			`search "bad credentials" --rewording "wrong password" --demo`),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	cmd.Flags().StringArrayVar(&request.Rewordings, "rewording", nil, "the query in other `WORDS` (repeatable)")
	cmd.Flags().BoolVar(&request.AllWords, "all-words", false, "keep only cases that have every word of the query")
	filters, paging := a.addFilterFlags(cmd, registry.Facets()...), addPageFlags(cmd, 0)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request.Query, request.Filter, request.Page = strings.Join(args, " "), filters.filter(), paging.page()
		reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.SearchReply, error) {
			return svc.Search(ctx, request)
		})
		if err != nil {
			return err
		}
		return show(a, reply, reply.Source, printSearch)
	}
	return cmd
}

func printSearch(out *screen, reply *service.SearchReply) {
	for _, typed := range slices.Sorted(maps.Keys(reply.Corrections)) {
		out.note(fmt.Sprintf("Searched for %q instead of %q.", reply.Corrections[typed], typed))
	}
	if len(reply.UnmatchedWords) > 0 {
		out.note("In no spec: " + strings.Join(reply.UnmatchedWords, ", ") + ".")
	}
	out.summaries(reply.Results)
	switch {
	case len(reply.Results) < reply.Total:
		out.note(fmt.Sprintf("%d of %s.", len(reply.Results), english.Count(reply.Total, "case")))
	case reply.Total > 0:
		out.note(english.Count(reply.Total, "case") + ".")
	}
	out.note(reply.Hint)
	out.more(reply.Paged)
}
