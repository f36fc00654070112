package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/terminal"
)

const (
	// coverageLabel starts the line that GitLab reads the percentage from.
	coverageLabel = "CTC coverage:"

	gapsShown     = 10
	problemsShown = 50
	barWidth      = 16
)

// TextOptions says how to show a report in a terminal or a job log.
type TextOptions struct {
	Style terminal.Style
	// AllCases lists every selected case with all its tests, not only the worst gaps.
	AllCases bool
	// Page, unless it is nil, holds the cases to list. The figures are of all.
	Page []coverage.Case
	// Delta and Gate are as in Details.
	Delta *delta.Delta
	Gate  *Gate
}

// Text writes the report for people. Its last line is the percentage, for GitLab, unless no case counts.
func Text(w io.Writer, r *coverage.Report, o TextOptions) error {
	page := textReport{textPage: textPage{style: o.Style}, r: r}
	if o.Delta != nil {
		page.delta(o.Delta, o.Gate)
	}
	page.heading()
	if o.Delta == nil {
		page.readiness(o.Page != nil)
	}
	page.figures()
	page.cases(o)
	page.problems()
	page.verdict()
	text := page.String()
	if percent := r.Summary.All.Percent; percent != nil {
		text += coverageLabel + " " + percentText(percent) + "\n"
	}
	_, err := io.WriteString(w, text)
	return err
}

// textPage gathers lines for a terminal.
type textPage struct {
	style terminal.Style
	body  strings.Builder
}

func (p *textPage) add(lines ...string) {
	for _, line := range lines {
		p.body.WriteString(line)
		p.body.WriteByte('\n')
	}
}

// String spoils anything that GitLab would take for the coverage line. It looks at the finished
// page, since two harmless fields side by side can spell the label too.
func (p *textPage) String() string {
	return strings.ReplaceAll(p.body.String(), coverageLabel, "CTC coverage :")
}

type textReport struct {
	textPage
	r *coverage.Report
}

func (p *textReport) heading() {
	var rows [][]cell
	for _, f := range facts(p.r) {
		rows = append(rows, []cell{{text: f.Label, paint: p.style.Dim}, {text: terminal.Clean(f.Value)}})
	}
	p.add(alignColumns(rows)...)
}

func (p *textReport) readiness(paged bool) {
	paint := p.style.Bad
	if p.r.Ready {
		paint = p.style.Good
	}
	var rows [][]cell
	for _, line := range obstacleLines(p.r, paged) {
		rows = append(rows, []cell{{text: "  " + line.count, right: true}, {text: line.title},
			{text: terminal.Clean(line.examples), paint: p.style.Dim}})
	}
	p.add("", paint(readinessText(p.r)))
	p.add(alignColumns(rows)...)
}

// figures aligns all the breakdowns as one table, so that the eye can run down a column.
func (p *textReport) figures() {
	var rows [][]cell
	for _, table := range breakdowns(p.r) {
		header := []cell{{text: table.header[0], paint: p.style.Bold}, {}}
		for _, title := range table.header[1:] {
			header = append(header, cell{text: title, right: true, paint: p.style.Dim})
		}
		rows = append(rows, nil, header)
		for _, row := range table.rows {
			cells := []cell{{text: terminal.Clean(row.cells[0])}, {text: bar(row.figures)}}
			for i, text := range row.cells[1:] {
				cells = append(cells, cell{text: text, right: true, paint: p.figurePaint(table.header[i+1], text)})
			}
			rows = append(rows, cells)
		}
	}
	p.add(alignColumns(rows)...)
	if lines := notes(p.r); len(lines) > 0 {
		p.add("")
		p.add(lines...)
	}
}

func (p *textReport) figurePaint(column, text string) func(string) string {
	switch {
	case text == "0":
		return p.style.Dim
	case column == "Failed":
		return p.style.Bad
	case column == "Stale":
		return p.style.Warning
	default:
		return nil
	}
}

// bar rounds down, so that only full coverage fills it.
func bar(f coverage.Figures) string {
	if f.Total == 0 {
		return ""
	}
	filled := f.Covered * barWidth / f.Total
	return strings.Repeat("█", filled) + strings.Repeat("░", barWidth-filled)
}

