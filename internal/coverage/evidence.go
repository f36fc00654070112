package coverage

import (
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// Evidence is what repositories and their results show, before any spec is consulted.
type Evidence struct {
	Roots    []Root
	Links    []Link
	Problems []problem.Problem
	// UnmatchedResults is how many results were given, if not one of them is of a scanned test.
	UnmatchedResults int
}

// Link is a marker, with what the results and the specs say of it.
type Link struct {
	scan.Link
	Result results.Outcome `json:"result,omitempty"`
	Stale  bool            `json:"stale,omitempty"`
	// SpecDiff is what changed in the spec since the pinned revision, when an earlier copy holds it.
	SpecDiff string `json:"specDiff,omitempty"`
	// CaseID is the id of the case that the marker means, as the spec spells it; empty if unknown.
	CaseID string `json:"-"`
	// InRun is false when its platform is not judged, or is not one that its root answers for.
	InRun bool `json:"-"`
}
