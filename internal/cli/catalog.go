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

func (a *app) catalogCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "catalog",
		Short:   "List the teams and features",
		Example: examples("catalog --demo", "catalog --team MM --demo"),
		Args:    exactly(),
	}
	filters, paging := a.addFilterFlags(cmd, registry.Team), addPageFlags(cmd, service.NoLimit)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.CatalogReply, error) {
			return svc.Catalog(ctx, filters.filter()[registry.Team], paging.page())
		})
		if err != nil {
			return err
		}
		return show(a, reply, reply.Source, printCatalog)
	}
	return cmd
}

func printCatalog(out *screen, reply *service.CatalogReply) {
	width := len(fmt.Sprint(reply.Total))
	for _, team := range reply.Teams {
		out.line(fmt.Sprintf("%*d ", width, team.Total), out.Bold(terminal.Clean(team.Name)))
		for _, feature := range reply.Features {
			if feature.Team == team.Name {
				out.line(fmt.Sprintf("%*d   ", width, feature.Total), terminal.Clean(feature.Name))
			}
		}
	}
	out.more(reply.Paged)
	out.note(fmt.Sprintf("%s in %s, from %s.", english.Count(reply.Total, "case"), english.Count(reply.FeatureCount, "feature"),
		describeSource(reply.Source)))
	if reply.ProblemCount > 0 {
		out.note(fmt.Sprintf("The specs have %s: see `ctc-mcp lint`.", english.Count(reply.ProblemCount, "problem")))
	}
}
