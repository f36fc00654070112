package report

import (
	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/platform"
)

// comparison is a delta as the dashboard shows it.
type comparison struct {
	Base             string        `json:"base"`
	Covered          []pageCounts  `json:"covered,omitempty"`
	Lists            []pageChanges `json:"lists,omitempty"`
	NewUnlinkedTests int           `json:"newUnlinkedTests"`
	Warning          string        `json:"warning,omitempty"`
}

// pageCounts is how many cases were covered on a platform, and are. One whose last test has gone is no longer in the run.
type pageCounts struct {
	namedPlatform
	delta.Counts
}

// pageChanges is one kind of change on one platform, so that a case is in it at most once.
type pageChanges struct {
	// Name is the value of the change filter that leads to these cases.
	Name    string       `json:"name"`
	IsGood  bool         `json:"isGood"`
	Count   int          `json:"count"`
	Changes []pageChange `json:"changes"`
}

type pageChange struct {
	Case int             `json:"case"`
	Was  coverage.Status `json:"was"`
	Now  coverage.Status `json:"now"`
}

// addDelta also adds the filter by kind of change. places holds each case's place by its id.
func (o *overview) addDelta(d *delta.Delta, places map[string]int) {
	o.Delta = &comparison{Base: baseText(d), NewUnlinkedTests: d.NewUnlinkedTests, Warning: d.Warning}
	for i, counts := range []*delta.Counts{d.Summary.Android, d.Summary.IOS} {
		if p := platform.All()[i]; counts != nil {
			o.Delta.Covered = append(o.Delta.Covered, pageCounts{namedPlatform{ID: p, Title: p.Title()}, *counts})
		}
	}
	filter := groupedBy{Key: "change", Title: "Change"}
	for _, list := range changeLists(d) {
		for _, p := range platform.All() {
			shown := pageChanges{Name: list.title + " on " + p.Title(), IsGood: list.isGood}
			var members []int
			for _, change := range list.changes {
				if change.Platform == p {
					shown.Changes = append(shown.Changes, pageChange{places[change.ID], change.Was, change.Now})
					members = append(members, places[change.ID])
				}
			}
			if shown.Count = len(members); shown.Count > 0 {
				o.Delta.Lists = append(o.Delta.Lists, shown)
				filter.Groups = append(filter.Groups, pageGroup{Name: shown.Name, Members: members})
			}
		}
	}
	if len(filter.Groups) > 0 {
		o.Dimensions = append(o.Dimensions, filter)
	}
}
