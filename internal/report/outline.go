package report

import (
	"fmt"
	"slices"
	"strconv"

	"ctc-mcp/internal/coverage"
)

// breakdown is one table of figures, as the text and Markdown reports show it.
type breakdown struct {
	// header starts with what the rows are; the next column is the percentage.
	header []string
	rows   []breakdownRow
}

type breakdownRow struct {
	cells   []string
	figures coverage.Figures
}

// dimension is a field that cases are grouped by.
type dimension struct {
	by    coverage.GroupBy
	title string
}

func dimensions() []dimension {
	return []dimension{
		{coverage.ByTeam, "Team"}, {coverage.ByFeature, "Feature"}, {coverage.ByPriority, "Priority"}, {coverage.ByTestType, "Test type"},
	}
}

// wholeCaseDimensions are the fields that only a report with the whole cases can be grouped by.
func wholeCaseDimensions() []dimension {
	return []dimension{{coverage.ByRequirement, "Ticket"}, {coverage.ByTag, "Tag"}, {coverage.ByCollection, "Collection"}}
}

// breakdowns are the figures by platform, team and priority, and the report's own groups if they are others.
func breakdowns(r *coverage.Report) []breakdown {
	tables := []breakdown{byPlatform(r)}
	for _, d := range slices.Concat(dimensions(), wholeCaseDimensions()) {
		if d.by != coverage.ByTeam && d.by != coverage.ByPriority && d.by != r.GroupBy {
			continue
		}
		// A repository that answers for one team of forty has no use for thirty-nine empty rows.
		groups := slices.DeleteFunc(r.GroupsBy(d.by), func(g coverage.Group) bool {
			return g.Summary.All.Total+g.Summary.All.Waived == 0 && (g.Manual == nil || d.by != r.GroupBy)
		})
		if len(groups) > 0 {
			table := byGroup(r, d.title, groups)
			if d.by == r.GroupBy {
				table.addReadiness(groups)
			}
			tables = append(tables, table)
		}
	}
	return tables
}

func byPlatform(r *coverage.Report) breakdown {
	table := breakdown{header: figuresHeader("Platform")}
	for _, p := range r.Platforms {
		table.rows = append(table.rows, figuresRow(p.Title(), *r.Summary.On(p)))
	}
	if len(r.Platforms) != 1 {
		table.rows = append(table.rows, figuresRow("All", r.Summary.All))
	}
	return table
}

func byGroup(r *coverage.Report, title string, groups []coverage.Group) breakdown {
	table := breakdown{header: figuresHeader(title)}
	for _, group := range groups {
		table.rows = append(table.rows, figuresRow(group.Name, group.Summary.All))
	}
	if len(r.Platforms) == 1 {
		return table
	}
	for _, p := range r.Platforms {
		table.header = append(table.header, p.Title())
		for i, group := range groups {
			table.rows[i].cells = append(table.rows[i].cells, fraction(*group.Summary.On(p)))
		}
	}
	return table
}

// addReadiness adds columns to a table that has a row for each of groups.
func (t *breakdown) addReadiness(groups []coverage.Group) {
	t.header = append(t.header, "Manual", "Ready")
	for i, group := range groups {
		manual, ready := "-", "no"
		if group.Manual != nil {
			manual = fmt.Sprintf("%d/%d", group.Manual.Passed, group.Manual.Total)
		}
		if group.Ready {
			ready = "yes"
		}
		t.rows[i].cells = append(t.rows[i].cells, manual, ready)
	}
}

func figuresHeader(title string) []string {
	return []string{title, "Coverage", "Covered", "Verified", "Failed", "Stale", "Waived"}
}

func figuresRow(name string, f coverage.Figures) breakdownRow {
	return breakdownRow{figures: f, cells: []string{
		name, percentText(f.Percent), fraction(f),
		strconv.Itoa(f.Verified), strconv.Itoa(f.Failed), strconv.Itoa(f.Stale), strconv.Itoa(f.Waived),
	}}
}

func fraction(f coverage.Figures) string { return fmt.Sprintf("%d/%d", f.Covered, f.Total) }

// byNeed lists the selected cases, those that need work first, and says how many do.
func byNeed(r *coverage.Report) (cases []coverage.Case, needingWork int) {
	cases = coverage.Copies(r.ByNeed())
	for i := range cases {
		if cases[i].NeedsWork() {
			needingWork++
		}
	}
	return cases, needingWork
}

// linksByCase groups the links that are in the run and whose case is known, keeping their order.
func linksByCase(r *coverage.Report) map[string][]*coverage.Link {
	links := make(map[string][]*coverage.Link)
	for i := range r.Links {
		if link := &r.Links[i]; link.InRun && link.CaseID != "" {
			links[link.CaseID] = append(links[link.CaseID], link)
		}
	}
	return links
}
