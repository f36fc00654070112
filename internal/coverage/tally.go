package coverage

import (
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// tally is what the links of one case on one platform have shown.
type tally struct {
	failed, passed, written, skipped, disabled, placeholder bool
	// staleActive and staleIdle are kept apart, so that an old disabled test does not taint a current one.
	staleActive, staleIdle bool
	unpinned               bool
}

func (t *tally) add(link *Link) {
	switch link.State {
	case scan.Active:
		t.failed = t.failed || link.Result == results.Failed
		t.passed = t.passed || link.Result == results.Passed
		t.skipped = t.skipped || link.Result == results.Skipped
		t.written = t.written || link.Result == ""
		t.staleActive = t.staleActive || link.Stale
		t.unpinned = t.unpinned || len(link.Pins) == 0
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

func (t tally) cell(waivers map[int]string, index int) Cell {
	reason, waived := waivers[index]
	switch status := t.status(waived); {
	case status == Waived:
		return Cell{Status: status, Reason: reason}
	case status.Covered():
		return Cell{Status: status, Stale: t.staleActive, Unpinned: t.unpinned}
	default:
		return Cell{Status: status, Stale: t.staleActive || t.staleIdle}
	}
}
