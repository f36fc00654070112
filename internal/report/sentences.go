package report

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// This file holds the sentences that all formats for people share. They hold users' text as typed:
// each format escapes them in its own way.

// fact is one line of a report's heading.
type fact struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// facts say what the report is based on.
func facts(r *coverage.Report) []fact {
	var roots, filters []string
	for _, root := range r.Roots {
		name := root.Name + atCommit(root.Commit)
		if !root.CommittedAt.IsZero() {
			name += " of " + root.CommittedAt.Format(time.DateOnly)
		}
		if root.Partial {
			name += " (in part)"
		}
		roots = append(roots, name)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Filters)) {
		filters = append(filters, name+" = "+r.Filters[name])
	}
	all := []fact{
		{"Specs", sourceText(r.Source)}, {"Tests", strings.Join(roots, ", ")}, {"Results", ledgerText(r.Results)},
		{"Manual", manualText(r.Manual)}, {"Filters", strings.Join(filters, "; ")},
	}
	return slices.DeleteFunc(all, func(f fact) bool { return f.Value == "" })
}

func sourceText(source spec.Source) string {
	switch source.Kind {
	case spec.FromDemo:
		return "the built-in demo"
	case spec.FromDir:
		return "a local folder" + atCommit(source.Commit)
	case spec.FromGitLab:
		return strings.TrimSuffix("GitLab, "+source.Ref, ", ") + atCommit(source.Commit)
	default:
		return strings.TrimSuffix(string(source.Kind)+", "+source.Ref, ", ") + atCommit(source.Commit)
	}
}

func ledgerText(l *coverage.Ledger) string {
	if l == nil {
		return ""
	}
	text := fmt.Sprintf("%d in %s: %d linked, %d unlinked, %d outside this run, %d unmatched",
		l.Total, english.Count(l.Files, "file"), l.Linked, l.Unlinked, l.Outside, l.Unmatched)
	if !l.RanAt.IsZero() {
		text += "; run on " + l.RanAt.Format(time.DateOnly)
	}
	return text
}

func manualText(m *coverage.ManualFigures) string {
	if m == nil {
		return ""
	}
	return fmt.Sprintf("%d to run: %d passed, %d failed, %d pending", m.Total, m.Passed, m.Failed, m.Pending)
}

func cellText(cell coverage.Cell) string {
	if cell.Manual != "" {
		return "manual, " + string(cell.Manual)
	}
	words := []string{string(cell.Status)}
	for _, flag := range []struct {
		set  bool
		word string
	}{{cell.Stale, "stale"}, {cell.Flaky, "flaky"}, {cell.NotRun, "not run"}, {cell.UnmatchedFailure, "may have failed"}} {
		if flag.set {
			words = append(words, flag.word)
		}
	}
	return strings.Join(words, ", ")
}

// cellNeedsWork says that a cell should catch the eye.
func cellNeedsWork(c coverage.Cell) bool {
	return c.Stale || c.Flaky || c.UnmatchedFailure || c.Status == coverage.Failed || c.Manual == coverage.ManualFailed ||
		c.Status.Counts() && !c.Status.Covered()
}

func linkPlace(r *coverage.Report, link *coverage.Link) string {
	if link.File == "" {
		return "in the results"
	}
	return placeText(r, link.Root, link.File, link.Line)
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return english.Clip(line, 200)
}

func atCommit(commit string) string {
	if commit == "" {
		return ""
	}
	return fmt.Sprintf(" at %.8s", commit)
}

// warnings are the reasons why the figures may be wrong.
func warnings(r *coverage.Report) []string {
	return slices.DeleteFunc([]string{r.Source.Warning, r.Warning}, func(text string) bool { return text == "" })
}

func percentText(percent *float64) string {
	if percent == nil {
		return "-"
	}
	return strconv.FormatFloat(*percent, 'f', 1, 64) + "%"
}

// verdictText gives the counts that belong beside the overall percentage.
func verdictText(all coverage.Figures) string {
	if all.Total == 0 {
		return fmt.Sprintf("No case counts here (%d waived), so there is no percentage.", all.Waived)
	}
	text := fmt.Sprintf("%d of %s covered, %d verified; %d failed, %d stale, %d waived",
		all.Covered, english.Count(all.Total, "case"), all.Verified, all.Failed, all.Stale, all.Waived)
	if all.Flaky+all.NotRun > 0 {
		text += fmt.Sprintf(", %d flaky, %d not run", all.Flaky, all.NotRun)
	}
	return text + "."
}

// notes say what the tables leave out: parity, and tests that the figures cannot speak for.
func notes(r *coverage.Report) []string {
	var lines []string
	if p := r.Parity; p != nil {
		lines = append(lines, fmt.Sprintf("Parity: %d covered on both platforms, %d on Android only, %d on iOS only, %d on neither.",
			p.Both, p.AndroidOnly, p.IOSOnly, p.Neither))
	}
	if n := *r.Summary.All.UnlinkedTests; n > 0 {
		note := fmt.Sprintf("Tests with no marker: %d. To find their cases, run ctc-mcp suggest.", n)
		if len(r.Links) == 0 {
			note += " If their markers have another name, give it with --marker."
		}
		lines = append(lines, note)
	}
	if n := r.Summary.All.Unpinned; n > 0 {
		lines = append(lines, fmt.Sprintf("Cases with an unpinned test: %d. To notice when their specs change, run ctc-mcp pin --all.", n))
	}
	return lines
}

// placeText is "file:line", behind the root's name when that tells several roots apart.
func placeText(r *coverage.Report, root, file string, line int) string {
	if len(r.Roots) > 1 && root != "" {
		file = path.Join(root, file)
	}
	if line > 0 {
		return file + ":" + strconv.Itoa(line)
	}
	return file
}

func testName(link *coverage.Link) string {
	if link.Class == "" || link.Test == "" {
		return link.Test
	}
	return link.Class + "." + link.Test
}

// linkTrouble is what is wrong with a link, in a word; empty if nothing is.
func linkTrouble(link *coverage.Link) string {
	switch {
	case link.State != scan.Active:
		return string(link.State)
	case link.Result == results.Failed || link.Result == results.Skipped:
		return string(link.Result)
	case link.UnmatchedFailure:
		return "may have failed"
	case link.Flaky:
		return "flaky"
	case link.Stale:
		return "stale"
	default:
		return ""
	}
}
