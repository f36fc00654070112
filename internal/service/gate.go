package service

import (
	"errors"
	"io/fs"

	"ctc-mcp/internal/gate"
	"ctc-mcp/internal/specstore"
)

// Gate is a gate with its baseline file.
type Gate struct {
	rules    *gate.Gate
	baseline *gate.Baseline
}

// NewGate checks the request and reads the baseline, so that a mistake shows before any long work.
func NewGate(request gate.Request) (*Gate, error) {
	rules, err := gate.New(request)
	g := &Gate{rules: rules}
	if err != nil || request.Baseline == "" {
		return g, err
	}
	if g.baseline, err = readBaseline(request.Baseline); errors.Is(err, fs.ErrNotExist) && request.UpdateBaseline {
		g.baseline, err = &gate.Baseline{}, nil
	}
	return g, err
}

// Refuse takes the error that came instead of a report. If unreadable specs may be its cause, a gate blames those.
func (g *Gate) Refuse(err error) error {
	if g.rules.IsSet() && !g.rules.AllowPartial && errors.Is(err, errMayBeUnreadable) {
		return &specstore.UnavailableError{Err: err}
	}
	return err
}

// Check applies the gates, and saves an updated baseline. Specs that cannot be trusted give a *specstore.UnavailableError.
func (g *Gate) Check(verdict *Verdict) (gate.Outcome, error) {
	if !g.rules.IsSet() {
		return gate.Outcome{}, nil
	}
	if err := g.rules.CheckSpecs(verdict.Report, verdict.Trusted); err != nil {
		return gate.Outcome{}, &specstore.UnavailableError{Err: err}
	}
	outcome, err := g.rules.Check(verdict.Report, g.baseline)
	if err == nil && outcome.Update != nil {
		err = writeBaseline(g.rules.Baseline, g.baseline)
	}
	return outcome, err
}
