package template

import (
	"fmt"
	"strings"
	"unicode"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

// markerLanguage quotes the id in a marker comment, which only the scanner reads: it is the same on both platforms.
var markerLanguage = language{special: `\"`, codePoint: `\u%04x`}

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

func isLineBreak(r rune) bool { return strings.ContainsRune("\n\v\f\r\u0085\u2028\u2029", r) }

// escape writes text so that a string literal holds exactly it, and it neither opens nor ends a comment.
func (lang language) escape(text string) string {
	var escaped strings.Builder
	var previous rune
	for _, r := range text {
		switch {
		case strings.ContainsRune(lang.special, r):
			escaped.WriteString(`\` + string(r))
		case unicode.IsControl(r), isLineBreak(r), unicode.Is(unicode.Bidi_Control, r),
			previous == '*' && r == '/', previous == '/' && r == '*':
			fmt.Fprintf(&escaped, lang.codePoint, r)
		default:
			escaped.WriteRune(r)
		}
		previous = r
	}
	return escaped.String()
}

// text is prose as one escaped line that cannot read as a marker, a pin or the sign of an unfinished test.
func (lang language) text(prose string) string {
	line := lang.escape(strings.Join(strings.Fields(prose), " "))
	if rest := strings.TrimLeft(line, "*/ "); strings.HasPrefix(rest, "@") {
		line = strings.Replace(line, "@", fmt.Sprintf(lang.codePoint, '@'), 1)
	}
	return strings.ReplaceAll(line, scan.UnfinishedTag, strings.Replace(scan.UnfinishedTag, "-", fmt.Sprintf(lang.codePoint, '-'), 1))
}

func (lang language) texts(prose []string) []string {
	lines := make([]string, len(prose))
	for i, text := range prose {
		lines[i] = lang.text(text)
	}
	return lines
}
