package formats

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

// looksLikeGherkin goes by the first line that is no comment or tag.
func looksLikeGherkin(start []byte) bool {
	for line := range bytes.Lines(start) {
		switch line = bytes.TrimSpace(line); {
		case bytes.HasPrefix(bytes.TrimLeft(line, "# "), []byte("language:")) && line[0] == '#':
			return true
		case len(line) > 0 && line[0] != '#' && line[0] != '@':
			// A sheet's title row may start so too.
			return bytes.HasPrefix(line, []byte("Feature:")) && bytes.Contains(start, []byte("Scenario")) &&
				!bytes.Contains(bytes.ToLower(start), []byte("expected result"))
		}
	}
	return false
}

// lineScanner stands in for the parser's own, which fails on a line of over 64 KB.
type lineScanner struct {
	text   string
	number int
}

func (s *lineScanner) Scan() (*gherkin.Line, bool, error) {
	atEnd := s.text == ""
	line, rest, _ := strings.Cut(s.text, "\n")
	s.text, s.number = rest, s.number+1
	return &gherkin.Line{LineText: line, LineNumber: s.number, TrimmedLineText: strings.TrimLeft(line, " \t"), AtEof: atEnd}, atEnd, nil
}

// parseGherkin gives nil for a file with no feature.
func parseGherkin(text string) (feature *messages.Feature, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the parser failed: %v", cause)
		}
	}()
	builder := gherkin.NewAstBuilder(func() string { return "" })
	parser := gherkin.NewParser(builder)
	parser.StopAtFirstError(true)
	if err := parser.Parse(&lineScanner{text: text}, gherkin.NewMatcher(gherkin.DialectsBuiltin())); err != nil {
		return nil, errors.New(english.Clip(spec.OneLine(strings.TrimPrefix(err.Error(), "Parser errors:")), 300))
	}
	return builder.GetGherkinDocument().Feature, nil
}

func (x *Export) readGherkin(text string) error {
	x.Format = "Gherkin"
	feature, err := parseGherkin(text)
	if err != nil {
		return fmt.Errorf("it is not valid Gherkin: %w; fix that line", err)
	}
	if feature != nil {
		x.Cases = casesOf(feature)
	}
	for _, c := range x.Cases {
		if c.Description == "" {
			x.warn(c, "The scenario has no name, and is imported without a description. Give it one.")
		}
	}
	return nil
}

// scope is what a scenario takes from its feature and rule.
type scope struct {
	Case
	tags []*messages.Tag
}

func (s scope) with(background *messages.Background) scope {
	s.Given, s.Extras = slices.Clone(s.Given), slices.Clone(s.Extras)
	if background != nil {
		s.keep("backgroundDescription", joinLines(background.Name, dedent(background.Description)))
		for _, step := range background.Steps {
			s.Given = append(s.Given, stepText(step))
		}
	}
	return s
}

func casesOf(feature *messages.Feature) []*Case {
	var cases []*Case
	var ownTags [][]*messages.Tag
	add := func(in scope, scenario *messages.Scenario) {
		if scenario != nil {
			cases, ownTags = append(cases, caseOf(in, scenario)), append(ownTags, scenario.Tags)
		}
	}
	outer := scope{tags: feature.Tags}
	outer.Feature = spec.OneLine(tidy(feature.Name))
	outer.keep("featureDescription", dedent(feature.Description))
	for _, child := range feature.Children {
		outer = outer.with(child.Background)
		add(outer, child.Scenario)
		if rule := child.Rule; rule != nil {
			inner := outer.with(nil)
			inner.tags = slices.Concat(outer.tags, rule.Tags)
			inner.keep("rule", joinLines(rule.Name, dedent(rule.Description)))
			for _, child := range rule.Children {
				inner = inner.with(child.Background)
				add(inner, child.Scenario)
			}
		}
	}
	takeIDs(cases, ownTags)
	return cases
}

