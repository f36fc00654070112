package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/sheet"
	"ctc-mcp/internal/spec"
)

// rowReader groups the rows of a table into cases.
type rowReader struct {
	*table
	export *Export
	tab    string
	// section is the feature of a row that names none: the tab, or a heading between the rows.
	section string
	keys    map[string]bool
	// preconditions holds the text of Xray's precondition rows, by their Issue ID.
	preconditions map[string]string
}

// group is the rows of one case.
type group struct {
	rows    []sheet.Row
	section string
}

// read adds a table's cases to the export, and gives the section that holds at its end.
func (r rowReader) read(t *table) string {
	r.table, r.keys = t, t.keys()
	var groups []group
	if t.format == formatXray {
		groups = r.groupByIssue()
	} else {
		r.fillDown()
		groups = r.groupByPosition()
	}
	for _, g := range groups {
		r.export.Cases = append(r.export.Cases, r.readCase(g))
	}
	return r.section
}

func (r *rowReader) warn(row sheet.Row, message string) {
	r.export.warn(&Case{Tab: r.tab, Case: spec.Case{Line: row.Number}}, message)
}

// fillDown gives the rows of a sheet that people made the feature above them, as if its cells were merged: saving as CSV loses merges.
func (r *rowReader) fillDown() {
	if r.format != formatSheet || len(r.byRole[roleFeature]) != 1 {
		return
	}
	c, above := r.first(roleFeature), ""
	if slices.ContainsFunc(r.rows, func(row sheet.Row) bool { return row.Merged[c.index] != "" }) {
		return
	}
	for i := range r.rows {
		if row := &r.rows[i]; c.of(*row) != "" {
			above = c.of(*row)
		} else if above != "" {
			if row.Merged == nil {
				row.Merged = map[int]string{}
			}
			row.Merged[c.index] = above
		}
	}
}

func (r *rowReader) has(row sheet.Row, roles ...role) bool {
	for _, wanted := range roles {
		if slices.ContainsFunc(r.byRole[wanted], func(c *column) bool { return c.of(row) != "" }) {
			return true
		}
	}
	return false
}

func (r *rowReader) hasSteps(row sheet.Row) bool {
	return r.has(row, roleGiven, roleWhen, roleThen, roleGherkin, roleData, roleStepName)
}

func (r *rowReader) groupByPosition() []group {
	var groups []group
	suiteRow := r.named("suitewithoutcases")
	lastRow := 0 // of the case that may go on
	for _, row := range r.rows {
		r.checkQuotes(row)
		id, title, steps := r.first(roleID).of(row), r.first(roleTitle).of(row), r.hasSteps(row)
		switch lone := loneCell(row); {
		case title == "" && !steps && (suiteRow.of(row) == "1" || lone != "" && r.has(row, roleFeature)):
			lastRow = 0
		case title == "" && !steps && lone != "" && lone == id && looksLikeID(id):
			r.warn(row, fmt.Sprintf("The row has only the id %s, and is not imported. Give it a title or steps.", id))
			lastRow = 0
		case title == "" && !steps && lone != "" && lone == id:
			r.section, lastRow = spec.OneLine(plain(lone)), 0
			if r.first(roleFeature) != nil || row.Number == r.rows[len(r.rows)-1].Number {
				r.warn(row, fmt.Sprintf("%q is taken for a heading, and is not imported as a case. If it is one, give it a title.",
					english.Clip(lone, 80)))
			}
		case !steps && isTotal(id, title):
			r.warn(row, "The row is taken for a total, and is not imported. If it is a case, give it steps.")
			lastRow = 0
		case lastRow > 0 && r.continues(groups[len(groups)-1].rows, row) && (steps || row.Number == lastRow+1):
			last := &groups[len(groups)-1]
			last.rows, lastRow = append(last.rows, row), row.Number
		case id == "" && title == "" && !steps:
			r.warn(row, fmt.Sprintf("The row (%q) has no id, title or step, and is not imported. If it is a case, give it a title.",
				english.Clip(strings.Join(withoutEmpty(slices.Clone(row.Cells)), ", "), 80)))
		default:
			groups, lastRow = append(groups, group{[]sheet.Row{row}, r.section}), row.Number
		}
	}
	return groups
}

