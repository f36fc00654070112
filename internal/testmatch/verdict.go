package testmatch

import (
	"cmp"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// execution is one test on one platform.
type execution struct {
	test     *scan.Test
	platform platform.Platform
}

// Verdict is what all the entries of a test come to.
type Verdict struct {
	// Outcome is empty if it has no result.
	Outcome results.Outcome
	// Flaky says that it passed, but only on a retry. Failure is the message of its failure, or of the attempt that failed.
	Flaky   bool
	Failure string
	// UnmatchedFailure says that a failure which was not tied may be its own.
	UnmatchedFailure bool
}

// tally adds up the entries of a test.
type tally struct {
	outcome results.Outcome
	// failure is the first entry that failed for good, and retried the first that was made good.
	failure, retried *results.Run
	// own says that an entry of the test itself was seen, and not only one of its class; byName, that it gave the test's name.
	own, byName bool
	// unknown says that an entry's outcome was not understood.
	unknown bool
}

// add counts an entry. madeGood says that it is a failed attempt, and that a later one passed.
func (t *tally) add(run *results.Run, madeGood bool) {
	if madeGood || run.Flaky {
		t.retried = cmp.Or(t.retried, run)
	}
	if madeGood {
		return
	}
	if run.Outcome == results.Failed {
		t.failure = cmp.Or(t.failure, run)
	}
	t.outcome, t.unknown = results.Worst(t.outcome, run.Outcome), t.unknown || run.Outcome == ""
}

func (t tally) verdict() Verdict {
	switch {
	case t.failure != nil:
		return Verdict{Outcome: results.Failed, Failure: t.failure.Message}
	case t.unknown:
		return Verdict{}
	case t.retried != nil && t.outcome == results.Passed:
		return Verdict{Outcome: results.Passed, Flaky: true, Failure: t.retried.Message}
	default:
		return Verdict{Outcome: t.outcome}
	}
}

func (m *Matches) credit(t *sourceTest, e entry, byName bool) {
	x := e.executionOf(t)
	sum, run := m.tallies[x], e.Run
	if t.SkipsWhenRun && e.File.SkipsAsPasses && e.Outcome == results.Passed {
		run = &results.Run{Outcome: results.Skipped}
	}
	sum.add(run, e.Retry == results.RetryRecorded || e.Retry != results.NotRetried && t.runsOnceAs(e))
	sum.own, sum.byName = true, sum.byName || byName
	m.tallies[x] = sum
	t.class.hasResults = true
	t.root.noteResult(x.platform, e.File)
}

// runsOnceAs says whether the source shows that an entry's name stands for one run, so that its repeats are attempts.
// Without an index in their names, the runs for different parameters look like retries.
func (t *sourceTest) runsOnceAs(e entry) bool {
	switch {
	case e.Retry == results.RetryOfClass && !t.gradle && !t.SwiftTesting:
		return false // XCTest retries only what failed, so these are configurations or devices.
	case t.UnnumberedRows && strings.HasSuffix(e.name, "]"), t.NamePattern != "" && !patternHasIndex(t.NamePattern):
		return false // A number in the name is a parameter's value, which two rows may share.
	case t.ClassRepeats && !hasIndex(e.Class):
		return !t.Generated && hasIndex(e.name)
	default:
		return hasIndex(e.name) || !t.Generated && (t.Leaf || !hasParameters(e.name, t))
	}
}

func patternHasIndex(pattern string) bool {
	return slices.ContainsFunc([]string{"{index}", "{currentRepetition}", "{default_display_name}"}, func(placeholder string) bool {
		return strings.Contains(pattern, placeholder)
	})
}

// lacksResult says whether a test that should have run has no entry of its own on the entry's platform.
func (m *Matches) lacksResult(t *sourceTest, e entry) bool {
	return t.State != scan.Disabled && !m.tallies[e.executionOf(t)].own
}

// Verdict gives the result of a link's test.
func (m *Matches) Verdict(link *scan.Link) Verdict {
	x := execution{link.Owner, link.Platform}
	v := m.tallies[x].verdict()
	if a := m.byTest[x]; a != nil {
		v.UnmatchedFailure = a.example.isFinalFailure()
	}
	return v
}
