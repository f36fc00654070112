package template

import (
	"fmt"
	"strings"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

// fields is all that a template can use. Teams' templates depend on these names, so none may be renamed.
type fields struct {
	// Marker and Pin are whole comments.
	Marker, Pin string
	// Class and Name are legal names of a type and of a test function.
	Class, Name string
	// Comments is the spec as whole comment lines, with an empty line after each section.
	Comments []string

	// The rest is text for a string literal or a comment.
	Todo, ID, Revision                             string
	Description, Team, Feature, Priority, TestType string
	Given, When, Then, Tags                        []string
}

func newFields(c *spec.Case, p profile, marker string) fields {
	lang := p.language()
	revision := spec.Revision(c)
	return fields{
		Marker:   fmt.Sprintf(`// @%s("%s")`, marker, markerLanguage.escape(c.ID)),
		Pin:      fmt.Sprintf(`// @%s("%s")`, scan.PinName, revision),
		Class:    className(c, lang),
		Name:     testName(c, p.naming),
		Comments: comments(c),

		Todo: lang.escape(todoMessage(c.ID)), ID: lang.escape(c.ID), Revision: revision,
		Description: lang.text(c.Description), Team: lang.text(c.Team), Feature: lang.text(c.Feature),
		Priority: lang.text(string(c.Priority)), TestType: lang.text(string(c.TestType)),
		Given: lang.texts(c.Given), When: lang.texts(c.When), Then: lang.texts(c.Then), Tags: lang.texts(c.Tags),
	}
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
