package report

import (
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
)

// allPlatforms is the scope of figures that are about every platform in the run. The other scopes are the platforms.
const allPlatforms = "all"

// overview is what the dashboard shows at once; dashboard/data.js has its twin types. It holds every
// figure and verdict ready made, so that the page decides nothing and cannot disagree with the report.
// A case is named by its place in Rows, which is its place in the report.
type overview struct {
	Answer    answer          `json:"answer"`
	Delta     *comparison     `json:"delta,omitempty"`
	Platforms []namedPlatform `json:"platforms"`
	// Figures holds, for each scope, the place of the whole report's tally in Tallies.
	Figures    map[string]int `json:"figures"`
	Tallies    []tally        `json:"tallies"`
	Dimensions []groupedBy    `json:"dimensions"`
	Verdicts   []verdict      `json:"verdicts"`
	Rows       []matrixRow    `json:"rows"`
	// Orders lists the cases for each scope, those that need work there first.
	Orders map[string][]int `json:"orders"`
	// Selection is the status filter that the page opens with. It holds every case all the same, since its figures lead to them.
	Selection coverage.Selection `json:"selection,omitempty"`

	// tallyPlaces finds a tally by its counts: thousands of small tickets share a few.
	tallyPlaces map[string]int
}

type namedPlatform struct {
	ID            platform.Platform `json:"id"`
	Title         string            `json:"title"`
	UnlinkedTests *int              `json:"unlinkedTests,omitempty"`
}

// matrixRow is a case. Its keys are short since they are repeated for each.
type matrixRow struct {
	ID          string `json:"id"`
	Description string `json:"d"`
	Verdict     int    `json:"v"`
}

func newOverview(r *coverage.Report, d Details) *overview {
	o := &overview{
		Answer: newAnswer(r, d.Gate), Selection: r.Selection, Verdicts: []verdict{}, Rows: make([]matrixRow, len(r.Cases)),
		Orders: map[string][]int{}, tallyPlaces: map[string]int{},
	}
	everyCase, places := make([]int, len(r.Cases)), make(map[string]int, len(r.Cases))
	verdicts := map[coverage.ByPlatform]int{}
	for i := range r.Cases {
		c := &r.Cases[i]
		cells := withoutNotes(c.ByPlatform)
		if _, seen := verdicts[cells]; !seen {
			verdicts[cells] = len(o.Verdicts)
			o.Verdicts = append(o.Verdicts, newVerdict(cells, r.Platforms))
		}
		o.Rows[i] = matrixRow{ID: c.ID, Description: c.Description, Verdict: verdicts[cells]}
		everyCase[i], places[c.ID] = i, i
	}
	o.Figures = o.addTallies(r.Summary, everyCase)
	o.Orders[allPlatforms] = orderByNeed(r.Cases, places)
	for _, p := range r.Platforms {
		o.Platforms = append(o.Platforms, namedPlatform{p, p.Title(), r.Summary.On(p).UnlinkedTests})
		cases := slices.Clone(r.Cases)
		for i := range cases {
			cases[i].ByPlatform = onlyOn(p, cases[i].ByPlatform)
		}
		o.Orders[string(p)] = orderByNeed(cases, places)
	}
	o.addDimensions(r)
	if d.Delta != nil {
		o.addDelta(d.Delta, places)
	}
	return o
}

// orderByNeed gives the cases' places in the report, those that need work first.
func orderByNeed(cases []coverage.Case, places map[string]int) []int {
	order := make([]int, len(cases))
	for i, c := range (&coverage.Report{Cases: cases}).ByNeed() {
		order[i] = places[c.ID]
	}
	return order
}
