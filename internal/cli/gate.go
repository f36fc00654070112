package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/gate"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/terminal"
)

type gateFlags struct {
	cmd     *cobra.Command
	request gate.Request
}

func addGateFlags(cmd *cobra.Command) *gateFlags {
	g, flags := &gateFlags{cmd: cmd}, cmd.Flags()
	flags.StringArrayVar(&g.request.FailUnder, "fail-under", nil, "fail when coverage is under this `PERCENT`, or android=60 for one platform (repeatable)")
	flags.StringArrayVar(&g.request.FailOn, "fail-on", nil, "fail on any problem kind or status among these `WORDS`, with commas")
	flags.StringVar(&g.request.Baseline, "baseline", "", "fail when a case listed in this `FILE` has lost its test")
	flags.BoolVar(&g.request.UpdateBaseline, "update-baseline", false, "add the covered cases to the baseline")
	flags.BoolVar(&g.request.Prune, "prune", false, "with --update-baseline, also drop those no longer covered")
	flags.BoolVar(&g.request.AllowPartial, "allow-partial", false, "check gates although some spec files cannot be read")
	return g
}

func (g *gateFlags) gate() (*service.Gate, error) {
	// An unset variable in a pipeline must not switch the gate off.
	if g.cmd.Flags().Changed("baseline") && g.request.Baseline == "" {
		return nil, errors.New("--baseline is empty; name the baseline's file")
	}
	return service.NewGate(g.request)
}

// applyGate speaks on stderr, so that the report keeps its last line, and JSON stays JSON.
func (a *app) applyGate(g *service.Gate, verdict *service.Verdict) error {
	outcome, err := g.Check(verdict)
	if err != nil {
		return err
	}
	if update := outcome.Update; update != nil {
		fmt.Fprintf(a.stderr, "Baseline updated: %d added, %d dropped.\n", update.Added, update.Dropped)
		a.warn(update.Warning)
	}
	for _, warning := range outcome.Warnings {
		a.warn(warning)
	}
	for _, failure := range outcome.Failures {
		fmt.Fprintln(a.stderr, terminal.StyleFor(a.stderr).Bad("gate failed:"), terminal.Clean(failure))
	}
	if len(outcome.Failures) > 0 {
		return errNo
	}
	return nil
}
