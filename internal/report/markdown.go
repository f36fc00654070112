package report

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/terminal"
)

// writeMarkdown writes the report for a merge request or a wiki: figures first, cases that are fine folded away.
func writeMarkdown(out *bufio.Writer, r *coverage.Report) {
	fmt.Fprint(out, "# Test case coverage\n\n")
	if percent := r.Summary.All.Percent; percent != nil {
		fmt.Fprintf(out, "**%s**: ", percentText(percent))
	}
	fmt.Fprintf(out, "%s\n\n", verdictText(r.Summary.All))
	fmt.Fprintf(out, "**%s.**\n\n", readinessText(r))
	if lines := obstacleLines(r, false); len(lines) > 0 {
		fmt.Fprint(out, "| Cases | In the way | For example |\n| --: | --- | --- |\n")
		for _, line := range lines {
			markdownRow(out, []string{line.count, line.title, markdownText(line.examples)})
		}
		fmt.Fprintln(out)
	}
	for _, warning := range warnings(r) {
		fmt.Fprintf(out, "> **Warning:** %s\n\n", markdownText(warning))
	}
	for _, f := range facts(r) {
		fmt.Fprintf(out, "- %s: %s\n", f.Label, markdownText(f.Value))
	}
	for _, note := range notes(r) {
		fmt.Fprintf(out, "- %s\n", note)
	}
	markdownFigures(out, r)
	cases, needingWork := byNeed(r)
	if needingWork > 0 {
		fmt.Fprintf(out, "\n## Gaps (%d)\n", needingWork)
		markdownCases(out, r, cases[:needingWork])
	}
	markdownFailures(out, r, cases[:needingWork])
	markdownProblems(out, r)
	if rest := cases[needingWork:]; len(rest) > 0 {
		fmt.Fprintf(out, "\n<details>\n<summary>Cases that need no new test or fix (%d)</summary>\n", len(rest))
		markdownCases(out, r, rest)
		fmt.Fprint(out, "\n</details>\n")
	}
}

func markdownFigures(out *bufio.Writer, r *coverage.Report) {
	for _, table := range breakdowns(r) {
		markdownHeader(out, table.header, "--:")
		for _, row := range table.rows {
			markdownRow(out, slices.Concat([]string{markdownText(row.cells[0])}, row.cells[1:]))
		}
	}
}

func markdownCases(out *bufio.Writer, r *coverage.Report, cases []coverage.Case) {
	header := []string{"Case", "Description", "Priority", "Team"}
	for _, p := range r.Platforms {
		header = append(header, p.Title())
	}
	markdownHeader(out, header, "---")
	for _, c := range cases {
		row := []string{markdownText(c.ID), markdownText(c.Description), markdownText(string(c.Priority)), markdownText(c.Team)}
		for _, p := range r.Platforms {
			row = append(row, markdownCell(*c.ByPlatform.On(p)))
		}
		markdownRow(out, row)
	}
}

func markdownCell(c coverage.Cell) string {
	switch {
	case c.Reason != "":
		return cellText(c) + ": " + markdownText(c.Reason)
	case cellNeedsWork(c):
		return "**" + cellText(c) + "**"
	default:
		return cellText(c)
	}
}

func markdownFailures(out *bufio.Writer, r *coverage.Report, cases []coverage.Case) {
	var rows [][]string
	links := linksByCase(r)
	for _, c := range cases {
		for _, link := range links[c.ID] {
			if link.Result == results.Failed || link.Flaky {
				rows = append(rows, []string{
					markdownText(c.ID), link.Platform.Title(), linkTrouble(link), markdownText(testName(link)), markdownText(firstLine(link.Failure)),
				})
			}
		}
	}
	if len(rows) > 0 {
		fmt.Fprintf(out, "\n## Failed and flaky tests (%d)\n", len(rows))
		markdownHeader(out, []string{"Case", "Platform", "Result", "Test", "Message"}, "---")
	}
	for _, row := range rows {
		markdownRow(out, row)
	}
}

func markdownProblems(out *bufio.Writer, r *coverage.Report) {
	if len(r.Problems) == 0 {
		return
	}
	fmt.Fprintf(out, "\n## Problems (%d)\n", len(r.Problems))
	markdownHeader(out, []string{"Place", "Kind", "Severity", "Message"}, "---")
	for _, p := range r.Problems {
		place := placeText(r, p.Root, p.File, p.Line)
		markdownRow(out, []string{
			markdownText(place), markdownText(string(p.Kind)), markdownText(string(p.Severity)), markdownLines(p.Message),
		})
	}
}

// markdownHeader starts a table. alignment is that of every column but the first.
func markdownHeader(out *bufio.Writer, titles []string, alignment string) {
	fmt.Fprintln(out)
	markdownRow(out, titles)
	markdownRow(out, append([]string{"---"}, slices.Repeat([]string{alignment}, len(titles)-1)...))
}

func markdownRow(out *bufio.Writer, cells []string) {
	fmt.Fprint(out, "| "+strings.Join(cells, " | ")+" |\n")
}

// markdownLines is markdownText for a table's cell of several lines. Empty lines are dropped.
func markdownLines(text string) string {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
	for i, line := range lines {
		lines[i] = markdownText(line)
	}
	return strings.Join(lines, "<br>")
}

// markdownText makes users' text one line that shows as typed: no markup, HTML, table cell, link,
// mention or GitLab reference. It is never put at the start of a line, where more would be markup.
func markdownText(text string) string {
	text = terminal.Clean(text)
	var escaped strings.Builder
	for i, r := range text {
		switch {
		case r == '<':
			escaped.WriteString("&lt;")
		case r == '>':
			escaped.WriteString("&gt;")
		case r == '@', r == ':' && strings.HasPrefix(text[i:], "://"), r == 'w' && strings.HasPrefix(text[i:], "www."):
			// Mentions and addresses are found after escapes are undone; an invisible word joiner parts them.
			escaped.WriteString(string(r) + "&#8288;")
		case strings.ContainsRune("\\`*_[]{}|~#!$%&^", r):
			escaped.WriteString(`\` + string(r))
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
