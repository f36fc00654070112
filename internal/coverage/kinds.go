package coverage

import "ctc-mcp/internal/problem"

// The kinds of problem that computing and merging coverage report.
const (
	KindUnknownID      problem.Kind = "unknown-id"
	KindRenamedID      problem.Kind = "renamed-id"
	KindStale          problem.Kind = "stale"
	KindExpiredWaiver  problem.Kind = "expired-waiver"
	KindBadWaiver      problem.Kind = "bad-waiver"
	KindUnreadableSpec problem.Kind = "unreadable-spec"
	// KindSpecWarning is a spec file that may hold fewer cases than its author thinks, or hold them under another team.
	KindSpecWarning  problem.Kind = "spec-warning"
	KindUnknownTeam  problem.Kind = "unknown-team"
	KindMixedCommits problem.Kind = "mixed-commits"
	// KindMixedSources is one commit whose merged reports differ in their tests.
	KindMixedSources problem.Kind = "mixed-sources"
	// KindNarrowFilter is a filter or a status that leaves out what the reader probably meant to see.
	KindNarrowFilter problem.Kind = "narrow-filter"
	// KindUnusedRow is a checklist's row that is for no manual case.
	KindUnusedRow     problem.Kind = "unused-row"
	KindAmbiguousDate problem.Kind = "ambiguous-date"
)

// ComputedKinds depend on the specs, the day, the filters or the set of roots, so a merge finds them anew.
func ComputedKinds() []problem.Kind {
	return []problem.Kind{
		KindUnknownID, KindRenamedID, KindStale, KindExpiredWaiver, KindBadWaiver, KindUnreadableSpec, KindSpecWarning, KindUnknownTeam,
		KindMixedCommits, KindNarrowFilter, KindUnusedRow, KindAmbiguousDate,
	}
}
