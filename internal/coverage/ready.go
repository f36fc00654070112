package coverage

import (
	"slices"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// ready says that the case does not hold up a release.
func (c *Case) ready() bool {
	return (!c.Counts() || c.Verified()) && !c.HasManual(ManualPending) && !c.HasManual(ManualFailed)
}

// isReady says whether the cases behind these figures allow a release. A ticket may have manual cases alone.
func isReady(all Figures, manual *ManualFigures) bool {
	if manual == nil {
		return all.Total > 0 && all.Verified == all.Total
	}
	return all.Verified == all.Total && manual.Passed == manual.Total
}

// IncompleteResults gives the problems which say that a test run died, or that some of its results could not be read.
func (r *Report) IncompleteResults() []problem.Problem {
	return r.problemsOf(results.KindIncomplete)
}

// Untrusted gives the problems that may have taken cases in scope out of the count. While there is one, no gate can be believed.
func (r *Report) Untrusted() []problem.Problem { return r.untrusted }

// Incomplete lists the inputs that are incomplete, in words. While there is one, nothing is ready.
func (r *Report) Incomplete() []string {
	var reasons []string
	if r.Partial() || slices.ContainsFunc(r.problemsOf(scan.KindSkippedFile), func(p problem.Problem) bool { return repo.IsSource(p.File) }) {
		reasons = append(reasons, "only part of the source was scanned")
	}
	if len(r.IncompleteResults())+len(r.problemsOf(results.KindUnread)) > 0 {
		reasons = append(reasons, "the results are incomplete")
	}
	if len(r.problemsOf(KindMixedCommits))+len(r.problemsOf(KindMixedSources)) > 0 {
		reasons = append(reasons, "the merged reports are not of the same source")
	}
	if len(r.untrusted) > 0 {
		reasons = append(reasons, "some specs are missing from the count")
	}
	return reasons
}

func (r *Report) problemsOf(kind problem.Kind) []problem.Problem {
	var found []problem.Problem
	for _, p := range r.Problems {
		if p.Kind == kind {
			found = append(found, p)
		}
	}
	return found
}

// Obstacle is one kind of case that stands in the way of a release.
type Obstacle struct {
	// Condition selects the cases, and Cases is how many there are.
	Condition Condition `json:"condition"`
	Cases     int       `json:"cases"`
	// Urgent is how many of them have the priority P1 or a higher one.
	Urgent int `json:"urgent"`
}

// Obstacles counts the cases that stand in the way, the worst kind first. A case may be of several kinds.
// Flaky cases are listed since people want to see them, though they have passed.
func (r *Report) Obstacles() []Obstacle {
	var obstacles []Obstacle
	for _, condition := range []Condition{
		Condition(Failed), MayHaveFailed, IsManualFailed, IsStale, IsFlaky, Condition(Written), IsPending, IsUncovered,
	} {
		obstacle := Obstacle{Condition: condition}
		for i := range r.Cases {
			if c := &r.Cases[i]; condition.Holds(c) {
				obstacle.Cases++
				obstacle.Urgent += oneIf(spec.ComparePriorities(c.Priority, spec.P1) <= 0)
			}
		}
		if obstacle.Cases > 0 {
			obstacles = append(obstacles, obstacle)
		}
	}
	return obstacles
}
