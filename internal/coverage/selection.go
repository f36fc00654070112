package coverage

import (
	"cmp"
	"slices"

	"ctc-mcp/internal/spec"
)

// Condition is something that a case may be: a status on any platform judged, or one of the words below.
type Condition string

// The conditions that are not statuses. Covered and uncovered split the cases that count, as the figures of all do.
const (
	IsCovered   Condition = "covered"
	IsUncovered Condition = "uncovered"
	IsStale     Condition = "stale"
	IsUnpinned  Condition = "unpinned"
)

func conditions() []Condition {
	var all []Condition
	for _, status := range Statuses() {
		all = append(all, Condition(status))
	}
	return append(all, IsCovered, IsUncovered, IsStale, IsUnpinned)
}

func (w Condition) holds(c *Case) bool {
	switch w {
	case IsCovered:
		return c.Covered()
	case IsUncovered:
		return c.Counts() && !c.Covered()
	case IsStale:
		return c.Stale()
	case IsUnpinned:
		return c.Unpinned()
	default:
		return c.Has(Status(w))
	}
}

// Selection picks the cases that meet any of its conditions. An empty one picks all.
type Selection []Condition

// ParseSelection reads one condition, or several with commas.
func ParseSelection(status string) (Selection, error) {
	var selection Selection
	for _, word := range splitList(status) {
		condition, err := parseWord(word, "a status", conditions())
		if err != nil {
			return nil, err
		}
		selection = append(selection, condition)
	}
	return selection, nil
}

// Select gives the chosen cases, by id, in a slice of their own that is never nil.
func (r *Report) Select(selection Selection) []Case {
	chosen := []Case{}
	if len(selection) == 0 {
		return append(chosen, r.Cases...)
	}
	for i := range r.Cases {
		c := &r.Cases[i]
		if slices.ContainsFunc(selection, func(w Condition) bool { return w.holds(c) }) {
			chosen = append(chosen, *c)
		}
	}
	return chosen
}

// need ranks a case by how much work it asks for, most first.
type need int

const (
	needsFix need = iota
	needsTest
	needsUpdate
	needsRun
	needsNothing
	countsNowhere
)

func (c *Case) need() need {
	switch {
	case !c.Counts():
		return countsNowhere
	case c.Has(Failed):
		return needsFix
	case !c.Covered():
		return needsTest
	case c.Stale():
		return needsUpdate
	case !c.Verified():
		return needsRun
	default:
		return needsNothing
	}
}

// NeedsWork says whether the case has failed, is uncovered or is stale on some platform.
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
