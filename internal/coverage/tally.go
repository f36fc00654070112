package coverage

import (
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// tally is what the links of one case on one platform have shown.
type tally struct {
	failed, passed, written, skipped, disabled, placeholder bool
	// staleActive and staleIdle are kept apart, so that an old disabled test does not taint a current one.
	staleActive, staleIdle          bool
	unpinned                        bool
	flaky, unmatchedFailure, marked bool
}

func (t *tally) add(link *Link) {
	t.unmatchedFailure = t.unmatchedFailure || link.UnmatchedFailure
	switch link.State {
	case scan.Active:
		t.failed = t.failed || link.Result == results.Failed
		t.passed = t.passed || link.Result == results.Passed
		t.skipped = t.skipped || link.Result == results.Skipped
		t.written = t.written || link.Result == ""
		t.staleActive = t.staleActive || link.Stale
		t.unpinned = t.unpinned || len(link.Pins) == 0 && link.Via == ""
		t.flaky = t.flaky || link.Flaky
		t.marked = t.marked || link.Via == ""
	case scan.Disabled, scan.Placeholder:
		t.disabled = t.disabled || link.State == scan.Disabled
		t.placeholder = t.placeholder || link.State == scan.Placeholder
		t.staleIdle = t.staleIdle || link.Stale
	case scan.Detached:
	}
}

func (t tally) status(waived bool) Status {
	switch {
	case t.failed:
		return Failed
	case t.passed:
		return Passed
	case t.written:
		return Written
	case waived:
		return Waived
	case t.skipped:
		return Skipped
	case t.disabled:
		return Disabled
	case t.placeholder:
		return Placeholder
	default:
		return Missing
	}
}

// cell is that of a case which counts on the scope's platform, by its place in Input.Cases.
func (s *scope) cell(index int) Cell {
	t := s.tallies[index]
	reason, waived := s.waivers[index]
	cell := Cell{Status: t.status(waived)}
	switch {
	case cell.Status == Waived:
		cell.Reason = reason
	case cell.Status.Covered():
		cell.Stale, cell.Unpinned, cell.Flaky = t.staleActive, t.unpinned, t.flaky
		cell.NotRun, cell.UnmatchedFailure = cell.Status == Written && s.hasResults, t.unmatchedFailure
	default:
		cell.Stale, cell.UnmatchedFailure = t.staleActive || t.staleIdle, t.unmatchedFailure
	}
	return cell
}
