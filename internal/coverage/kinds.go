package coverage

import (
	"ctc-mcp/internal/problem"
)

// The kinds of problem that computing and merging coverage report.
const (
	KindUnknownID      problem.Kind = "unknown-id"
	KindRenamedID      problem.Kind = "renamed-id"
	KindStale          problem.Kind = "stale"
	KindExpiredWaiver  problem.Kind = "expired-waiver"
	KindBadWaiver      problem.Kind = "bad-waiver"
	KindUnreadableSpec problem.Kind = "unreadable-spec"
	KindUnknownTeam    problem.Kind = "unknown-team"
	KindMixedCommits   problem.Kind = "mixed-commits"
)

// ComputedKinds depend on the specs, the day or the set of roots, so a merge finds them anew.
func ComputedKinds() []problem.Kind {
	return []problem.Kind{
		KindUnknownID, KindRenamedID, KindStale, KindExpiredWaiver, KindBadWaiver, KindUnreadableSpec, KindUnknownTeam, KindMixedCommits,
	}
}
