package coverage

import (
	"cmp"
	"maps"
	"slices"

	"ctc-mcp/internal/spec"
)

// need ranks a case by how much work it asks for, most first.
type need int

const (
	needsFix need = iota
	needsTest
	needsUpdate
	needsRun
	needsManualRun
	needsNothing
	countsNowhere
)

func (c *Case) need() need {
	switch {
	case c.Has(Failed) || c.MayHaveFailed() || c.HasManual(ManualFailed):
		return needsFix
	case c.HasManual(ManualPending):
		return needsManualRun
	case !c.Counts():
		return countsNowhere
	case !c.Covered():
		return needsTest
	case c.Stale() || c.Flaky():
		return needsUpdate
	case !c.Verified():
		return needsRun
	default:
		return needsNothing
	}
}

// NeedsWork says whether the case has failed, or is uncovered, stale or flaky on some platform.
func (c *Case) NeedsWork() bool { return c.need() < needsRun }

// ByNeed lists the cases of the report's selection: first those that failed, then the uncovered, the stale and flaky, those not
// yet run, the verified, and those that count nowhere. Within each, the most urgent priority comes first, and then the order is by id.
func (r *Report) ByNeed() []*Case {
	type rank struct {
		need     need
		priority spec.Priority
	}
	// There are few ranks and many cases, so the cases are put into buckets and only the ranks are sorted.
	buckets := map[rank][]*Case{}
	for i := range r.Cases {
		if c := &r.Cases[i]; r.Selection.picks(c) {
			key := rank{c.need(), c.Priority}
			buckets[key] = append(buckets[key], c)
		}
	}
	var cases []*Case
	for _, key := range slices.SortedFunc(maps.Keys(buckets), func(a, b rank) int {
		return cmp.Or(cmp.Compare(a.need, b.need), spec.ComparePriorities(a.priority, b.priority))
	}) {
		cases = append(cases, buckets[key]...)
	}
	return cases
}

// Copies gives the cases themselves, in a slice that is never nil.
func Copies(cases []*Case) []Case {
	copies := make([]Case, len(cases))
	for i, c := range cases {
		copies[i] = *c
	}
	return copies
}
