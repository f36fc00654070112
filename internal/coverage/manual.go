package coverage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/spec"
)

// ManualStatus is how a manual case's latest run went on one platform.
type ManualStatus string

// The statuses of a manual case.
const (
	ManualPassed  ManualStatus = "passed"
	ManualFailed  ManualStatus = "failed"
	ManualPending ManualStatus = "pending"
)

// ManualFigures counts manual cases, once for each platform that they are meant for.
type ManualFigures struct {
	Total   int `json:"total"`
	Passed  int `json:"passed"`
	Failed  int `json:"failed"`
	Pending int `json:"pending"`
}

// plus adds a case to figures, which stay nil until there is a manual one.
func (f *ManualFigures) plus(c *Case) *ManualFigures {
	for _, status := range []ManualStatus{c.ByPlatform.Android.Manual, c.ByPlatform.IOS.Manual} {
		if status == "" {
			continue
		}
		if f == nil {
			f = &ManualFigures{}
		}
		f.Total++
		f.Passed += oneIf(status == ManualPassed)
		f.Failed += oneIf(status == ManualFailed)
		f.Pending += oneIf(status == ManualPending)
	}
	return f
}

// manualKey is a case, by its place in Input.Cases, on one platform.
type manualKey struct {
	index    int
	platform platform.Platform
}

// sortManualRuns gives each case in scope its rows, and reports those that are for no manual case.
func (calc *calculator) sortManualRuns(runs []results.ManualRun) map[manualKey][]results.ManualRun {
	byCase := map[manualKey][]results.ManualRun{}
	for _, run := range runs {
		switch t := calc.ids.resolve(run.ID); {
		case t.summary == nil:
			p := rowProblem(run, problem.Error, "No case has the id %q, so this row counts for nothing. Correct the id.", run.ID)
			p.Suggestions = calc.ids.suggest(run.ID)
			if calc.report(p); run.Outcome == results.ManualFail {
				calc.report(run.LostFailure())
			}
		case run.Outcome == results.ManualBlank && len(run.Dates) == 0:
			// A row that nobody filled in says nothing against another tester's copy of the checklist.
		case t.summary.Status != spec.Manual:
			calc.report(rowProblem(run, problem.Warning,
				"%s is not a manual case, so this row counts for nothing. Set its status to manual in the spec, or remove the row.", run.ID))
		case !t.summary.AppliesTo(run.Platform):
			calc.report(rowProblem(run, problem.Warning,
				"%s is not meant for %s, so this row counts for nothing. Correct the platform.", run.ID, run.Platform.Title()))
		case t.index != outOfScope:
			key := manualKey{t.index, run.Platform}
			byCase[key] = append(byCase[key], run)
		}
	}
	return byCase
}

func rowProblem(run results.ManualRun, severity problem.Severity, format string, args ...any) problem.Problem {
	return problem.Problem{
		Kind: KindUnusedRow, Severity: severity, File: run.File, Line: run.Row, ID: run.ID,
		Message: fmt.Sprintf("Row %d: ", run.Row) + fmt.Sprintf(format, args...),
	}
}

// dateRange is the first and the last day that a row's date may mean. With no date it may be any.
func dateRange(run results.ManualRun) (first, last string) {
	if len(run.Dates) == 0 {
		return "", "9999"
	}
	return run.Dates[0], run.Dates[len(run.Dates)-1]
}

// manualStatus is that of the row with the latest date; of several on that day, the worst. A row whose date leaves open
// whether it is the latest must agree with it.
func (calc *calculator) manualStatus(runs []results.ManualRun, revision string) (ManualStatus, string) {
	type row struct {
		results.ManualRun
		status ManualStatus
		note   string
	}
	newest := ""
	for _, run := range runs {
		first, _ := dateRange(run)
		newest = max(newest, first)
	}
	var rows []row
	for _, run := range runs {
		if _, last := dateRange(run); last >= newest {
			status, note := calc.rowStatus(run, revision)
			rows = append(rows, row{run, status, note})
		}
	}
	if len(rows) == 0 {
		return ManualPending, "It has not been run."
	}
	worstFirst := []ManualStatus{ManualFailed, ManualPending, ManualPassed}
	slices.SortStableFunc(rows, func(a, b row) int {
		return cmp.Or(oneIf(len(a.Dates) != 1)-oneIf(len(b.Dates) != 1), slices.Index(worstFirst, a.status)-slices.Index(worstFirst, b.status))
	})
	winner := rows[0]
	for _, other := range rows[1:] {
		switch {
		case other.status == winner.status:
		case len(other.Dates) == 1:
			calc.reportUnclear(other.ManualRun, "Its outcome differs from that of row %d of %s, on the same day, so the worse one counts. "+
				"Remove the row that no longer holds.", winner.Row, winner.File)
		default:
			calc.reportUnclear(other.ManualRun, "Its outcome differs from that of row %d of %s, and their dates do not tell which is later, "+
				"so the case is pending. Write both as YYYY-MM-DD.", winner.Row, winner.File)
			return ManualPending, "Its rows differ, and their dates do not tell which is the latest."
		}
	}
	return winner.status, winner.note
}

func (calc *calculator) rowStatus(run results.ManualRun, revision string) (ManualStatus, string) {
	first, last := dateRange(run)
	switch {
	case run.Outcome == results.ManualFail:
		return ManualFailed, describeRun("Failed", run)
	case run.Outcome != results.ManualPass:
		return ManualPending, "Its latest row has no outcome that is understood."
	case run.Revision != "" && !strings.EqualFold(run.Revision, revision):
		return ManualPending, "The spec has changed since it passed."
	case last < run.Since:
		return ManualPending, "It last passed before " + run.Since + "."
	case first < run.Since:
		calc.reportUnclear(run, "Its date does not tell whether it passed since %s, so the case is pending. Write the date as YYYY-MM-DD.",
			run.Since)
		return ManualPending, "It may have passed before " + run.Since + "."
	default:
		return ManualPassed, describeRun("Passed", run)
	}
}

func (calc *calculator) reportUnclear(run results.ManualRun, format string, args ...any) {
	p := rowProblem(run, problem.Warning, format, args...)
	p.Kind = KindAmbiguousDate
	calc.report(p)
}

func describeRun(outcome string, run results.ManualRun) string {
	if len(run.Dates) > 0 {
		outcome += " on " + strings.Join(run.Dates, " or ")
	}
	if run.By != "" {
		outcome += ", run by " + run.By
	}
	return strings.TrimSpace(outcome + ". " + run.Note)
}

// withSince gives the rows with a day before which no pass counts. A later day that a row already has stays.
func withSince(runs []results.ManualRun, since string) []results.ManualRun {
	runs = slices.Clone(runs)
	for i := range runs {
		runs[i].Since = max(runs[i].Since, since)
	}
	return runs
}