func (p *textReport) cases(o TextOptions) {
	cases, needingWork := byNeed(p.r)
	all := o.AllCases || o.Page != nil
	if o.Page != nil {
		cases = o.Page
	}
	switch {
	case all && len(cases) == 0:
		p.add("", "No case matches.")
	case all:
		p.caseTable(english.Count(len(cases), "case"), cases, true)
	case needingWork > gapsShown:
		p.caseTable(fmt.Sprintf("Worst gaps (%d of %d)", gapsShown, needingWork), cases[:gapsShown], false)
		p.add(p.style.Dim("To list them all, add --status uncovered, --status failed or --status stale."))
	case needingWork > 0:
		p.caseTable("Gaps", cases[:needingWork], false)
	}
}

func (p *textReport) caseTable(title string, cases []coverage.Case, allLinks bool) {
	header := []cell{{text: title, paint: p.style.Bold}, {}}
	for _, on := range p.r.Platforms {
		header = append(header, cell{text: on.Title(), paint: p.style.Dim})
	}
	rows := [][]cell{header}
	for _, c := range cases {
		row := []cell{{text: terminal.Clean(c.ID)}, {text: terminal.Clean(string(c.Priority))}}
		for _, on := range p.r.Platforms {
			onPlatform := *c.ByPlatform.On(on)
			row = append(row, cell{text: cellText(onPlatform), paint: p.cellPaint(onPlatform)})
		}
		rows = append(rows, append(row, cell{text: terminal.Clean(c.Description)}))
	}
	lines, links := alignColumns(rows), linksByCase(p.r)
	p.add("", lines[0])
	for i, c := range cases {
		p.add(lines[i+1])
		p.evidence(c, links[c.ID], allLinks)
	}
}

func (p *textReport) cellPaint(c coverage.Cell) func(string) string {
	switch {
	case c.Status == coverage.Failed || c.Status == coverage.Missing || c.Manual == coverage.ManualFailed:
		return p.style.Bad
	case cellNeedsWork(c) || c.NotRun || c.Manual == coverage.ManualPending:
		return p.style.Warning
	case !c.Status.Counts() && c.Manual == "":
		return p.style.Dim
	default:
		return p.style.Good
	}
}

// evidence lists what stands behind a case's cells: all of it, or only the tests that need work.
func (p *textReport) evidence(c coverage.Case, links []*coverage.Link, all bool) {
	for _, link := range links {
		trouble := linkTrouble(link)
		if !all && (trouble == "" || !c.ByPlatform.On(link.Platform).Status.Counts()) {
			continue
		}
		state := cmp.Or(trouble, string(link.Result), string(link.State))
		line := fmt.Sprintf("  %s: %s  %s", state, linkPlace(p.r, link), link.Test)
		p.add(p.style.Dim(strings.TrimRight(terminal.Clean(line), " ")))
		if why := cmp.Or(firstLine(link.Failure), link.Reason); why != "" {
			p.add(p.style.Dim("    " + terminal.Clean(why)))
		}
	}
	for _, on := range p.r.Platforms {
		if reason := c.ByPlatform.On(on).Reason; all && reason != "" {
			p.add(p.style.Dim("  waived on " + on.Title() + ": " + terminal.Clean(reason)))
		}
		if note := c.ByPlatform.On(on).ManualNote; note != "" {
			p.add(p.style.Dim("  manual run on " + on.Title() + ": " + terminal.Clean(note)))
		}
	}
}

func (p *textReport) problems() {
	if len(p.r.Problems) == 0 {
		return
	}
	// Errors go first, so that a flood of warnings cannot push one off the page.
	problems := slices.Clone(p.r.Problems)
	slices.SortStableFunc(problems, func(a, b problem.Problem) int { return cmp.Compare(a.Severity, b.Severity) })
	p.add("", p.style.Bold(english.Count(len(problems), "problem")))
	for _, found := range problems[:min(len(problems), problemsShown)] {
		p.problem(found, placeText(p.r, found.Root, found.File, found.Line))
	}
	if more := len(problems) - problemsShown; more > 0 {
		p.add(p.style.Dim(fmt.Sprintf("And %d more. --json lists them all.", more)))
	}
}

// verdict comes last, with the warnings, since the end of the output is what people see.
func (p *textReport) verdict() {
	p.add("")
	for _, warning := range warnings(p.r) {
		p.add(p.style.Warning("Warning: " + terminal.Clean(warning)))
	}
	p.add(verdictText(p.r.Summary.All))
}