func caseOf(in scope, scenario *messages.Scenario) *Case {
	c := new(in.with(nil).Case)
	c.Line, c.Description = int(scenario.Location.Line), spec.OneLine(tidy(scenario.Name))
	c.keep("notes", dedent(scenario.Description))
	list := &c.Given
	for _, step := range scenario.Steps {
		switch step.KeywordType {
		case messages.StepKeywordType_CONTEXT:
			list = &c.Given
		case messages.StepKeywordType_ACTION:
			list = &c.When
		case messages.StepKeywordType_OUTCOME:
			list = &c.Then
		}
		*list = append(*list, stepText(step))
	}
	c.Given, c.When, c.Then = withoutEmpty(c.Given), withoutEmpty(c.When), withoutEmpty(c.Then)
	tags := slices.Concat(in.tags, scenario.Tags)
	var examples []string
	for _, table := range scenario.Examples {
		var names []string
		for _, tag := range table.Tags {
			names = append(names, tag.Name)
		}
		rows := table.TableBody
		if table.TableHeader != nil {
			rows = slices.Insert(rows, 0, table.TableHeader)
		}
		examples = append(examples, joinLines(strings.Join(names, " "), table.Name, dedent(table.Description), tableText(rows)))
	}
	c.keep("examples", tidy(strings.Join(examples, "\n\n")))
	c.addTags(tags, true)
	for _, table := range scenario.Examples {
		c.addTags(table.Tags, false) // one table's @draft must not take the whole case out of coverage
	}
	return c
}

func stepText(step *messages.Step) string {
	switch {
	case step.DataTable != nil && step.DocString != nil:
		return joinLines(step.Text, tableText(step.DataTable.Rows), docText(step.DocString))
	case step.DataTable != nil:
		return joinLines(step.Text, tableText(step.DataTable.Rows))
	case step.DocString != nil:
		return joinLines(step.Text, docText(step.DocString))
	}
	return tidy(step.Text)
}

func docText(doc *messages.DocString) string {
	return doc.Delimiter + doc.MediaType + "\n" + doc.Content + "\n" + doc.Delimiter
}

// tableText writes a table as Gherkin does, with its columns aligned.
func tableText(rows []*messages.TableRow) string {
	const widestPadded = 60
	escape := strings.NewReplacer(`\`, `\\`, "|", `\|`, "\n", `\n`)
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row.Cells {
			cell.Value = escape.Replace(cell.Value)
			widths[i] = max(widths[i], min(terminal.Width(cell.Value), widestPadded))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		for i, cell := range row.Cells {
			out.WriteString("| " + cell.Value + strings.Repeat(" ", 1+max(0, widths[i]-terminal.Width(cell.Value))))
		}
		out.WriteString("|\n")
	}
	return out.String()
}

func dedent(text string) string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return tidy(strings.Join(lines, "\n"))
}

func joinLines(texts ...string) string { return tidy(strings.Join(withoutEmpty(texts), "\n")) }

// addGherkin reads the steps of a cell or an element, with or without a heading. What does not parse is read as plain steps.
func (c *Case) addGherkin(text string) {
	if text == "" {
		return
	}
	for _, heading := range []string{"Feature:\nScenario Outline:\n", "Feature:\n"} {
		feature, err := parseGherkin(heading + text)
		if err != nil {
			continue
		}
		cases := casesOf(feature)
		if len(cases) != 1 || len(cases[0].Given)+len(cases[0].When)+len(cases[0].Then) == 0 {
			continue
		}
		read := cases[0]
		c.Given, c.When, c.Then = append(c.Given, read.Given...), append(c.When, read.When...), append(c.Then, read.Then...)
		c.Tags = addWords(c.Tags, strings.Join(append(read.Tags, read.ID), ","))
		c.keep("scenarioName", read.Description)
		for _, extra := range read.Extras {
			c.keep(extra.Key, extra.Text)
		}
		return
	}
	c.When = append(c.When, splitSteps(text)...)
}

var keywords = []string{"Given", "When", "Then", "And", "But"}

// sortByKeywords moves actions that all start with Gherkin's keywords to the lists that those name.
func (c *Case) sortByKeywords() {
	var given, when, then []string
	var list *[]string
	for _, step := range c.When {
		keyword, words, _ := strings.Cut(step, " ")
		switch keyword {
		case "Given":
			list = &given
		case "When":
			list = &when
		case "Then":
			list = &then
		}
		if list == nil || words == "" || !slices.Contains(keywords, keyword) {
			return
		}
		*list = append(*list, strings.TrimSpace(words))
	}
	if len(given)+len(then) > 0 {
		c.Given, c.When, c.Then = append(c.Given, given...), when, append(then, c.Then...)
	}
}
