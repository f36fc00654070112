package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
)

func (a *app) templateCommand() *cobra.Command {
	var request service.TemplateRequest
	var methodOnly bool
	cmd := &cobra.Command{
		Use:   "template ID --platform PLATFORM",
		Short: "Print a Kotlin or Swift test skeleton for a case",
		Example: examples("template TC-MSG-FUNC-001-TC01 --platform android --demo",
			"template TC-AUTH-001-TC02 --platform ios --framework swift-testing --method --demo"),
		Args:              exactly("The case's ID"),
		ValidArgsFunction: a.completeIDs,
	}
	cmd.Flags().StringVar(&request.Platform, "platform", "", "the `PLATFORM` to write for: android, ios")
	cmd.Flags().StringVar(&request.Framework, "framework", "",
		"the `FRAMEWORK`: junit4, junit5, compose, paparazzi; xctest, xcuitest, swift-testing, snapshot-testing; by default, as the test type suggests")
	cmd.Flags().BoolVar(&methodOnly, "method", false, "print the test alone, to paste into a class")
	completeFlag(cmd, "platform", completeWords(platform.All()))
	completeFlag(cmd, "framework", completeWords(service.FrameworkNames()))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if request.Platform == "" {
			return errors.New("--platform is missing; give --platform android or --platform ios")
		}
		request.ID, request.Project = args[0], repo.ProjectHere()
		reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.TemplateReply, error) {
			return svc.Template(ctx, request)
		})
		if err != nil {
			return err
		}
		err = show(a, reply, reply.Source, func(out *screen, reply *service.TemplateReply) { a.printTemplate(out, reply, methodOnly) })
		if err != nil || reply.Found {
			return err
		}
		return errNo
	}
	return cmd
}

// printTemplate keeps all but the code off stdout, which is often sent to a file.
func (a *app) printTemplate(out *screen, reply *service.TemplateReply, methodOnly bool) {
	if !reply.Found {
		a.printError(reply.Err().Error())
		return
	}
	a.warn(reply.Warning)
	code := reply.Code
	if methodOnly {
		code = reply.Method
	}
	fmt.Fprint(out, terminal.CleanLines(code))
}
