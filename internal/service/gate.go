package service

import (
	"errors"
	"fmt"
	"io/fs"

	"ctc-mcp/internal/atomicfile"
	"ctc-mcp/internal/gate"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/textfile"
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
	if err == nil && request.Baseline != "" {
		err = g.readBaseline()
	}
	return g, err
}

func (g *Gate) readBaseline() error {
	path := g.rules.Baseline
	data, err := textfile.ReadFile(path, textfile.MaxSize)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && !g.rules.UpdateBaseline:
		return fmt.Errorf("cannot read the baseline %s: %w; create it with --update-baseline, and commit it", path, problem.Cause(err))
	case err != nil && !missing:
		return fmt.Errorf("cannot read the baseline %s: %w; name the file that --update-baseline wrote", path, problem.Cause(err))
	}
	g.baseline, err = gate.ParseBaseline(path, data)
	return err
}

// IsSet says whether there is anything to check.
func (g *Gate) IsSet() bool { return g.rules.IsSet() }

// Refuse takes the error that came instead of a report. If unreadable specs may be its cause, a gate blames those.
func (g *Gate) Refuse(err error) error {
	if g.IsSet() && !g.rules.AllowPartial && errors.Is(err, errMayBeUnreadable) {
		return &specstore.UnavailableError{Err: err}
	}
	return err
}

// Check applies the gates, and saves an updated baseline. Specs that cannot be trusted give a *specstore.UnavailableError.
func (g *Gate) Check(verdict *Verdict) (outcome gate.Outcome, err error) {
	if !g.IsSet() {
		return outcome, nil
	}
	if err := g.rules.CheckSpecs(verdict.Report, verdict.Trusted); err != nil {
		return outcome, &specstore.UnavailableError{Err: err}
	}
	if !g.rules.UpdateBaseline {
		return g.rules.Check(verdict.Report, verdict.Details.Delta, g.baseline)
	}
	// The file is read again under the lock, since another job may have added its lines meanwhile.
	writeErr := atomicfile.Update(g.rules.Baseline, 0o666, func() ([]byte, error) {
		if err = g.readBaseline(); err != nil {
			return nil, err
		}
		outcome, err = g.rules.Check(verdict.Report, verdict.Details.Delta, g.baseline)
		return g.baseline.Bytes(), err
	})
	if err == nil && writeErr != nil {
		err = fmt.Errorf("cannot write the baseline %s: %w; check that it and its folder may be written to",
			g.rules.Baseline, problem.Cause(writeErr))
	}
	return outcome, err
}
