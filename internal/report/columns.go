package report

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// cell is a piece of a line of columns. Its text is already clean.
type cell struct {
	text  string
	right bool
	// paint may be nil. It is applied after measuring, since colour codes take no room.
	paint func(string) string
}

// alignColumns gives one line for each row, with two spaces between columns.
func alignColumns(rows [][]cell) []string {
	var widths []int
	for _, row := range rows {
		for i, c := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], displayWidth(c.text))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		parts := make([]string, len(row))
		for i, c := range row {
			parts[i] = c.padded(widths[i])
		}
		lines[n] = strings.TrimRight(strings.Join(parts, "  "), " ")
	}
	return lines
}

func (c cell) padded(to int) string {
	text, padding := c.text, strings.Repeat(" ", to-displayWidth(c.text))
	if c.paint != nil {
		text = c.paint(text)
	}
	if c.right {
		return padding + text
	}
	return text + padding
}

// displayWidth is the number of columns that a terminal gives to text.
func displayWidth(text string) int {
	columns := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		case !unicode.In(r, unicode.Mn, unicode.Cf):
			columns++
		}
	}
	return columns
}
