package testmatch

import (
	"slices"

	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// isClassEntry knows the names under which runners report a class's set-up or tear-down.
func isClassEntry(e entry) bool {
	namesClass := hasPackage(e.class) && (e.Name == e.Class || e.name == lastPart(e.class))
	return e.Name == "" || namesClass || slices.Contains([]string{
		"initializationerror", "executionerror", "classmethod", "null", "beforeall", "afterall", "beforeclass", "afterclass",
		"setupclass", "teardownclass", "beforespec", "afterspec", "beforespecerror", "afterspecerror",
	}, fold(e.name))
}

// group gives the tests that an entry stands for as a whole: those of its class, or of a Kotest or Quick container.
func (s *scope) group(e entry) []*sourceTest {
	if s == noScope {
		return nil
	}
	if contained := s.findContainer(e.name); len(contained) > 0 || !isClassEntry(e) {
		return contained
	}
	return s.withNested
}

// byGroup applies an entry of a whole class or container to the tests in it.
func (m *Matches) byGroup(e entry) category {
	members := m.choose(m.index.scopeOf(e).group(e), e)
	if len(members) == 0 {
		return undecided
	}
	key := newChoiceKey(members, e)
	c, known := m.groups[key]
	if !known {
		c = m.applyToGroup(members, e)
		m.groups[key] = c
	}
	return c
}

func (m *Matches) applyToGroup(members []*sourceTest, e entry) category {
	live := keep(members, func(t *sourceTest) bool { return t.State != scan.Disabled })
	notRun := keep(live, func(t *sourceTest) bool { return m.lacksResult(t, e) })
	nonePassed := !slices.ContainsFunc(live, func(t *sourceTest) bool { return m.tallies[e.executionOf(t)].outcome == results.Passed })
	certain := !slices.ContainsFunc(members, func(t *sourceTest) bool { return t.root != members[0].root || t.File != members[0].File })
	var credited []*sourceTest
	madeGood := e.Retry != results.NotRetried
	switch {
	case e.Outcome == "", e.Outcome == results.Passed && !e.Flaky:
	case certain && (madeGood || e.Flaky):
		credited, madeGood = live, true
	case certain && e.Outcome == results.Skipped:
		credited = notRun
	case certain && nonePassed:
		credited = live
	case certain && e.name != "initializationError":
		credited = keep(live, func(t *sourceTest) bool { return !m.lacksResult(t, e) }) // Its tear-down failed after these.
	// JUnit 5 reports under that name a test whose arguments could not be made, while the rest of its class runs.
	case certain && len(notRun) == 1 && notRun[0].Generated:
		credited, members = notRun, notRun
	case e.Outcome == results.Failed && m.suspect(live, e, groupFailed):
		return unmatched
	}
	for _, t := range credited {
		x := e.executionOf(t)
		sum := m.tallies[x]
		sum.add(e.Run, madeGood)
		m.tallies[x] = sum
	}
	members[0].root.noteResult(e.executionOf(members[0]).platform, e.File)
	return categoryOf(slices.ContainsFunc(members, func(t *sourceTest) bool { return t.Linked }))
}
