package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/gate"
	"ctc-mcp/internal/terminal"
)

func addGateFlags(cmd *cobra.Command) *gate.Request {
	request, flags := &gate.Request{}, cmd.Flags()
	flags.StringArrayVar(&request.FailUnder, "fail-under", nil,
		"fail when coverage is under this `PERCENT`, or android=60 for one platform (repeatable)")
	flags.StringArrayVar(&request.FailOn, "fail-on", nil, "fail on any problem kind or status among these `WORDS`, with commas, or on lost")
	flags.StringVar(&request.Baseline, "baseline", "", "fail when a case listed in this `FILE` has lost its test")
	flags.BoolVar(&request.UpdateBaseline, "update-baseline", false, "add the covered cases to the baseline")
	flags.BoolVar(&request.Prune, "prune", false, "with --update-baseline, also drop those no longer covered")
	flags.BoolVar(&request.AllowPartial, "allow-partial", false, "check gates although some specs or results are missing")
	return request
}

// printGate writes to stderr, so that the report keeps its last line, and JSON stays JSON.
func (a *app) printGate(outcome gate.Outcome) error {
	if update := outcome.Update; update != nil {
		fmt.Fprintf(a.stderr, "Baseline updated: %d added, %d dropped.\n", update.Added, update.Dropped)
		a.warn(update.Warning)
	}
	if outcome.Unlisted > 0 {
		fmt.Fprintf(a.stderr, "The baseline does not list %s yet. Add them with --update-baseline.\n",
			english.Count(outcome.Unlisted, "covered case"))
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
