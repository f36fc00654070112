package coverage

import (
	"path"
	"slices"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/spec"
)

// SchemaVersion is the version of a Report's JSON.
const SchemaVersion = 1

// Report is the coverage of the cases in scope.
type Report struct {
	SchemaVersion int                 `json:"schemaVersion"`
	Source        spec.Source         `json:"source"`
	Platforms     []platform.Platform `json:"platforms"`
	// Filters holds what narrowed the cases, by argument name.
	Filters map[string]string `json:"filters"`
	Roots   []Root            `json:"roots"`
	Summary Summary           `json:"summary"`
	// Ready says that something counts, all of it is verified, every manual run passed, and no input is incomplete.
	Ready bool `json:"ready"`
	// Manual is nil when no case in scope is manual, and Results when no result file was given.
	Manual  *ManualFigures `json:"manual,omitempty"`
	Results *Ledger        `json:"results,omitempty"`
	// Parity is nil unless both platforms are in the run.
	Parity  *Parity `json:"parity,omitempty"`
	GroupBy GroupBy `json:"groupBy,omitempty"`
	Groups  []Group `json:"groups,omitempty"`
	// Warning says why the figures may be off, if they may.
	Warning  string            `json:"warning,omitempty"`
	Cases    []Case            `json:"cases"`
	Links    []Link            `json:"links,omitzero"`
	Problems []problem.Problem `json:"problems"`
	// ManualRuns holds every row of the checklists, whatever the filters, for a later merge.
	ManualRuns []results.ManualRun `json:"manualRuns,omitempty"`

	// Selection narrows the cases that are listed, never the figures.
	Selection Selection `json:"-"`

	// ids lets a baseline find its cases. With seesEveryCase, an id that it does not know is surely gone.
	ids           *resolver
	seesEveryCase bool
	// untrusted are the problems that may have taken cases out of the count.
	untrusted []problem.Problem
}

// Root is a repository that was scanned, with what a later merge needs in order to evaluate it again.
type Root struct {
	repo.Root
	// Tests counts its tests on each platform that has a test or a marker there.
	Tests map[platform.Platform]TestCount `json:"tests"`
	// LinkCount lets a merge tell a whole report from an excerpt of one.
	LinkCount int `json:"linkCount"`
	// Scanned lists what was scanned of a partial root.
	Scanned []string `json:"scanned,omitempty"`
}

// Root gives the root of that name, or an empty one.
func (r *Report) Root(name string) *Root {
	if at := slices.IndexFunc(r.Roots, func(root Root) bool { return root.Name == name }); at >= 0 {
		return &r.Roots[at]
	}
	return &Root{}
}

// InRepository gives a path from the root as GitLab knows it: from the top of the git repository.
func (r *Root) InRepository(file string) string { return path.Join(r.Prefix, file) }

// TestCount is how many tests a root has, and how many of them carry no marker.
type TestCount struct {
	Total    int `json:"total"`
	Unlinked int `json:"unlinked"`
	// SharedUnlinked is how many of the unlinked ones also run on the other platform.
	SharedUnlinked int `json:"sharedUnlinked,omitempty"`
}

// Summary holds the figures of each platform in the run, and of all together.
type Summary struct {
	Android *Figures `json:"android,omitempty"`
	IOS     *Figures `json:"ios,omitempty"`
	All     Figures  `json:"all"`
}

// On gives one platform's figures, or nil if it was not in the run.
func (s Summary) On(p platform.Platform) *Figures {
	if p == platform.Android {
		return s.Android
	}
	return s.IOS
}

// WithoutStatuses is a copy that lacks the count of each status.
func (s Summary) WithoutStatuses() Summary {
	brief := func(f *Figures) *Figures {
		if f == nil {
			return nil
		}
		copied := *f
		copied.Statuses = nil
		return &copied
	}
	return Summary{Android: brief(s.Android), IOS: brief(s.IOS), All: s.All}
}

// Figures counts cases. In All, the fields from Failed on count those that are so on any platform.
type Figures struct {
	Total   int `json:"total"`
	Covered int `json:"covered"`
	// Percent is nil when no case counts.
	Percent  *float64 `json:"percent,omitempty"`
	Verified int      `json:"verified"`
	Failed   int      `json:"failed"`
	Stale    int      `json:"stale"`
	Waived   int      `json:"waived"`
	Unpinned int      `json:"unpinned"`
	Flaky    int      `json:"flaky"`
	NotRun   int      `json:"notRun"`
	// UnlinkedTests is nil in a group, since a test with no marker belongs to none.
	UnlinkedTests *int           `json:"unlinkedTests,omitempty"`
	Statuses      map[Status]int `json:"statuses,omitzero"`
}

// Percent has one decimal and is rounded down, so that 100 means all. It is nil for a total of 0.
func Percent(part, total int) *float64 {
	if total == 0 {
		return nil
	}
	percent := float64(part*1000/total) / 10
	return &percent
}

// Parity compares the platforms, over the cases that count on both.
type Parity struct {
	Both        int `json:"both"`
	AndroidOnly int `json:"androidOnly"`
	IOSOnly     int `json:"iosOnly"`
	Neither     int `json:"neither"`
}

// Partial says whether only part of some root was scanned.
func (r *Report) Partial() bool {
	return slices.ContainsFunc(r.Roots, func(root Root) bool { return root.Partial })
}
