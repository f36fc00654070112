// Package delta says what two coverage reports differ in, and what a change of the specs does to tests. It does no I/O.
package delta

import (
	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// Delta is how coverage has changed between earlier tests and today's, against the same specs.
type Delta struct {
	// Base is the commit, or the report's file, that was compared with.
	Base    string  `json:"base"`
	Summary Summary `json:"summary"`
	// Lost cases had an active, marked test, still count, and have none now.
	Lost        []Change `json:"lost"`
	Gained      []Change `json:"gained"`
	NewlyStale  []Change `json:"newlyStale"`
	NewlyFailed []Change `json:"newlyFailed"`
	// NewUnlinkedTests is how many tests with no marker were added.
	NewUnlinkedTests int `json:"newUnlinkedTests"`
	// Warning says what could not be compared.
	Warning string `json:"warning,omitempty"`
}

// Summary holds the counts of each platform that was compared, and of all together.
type Summary struct {
	Android *Counts `json:"android,omitempty"`
	IOS     *Counts `json:"ios,omitempty"`
	All     Counts  `json:"all"`
}

// Counts is how many cases were covered, and are.
type Counts struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

// Change is one case on one platform.
type Change struct {
	ID       string            `json:"id"`
	Platform platform.Platform `json:"platform"`
	Was      coverage.Status   `json:"was"`
	Now      coverage.Status   `json:"now"`

	Description string        `json:"-"`
	Priority    spec.Priority `json:"-"`
	// Link is a test that the change is about: for a lost case, an earlier one.
	Link *coverage.Link `json:"-"`
}

// Between compares two reports that were computed for the same cases and platforms.
// A failure is new only if beforeHadResults: a commit's tests have none.
func Between(before, after *coverage.Report, beforeHadResults bool) *Delta {
	d := &Delta{
		Lost: []Change{}, Gained: []Change{}, NewlyStale: []Change{}, NewlyFailed: []Change{},
		Summary: Summary{
			Android: counts(before.Summary.Android, after.Summary.Android), IOS: counts(before.Summary.IOS, after.Summary.IOS),
			All: *counts(&before.Summary.All, &after.Summary.All),
		},
	}
	for i := range after.Cases {
		c := &after.Cases[i]
		for _, p := range after.Platforms {
			was, now := before.Cases[i].ByPlatform.On(p), c.ByPlatform.On(p)
			add := func(list *[]Change, applies bool) {
				if applies && now.Status.Counts() {
					*list = append(*list, Change{ID: c.ID, Platform: p, Was: was.Status, Now: now.Status,
						Description: c.Description, Priority: c.Priority})
				}
			}
			add(&d.Lost, was.Marked && !now.Marked)
			add(&d.Gained, now.Marked && !was.Marked)
			add(&d.NewlyStale, now.Stale && !was.Stale)
			add(&d.NewlyFailed, beforeHadResults && now.Status == coverage.Failed && was.Status != coverage.Failed)
		}
	}
	isActive := func(link *coverage.Link) bool { return link.State == scan.Active && link.Via == "" }
	addLinks(d.Lost, before, isActive)
	addLinks(d.Gained, after, isActive)
	addLinks(d.NewlyStale, after, func(link *coverage.Link) bool { return link.Stale })
	addLinks(d.NewlyFailed, after, func(link *coverage.Link) bool { return link.Result == results.Failed })
	return d
}

func counts(before, after *coverage.Figures) *Counts {
	if before == nil || after == nil {
		return nil
	}
	return &Counts{Before: before.Covered, After: after.Covered}
}

// addLinks gives each change the first of its case's links in r that fits.
func addLinks(changes []Change, r *coverage.Report, fits func(*coverage.Link) bool) {
	type key struct {
		id       string
		platform platform.Platform
	}
	waiting := make(map[key]*Change, len(changes))
	for i := range changes {
		waiting[key{changes[i].ID, changes[i].Platform}] = &changes[i]
	}
	for i := 0; i < len(r.Links) && len(waiting) > 0; i++ {
		if link := &r.Links[i]; link.InRun && fits(link) {
			if change := waiting[key{link.CaseID, link.Platform}]; change != nil {
				change.Link = link
				delete(waiting, key{link.CaseID, link.Platform})
			}
		}
	}
}
