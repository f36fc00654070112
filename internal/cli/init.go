package cli

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/jsonc"
	"ctc-mcp/internal/setup"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

func (a *app) initCommand() *cobra.Command {
	var request setup.Request
	var repo string
	cmd := &cobra.Command{
		Use:   "init [--client NAME]...",
		Short: "Say where the specs are, and add the server to editors",
		Long: "On a terminal, ask for the specs' GitLab project and a token, or any git repository, try them, and write the config file.\n" +
			"In a script, --write stores --project, --url, --repo, --ref, --specs and the CTC_GITLAB_ variables instead.\n\n" +
			"--client adds the server to an editor's file, and never the token. It shows a diff unless --write. The clients are:\n" +
			strings.Join(setup.ClientNames(), ", ") + ".",
		Example: examples("init", "init --client cursor --write", "init --client vscode --client claude-code --user",
			"CTC_GITLAB_TOKEN=... ctc-mcp init --project https://gitlab.example.com/mobile/test-specs --write"),
		Args: exactly(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			machine, err := setup.ThisMachine(os.Getenv)
			if err != nil {
				return err
			}
			var person setup.Prompter
			if !a.json {
				person = setup.TerminalPrompter(a.stdin, a.stdout)
			}
			if request.Flags = a.flags; repo != "" {
				if a.flags.Project+a.flags.SpecsDir != "" {
					return errors.New("--repo cannot be used with --project or --specs: each names a source of specs; drop one")
				}
				request.Flags.Answers = map[config.Key]string{config.KeySpecsRepo: repo}
			}
			plan, err := setup.Init(cmd.Context(), machine, request, person)
			if plan == nil {
				return err
			}
			if err != nil {
				// Some files may have been written before the one that failed.
				a.showWritten(plan)
				return err
			}
			return show(a, plan, spec.Source{}, func(out *screen, plan *setup.Plan) { printPlan(out, plan, request) })
		},
	}
	cmd.Flags().StringSliceVar(&request.Clients, "client", nil, "add the server to the client of this `NAME` (repeatable)")
	cmd.Flags().BoolVar(&request.User, "user", false, "use the client's file for all your projects, not this folder's")
	cmd.Flags().BoolVar(&request.Write, "write", false, "change the files")
	cmd.Flags().StringVar(&a.flags.Project, "project", "", "the `PROJECT` that holds the specs: its address, group/name or number")
	cmd.Flags().StringVar(&a.flags.URL, "url", "", "the GitLab instance's `URL`, if --project is no address")
	cmd.Flags().StringVar(&repo, "repo", "", "the `ADDRESS` of any git repository that holds the specs, as for git clone")
	completeFlag(cmd, "client", completeWords(setup.ClientNames()))
	return cmd
}

func (a *app) showWritten(plan *setup.Plan) {
	for _, change := range plan.Changes {
		if change.Written {
			a.warn("Only some files were written: " + change.Path + " was.")
		}
	}
}

func printPlan(out *screen, plan *setup.Plan, request setup.Request) {
	pending := 0
	for i, change := range plan.Changes {
		switch isConfig := i == 0; {
		case change.Written:
			out.line(out.Good("Wrote"), terminal.Clean(change.Path))
		case change.Diff != "":
			out.diff("", change.Diff)
			pending++
		case !isConfig || (len(request.Clients) == 0 && request.Write):
			out.line("Nothing to change in", terminal.Clean(change.Path))
		}
	}
	if slices.ContainsFunc(plan.Changes, func(c *setup.Change) bool { return !c.Written && jsonc.HidesText(c.Diff) }) {
		out.note("Values and comments that may be secrets are hidden here, and stay as they are in the file.")
	}
	for _, note := range plan.Notes {
		out.line(terminal.CleanLines(note))
	}
	switch {
	case pending > 0:
		out.note("Add --write to write " + english.Count(pending, "file") + ".")
	case !plan.HasSource:
		out.line("Next, say where the specs are: run `ctc-mcp init` on a terminal, or with --project URL --write.")
	case len(request.Clients) == 0:
		out.line("Next, add the server to your editor: `ctc-mcp init --client NAME --write`. `ctc-mcp doctor` checks it all.")
	default:
		out.line("Next, restart the editor and ask it which test cases exist. `ctc-mcp doctor` checks it all.")
	}
}
