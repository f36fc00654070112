// Package gate decides whether a coverage report passes: thresholds, --fail-on words and the baseline. It does no I/O.
package gate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/repo"
)

// Request says what a report must satisfy.
type Request struct {
	FailUnder, FailOn []string
	// Baseline is a file's path.
	Baseline              string
	UpdateBaseline, Prune bool
	// Compares says that the run has a delta.
	Compares bool
	// AllowPartial lets a gate be checked although some specs or results are missing.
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
	// Unlisted is how many covered cases, by platform, the baseline does not list yet.
	Unlisted int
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
	case slices.Contains(thresholds.banned, lostWord) && !request.Compares && request.Baseline == "":
		return nil, errors.New("--fail-on lost has nothing to compare with; add --compare REF, such as --compare origin/main")
	}
	return &Gate{Request: request, thresholds: thresholds}, nil
}

// IsSet says whether there is anything to check.
func (g *Gate) IsSet() bool { return g.thresholds.Any() || g.Baseline != "" }

// CheckSpecs fails if the specs cannot be trusted, since a missing case would raise the figures.
// confirmed says that their source vouched for the copy, or that the user asked to work offline.
func (g *Gate) CheckSpecs(r *coverage.Report, confirmed bool) error {
	if !confirmed {
		return fmt.Errorf("cannot check the gate: the source did not confirm that the specs are current (%s); "+
			"to use the cached copy, add --offline",
			strings.TrimSuffix(r.Source.Warning, "."))
	}
	untrusted := r.Untrusted()
	switch {
	case len(untrusted) == 0 || g.AllowPartial:
		return nil
	case untrusted[0].Kind == coverage.KindUnknownTeam:
		return fmt.Errorf("cannot check the gate: a team in %s is mistyped (%s); correct it or add --allow-partial",
			repo.SettingsFile, strings.TrimSuffix(untrusted[0].Message, "."))
	default:
		return fmt.Errorf("cannot check the gate: %s that may be in scope cannot be read (first: %s); "+
			"fix them (`ctc-mcp lint` lists all) or add --allow-partial",
			english.Count(len(untrusted), "spec"), strings.TrimSuffix(untrusted[0].String(), "."))
	}
}

// Check applies the gates. baseline is nil unless the request names one; if asked, it is updated in place first.
func (g *Gate) Check(r *coverage.Report, d *delta.Delta, baseline *Baseline) (Outcome, error) {
	failures, err := g.checkThresholds(r, d)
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
	outcome.Unlisted = len(baseline.unlisted(r))
	return outcome, err
}
