// Package testmatch ties each result to the scanned test that it belongs to.
package testmatch

import (
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// The kinds of problem that matching reports.
const (
	// KindUnmatchedResult is a result that may belong to a marked test, but cannot be tied to it. It is an error for a failure.
	KindUnmatchedResult problem.Kind = "unmatched-result"
	// KindOtherFailure is a failure that is tied to no test, and cannot be a marked test's.
	KindOtherFailure problem.Kind = "other-failure"
	// KindOldResults is a root whose newest result is over a day older than its commit.
	KindOldResults problem.Kind = "old-results"
)

// execution is one test on one platform.
type execution struct {
	test     *scan.Test
	platform platform.Platform
}

// doubt is the results that may be an execution's, but cannot be tied to it.
type doubt struct {
	// example is the first of them, or the first that failed.
	example *results.Run
	reason  reason
	count   int
}

// Matches is what the results say of each test.
type Matches struct {
	outcomes map[execution]results.Outcome
	doubts   map[execution]doubt
	index    *testIndex
}

// Match ties each result to the one test, linked or not, that it can belong to.
func Match(trees []*scan.Tree, runs []results.Run) *Matches {
	j := &Matches{outcomes: make(map[execution]results.Outcome, len(runs)), doubts: map[execution]doubt{}}
	if len(runs) == 0 {
		return j
	}
	j.index = newTestIndex(trees, runs)
	// Each round needs to know which tests the one before left without a result.
	var nameless, strays []entry
	for i := range runs {
		if e := newEntry(&runs[i]); !j.tie(j.index.find(e), e) {
			nameless = append(nameless, e)
		}
	}
	for _, e := range nameless {
		if !j.tie(j.generatorsOf(e), e) {
			strays = append(strays, e)
		}
	}
	for _, e := range strays {
		j.doubtStray(e)
	}
	return j
}

// generatorsOf gives the tests that may have made up a result's name, such as "[3] hi".
func (j *Matches) generatorsOf(e entry) (tests []*sourceTest) {
	if !j.mayBeMadeUp(e.name) {
		return nil
	}
	for _, class := range j.index.classesOf(e) {
		// A name with no number may as well be a display name that the scan could not work out.
		if hasIndex(e.name) || !slices.ContainsFunc(class.tests, func(t *sourceTest) bool { return !t.Generated && j.lacksResult(t, e) }) {
			tests = append(tests, class.generated...)
		}
	}
	return fittingPatterns(keep(tests, e.isOnPlatformOf), e.name)
}

// mayBeMadeUp is false for the name of a function, such as an inherited or a deleted test.
func (j *Matches) mayBeMadeUp(name string) bool {
	return !j.index.functions[name] && !strings.HasSuffix(name, "()") && !isClassFailure(name) && (!hasIndex(name) || !looksLikeFunction(name))
}

// tie credits a result to one of the tests it names, or notes why it cannot. It is false if it names none.
func (j *Matches) tie(named []*sourceTest, e entry) bool {
	if len(named) == 0 {
		return false
	}
	switch owners := j.index.narrow(named, e); len(owners) {
	case 0:
		for _, t := range named {
			j.doubt(t, e, otherModule)
		}
	case 1:
		j.credit(owners[0], e)
	default:
		for _, t := range owners {
			j.doubt(t, e, ambiguous)
		}
	}
	return true
}

func (j *Matches) credit(t *sourceTest, e entry) {
	// Without an index in their names, the runs of a parameterized test look like its retries.
	retried := e.Retry == results.RetryRecorded || e.Retry == results.RetryInferred && (!t.Generated || hasIndex(e.name))
	if !retried {
		x := e.executionOf(t)
		j.outcomes[x] = results.Worst(j.outcomes[x], e.Outcome)
	}
}

func (j *Matches) doubt(t *sourceTest, e entry, why reason) {
	x := e.executionOf(t)
	if !t.Linked || x.platform == "" {
		return
	}
	d := j.doubts[x]
	if d.count++; d.example == nil || e.Outcome == results.Failed && d.example.Outcome != results.Failed {
		d.example, d.reason = e.Run, why
	}
	j.doubts[x] = d
}

func (j *Matches) lacksResult(t *sourceTest, e entry) bool {
	return t.State == scan.Active && j.outcomes[e.executionOf(t)] == ""
}

// doubtStray finds the linked tests that a result which names no scanned test may yet belong to.
func (j *Matches) doubtStray(e entry) {
	classes := j.index.classesOf(e)
	for _, class := range classes {
		for _, t := range class.linked {
			switch {
			case isClassFailure(e.name) && e.Outcome == results.Failed:
				// It also casts doubt on a pass, which may be another flavour's, or precede a failed tear-down.
				if t.State == scan.Active && e.Retry == results.NotRetried {
					j.doubt(t, e, classFailed)
				}
			case j.lacksResult(t, e) && t.mayBeCalled(e.name), t.Generated && t.gradle && j.mayBeMadeUp(e.name):
				j.doubt(t, e, unknownName)
			}
		}
	}
	for _, t := range j.index.linked.find(e) {
		if j.lacksResult(t, e) && !slices.Contains(classes, t.class) && j.mayRunAs(t, e) {
			j.doubt(t, e, otherClass)
		}
	}
}

// mayBeCalled says whether a name that fits no test may yet be this one's. That of another function is not,
// unless it is this one's with a parameter added, as in signsIn_true.
func (t *sourceTest) mayBeCalled(name string) bool {
	return t.Leaf || !looksLikeFunction(name) || isClassFailure(name) || strings.HasPrefix(name, t.Name+"_")
}

// mayRunAs says whether a result under another class's name may be the test's: when the classes differ only in
// their package, or when the test's own class has no results at all, as a base class has none.
func (j *Matches) mayRunAs(t *sourceTest, e entry) bool {
	if !e.mayComeFrom(t) {
		return false
	}
	return lastPart(e.class) == lastPart(t.Class) ||
		!slices.ContainsFunc(t.class.tests, func(other *sourceTest) bool { return j.outcomes[e.executionOf(other)] != "" })
}

// reason is why a result could not be tied, and the hint.
type reason string

const (
	ambiguous   reason = "another test fits it as well. Give the tests names that differ, or use a result format that names their class and module"
	otherModule reason = "it comes from another module. Scan that module too, or leave its results out"
	otherClass  reason = "it names another class or package. If that class inherits the test, scan it too; else check that the results are of these sources"
	unknownName reason = "it does not say which test of the class it is. Have the results name the function, as {displayName} does in a JUnit 5 name pattern"
	classFailed reason = "it is a failure of the whole class. Fix the class's set-up or tear-down, and run it again"
)

// Empty says that no result was tied to a test.
func (j *Matches) Empty() bool { return len(j.outcomes) == 0 }

// Outcome is the result of a link's test, or empty.
func (j *Matches) Outcome(link *scan.Link) results.Outcome {
	return j.outcomes[execution{link.Owner, link.Platform}]
}

// Problem gives a test's doubt once, at its first link.
func (j *Matches) Problem(link *scan.Link) (problem.Problem, bool) {
	x := execution{link.Owner, link.Platform}
	d, doubted := j.doubts[x]
	if !doubted {
		return problem.Problem{}, false
	}
	delete(j.doubts, x)
	others := ""
	if d.count > 1 {
		others = fmt.Sprintf(" (and %d more)", d.count-1)
	}
	p := problem.Problem{Kind: KindUnmatchedResult, Severity: problem.Warning, Root: link.Root, File: link.File, Line: link.Line, ID: link.ID}
	p.Message = fmt.Sprintf("The %s result %q in %s%s may belong to %q, but is not counted: %s.",
		d.example.Outcome, strings.TrimPrefix(d.example.Class+"."+d.example.Name, "."), d.example.File.Name, others, link.Test, d.reason)
	return p, true
}
