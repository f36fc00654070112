package service

import (
	"errors"
	"fmt"
	"io/fs"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/specstore"
)

// GateRequest says what a verdict must satisfy.
type GateRequest struct {
	FailUnder, FailOn []string
	// Baseline is a file's path.
	Baseline              string
	UpdateBaseline, Prune bool
	// AllowPartial lets a gate judge although some specs could not be read.
	AllowPartial bool
}

// Gate judges a verdict.
type Gate struct {
	request  GateRequest
	gates    coverage.Gates
	baseline *coverage.Baseline
}

// GateOutcome is why a gate failed, if it did, and what it changed.
type GateOutcome struct {
	Failures []string
	// Warnings say what a gate could not see.
	Warnings []string
	// Update is set when the baseline was written.
	Update *coverage.BaselineChange
}

// NewGate checks the request and reads the baseline, so that a mistake shows before any long work.
func NewGate(request GateRequest) (*Gate, error) {
	gates, err := coverage.ParseGates(request.FailUnder, request.FailOn)
	gate := &Gate{request: request, gates: gates}
	switch {
	case err != nil:
		return nil, err
	case request.Prune && !request.UpdateBaseline:
		return nil, errors.New("--prune only applies to an update. Add --update-baseline.")
	case request.Baseline == "" && request.UpdateBaseline:
		return nil, errors.New("--update-baseline does not say which file. Add --baseline FILE.")
	case request.Baseline == "":
		return gate, nil
	}
	if gate.baseline, err = readBaseline(request.Baseline); errors.Is(err, fs.ErrNotExist) && request.UpdateBaseline {
		gate.baseline, err = &coverage.Baseline{}, nil
	}
	return gate, err
}

func (g *Gate) isSet() bool { return g.gates.Any() || g.baseline != nil }

// Refuse takes the error that came instead of a verdict. If unreadable specs may be its cause, a gate blames those.
func (g *Gate) Refuse(err error) error {
	if g.isSet() && !g.request.AllowPartial && errors.Is(err, errMayBeUnreadable) {
		return &specstore.UnavailableError{Err: err}
	}
	return err
}

// Judge applies the gates, after any update of the baseline. Specs that cannot be trusted give a
// *specstore.UnavailableError, since a missing case would raise the figures.
func (g *Gate) Judge(verdict *Verdict) (GateOutcome, error) {
	var outcome GateOutcome
	if !g.isSet() {
		return outcome, nil
	}
	if err := g.checkTrust(verdict); err != nil {
		return outcome, &specstore.UnavailableError{Err: err}
	}
	failures, err := g.gates.Check(verdict.Report)
	outcome.Failures, outcome.Warnings = failures, g.gates.BlindSpots(verdict.Report)
	if err != nil || g.baseline == nil {
		return outcome, err
	}
	if g.request.UpdateBaseline {
		change, err := g.baseline.Update(verdict.Report, g.request.Prune)
		if err == nil {
			outcome.Update, err = &change, writeBaseline(g.request.Baseline, g.baseline)
		}
		if err != nil {
			return outcome, err
		}
	}
	lost, err := g.baseline.Check(verdict.Report)
	outcome.Failures = append(outcome.Failures, lost...)
	outcome.Warnings = append(outcome.Warnings, g.baseline.BlindSpots(verdict.Report)...)
	return outcome, err
}

func (g *Gate) checkTrust(verdict *Verdict) error {
	if !verdict.Trusted {
		return fmt.Errorf("The gate was not judged, since GitLab did not confirm that the specs are current. %s To judge against the copy held, add --offline.",
			verdict.Report.Source.Warning)
	}
	if unreadable := verdict.Report.Untrusted(); len(unreadable) > 0 && !g.request.AllowPartial {
		return fmt.Errorf("The gate was not judged, since specs that may be in scope cannot be read (%d in all). The first: %s\n"+
			"Mend them (`ctc-mcp lint` lists all), or add --allow-partial to judge without them.", len(unreadable), unreadable[0])
	}
	return nil
}
