// Package gate decides whether a coverage report passes: thresholds, --fail-on words and the baseline. It does no I/O.
package gate

import (
	"errors"
	"fmt"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/english"
)

// Request says what a report must satisfy.
type Request struct {
	FailUnder, FailOn []string
	// Baseline is a file's path.
	Baseline              string
	UpdateBaseline, Prune bool
	// AllowPartial lets a gate be checked although some specs could not be read.
	AllowPartial bool
}

// Gate is a request that has been checked.
type Gate struct {
	Request
	thresholds Thresholds
}

// Outcome is why a gate failed, if it did, and what it changed.
type Outcome struct {
	Failures []string
	// Warnings say what a gate could not see.
	Warnings []string
	// Update is set when the baseline was updated.
	Update *BaselineChange
}

// New checks a request.
func New(request Request) (*Gate, error) {
	thresholds, err := ParseThresholds(request.FailUnder, request.FailOn)
	switch {
	case err != nil:
		return nil, err
	case request.Prune && !request.UpdateBaseline:
		return nil, errors.New("--prune only applies to an update; add --update-baseline")
	case request.Baseline == "" && request.UpdateBaseline:
		return nil, errors.New("--update-baseline does not say which file; add --baseline FILE")
	}
	return &Gate{Request: request, thresholds: thresholds}, nil
}

// IsSet says whether there is anything to check.
func (g *Gate) IsSet() bool { return g.thresholds.Any() || g.Baseline != "" }

// CheckSpecs fails if the specs cannot be trusted, since a missing case would raise the figures.
// confirmed says that their source vouched for the copy, or that the user asked to work offline.
func (g *Gate) CheckSpecs(r *coverage.Report, confirmed bool) error {
	if !confirmed {
		return fmt.Errorf("cannot check the gate: the source did not confirm that the specs are current (%s); to use the cached copy, add --offline",
			strings.TrimSuffix(r.Source.Warning, "."))
	}
	if unreadable := r.Untrusted(); len(unreadable) > 0 && !g.AllowPartial {
		return fmt.Errorf("cannot check the gate: %s that may be in scope cannot be read (first: %s); "+
			"fix them (`ctc-mcp lint` lists all) or add --allow-partial",
			english.Count(len(unreadable), "spec"), strings.TrimSuffix(unreadable[0].String(), "."))
	}
	return nil
}

// Check applies the gates. baseline is nil unless the request names one; if asked, it is updated in place first.
func (g *Gate) Check(r *coverage.Report, baseline *Baseline) (Outcome, error) {
	failures, err := g.thresholds.Check(r)
	outcome := Outcome{Failures: failures, Warnings: g.thresholds.Warnings(r)}
	if err != nil || baseline == nil {
		return outcome, err
	}
	if g.UpdateBaseline {
		change, err := baseline.Update(r, g.Prune)
		if err != nil {
			return outcome, err
		}
		outcome.Update = &change
	}
	lost, err := baseline.Check(r)
	outcome.Failures = append(outcome.Failures, lost...)
	outcome.Warnings = append(outcome.Warnings, baseline.Warnings(r)...)
	return outcome, err
}
