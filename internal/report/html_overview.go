package report

import (
	"time"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
)

// overview is what the dashboard shows at once; dashboard/data.js has its twin types. It holds every
// figure and verdict ready made, so that the page decides nothing and cannot disagree with the report.
type overview struct {
	Facts      []fact           `json:"facts"`
	CheckedAt  time.Time        `json:"checkedAt,omitzero"`
	Warnings   []string         `json:"warnings"`
	Platforms  []namedPlatform  `json:"platforms"`
	Summary    coverage.Summary `json:"summary"`
	Parity     *coverage.Parity `json:"parity,omitempty"`
	Dimensions []groupedBy      `json:"dimensions"`
	Verdicts   []verdict        `json:"verdicts"`
	Rows       []matrixRow      `json:"rows"`
}

type namedPlatform struct {
	ID    platform.Platform `json:"id"`
	Title string            `json:"title"`
}

type groupedBy struct {
	Key    coverage.GroupBy `json:"key"`
	Title  string           `json:"title"`
	Groups []coverage.Group `json:"groups"`
}

// verdict is one pair of cells, which many cases share.
type verdict struct {
	Cells coverage.ByPlatform `json:"cells"`
	// Is lists the status filters that it meets: over "all" platforms, and on each alone.
	Is map[string][]coverage.Condition `json:"is"`
}

// matrixRow is a case. Its keys are short since they are repeated for each.
type matrixRow struct {
	ID          string `json:"id"`
	Description string `json:"d"`
	// Groups holds an index into the groups of each dimension, and Verdict one into the verdicts.
	Groups  []int `json:"g"`
	Verdict int   `json:"v"`
	// Order is the case's place when sorted by id.
	Order int `json:"o"`
}

func newOverview(r *coverage.Report, cases []coverage.Case) overview {
	o := overview{
		Facts: facts(r), CheckedAt: r.Source.CheckedAt, Warnings: warnings(r), Summary: r.Summary, Parity: r.Parity,
		Verdicts: []verdict{}, Rows: make([]matrixRow, len(cases)),
	}
	if len(cases) < len(r.Cases) {
		o.Warnings = append(o.Warnings, "Only the cases with the status asked for are listed. The figures count them all.")
	}
	for _, p := range r.Platforms {
		o.Platforms = append(o.Platforms, namedPlatform{p, p.Title()})
	}
	order := make(map[string]int, len(r.Cases))
	for i := range r.Cases {
		order[r.Cases[i].ID] = i
	}
	verdicts := map[coverage.ByPlatform]int{}
	for i, c := range cases {
		if _, seen := verdicts[c.ByPlatform]; !seen {
			verdicts[c.ByPlatform] = len(o.Verdicts)
			o.Verdicts = append(o.Verdicts, newVerdict(c, r.Platforms))
		}
		o.Rows[i] = matrixRow{ID: c.ID, Description: c.Description, Verdict: verdicts[c.ByPlatform], Order: order[c.ID]}
	}
	for _, d := range dimensions() {
		o.addDimension(d, r.GroupsBy(d.by), cases)
	}
	return o
}

func (o *overview) addDimension(d dimension, groups []coverage.Group, cases []coverage.Case) {
	o.Dimensions = append(o.Dimensions, groupedBy{d.by, d.title, append([]coverage.Group{}, groups...)})
	// A group gathers every spelling that folds to the same.
	index := make(map[string]int, len(groups))
	for i, group := range groups {
		index[near.Fold(group.Name)] = i
	}
	for i := range cases {
		o.Rows[i].Groups = append(o.Rows[i].Groups, index[near.Fold(d.by.NameOf(&cases[i]))])
	}
}

func newVerdict(c coverage.Case, platforms []platform.Platform) verdict {
	v := verdict{Cells: c.ByPlatform, Is: map[string][]coverage.Condition{"all": c.Conditions()}}
	for _, p := range platforms {
		var alone coverage.Case
		*alone.ByPlatform.On(p) = *c.ByPlatform.On(p)
		v.Is[string(p)] = alone.Conditions()
	}
	return v
}
