package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/service"
	"ctc-mcp/internal/textfile"
)

func (a *app) linkCommand() *cobra.Command {
	request := service.LinkRequest{Dir: "."}
	cmd := &cobra.Command{
		Use:   "link FILE",
		Short: "Add the markers of a pruned list of suggestions",
		Long: "Mark each test left in FILE, the pruned output of `suggest --json`, with its first candidate. " +
			"Run it in the tests' repository.\n" +
			"With -, the list comes from stdin. It shows a diff unless --write.",
		Example: examples("link links.json", "link links.json --write"),
		Args:    exactly("The FILE of suggestions"),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if request.ListName = args[0]; args[0] == "-" {
				request.ListName = "stdin"
				request.List, err = textfile.ReadAll(a.stdin, textfile.MaxSize)
			} else {
				request.List, err = textfile.ReadFile(args[0], textfile.MaxSize)
			}
			if err != nil {
				return fmt.Errorf("cannot read the list of suggestions: %w; make one with `ctc-mcp suggest --json`", err)
			}
			reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.EditReply, error) {
				return svc.Link(ctx, request)
			})
			if err != nil {
				return err
			}
			return a.showEdits(reply, "marker")
		},
	}
	cmd.Flags().BoolVar(&request.Write, "write", false, "change the files")
	cmd.Flags().StringSliceVar(&request.Markers, "marker", nil,
		"write markers of this `NAME`; by default, the first in .ctc.json or TestCaseId")
	return cmd
}
