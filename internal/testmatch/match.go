package testmatch

import (
	"slices"
	"strings"

	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// category is an entry's class in the ledger.
type category uint8

const (
	// undecided is a rule's answer for an entry that it leaves to the next.
	undecided category = iota
	linked
	unlinked
	outside
	unmatched
)

// Counts is the number of entries in each class. Their sum is the number of entries read.
type Counts struct{ Linked, Unlinked, Outside, Unmatched int }

// Matches is what the results say of each test.
type Matches struct {
	Counts Counts

	index   *testIndex
	resolve IDResolver
	tallies map[execution]tally
	// choices, groups and freeNames remember the work that depends on a set of tests and not on an entry's name,
	// which keeps time linear when thousands of entries fit hundreds of tests.
	choices   map[choiceKey][]*sourceTest
	groups    map[choiceKey]category
	freeNames map[choiceKey][]*sourceTest
	ambiguities
	resultLinks
	// otherFailures are the unmatched failures that cannot be a marked test's.
	otherFailures []*results.Run
}

// Match ties each entry to the one test, marked or not, that it can belong to. resolve may be nil.
func Match(trees []*scan.Tree, runs []results.Run, resolve IDResolver) *Matches {
	m := &Matches{
		index: newTestIndex(trees, runs), resolve: resolve, tallies: make(map[execution]tally, len(runs)),
		choices: map[choiceKey][]*sourceTest{}, groups: map[choiceKey]category{}, freeNames: map[choiceKey][]*sourceTest{},
	}
	var pending []entry
	for i := range runs {
		if e := newEntry(&runs[i]); !m.count(m.byName(e)) {
			pending = append(pending, e)
		}
	}
	// A rule sees all entries before the next one starts, since the later ones ask which tests are still without a result.
	for _, rule := range []func(entry) category{m.bySentence, m.byPattern, m.byElimination, m.byGroup} {
		pending = slices.DeleteFunc(pending, func(e entry) bool { return m.count(rule(e)) })
	}
	for _, e := range pending {
		m.count(m.unmatched(e))
	}
	m.spreadAmbiguities()
	return m
}

// count enters an entry in the ledger, if its class is decided.
func (m *Matches) count(c category) bool {
	switch c {
	case linked:
		m.Counts.Linked++
	case unlinked:
		m.Counts.Unlinked++
	case outside:
		m.Counts.Outside++
	case unmatched:
		m.Counts.Unmatched++
	case undecided:
		return false
	}
	return true
}

// byName ties an entry that gives a test's class and name, with or without parameters.
func (m *Matches) byName(e entry) category {
	s := m.index.scopeOf(e)
	found := s.find(e)
	// Beside a test that makes up its names, "add(1, 2)" is no run of the plain test add.
	if len(s.generators) > 0 {
		found = keep(found, func(t *sourceTest) bool { return t.Generated || t.Leaf || !hasValues(e.name, t) })
	}
	if c := m.tie(found, e, true); c != undecided {
		return c
	}
	return m.tie(m.index.findWithoutClass(e), e, true)
}

// bySentence ties an entry whose name a display name generator made from that of a test with no result yet.
func (m *Matches) bySentence(e entry) category {
	found := m.index.scopeOf(e).findSentence(e.name)
	if slices.ContainsFunc(m.choose(found, e), func(t *sourceTest) bool { return m.tallies[e.executionOf(t)].byName }) {
		return undecided
	}
	return m.tie(found, e, false)
}

// byPattern ties an entry that names only its parameters, such as "[3] hi", to the test whose name pattern fits it best.
func (m *Matches) byPattern(e entry) category {
	if s := m.index.scopeOf(e); len(s.generators) > 0 && m.mayBeMadeUp(s, e) {
		return m.tie(s.fittingPattern(e.name), e, false)
	}
	return undecided
}

// byElimination ties a name that fits no pattern to the class's one test that makes up names freely.
// Any test that still has no result is a rival: its pattern or display name may be one that the scan could not work out.
func (m *Matches) byElimination(e entry) category {
	s := m.index.scopeOf(e)
	if len(s.generators) == 0 || !m.mayBeMadeUp(s, e) {
		return undecided
	}
	if looksLikeFunction(e.name) && len(s.find(e)) == 0 && len(s.findVariant(e.name)) > 0 {
		return undecided // It may be a variant of a function, as adds_Large is.
	}
	key := newChoiceKey(s.tests, e)
	key.indexed = hasIndex(e.name)
	candidates, known := m.freeNames[key]
	if !known {
		candidates = keep(s.tests, func(t *sourceTest) bool {
			return t.makesUpNames() && (len(s.generators) == 1 || t.namesFreely() || m.lacksResult(t, e)) || !key.indexed && m.lacksResult(t, e)
		})
		if !slices.ContainsFunc(candidates, (*sourceTest).makesUpNames) {
			candidates = nil
		}
		m.freeNames[key] = candidates
	}
	return m.tie(candidates, e, false)
}

// mayBeMadeUp is false for the name of a function, such as an inherited or a deleted test, and for that of a group of tests.
func (m *Matches) mayBeMadeUp(s *scope, e entry) bool {
	isCall := looksLikeFunction(e.name) && (strings.HasSuffix(e.name, "()") || hasIndex(e.name))
	return !isCall && !m.index.functions[e.name] && len(s.group(e)) == 0
}

// tie credits an entry to the one test, among those that it names, that it can belong to; or notes why it cannot.
func (m *Matches) tie(named []*sourceTest, e entry, byName bool) category {
	owners := m.choose(named, e)
	if len(owners) > 1 && e.Trace != "" {
		if thrower := m.index.scopeOf(e).thrower(owners, e.Trace); thrower != nil {
			// The later entries of this name may be another test's, and so no retries.
			run := *e.Run
			run.Retry, e.Run, owners = results.NotRetried, &run, []*sourceTest{thrower}
		}
	}
	switch {
	case len(owners) == 0:
		return undecided
	case len(owners) == 1:
		m.credit(owners[0], e, byName)
		return categoryOf(owners[0].Linked)
	case m.suspect(owners, e, ambiguous):
		return unmatched
	default:
		return unlinked
	}
}

func categoryOf(marked bool) category {
	if marked {
		return linked
	}
	return unlinked
}

// unmatched classes an entry that no rule could tie to a test.
func (m *Matches) unmatched(e entry) category {
	suspected := !e.OfRunner && (m.suspectSimilar(e) || m.suspectInSwiftModule(e))
	switch {
	case m.linkByID(e):
		return linked
	case !suspected && m.index.isOutside(e):
		return outside
	case !suspected && e.isFinalFailure() && !e.OfRunner:
		m.otherFailures = append(m.otherFailures, e.Run)
	}
	m.index.notePlatform(e)
	return unmatched
}
