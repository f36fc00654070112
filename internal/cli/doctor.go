package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/setup"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

type diagnosis struct {
	Checks []setup.Check `json:"checks"`
	Failed int           `json:"failed"`
}

func (a *app) doctorCommand() *cobra.Command {
	var fix bool
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the whole set-up, and say how to fix it",
		Long: "Check each setting, the source of the specs, the cache, the specs, editors' files and the server itself.\n" +
			"It exits 1 if a check fails, and never shows a token.",
		Example: examples("doctor", "doctor --fix", "doctor --offline --json"),
		Args:    exactly(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			machine, err := setup.ThisMachine(os.Getenv)
			if err != nil {
				return err
			}
			var found diagnosis
			ctx := cmd.Context()
			setup.Diagnose(ctx, machine, setup.DoctorOptions{Flags: a.flags, Fix: fix, Found: func(check setup.Check) {
				// After an interrupt, a failure would blame the set-up for it.
				if ctx.Err() == nil {
					a.record(&found, check)
				}
			}})
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := show(a, found, spec.Source{}, printVerdict); err != nil || found.Failed == 0 {
				return err
			}
			return errNo
		},
	}
	cmd.Flags().BoolVar(&fix, "fix", false, "fix file permissions and a damaged cache")
	return cmd
}

// record prints a check at once, so that a wait for the network shows where it is.
func (a *app) record(found *diagnosis, check setup.Check) {
	if found.Checks = append(found.Checks, check); !check.OK {
		found.Failed++
	}
	if a.json {
		return
	}
	style := terminal.StyleFor(a.stdout)
	mark := style.Good("ok   ")
	switch {
	case !check.OK:
		mark = style.Bad("FAIL ")
	case check.Warning:
		mark = style.Warning("warn ")
	case check.Skipped:
		mark = style.Dim("skip ")
	case check.Fixed:
		mark = style.Good("fixed")
	}
	fmt.Fprintln(a.stdout, mark, style.Bold(fmt.Sprintf("%-15s", check.Name)), terminal.Clean(check.Message))
}

func printVerdict(out *screen, found diagnosis) {
	out.line()
	if found.Failed == 0 {
		out.line(out.Good("All is well."))
		return
	}
	out.line(out.Bad(english.Count(found.Failed, "check") + " failed."))
}
