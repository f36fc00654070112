package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra"

	samples "ctc-mcp/examples"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
	"ctc-mcp/internal/tools"
)

// demoStep is one thing that a developer might ask an assistant, and the call that answers it.
type demoStep struct {
	question, tool, arguments string
	print                     func(*screen, []byte) error
}

func demoSteps() []demoStep {
	return []demoStep{
		{"What test cases exist for the messaging feature?", "search_test_cases", `{"feature":"messaging","limit":5}`,
			decoded(printFirstResults)},
		{"Is there a spec for signing in with a bad pasword?", "search_test_cases",
			`{"query":"signing in with a bad pasword","limit":3}`, decoded(printFirstResults)},
		{"Show me TC-MSG-FUNC-001-TC01.", "get_test_case", `{"testCaseId":"TC-MSG-FUNC-001-TC01"}`, decoded(printGet)},
		{"And TC-AUTH-001-TC99?", "get_test_case", `{"testCaseId":"TC-AUTH-001-TC99"}`, decoded(printGet)},
		{"Start an Android test for the first one.", "get_implementation_template", `{"testCaseId":"TC-MSG-FUNC-001-TC01","platform":"android"}`,
			decoded(func(out *screen, reply *service.TemplateReply) { fmt.Fprint(out, terminal.CleanLines(reply.Code)) })},
		{"I have done two of the sign-in cases. What is left?", "find_unimplemented_test_cases",
			`{"implementedIds":["TC-AUTH-001-TC01","TC-AUTH-001-TC02"],"collectionId":"TC-AUTH-001"}`, decoded(printUnimplemented)},
		{"Which P1 cases have a real, passing test in our two apps?", "check_coverage",
			`{"paths":["android","ios"],"results":["results"],"priority":"P1","limit":200}`,
			decoded(func(out *screen, reply *service.CheckReply) {
				// The buffer keeps a failed write for Flush to report.
				_ = report.Text(out, &reply.Report, report.TextOptions{Style: out.Style})
			})},
	}
}

func decoded[R any](show func(*screen, *R)) func(*screen, []byte) error {
	return func(out *screen, data []byte) error {
		var reply R
		err := json.Unmarshal(data, &reply)
		if err == nil {
			show(out, &reply)
		}
		return err
	}
}

// printFirstResults leaves out the advice on flags, which a tool call has none of.
func printFirstResults(out *screen, reply *service.SearchReply) {
	reply.NextOffset = 0
	printSearch(out, reply)
}

func (a *app) demoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "demo",
		Short: "Watch the tools answer, on sample specs and apps",
		Long: "Start the real server on the embedded sample specs, call its tools over stdio, and show each call and answer. " +
			"It needs no set-up.",
		Example: examples("demo", "demo --json"),
		Args:    exactly(),
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.demo(cmd.Context()) },
	}
}

func (a *app) demo(ctx context.Context) (err error) {
	workspace, err := os.MkdirTemp("", "ctc-mcp-demo-")
	if err != nil {
		return fmt.Errorf("the demo cannot unpack its sample apps: %w; set TMPDIR to a folder that can be written", err)
	}
	defer os.RemoveAll(workspace)
	client, err := startDemoServer(ctx, workspace)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, client.Close()) }()
	out := newScreen(a.stdout)
	for _, step := range demoSteps() {
		if err := a.playStep(ctx, out, client, step); err != nil {
			return fmt.Errorf("the demo's call of %s failed: %w", step.tool, err)
		}
	}
	if !a.json {
		out.note("Next: `ctc-mcp init` connects your own specs and editor, and `ctc-mcp --help` lists the commands.")
	}
	return out.Flush()
}

// startDemoServer gives the server an empty config, so that the user's own cannot spoil the demo.
func startDemoServer(ctx context.Context, workspace string) (*tools.Client, error) {
	self, err := os.Executable()
	emptyConfig := filepath.Join(workspace, "config.json")
	if err = errors.Join(err, os.CopyFS(workspace, samples.Files()), os.WriteFile(emptyConfig, []byte("{}"), 0o600)); err != nil {
		return nil, fmt.Errorf("the demo cannot start: %w; set TMPDIR to a folder that can be written", err)
	}
	return tools.Start(ctx, exec.CommandContext(ctx, self, "serve", "--demo", "--config", emptyConfig, "--root", workspace))
}

func (a *app) playStep(ctx context.Context, out *screen, client *tools.Client, step demoStep) error {
	answer, err := client.Call(ctx, step.tool, step.arguments)
	if err != nil {
		return err
	}
	if a.json {
		_, err = fmt.Fprintf(out, `{"tool":%q,"arguments":%s,"reply":%s}`+"\n", step.tool, step.arguments, answer)
		return err
	}
	out.line(out.Bold("> " + step.question))
	out.note("  " + step.tool + " " + step.arguments)
	out.line()
	err = step.print(out, answer)
	out.line()
	return err
}
