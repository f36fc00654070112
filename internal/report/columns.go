package report

import (
	"strings"

	"ctc-mcp/internal/terminal"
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
			widths[i] = max(widths[i], terminal.Width(c.text))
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
	text, padding := c.text, strings.Repeat(" ", to-terminal.Width(c.text))
	if c.paint != nil {
		text = c.paint(text)
	}
	if c.right {
		return padding + text
	}
	return text + padding
}
