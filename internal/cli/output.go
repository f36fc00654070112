package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
)

// show prints a reply: as JSON if that was asked for, else through text. A warning about the specs goes to stderr.
func show[R any](a *app, reply R, source spec.Source, text func(*screen, R)) error {
	if a.json {
		return printJSON(a.stdout, reply, terminal.Is(a.stdout))
	}
	a.warn(source.Warning)
	out := newScreen(a.stdout)
	text(out, reply)
	return out.Flush()
}

func printJSON[R any](out io.Writer, reply R, indented bool) error {
	data, err := service.JSON(reply)
	if err == nil && indented {
		var laidOut bytes.Buffer
		err = json.Indent(&laidOut, data, "", "  ")
		data = laidOut.Bytes()
	}
	if err == nil {
		_, err = out.Write(append(data, '\n'))
	}
	return err
}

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
			widths[i] = max(widths[i], min(utf8.RuneCountInString(row[i]), widestPadded))
		}
	}
	for _, row := range rows {
		var cells []string
		for i, cell := range row {
			padding := strings.Repeat(" ", max(0, widths[i]-utf8.RuneCountInString(cell)))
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

// describeSource says in a few words which specs a reply rests on.
func describeSource(source spec.Source) string {
	switch source.Kind {
	case spec.FromGitLab:
		return fmt.Sprintf("GitLab, %s at %.8s", terminal.Clean(source.Ref), source.Commit)
	case spec.FromDir:
		return "a local folder"
	default:
		return "the demo"
	}
}
