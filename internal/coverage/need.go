package coverage

import (
	"cmp"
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

// SortByNeed puts first the cases that failed, then the uncovered, the stale, those not yet run, the verified,
// and those that count nowhere. Within each, the most urgent priority comes first, and the order is otherwise kept.
func SortByNeed(cases []Case) {
	// Cases are large, so the sort moves small keys instead.
	type key struct {
		need     need
		priority spec.Priority
		index    int
	}
	keys := make([]key, len(cases))
	for i := range cases {
		keys[i] = key{cases[i].need(), cases[i].Priority, i}
	}
	slices.SortFunc(keys, func(a, b key) int {
		if a.need != b.need || a.priority == b.priority {
			return cmp.Or(cmp.Compare(a.need, b.need), cmp.Compare(a.index, b.index))
		}
		return spec.ComparePriorities(a.priority, b.priority)
	})
	unsorted := slices.Clone(cases)
	for i, k := range keys {
		cases[i] = unsorted[k.index]
	}
}
