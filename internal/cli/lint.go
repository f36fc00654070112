package cli

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/service"
)

func (a *app) lintCommand() *cobra.Command {
	var strict bool
	var reports []string
	var request service.LintRequest
	cmd := &cobra.Command{
		Use:     "lint [DIR]",
		Short:   "Tell spec authors what is wrong",
		Long:    "List every problem in the specs of DIR, else of specs/ here, else of the configured source. Errors give exit code 1.",
		Example: examples("lint", "lint specs --strict --report codequality=quality.json"),
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			return exactly("DIR")(cmd, args)
		},
	}
	cmd.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	cmd.Flags().BoolVar(&request.Quality, "quality", false, "also warn of cases that are nearly the same")
	cmd.Flags().StringArrayVar(&reports, "report", nil, "also write GitLab's Code Quality format: `codequality=FILE`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		files, err := parseReportFiles(reports)
		if err != nil {
			return err
		}
		for _, file := range files {
			if file.format != report.FormatCodeQuality {
				return fmt.Errorf("lint writes no %s report; use --report codequality=FILE, or --json", file.format)
			}
		}
		reply, err := a.lint(cmd, args, request)
		if err != nil {
			return err
		}
		for _, file := range files {
			if err := file.write(func(w io.Writer) error { return report.CodeQuality(w, reply.Problems) }); err != nil {
				return err
			}
		}
		if err := show(a, reply, reply.Source, printLint); err != nil {
			return err
		}
		if problem.Count(reply.Problems, problem.Error) > 0 || (strict && len(reply.Problems) > 0) {
			return errNo
		}
		return nil
	}
	return cmd
}

func (a *app) lint(cmd *cobra.Command, args []string, request service.LintRequest) (*service.LintReply, error) {
	const usualFolder = "specs"
	sourceNamed := a.flags.Demo || a.flags.SpecsDir != "" || a.flags.Ref != ""
	if info, err := os.Stat(usualFolder); len(args) == 0 && !sourceNamed && err == nil && info.IsDir() {
		args = []string{usualFolder}
	}
	if len(args) > 0 {
		return service.LintFolder(cmd.Context(), args[0], request)
	}
	return ask(a, cmd, func(ctx context.Context, svc *service.Service) (*service.LintReply, error) {
		return svc.Lint(ctx, request)
	})
}

func printLint(out *screen, reply *service.LintReply) {
	out.problems(reply.Problems)
	errs, warnings := problem.Count(reply.Problems, problem.Error), problem.Count(reply.Problems, problem.Warning)
	out.line(fmt.Sprintf("%s, %s: %s, %s.",
		english.Count(reply.Files, "file"), english.Count(reply.Cases, "case"), english.Count(errs, "error"), english.Count(warnings, "warning")))
}
