package report

import (
	"fmt"
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
)

// The status filters that only the dashboard has, so that a total too can lead to its cases.
const (
	// isCounted is a case that is covered or uncovered.
	isCounted coverage.Condition = "counted"
	// isShared is a case that counts on both platforms.
	isShared coverage.Condition = "shared"
)

// verdict is one pair of cells, which many cases share.
type verdict struct {
	Cells coverage.ByPlatform `json:"cells"`
	// Is lists the status filters that it meets in each scope.
	Is map[string][]coverage.Condition `json:"is"`
}

func newVerdict(cells coverage.ByPlatform, platforms []platform.Platform) verdict {
	// Parity is about both platforms, so it holds whichever one the reader has chosen.
	whole := coverage.Case{ByPlatform: cells}
	parity := slices.DeleteFunc(coverage.ParityConditions(), func(w coverage.Condition) bool { return !w.Holds(&whole) })
	if len(parity) > 0 {
		parity = append(parity, isShared)
	}
	conditions := func(cells coverage.ByPlatform) []coverage.Condition {
		c := coverage.Case{ByPlatform: cells}
		met := append(c.Conditions(), parity...)
		if c.Counts() {
			met = append(met, isCounted)
		}
		slices.Sort(met)
		return slices.Compact(met)
	}
	v := verdict{Cells: cells, Is: map[string][]coverage.Condition{allPlatforms: conditions(cells)}}
	for _, p := range platforms {
		v.Is[string(p)] = conditions(onlyOn(p, cells))
	}
	return v
}

func onlyOn(p platform.Platform, cells coverage.ByPlatform) (alone coverage.ByPlatform) {
	*alone.On(p) = *cells.On(p)
	return alone
}

// withoutNotes leaves what cases have in common. Their notes are in the depth.
func withoutNotes(cells coverage.ByPlatform) coverage.ByPlatform {
	for _, p := range platform.All() {
		cell := cells.On(p)
		cell.Reason, cell.ManualNote, cell.Marked = "", "", false
	}
	return cells
}

// tally is the figures of some cases in one scope. They are counted by the very conditions
// that the page filters by, so a figure and the list that it leads to cannot differ.
type tally struct {
	Counts  map[coverage.Condition]int `json:"counts"`
	Percent *float64                   `json:"percent,omitempty"`
}

// addTallies counts the members in each scope that summary has, and gives the places of those tallies.
func (o *overview) addTallies(summary coverage.Summary, members []int) map[string]int {
	places := map[string]int{allPlatforms: o.addTally(allPlatforms, members, summary.All.Percent)}
	for _, p := range platform.All() {
		if figures := summary.On(p); figures != nil {
			places[string(p)] = o.addTally(string(p), members, figures.Percent)
		}
	}
	return places
}

func (o *overview) addTally(scope string, members []int, percent *float64) int {
	counts := map[coverage.Condition]int{}
	for _, member := range members {
		for _, condition := range o.Verdicts[o.Rows[member].Verdict].Is[scope] {
			counts[condition]++
		}
	}
	key := fmt.Sprint(counts) // fmt sorts a map's keys.
	if _, seen := o.tallyPlaces[key]; !seen {
		o.tallyPlaces[key] = len(o.Tallies)
		o.Tallies = append(o.Tallies, tally{counts, percent})
	}
	return o.tallyPlaces[key]
}
