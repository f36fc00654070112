package formats

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/sheet"
	"ctc-mcp/internal/spec"
)

// readCase reads the cells of one case's rows.
func (r *rowReader) readCase(g group) *Case {
	c := &Case{Tab: r.tab, Keys: r.keys}
	c.Line = g.rows[0].Number
	first := &g.rows[0]
	// A merged cell serves each case that starts beside it.
	for index, text := range first.Merged {
		if first.Cell(index) == "" {
			first.Cells = append(first.Cells, make([]string, max(0, index+1-len(first.Cells)))...)
			first.Cells[index] = text
		}
	}
	if r.format == formatQase {
		r.readQaseSteps(c, *first)
	} else {
		r.readAllSteps(c, g.rows)
	}
	for _, column := range r.byRole[roleFeature] {
		if text := column.of(*first); text != "" && (c.Feature != "" || !c.setFolder(plain(text), separatorOf(column))) {
			c.keep(column.extraKey, plain(text))
		}
	}
	if r.format == formatAllure && c.Feature == "" {
		c.Feature = spec.OneLine(plain(cmp.Or(r.named("story").of(*first), r.named("epic").of(*first))))
	}
	c.Feature = cmp.Or(c.Feature, g.section)
	for _, column := range r.columns {
		r.readColumn(c, column, g.rows)
	}
	c.sortByKeywords()
	if c.Description == "" {
		r.warn(*first, "The case has no title, and is imported without a description. Give it one.")
	}
	return c
}

// separatorOf gives what parts the folders in a column. A section's own name may hold a slash.
func separatorOf(c *column) string {
	switch {
	case c.key == "sectionhierarchy":
		return " > "
	case strings.HasPrefix(c.key, "testrepo") || strings.HasPrefix(c.key, "folder") || strings.HasSuffix(c.key, "path"):
		return "/"
	}
	return "\n"
}

// readColumn reads a column that holds no actions or results. What later rows say anew is kept under the column's name.
func (r *rowReader) readColumn(c *Case, column *column, rows []sheet.Row) {
	previous := ""
	for i, row := range rows {
		cell := column.of(row)
		if cell == "" || cell == previous || isEmptyList(cell) || i > 0 && cell == column.of(rows[0]) {
			continue
		}
		switch column.role {
		case roleWhen, roleThen, roleGherkin, roleData, roleStepName, roleStepNumber, roleGroup, roleDropped:
		case roleGiven:
			c.Given = append(c.Given, r.preconditionSteps(cell)...)
		case roleFeature:
			if i > 0 {
				c.keep(column.extraKey, plain(cell))
			}
		default:
			if column.role == rolePriority && r.format == formatXray {
				cell = jiraPriority(cell)
			}
			if text := plain(cell); previous != "" && column.role != roleTags || !c.set(column.role, text) {
				c.keep(column.extraKey, text)
			}
		}
		previous = column.of(row)
	}
}

// isEmptyList recognises TestRail's "1. 2. 3." for a field that no step has.
func isEmptyList(cell string) bool {
	return strings.HasPrefix(cell, "1.") && strings.Contains(cell, "\n") && strings.Trim(cell, "0123456789. \n") == "" &&
		len(splitSteps(cell)) == 0
}

func (r *rowReader) preconditionSteps(cell string) []string {
	issues := addWords(nil, cell)
	if !slices.ContainsFunc(issues, func(issue string) bool { return r.preconditions[issue] != "" }) {
		return splitSteps(plain(cell))
	}
	var steps []string
	for _, issue := range issues {
		// One that is not in the file keeps its key.
		steps = append(steps, splitSteps(cmp.Or(r.preconditions[issue], plain(issue)))...)
	}
	return steps
}

// readAllSteps keeps a second column of actions only if it says more: TestRail writes the same steps in several.
func (r *rowReader) readAllSteps(c *Case, rows []sheet.Row) {
	var spare Case
	for i, row := range rows {
		for _, column := range r.readSteps(c, row, i+1, len(rows) == 1 && r.format != formatXray) {
			spare.keep(column.extraKey, plain(column.of(row)))
		}
	}
	for _, extra := range spare.Extras {
		beside := []string{"Scenario", r.first(roleTitle).of(rows[0])}
		for _, row := range rows {
			beside = append(beside, plain(r.named("stepsadditionalinfo").of(row)))
		}
		if !repeats(extra.Text, slices.Concat(c.When, c.Then, beside)) {
			c.keep(extra.Key, extra.Text)
		}
	}
}

// readSteps reads a row's actions and results. A whole row lists all of a case's steps; any other holds one.
// It gives the further columns of actions that have text.
func (r *rowReader) readSteps(c *Case, row sheet.Row, position int, whole bool) (spare []*column) {
	split := func(text string) []string { return oneStep(text, position) }
	if whole {
		split = splitSteps
	}
	before, resultsBefore := len(c.When), len(c.Then)
	for _, column := range r.byRole[roleWhen] {
		switch text := plain(column.of(row)); {
		case text == "":
		case len(c.When) > before && column.rank >= 0:
			spare = append(spare, column)
		case !c.addAllureSteps(text):
			r.export.addActions(c, text, split)
		}
	}
	r.addNameAndData(c, row, before)
	for _, column := range r.byRole[roleThen] {
		if text := plain(column.of(row)); !repeats(text, c.Then[resultsBefore:]) {
			c.Then = append(c.Then, split(text)...)
		}
	}
	for _, column := range r.byRole[roleGherkin] {
		c.addGherkin(tidy(column.of(row)))
	}
	return spare
}

// addNameAndData joins a step's name and data to it. Data for a whole list of steps is kept under its column's name.
func (r *rowReader) addNameAndData(c *Case, row sheet.Row, before int) {
	if name := plain(r.first(roleStepName).of(row)); name != "" {
		switch {
		case len(c.When) == before:
			c.When = append(c.When, name)
		case slices.Contains(keywords, name):
			c.When[before] = name + " " + c.When[before]
		case name != c.When[before]:
			c.When[before] = name + ": " + c.When[before]
		}
	}
	if data := r.first(roleData); len(c.When) == before+1 {
		c.When[before] = withData(c.When[before], plain(data.of(row)))
	} else if data != nil {
		c.keep(data.extraKey, plain(data.of(row)))
	}
}

// addActions adds the steps of a text, which may hold their results too.
func (x *Export) addActions(c *Case, text string, split func(string) []string) {
	actions, results, labelled, sure := splitLabelled(text)
	if !labelled {
		actions = split(text)
	}
	if !sure {
		x.warn(c, "Nothing shows where each expected result ends, so its last line is taken for the next action. "+
			"Export the columns Steps (Step) and Steps (Expected Result).")
	}
	c.When, c.Then = append(c.When, actions...), append(c.Then, results...)
}

// repeats reports whether text is only steps again: it has no word that they lack, but for labels and numbering.
func repeats(text string, steps []string) bool {
	if text == "" || len(steps) == 0 {
		return text == ""
	}
	wordsOf := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	left := map[string]int{}
	for _, word := range wordsOf(strings.Join(steps, " ")) {
		left[word]++
	}
	for line := range strings.Lines(stepLabel().ReplaceAllString(text, "")) {
		if n, numbered := cutNumber(strings.TrimSpace(line)); numbered {
			line = n.rest
		}
		for _, word := range wordsOf(line) {
			if left[word]--; left[word] < 0 && !slices.Contains(keywords, word) {
				return false
			}
		}
	}
	return true
}
