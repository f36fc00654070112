package coverage

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// Evidence is what repositories and their results show, before any spec is consulted.
type Evidence struct {
	Roots    []Root
	Links    []Link
	Problems []problem.Problem
	// Results is nil when no result file was given.
	Results *Ledger
	// ManualRuns are the rows of checklists.
	ManualRuns []results.ManualRun
}

// ViaResult is the Via of a link that a result entry makes by naming a case's id.
const ViaResult = "result"

// Link is a marker, with what the results and the specs say of it.
type Link struct {
	scan.Link
	Result results.Outcome `json:"result,omitempty"`
	// Flaky says that the test passed, but only on a retry.
	Flaky bool `json:"flaky,omitempty"`
	// Failure is the first lines of the message of a failed test, or of a flaky test's failed attempt.
	Failure string `json:"failure,omitempty"`
	// UnmatchedFailure says that a failure which was tied to no test may be this test's, so its case is not verified.
	UnmatchedFailure bool `json:"unmatchedFailure,omitempty"`
	// Via is ViaResult for a link with no marker, file or line; else it is empty.
	Via   string `json:"via,omitempty"`
	Stale bool   `json:"stale,omitempty"`
	// SpecDiff is what changed in the spec since the pinned revision, when an earlier copy holds it.
	SpecDiff string `json:"specDiff,omitempty"`
	// NoSpecDiff says why a stale link has no SpecDiff.
	NoSpecDiff string `json:"noSpecDiff,omitempty"`
	// CaseID is the id of the case that the marker means, as the spec spells it; empty if unknown.
	CaseID string `json:"-"`
	// InRun is false when its platform is not evaluated, or is not one that its root answers for.
	InRun bool `json:"-"`
}

// MergeResult adds what another run found for the same link. A failure in either stands.
func (l *Link) MergeResult(other *Link) {
	if other.Result == results.Failed && l.Result != results.Failed {
		l.Failure = ""
	}
	l.Result, l.Failure = results.Worst(l.Result, other.Result), cmp.Or(l.Failure, other.Failure)
	l.Flaky = (l.Flaky || other.Flaky) && l.Result == results.Passed
	l.UnmatchedFailure = l.UnmatchedFailure || other.UnmatchedFailure
}

// Ledger accounts for every test entry in the result files: Total is the sum of the four counts after it.
type Ledger struct {
	Files int `json:"files"`
	Total int `json:"total"`
	// Linked entries are of a marked test, or name a case's id. Unlinked ones are of a test with no marker.
	Linked   int `json:"linked"`
	Unlinked int `json:"unlinked"`
	// Outside entries are of a platform, or a part of the tree, that is not in this run.
	Outside   int `json:"outside"`
	Unmatched int `json:"unmatched"`
	// RanAt is the latest time that a file gives for its run.
	RanAt time.Time `json:"ranAt,omitzero"`
	// Roots lists, by a root's name, the platforms on which results are of that root's tests.
	Roots map[string][]platform.Platform `json:"roots,omitempty"`
	// Named lists the platforms that result paths were given for, as in android=PATH. They are in the run.
	Named []platform.Platform `json:"named,omitempty"`
}

// HasPlatform says whether any root has results on a platform. A nil ledger has none.
func (l *Ledger) HasPlatform(p platform.Platform) bool {
	if l == nil {
		return false
	}
	for _, platforms := range l.Roots {
		if slices.Contains(platforms, p) {
			return true
		}
	}
	return slices.Contains(l.Named, p)
}

// Plus gives the sum of two ledgers, either of which may be nil. renamed holds the new names of other's roots.
func (l *Ledger) Plus(other *Ledger, renamed map[string]string) *Ledger {
	if other == nil {
		return l
	}
	var sum Ledger
	if l != nil {
		sum = *l
	}
	sum.Files, sum.Total = sum.Files+other.Files, sum.Total+other.Total
	sum.Linked, sum.Unlinked = sum.Linked+other.Linked, sum.Unlinked+other.Unlinked
	sum.Outside, sum.Unmatched = sum.Outside+other.Outside, sum.Unmatched+other.Unmatched
	if other.RanAt.After(sum.RanAt) {
		sum.RanAt = other.RanAt
	}
	roots := map[string][]platform.Platform{}
	maps.Copy(roots, sum.Roots)
	for name, platforms := range other.Roots {
		name = cmp.Or(renamed[name], name)
		roots[name] = platformUnion(roots[name], platforms)
	}
	sum.Roots, sum.Named = roots, platformUnion(sum.Named, other.Named)
	return &sum
}

func platformUnion(a, b []platform.Platform) []platform.Platform {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
