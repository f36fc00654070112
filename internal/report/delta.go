package report

import (
	"bufio"
	"fmt"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/terminal"
)

const (
	// changesShown is how many cases of each kind a reviewer is shown.
	changesShown = 15
	// markdownBudget keeps a comparison under 10 KB, with room for its last lines.
	markdownBudget = 9000
)

// changeList is one kind of change in a delta.
type changeList struct {
	title   string
	changes []delta.Change
	isGood  bool
}

func changeLists(d *delta.Delta) []changeList {
	return slices.DeleteFunc([]changeList{
		{"Lost", d.Lost, false}, {"Newly failed", d.NewlyFailed, false}, {"Newly stale", d.NewlyStale, false}, {"Gained", d.Gained, true},
	}, func(list changeList) bool { return len(list.changes) == 0 })
}

// deltaText sums a delta up in one sentence.
func deltaText(d *delta.Delta) string {
	var parts []string
	for _, list := range changeLists(d) {
		parts = append(parts, fmt.Sprintf("%d %s", len(list.changes), strings.ToLower(list.title)))
	}
	if len(parts) == 0 {
		parts = []string{"no case lost or gained"}
	}
	if d.NewUnlinkedTests > 0 {
		parts = append(parts, english.Count(d.NewUnlinkedTests, "new test")+" with no marker")
	}
	return fmt.Sprintf("Since %s: %s.", baseText(d), strings.Join(parts, ", "))
}

// baseText shortens the ids of commits.
func baseText(d *delta.Delta) string {
	names := strings.Split(d.Base, ", ")
	for i, name := range names {
		if len(name) >= 40 && strings.Trim(name, "0123456789abcdef") == "" {
			names[i] = name[:8]
		}
	}
	return english.Clip(strings.Join(names, ", "), 100)
}

func coveredText(d *delta.Delta) string {
	var parts []string
	for i, counts := range []*delta.Counts{d.Summary.Android, d.Summary.IOS} {
		if counts != nil {
			parts = append(parts, fmt.Sprintf("%s %d → %d", platform.All()[i].Title(), counts.Before, counts.After))
		}
	}
	return "Cases covered: " + strings.Join(parts, ", ") + "."
}

// gateText gives the gate's verdict, and the reasons for it. Both are empty if no gate was set.
func gateText(g *Gate) (verdict string, reasons []string) {
	switch {
	case g == nil:
		return "", nil
	case g.Err != nil:
		return "The gate could not be checked.", []string{g.Err.Error()}
	case len(g.Failures) > 0:
		return "The gate failed.", g.Failures
	default:
		return "The gate passed.", nil
	}
}

func changePlace(r *coverage.Report, change delta.Change) string {
	if change.Link == nil {
		return ""
	}
	return linkPlace(r, change.Link)
}

func (p *textReport) delta(d *delta.Delta, g *Gate) {
	p.add(p.style.Bold(terminal.Clean(deltaText(d))), coveredText(d))
	if verdict, reasons := gateText(g); len(reasons) > 0 {
		p.add(p.style.Bad(verdict))
	} else if verdict != "" {
		p.add(p.style.Good(verdict))
	}
	if d.Warning != "" {
		p.add(p.style.Warning("Warning: " + terminal.Clean(d.Warning)))
	}
	for _, list := range changeLists(d) {
		paint := p.style.Bad
		if list.isGood {
			paint = p.style.Good
		}
		var rows [][]cell
		for _, change := range list.changes[:min(len(list.changes), changesShown)] {
			rows = append(rows, []cell{
				{text: "  " + terminal.Clean(change.ID)}, {text: change.Platform.Title()}, {text: fmt.Sprintf("%s → %s", change.Was, change.Now)},
				{text: terminal.Clean(english.Clip(change.Description, 70))}, {text: terminal.Clean(changePlace(p.r, change)), paint: p.style.Dim},
			})
		}
		p.add("", paint(list.title))
		p.add(alignColumns(rows)...)
		if more := len(list.changes) - changesShown; more > 0 {
			p.add(p.style.Dim(fmt.Sprintf("  And %d more. --json lists them all.", more)))
		}
	}
	p.add("")
}

// boundedPage gathers Markdown, and leaves out what would take it past a size.
type boundedPage struct {
	strings.Builder
	limit int
}

func (p *boundedPage) add(format string, args ...any) (fits bool) {
	text := fmt.Sprintf(format, args...)
	if fits = p.Len()+len(text) <= p.limit; fits {
		p.WriteString(text)
	}
	return fits
}

// addItems gives a list its share of the room that is left, and says how many items it leaves out.
func (p *boundedPage) addItems(share, total int, item func(i int) string) {
	whole, shown := p.limit, 0
	p.limit = p.Len() + (whole-p.Len())/share
	for shown < min(total, changesShown) && p.add("%s\n", item(shown)) {
		shown++
	}
	if p.limit = whole; shown < total {
		fmt.Fprintf(p, "\nAnd %d more, which the JSON report lists.\n", total-shown)
	}
}

// writeDeltaMarkdown writes the report for a merge request: what this change did, and little else.
func writeDeltaMarkdown(out *bufio.Writer, r *coverage.Report, details Details) {
	d, page := details.Delta, &boundedPage{limit: markdownBudget}
	clipped := func(text string, longest int) string { return markdownText(english.Clip(text, longest)) }
	verdict, reasons := gateText(details.Gate)
	page.add("# Test case coverage\n\n**%s** %s\n\n%s\n", markdownText(deltaText(d)), verdict, coveredText(d))
	for _, warning := range append(warnings(r), d.Warning) {
		if warning != "" && page.Len() < markdownBudget/4 {
			page.add("\n> **Warning:** %s\n", clipped(warning, 300))
		}
	}
	lists := changeLists(d)
	for i, list := range lists {
		fmt.Fprintf(page, "\n## %s (%d)\n\n| Case | Description | Platform | Change | Test |\n| --- | --- | --- | --- | --- |\n",
			list.title, len(list.changes))
		page.addItems(len(lists)-i+1, len(list.changes), func(n int) string {
			c := list.changes[n]
			return fmt.Sprintf("| %s | %s | %s | %s → %s | %s |",
				clipped(c.ID, 60), clipped(c.Description, 80), c.Platform.Title(), c.Was, c.Now, clipped(path.Base("/"+changePlace(r, c)), 80))
		})
	}
	// The table of lost cases has said it already.
	reasons = slices.DeleteFunc(slices.Clone(reasons), func(reason string) bool { return strings.HasPrefix(reason, "--fail-on lost ") })
	if len(reasons) > 0 {
		page.WriteString("\n## Gate\n\n")
		page.addItems(1, len(reasons), func(n int) string { return "- Cause: " + clipped(reasons[n], 300) })
	}
	fmt.Fprintf(out, "%s\nIn all, %s: %s", page, percentText(r.Summary.All.Percent), verdictText(r.Summary.All))
	if n := len(r.Problems); n > 0 {
		fmt.Fprintf(out, " The job's log has %s.", english.Count(n, "problem"))
	}
	fmt.Fprintln(out)
}
