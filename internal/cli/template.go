package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
		Short: "Print a test skeleton for a case, fitted to a repository if one is named",
		Example: examples("template TC-MSG-FUNC-001-TC01 --platform android --demo",
			"template TC-AUTH-001-TC02 --platform ios --framework swift-testing --method --demo"),
		Args:              exactly("The case's ID"),
		ValidArgsFunction: a.completeIDs,
	}
	cmd.Flags().StringVar(&request.Platform, "platform", "", "the `PLATFORM` to write for: android, ios")
	cmd.Flags().StringVar(&request.Framework, "framework", "",
		"the `FRAMEWORK`: "+strings.Join(service.FrameworkNames(), ", ")+"; by default the repository's, else as the test type suggests")
	cmd.Flags().StringArrayVar(&request.Paths, "root", nil, "follow the tests in `DIR`, and say where the new one goes; repeatable")
	cmd.Flags().StringVar(&request.File, "file", "", "follow the test `FILE` that the new test is to join")
	cmd.Flags().BoolVar(&methodOnly, "method", false, "print the test alone, to paste into a class")
	completeFlag(cmd, "platform", completeWords(platform.All()))
	completeFlag(cmd, "framework", completeWords(service.FrameworkNames()))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if request.Platform == "" {
			return errors.New("--platform is missing; give --platform android or --platform ios")
		}
		request.ID, request.AllSteps = args[0], true
		findTemplateRoots(&request)
		reply, err := ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.TemplateReply, error) {
			return svc.Template(ctx, request)
		})
		if err != nil {
			return err
		}
		err = show(a, reply, reply.Source, func(out *screen, reply *service.TemplateReply) {
			a.printTemplate(out, reply, methodOnly)
			if reply.Found && len(request.Paths) > 0 {
				a.printPlaces(reply)
			}
		})
		if err != nil || reply.Found {
			return err
		}
		return errNo
	}
	return cmd
}

// findTemplateRoots lets --file be from a --root, or stand for its own repository.
// With neither flag, the project here only gives the marker's name.
func findTemplateRoots(request *service.TemplateRequest) {
	for _, root := range request.Paths {
		inRoot := filepath.Join(root, request.File)
		if _, err := os.Stat(inRoot); err == nil && request.File != "" && !filepath.IsAbs(request.File) {
			request.File = inRoot
			break
		}
	}
	if len(request.Paths) == 0 && request.File != "" {
		request.Paths = []string{filepath.Dir(request.File)}
		if roots, _, err := repo.Find([]string{request.File}); err == nil && len(roots) > 0 {
			request.Paths = []string{roots[0].Dir}
		}
	}
	request.Roots = request.Paths
	if here := repo.ProjectHere(); len(request.Paths) == 0 && here != "" {
		request.Roots = []string{here}
	}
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

// printPlaces says on stderr where the test goes, and how to run it.
func (a *app) printPlaces(reply *service.TemplateReply) {
	say := func(label, format string, args ...any) {
		fmt.Fprintf(a.stderr, "%-13s %s\n", label+":", terminal.Clean(fmt.Sprintf(format, args...)))
	}
	if reply.Note != "" {
		say("Note", "%s", reply.Note)
	}
	if reply.Fitted == nil {
		return
	}
	for _, test := range reply.Existing {
		if test.State != "" {
			say("Has a test", "%s:%d %s (%s)", test.File, test.Line, test.Test, test.State)
		} else {
			say("May have one", "%s:%d %s (score %.2f)", test.File, test.Line, test.Test, test.Score)
		}
	}
	for i, place := range reply.Places {
		if i > 0 {
			say("Or use --file", "%s (%s)", place.File, place.Reason)
			continue
		}
		say("Paste after", "%s:%d (%s)", place.File, place.Line, place.Reason)
		for _, line := range reply.Imports {
			say("Add", "%s", line)
		}
	}
	if reply.Path != "" {
		say("New file", "%s", reply.Path)
	}
	for _, test := range reply.Examples {
		say("Imitate", "%s:%d %s", test.File, test.Line, test.Test)
	}
	for _, test := range reply.OtherPlatform {
		say("Port from", "%s/%s:%d %s", test.Root, test.File, test.Line, test.Test)
	}
	for _, command := range reply.Run {
		steps := slices.DeleteFunc([]string{command.Before, command.Command}, func(step string) bool { return step == "" })
		if command.Dir != "." {
			say("Run in", "%s", command.Dir)
		}
		say("Run", "%s", strings.Join(steps, "; "))
	}
	for _, skipped := range reply.NotSelected {
		say("No command", "%s", skipped.Reason)
	}
}