// isTotal recognises the tally under a table, by a label where its id or title would be.
func isTotal(id, title string) bool {
	isLabel := func(text string) bool {
		return slices.Contains([]string{"total", "totals", "subtotal", "grandtotal", "totalcases", "totaltestcases"}, sheet.Key(text))
	}
	return isLabel(id) || id == "" && isLabel(title)
}

func (r *rowReader) checkQuotes(row sheet.Row) {
	if row.BadQuote {
		r.warn(row, "A quote opens a cell and does not close it, so it is read as text and cells may have shifted. Close it, or export again.")
	}
}

// loneCell is a row's only text, if it has just one.
func loneCell(row sheet.Row) string {
	last := len(row.Cells) - 1
	if slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" }) < last {
		return ""
	}
	return row.Cells[last]
}

// continues reports whether a row holds a further step of the case above it.
func (r *rowReader) continues(above []sheet.Row, row sheet.Row) bool {
	ids, titles := r.first(roleID), r.first(roleTitle)
	switch id, title := ids.of(row), titles.of(row); {
	case id != "" && id != ids.of(above[0]), title != "" && title != titles.of(above[0]):
		return false
	case title != "" && id != "" && r.hasUniqueIDs() && r.first(roleStepNumber) == nil:
		// The same case again, unless the row is only a copy of the first.
		return !slices.Equal(row.Cells, above[0].Cells)
	case title != "":
		// Some tools repeat the title on each row. Only the steps' numbers tell that from a second case with that title.
		previous, _ := strconv.Atoi(r.first(roleStepNumber).of(above[len(above)-1]))
		number, _ := strconv.Atoi(r.first(roleStepNumber).of(row))
		return previous > 0 && number > previous
	default:
		// Where each row lists all of a case's steps, this is a case that lacks its title.
		lists := func(row sheet.Row) bool { return len(splitNumbered(r.first(roleWhen).of(row))) > 1 }
		return id != "" || titles != nil && row.Merged[titles.index] != "" || len(above) > 1 || !lists(row) || !lists(above[0])
	}
}

// groupByIssue reads Xray's layout, where a case's rows share an Issue ID, and preconditions are rows of their own.
func (r *rowReader) groupByIssue() []group {
	var groups []group
	var unused []sheet.Row
	at, issue := map[string]int{}, ""
	r.preconditions = map[string]string{}
	kinds, references := r.named("issuetype"), r.named("precondition", "preconditions")
	used := map[string]bool{}
	for _, row := range r.rows {
		r.checkQuotes(row)
		if id := r.first(roleGroup).of(row); id != "" || r.has(row, roleTitle) {
			issue = cmp.Or(id, "row "+strconv.Itoa(row.Number))
		}
		for _, reference := range addWords(nil, references.of(row)) {
			used[reference] = true
		}
		switch kind := sheet.Key(kinds.of(row)); {
		case kind == "precondition":
			r.preconditions[issue], unused = r.preconditionText(row), append(unused, row)
		case kind == "testset" || kind == "testplan" || kind == "testexecution":
			r.warn(row, fmt.Sprintf("The row is a %s, not a test, and is not imported.", kinds.of(row)))
		case at[issue] > 0:
			groups[at[issue]-1].rows = append(groups[at[issue]-1].rows, row)
		default:
			groups = append(groups, group{[]sheet.Row{row}, r.section})
			at[issue] = len(groups)
		}
	}
	for _, row := range unused {
		if !used[r.first(roleGroup).of(row)] {
			r.warn(row, "No test names this precondition, so it is not imported. Put its Issue ID in a test's Precondition column.")
		}
	}
	return groups
}

// preconditionText joins a precondition's summary and its definition, where that says more.
func (r *rowReader) preconditionText(row sheet.Row) string {
	var texts []string
	for _, c := range r.columns {
		if c.role == roleTitle || c.key == "description" || strings.HasSuffix(c.key, "definition") || strings.HasSuffix(c.key, "specification") {
			if text := plain(c.of(row)); text != "" && !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		}
	}
	return strings.Join(texts, "\n")
}
