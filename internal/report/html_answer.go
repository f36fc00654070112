package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/spec"
)

// answer is the top of the dashboard: whether the release is ready, why not, and what was tested.
type answer struct {
	Ready bool `json:"ready"`
	// Incomplete lists the reasons that no case accounts for.
	Incomplete []string       `json:"incomplete,omitempty"`
	Obstacles  []pageObstacle `json:"obstacles,omitempty"`
	// UrgentGroup is the value of the priority filter that leads to an obstacle's urgent cases.
	UrgentGroup string    `json:"urgentGroup,omitempty"`
	Warnings    []string  `json:"warnings,omitempty"`
	Gate        *pageGate `json:"gate,omitempty"`
	Tested      []input   `json:"tested"`
}

type pageObstacle struct {
	coverage.Obstacle
	Title string `json:"title"`
	// Example is its most urgent case.
	Example int `json:"example"`
}

type pageGate struct {
	Passed  bool     `json:"passed"`
	Verdict string   `json:"verdict"`
	Reasons []string `json:"reasons,omitempty"`
}

// input is one thing that the report is based on.
type input struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	URL    string `json:"url,omitempty"`
	Detail string `json:"detail,omitempty"`
}

func newAnswer(r *coverage.Report, gate *Gate) answer {
	a := answer{Ready: r.Ready, Incomplete: r.Incomplete(), Warnings: warnings(r), Tested: inputs(r)}
	if r.Summary.All.Total == 0 && r.Manual == nil {
		a.Incomplete = append(a.Incomplete, "no case counts here")
	}
	for _, obstacle := range r.Obstacles() {
		a.Obstacles = append(a.Obstacles, pageObstacle{obstacle, obstacleTitle(r, obstacle.Condition), firstByPriority(r, obstacle.Condition)})
	}
	if verdict, reasons := gateText(gate); verdict != "" {
		a.Gate = &pageGate{Passed: len(reasons) == 0, Verdict: verdict, Reasons: reasons}
	}
	return a
}

func firstByPriority(r *coverage.Report, condition coverage.Condition) int {
	first := -1
	for i := range r.Cases {
		if c := &r.Cases[i]; condition.Holds(c) && (first < 0 || spec.ComparePriorities(c.Priority, r.Cases[first].Priority) < 0) {
			first = i
		}
	}
	return first
}

func inputs(r *coverage.Report) []input {
	specs := input{Label: "Specs", Value: sourceText(r.Source)}
	if !r.Source.CheckedAt.IsZero() {
		specs.Detail = "checked " + timeText(r.Source.CheckedAt)
	}
	all := []input{specs}
	for _, root := range r.Roots {
		tests := input{Label: "Tests", Value: root.Name + atCommit(root.Commit), URL: root.URL}
		if root.Partial {
			tests.Value += " (in part)"
		}
		if !root.CommittedAt.IsZero() {
			tests.Detail = "committed " + timeText(root.CommittedAt)
		}
		all = append(all, tests)
	}
	all = append(all, resultsInput(r.Results))
	for _, name := range slices.Sorted(maps.Keys(r.Filters)) {
		all = append(all, input{Label: "Only", Value: filterTitle(name) + ": " + r.Filters[name]})
	}
	return all
}

func resultsInput(l *coverage.Ledger) input {
	if l == nil {
		return input{Label: "Results", Value: "none given", Detail: "No test counts as passed without them. Add `--results`."}
	}
	results := input{Label: "Results", Value: fmt.Sprintf("%d in %s", l.Total, english.Count(l.Files, "file"))}
	if !l.RanAt.IsZero() {
		results.Value += ", run " + timeText(l.RanAt)
	}
	var parts []string
	add := func(n int, what string) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", what))
		}
	}
	add(l.Linked, "from marked tests")
	add(l.Unlinked, "from tests with no marker")
	add(l.Outside, "from code that was not scanned")
	add(l.Unmatched, "from no known test")
	results.Detail = strings.Join(parts, ", ")
	return results
}

// filterTitle puts an argument's name in words.
func filterTitle(name string) string {
	for _, d := range slices.Concat(dimensions(), wholeCaseDimensions()) {
		if string(d.by) == name {
			return strings.ToLower(d.title)
		}
	}
	if name == "allWords" {
		return "all words"
	}
	return name
}

func timeText(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }
