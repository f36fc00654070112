package testmatch

import (
	"strings"

	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// reason is why an entry could not be tied, and the hint.
type reason string

const (
	ambiguous reason = "another test fits it as well. " +
		"Give the tests names that differ, or use a result format that names their class and module"
	otherModule reason = "it comes from another module. Scan that module too, or leave its results out"
	similarName reason = "its class or name is spelt differently. " +
		"If it is a variant of the test, fix what failed; else check that the results are of these sources"
	otherClass  reason = "it names another class. If that class inherits the test, scan it too"
	unknownName reason = "it does not say which test of the class it is. " +
		"Have the results name the function, as {displayName} does in a JUnit 5 name pattern"
	groupFailed reason = "it is a failure of the whole class or container. Fix its set-up or tear-down, and run it again"
)

// ambiguity is the entries that may be some marked tests', but cannot be tied to one.
type ambiguity struct {
	// example is the first of them, or the first that failed.
	example entry
	reason  reason
	count   int
	tests   []*sourceTest
}

type ambiguityKey struct {
	choiceKey
	reason reason
}

// ambiguities are collected by set of tests, and spread over the tests once at the end.
type ambiguities struct {
	bySet   map[ambiguityKey]*ambiguity
	inOrder []*ambiguity
	byTest  map[execution]*ambiguity
}

// suspect notes that an entry may belong to any of some tests, and says whether one of them has a marker.
func (m *Matches) suspect(tests []*sourceTest, e entry, why reason) bool {
	return m.suspectIf(tests, e, why, func(*sourceTest) bool { return true })
}

// suspectIf is suspect for the tests that pass a filter, which may depend on nothing of the entry but its choiceKey.
func (m *Matches) suspectIf(tests []*sourceTest, e entry, why reason, filter func(*sourceTest) bool) bool {
	if len(tests) == 0 {
		return false
	}
	key := ambiguityKey{newChoiceKey(tests, e), why}
	if why == otherClass {
		// Of its class only the platform matters, and there may be thousands.
		p, _ := e.platform()
		key.class = string(p)
	}
	a := m.bySet[key]
	if a == nil {
		if m.bySet == nil {
			m.bySet = map[ambiguityKey]*ambiguity{}
		}
		a = &ambiguity{example: e, reason: why}
		for _, t := range tests {
			if !e.isOnPlatformOf(t) || !filter(t) {
				continue
			}
			if t.root.noteResult(e.executionOf(t).platform, e.File); t.Linked && (t.State != scan.Disabled || t.StateIfRun != "") {
				a.tests = append(a.tests, t)
			}
		}
		m.bySet[key], m.inOrder = a, append(m.inOrder, a)
	}
	a.count++
	return len(a.tests) > 0
}

func (m *Matches) spreadAmbiguities() {
	m.byTest = map[execution]*ambiguity{}
	for _, a := range m.inOrder {
		for _, t := range a.tests {
			x := a.example.executionOf(t)
			sum := m.byTest[x]
			if sum == nil {
				sum = &ambiguity{example: a.example, reason: a.reason}
				m.byTest[x] = sum
			} else if a.example.isFinalFailure() && !sum.example.isFinalFailure() {
				sum.example, sum.reason = a.example, a.reason
			}
			sum.count += a.count
		}
	}
}

// suspectInSwiftModule tries a failure's one-word package as a Swift module in lower case, unless the file is Gradle's.
func (m *Matches) suspectInSwiftModule(e entry) bool {
	if !e.isFinalFailure() || e.File.Toolchain != results.AnyToolchain || e.File.Likely == results.Gradle || e.target != "" ||
		!hasPackage(e.class) || strings.Count(e.class, ".") != 1 {
		return false
	}
	e.toolchain = results.Xcode
	return m.suspect(m.index.scopeOf(e).findSimilar(e), e, similarName)
}

// suspectSimilar finds the marked tests that an entry which was tied to none may yet belong to.
// A failure counts against a test even beside its own pass; any other entry matters only to a test with no result.
func (m *Matches) suspectSimilar(e entry) bool {
	failed := e.isFinalFailure()
	lacksResult := func(t *sourceTest) bool { return e.mayComeFrom(t) && m.lacksResult(t, e) }
	matters := func(t *sourceTest) bool { return failed && e.mayComeFrom(t) || lacksResult(t) }
	if named := m.index.scopeOf(e).find(e); len(named) > 0 && len(m.choose(named, e)) == 0 && m.suspect(named, e, otherModule) {
		return true
	}
	s := m.index.similarScope(e)
	if similar := s.findSimilar(e); len(similar) > 0 {
		return m.suspectIf(similar, e, similarName, matters)
	}
	if group := s.group(e); len(group) > 0 {
		return failed && m.suspectIf(group, e, groupFailed, matters)
	}
	switch {
	case s == noScope || m.index.functions[e.name]:
	case len(s.generators) > 0 && m.mayBeMadeUp(s, e) && m.suspectIf(s.generators, e, unknownName, matters):
		return true
	case len(s.generators) == 0 && hasIndex(e.name) && !looksLikeFunction(e.name):
		return m.suspectIf(s.tests, e, unknownName, matters)
	case !looksLikeFunction(e.name) || s.hasLeaves:
		// The scan may not have been able to work out a test's name.
		return m.suspectIf(s.withNested, e, unknownName, lacksResult)
	}
	// A base class has no results under its own name. A stranger's failure counts against it only if it can have subclasses.
	return m.suspectIf(m.index.marked.find(e), e, otherClass, func(t *sourceTest) bool {
		return lacksResult(t) && !t.class.hasResults && (!failed || t.InBaseClass)
	})
}
