package template

import (
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
	"ctc-mcp/internal/textfile"
)

// fields is all that a template can use. Teams' templates depend on these names, so none may be renamed.
type fields struct {
	// Marker and Pin are whole comments.
	Marker, Pin string
	// Class and Name are legal names of a type and of a test function. For Kotest and Quick, Name is the text for a string.
	Class, Name string
	// Comments is the spec as whole comment lines, with an empty line after each section.
	Comments []string

	// The rest is text for a string literal or a comment.
	Todo, ID, Revision                             string
	Description, Team, Feature, Priority, TestType string
	Given, When, Then, Tags                        []string
}

func newFields(c *spec.Case, lang language, n names, marker string) fields {
	return fields{
		Marker:   markerComment(marker, c.ID, lang),
		Pin:      pinComment(c),
		Class:    n.class,
		Name:     n.test,
		Comments: comments(c),

		Todo: lang.escape(todoMessage(c.ID)), ID: lang.escape(c.ID), Revision: spec.Revision(c),
		Description: lang.text(c.Description), Team: lang.text(c.Team), Feature: lang.text(c.Feature),
		Priority: lang.text(string(c.Priority)), TestType: lang.text(string(c.TestType)),
		Given: lang.texts(c.Given), When: lang.texts(c.When), Then: lang.texts(c.Then), Tags: lang.texts(c.Tags),
	}
}

func markerComment(name, id string, lang language) string {
	if lang != java {
		lang = markerLanguage
	}
	return fmt.Sprintf(`// @%s("%s")`, name, lang.escape(id))
}

func pinComment(c *spec.Case) string {
	return fmt.Sprintf(`// @%s("%s")`, scan.PinName, spec.Revision(c))
}

// todoMessage has no control characters, since test runners copy it into their XML as it is.
func todoMessage(id string) string { return scan.UnfinishedTag + " " + terminal.Clean(id) }

func comments(c *spec.Case) []string {
	heading := labelled("Scenario", c.Description)
	heading = append(heading, labelled("Requirements", c.RequirementsURL)...)
	heading = append(heading, labelled("Design", c.DesignURL)...)
	var lines []string
	for _, section := range [][]string{heading, labelled("Given", c.Given...), labelled("When", c.When...), labelled("Then", c.Then...)} {
		if len(section) > 0 {
			lines = append(append(lines, section...), "")
		}
	}
	return lines
}

// labelled puts each line of the texts behind a label, so that none starts a comment and reads as a marker.
func labelled(label string, texts ...string) []string {
	var lines []string
	for _, text := range texts {
		for line := range strings.FieldsFuncSeq(strings.ToValidUTF8(text, "\ufffd"), isLineBreak) {
			if line = strings.TrimSpace(terminal.Clean(line)); line != "" {
				lines = append(lines, "// "+label+": "+line)
			}
		}
	}
	return lines
}

// DropSteps takes at least excess bytes of the spec's comments out of a skeleton's text, the last first, or as many as there are.
func DropSteps(text string, excess int) string {
	const mark = "// … (get_test_case has all the steps)\n"
	lines := strings.SplitAfter(text, "\n")
	first, indent := -1, ""
	excess += len(mark)
	for i := len(lines) - 1; i >= 0 && excess+len(indent) > 0; i-- {
		label, _, _ := strings.Cut(strings.TrimLeft(lines[i], " \t"), ": ")
		if slices.Contains([]string{"// Scenario", "// Given", "// When", "// Then"}, label) {
			first, indent = i, textfile.Indent(lines[i])
			excess, lines[i] = excess-len(lines[i]), ""
		}
	}
	if first >= 0 {
		lines[first] = indent + mark
	}
	return strings.Join(lines, "")
}
