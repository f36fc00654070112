package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/service"
)

func (a *app) pinCommand() *cobra.Command {
	var request service.PinRequest
	cmd := &cobra.Command{
		Use:   "pin [DIR...] (--id ID... | --all)",
		Short: "Add or renew @SpecRevision pins",
		Long: "Pin markers to their cases' present revisions, so that coverage notices when a spec changes.\n" +
			"Renew a pin only once its test matches the spec again. It shows a diff unless --write.",
		Example: examples("pin examples/android --all --demo", "pin --id TC-AUTH-001-TC02 --write"),
		RunE: func(cmd *cobra.Command, args []string) error {
			request.Paths = orHere(args)
			reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.EditReply, error) {
				return svc.Pin(ctx, request)
			})
			if err != nil {
				return err
			}
			return a.showEdits(reply, "pin")
		},
	}
	cmd.Flags().StringSliceVar(&request.IDs, "id", nil, "add or renew the pins of the case with this `ID` (repeatable)")
	cmd.Flags().BoolVar(&request.All, "all", false, "add every missing pin, and renew none")
	cmd.Flags().BoolVar(&request.Write, "write", false, "change the files")
	addMarkerFlag(cmd, &request.Markers)
	completeFlag(cmd, "id", a.completeIDs)
	return cmd
}

// showEdits prints what pin or link did to source files, or would do.
func (a *app) showEdits(reply *service.EditReply, noun string) error {
	return show(a, reply, reply.Source, func(out *screen, reply *service.EditReply) {
		for _, note := range reply.Notes {
			a.warn(note)
		}
		amount := fmt.Sprintf("%s in %s", english.Count(reply.Markers, noun), english.Count(len(reply.Files), "file"))
		switch {
		case len(reply.Files) == 0:
			out.line("Nothing to change.")
		case reply.Written:
			out.line(out.Good("Wrote"), amount+".")
		default:
			for _, file := range reply.Files {
				out.diff("", file.Diff)
			}
			out.note("Add --write to write " + amount + ".")
		}
	})
}
