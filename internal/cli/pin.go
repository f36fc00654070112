package cli

import (
	"context"

	"github.com/spf13/cobra"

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
			if service.IsUnknownID(err) {
				a.printError(err.Error())
				return errNo
			}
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
