package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
)

func (a *app) draftCommand() *cobra.Command {
	var request service.DraftRequest
	cmd := &cobra.Command{
		Use:     "draft DESCRIPTION",
		Short:   "Propose a new case, with the next free id",
		Long:    "Show the cases like it, then the YAML of a new case and the file to append that to. It writes nothing.",
		Example: examples(`draft "User edits a sent message" --when "User changes the text" --then "The thread shows it" --demo`),
		Args:    exactly("The case's DESCRIPTION"),
		RunE: func(cmd *cobra.Command, args []string) error {
			request.Description = args[0]
			reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.DraftReply, error) {
				return svc.Draft(ctx, request)
			})
			if err != nil {
				return err
			}
			return show(a, reply, reply.Source, printDraft)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&request.Given, "given", nil, "a precondition (`STEP`, repeatable)")
	flags.StringArrayVar(&request.When, "when", nil, "an action (`STEP`, repeatable)")
	flags.StringArrayVar(&request.Then, "then", nil, "an outcome (`STEP`, repeatable)")
	flags.StringVar(&request.CollectionID, "collection", "", "add to the collection with this `ID`; by default, the likeliest")
	flags.StringVar(&request.Team, "team", "", "the case's `TEAM`")
	flags.StringVar(&request.Feature, "feature", "", "the case's `FEATURE`")
	flags.StringVar(&request.Priority, "priority", "", "the case's `PRIORITY`: P1, P2, P3")
	flags.StringVar(&request.TestType, "test-type", "", "the case's `TYPE`: Bare Integration, UI, Snapshot")
	completeFlag(cmd, "collection", a.completeValues(registry.Collection))
	completeFlag(cmd, "team", a.completeValues(registry.Team))
	completeFlag(cmd, "feature", a.completeValues(registry.FeatureOf))
	return cmd
}

func printDraft(out *screen, reply *service.DraftReply) {
	if len(reply.Similar) > 0 {
		out.line("Similar cases:")
		out.summaries(reply.Similar)
		out.line()
	}
	action := "Append to"
	if reply.NewFile {
		action = "Save as"
	}
	out.line(action, out.Bold(terminal.Clean(reply.File))+":")
	fmt.Fprintln(out, terminal.CleanLines(reply.YAML))
	out.problems(reply.Problems)
}
