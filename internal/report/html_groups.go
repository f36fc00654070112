package report

import (
	"cmp"
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/spec"
)

// groupedBy is one of the page's filters, with the cases that each of its values lets through.
type groupedBy struct {
	Key    coverage.GroupBy `json:"key"`
	Title  string           `json:"title"`
	Groups []pageGroup      `json:"groups"`
	// Charted says that the page draws a bar for each group.
	Charted bool `json:"charted,omitempty"`
}

type pageGroup struct {
	Name    string `json:"name"`
	Members []int  `json:"members"`
	// Figures is as the overview's. It is nil if the group is only something to filter by.
	Figures map[string]int `json:"figures,omitempty"`
	// URL and Ready are set for a ticket.
	URL   string `json:"url,omitempty"`
	Ready bool   `json:"ready,omitempty"`
}

func (o *overview) addDimensions(r *coverage.Report) {
	for _, d := range slices.Concat(dimensions(), wholeCaseDimensions()) {
		groups := r.GroupsBy(d.by)
		if d.by.NeedsWholeCases() && !slices.ContainsFunc(groups, func(g coverage.Group) bool { return g.Name != spec.None }) {
			continue
		}
		grouped := groupedBy{Key: d.by, Title: d.title, Groups: make([]pageGroup, len(groups))}
		grouped.Charted = d.by != coverage.ByRequirement &&
			slices.Contains([]coverage.GroupBy{coverage.ByTeam, coverage.ByFeature, coverage.ByPriority, r.GroupBy}, d.by)
		for i, g := range groups {
			group := pageGroup{Name: g.Name, Members: g.Members}
			if d.by == coverage.ByRequirement {
				group.URL, group.Ready, group.Figures = g.URL, g.Ready, o.addTallies(coverage.Summary{All: g.Summary.All}, g.Members)
			} else if grouped.Charted {
				group.Figures = o.addTallies(g.Summary, g.Members)
			}
			grouped.Groups[i] = group
		}
		if d.by == coverage.ByPriority {
			o.Answer.UrgentGroup = grouped.addUrgent(r)
		}
		o.Dimensions = append(o.Dimensions, grouped)
	}
}

// addUrgent names the group of the cases that obstacles count as urgent. It adds one if they have several priorities.
func (priorities *groupedBy) addUrgent(r *coverage.Report) string {
	var urgent pageGroup
	for _, g := range priorities.Groups {
		if spec.ComparePriorities(r.Cases[g.Members[0]].Priority, spec.P1) <= 0 {
			urgent.Name, urgent.Members = cmp.Or(urgent.Name, g.Name), append(urgent.Members, g.Members...)
		}
	}
	if len(urgent.Members) > 0 && len(urgent.Members) > len(priorities.Groups[0].Members) {
		urgent.Name = "P1 or higher"
		priorities.Groups = append(priorities.Groups, urgent)
	}
	return urgent.Name
}
