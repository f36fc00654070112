package coverage

import (
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testmatch"
)

// The kinds of problem that joining, merging and judging report.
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

// judgedKinds depend on the specs, the day or the set of roots, so a merge finds them anew.
func judgedKinds() []problem.Kind {
	return []problem.Kind{
		KindUnknownID, KindRenamedID, KindStale, KindExpiredWaiver, KindBadWaiver, KindUnreadableSpec, KindUnknownTeam, KindMixedCommits,
	}
}

// gatedKinds lists the kinds of problem that a gate can name.
func gatedKinds() []problem.Kind {
	return append(judgedKinds(), testmatch.KindUnmatchedResult, results.KindIncomplete,
		scan.KindBadMarker, scan.KindDetached, scan.KindSkippedFile, scan.KindBrokenSource, problem.UnknownKey, repo.KindUnusedSettings)
}
