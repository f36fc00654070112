// Package terminal makes text fit to show to a person: users' words stay words, and colour is optional.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// Is says whether stream is an interactive terminal.
func Is(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Clean makes users' text one inert line: line breaks become spaces, and characters that would
// steer the terminal or reorder the line are spelt out.
func Clean(text string) string {
	if !strings.ContainsFunc(text, steers) {
		return text
	}
	var clean strings.Builder
	for _, r := range text {
		switch {
		case !steers(r):
			clean.WriteRune(r)
		case unicode.IsSpace(r):
			clean.WriteByte(' ')
		case r < 0x100:
			fmt.Fprintf(&clean, `\x%02x`, r)
		default:
			fmt.Fprintf(&clean, `\u%04x`, r)
		}
	}
	return clean.String()
}

// CleanLines is Clean for text of several lines, such as code: line feeds and tabs stay.
func CleanLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for i, line := range lines {
		cells := strings.Split(line, "\t")
		for j, cell := range cells {
			cells[j] = Clean(cell)
		}
		lines[i] = strings.Join(cells, "\t")
	}
	return strings.Join(lines, "\n")
}

func steers(r rune) bool {
	if r >= ' ' && r < 0x7f {
		return false
	}
	return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || (r >= '\u202a' && r <= '\u202e') || (r >= '\u2066' && r <= '\u2069')
}

// Style colours text, or leaves it alone. The zero value leaves it alone.
type Style struct{ Colour bool }

// StyleFor colours only on a terminal, and honours NO_COLOR.
func StyleFor(stream io.Writer) Style {
	return Style{Colour: Is(stream) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// Bold marks a heading or an id.
func (s Style) Bold(text string) string { return s.wrap("1", text) }

// Dim marks detail.
func (s Style) Dim(text string) string { return s.wrap("2", text) }

// Bad marks a failure.
func (s Style) Bad(text string) string { return s.wrap("31", text) }

// Good marks a success.
func (s Style) Good(text string) string { return s.wrap("32", text) }

// Warning marks a warning.
func (s Style) Warning(text string) string { return s.wrap("33", text) }

func (s Style) wrap(code, text string) string {
	if !s.Colour || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}
