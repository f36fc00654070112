package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/service"
)

func (a *app) syncCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "sync",
		Short:   "Fetch the latest specs now",
		Example: examples("sync", "sync --ref release/5.2"),
		Args:    exactly(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.RefreshReply, error) {
				return svc.Sync(ctx)
			})
			if err != nil {
				return err
			}
			return show(a, reply, reply.Source, printSync)
		},
	}
}

func printSync(out *screen, reply *service.RefreshReply) {
	outcome := "Already up to date:"
	if reply.Changed {
		outcome = "Updated:"
	}
	out.line(out.Good(outcome), fmt.Sprintf("%s from %s.", english.Count(reply.Total, "case"), describeSource(reply.Source)))
}
