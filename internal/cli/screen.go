package cli

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

// screen is text for people. Users' words reach it only through terminal.Clean, or a method that calls that.
type screen struct {
	*bufio.Writer
	terminal.Style
}

func newScreen(out io.Writer) *screen { return &screen{bufio.NewWriter(out), terminal.StyleFor(out)} }

// line prints parts that are already clean, with spaces between.
func (s *screen) line(parts ...string) {
	fmt.Fprintln(s, strings.TrimRight(strings.Join(parts, " "), " "))
}

// note prints a dim sentence, if there is one.
func (s *screen) note(text string) {
	if text != "" {
		s.line(s.Dim(terminal.Clean(text)))
	}
}

// table aligns rows of users' text, with the first column in bold.
func (s *screen) table(indent string, rows [][]string) {
	const widestPadded = 48
	var widths []int
	for _, row := range rows {
		for i := range row {
			if row[i] = terminal.Clean(row[i]); i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], min(terminal.Width(row[i]), widestPadded))
		}
	}
	for _, row := range rows {
		var cells []string
		for i, cell := range row {
			padding := strings.Repeat(" ", max(0, widths[i]-terminal.Width(cell)))
			if i == 0 {
				cell = s.Bold(cell)
			}
			if widths[i] > 0 {
				cells = append(cells, cell+padding)
			}
		}
		s.line(indent + strings.Join(cells, "  "))
	}
}

// summaries prints a case a line.
func (s *screen) summaries(cases []spec.Summary) {
	rows := make([][]string, len(cases))
	for i, c := range cases {
		description := c.Description
		if len(c.Platforms) == 1 {
			description += " [" + c.Platforms[0].Title() + " only]"
		}
		if c.Status != "" {
			description += " [" + string(c.Status) + "]"
		}
		rows[i] = []string{c.ID, string(c.Priority), string(c.TestType), c.Team + "/" + c.Feature, description}
	}
	s.table("", rows)
}

// diff prints lines that start with + or - in colour.
func (s *screen) diff(indent, text string) {
	for line := range strings.Lines(terminal.CleanLines(text)) {
		switch line = strings.TrimSuffix(line, "\n"); {
		case strings.HasPrefix(line, "+"):
			line = s.Good(line)
		case strings.HasPrefix(line, "-"):
			line = s.Bad(line)
		}
		fmt.Fprintln(s, indent+line)
	}
}

func (s *screen) problems(problems []problem.Problem) {
	// The buffer keeps a failed write for Flush to report.
	_ = report.Problems(s, problems, s.Style)
}

// more says how to get the next page, if there is one.
func (s *screen) more(paged service.Paged) {
	if paged.NextOffset > 0 {
		s.note(fmt.Sprintf("There are more: add --offset %d, or --limit 0 for all.", paged.NextOffset))
	}
}
