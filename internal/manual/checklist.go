// Package manual is the checklist of manual test cases: its columns, and reading it back as testers save it.
package manual

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/sheet"
)

// ErrNotChecklist is a sheet without the checklist's columns.
var ErrNotChecklist = errors.New("it has no row with the column names id, platform and outcome")

// Columns are the names in the checklist's first row.
func Columns() []string {
	return []string{"id", "platform", "outcome", "date", "by", "note", "revision", "description", "given", "when", "then"}
}

// File is a checklist to read.
type File struct {
	// Name is for messages.
	Name string
	Data []byte
	// Platform is that of the rows that name none. It may be empty.
	Platform platform.Platform
}

// Read gives the rows of every tab that has the checklist's columns. Of a date's two readings, one after today is ruled out.
func Read(file File, today time.Time) ([]results.ManualRun, []problem.Problem, error) {
	sheets, err := sheet.Parse(file.Data)
	if err != nil {
		return nil, nil, err
	}
	required := []string{"id", "outcome", "platform"}
	if file.Platform != "" {
		required = required[:2]
	}
	r := reader{file: file, tomorrow: today.AddDate(0, 0, 1).Format(time.DateOnly), nextYear: today.AddDate(1, 0, 0).Format(time.DateOnly)}
	err = ErrNotChecklist
	for _, tab := range sheets {
		header, rows, found := tab.Header(required...)
		if !found {
			r.checkUnread(tab)
			continue
		}
		err = nil
		if other := secondOutcomeColumn(header); other != "" {
			r.reportUnread(tab.Name, header, fmt.Sprintf("has a second column of outcomes, %q, which is not read. "+
				"Give each run a row of its own.", other))
		}
		for _, row := range rows {
			r.readRow(tab.Name, header, row)
		}
	}
	return r.runs, r.problems, err
}

type reader struct {
	file File
	// tomorrow allows for a tester in a later time zone.
	tomorrow string
	// A date after nextYear is a typo, and would make its row the latest for good.
	nextYear string
	runs     []results.ManualRun
	problems []problem.Problem
}

// checkUnread reports a tab that looks like a checklist with a column renamed, since it may hold a failure.
func (r *reader) checkUnread(tab sheet.Sheet) {
	for _, names := range [][]string{{"id", "platform"}, {"id", "outcome"}, {"platform", "outcome"}} {
		if header, _, found := tab.Header(names...); found {
			r.reportUnread(tab.Name, header, "looks like a checklist, but is not read. Name its columns id, platform and outcome.")
			return
		}
	}
}

func secondOutcomeColumn(header sheet.Row) string {
	for i, name := range header.Cells {
		if i != header.Column("outcome") && strings.TrimRight(sheet.Key(name), "0123456789") == "outcome" {
			return name
		}
	}
	return ""
}

func (r *reader) reportUnread(tab string, header sheet.Row, what string) {
	subject := "This sheet "
	if tab != "" {
		subject = fmt.Sprintf("The tab %q ", tab)
	}
	r.problems = append(r.problems, problem.Problem{
		Kind: results.KindIncomplete, Severity: problem.Error, File: r.file.Name, Line: header.Number, Message: subject + what,
	})
}

func (r *reader) readRow(tab string, header, row sheet.Row) {
	cell := func(name string) string {
		column := header.Column(name)
		return strings.TrimPrefix(cmp.Or(row.Cell(column), row.Merged[column]), "'")
	}
	run := results.ManualRun{
		ID: cell("id"), Outcome: parseOutcome(cell("outcome")), Dates: r.readDate(cell("date")), By: english.Clip(cell("by"), 100),
		Note: english.Clip(cell("note"), 500), Revision: parseRevision(cell("revision")), File: r.file.Name, Row: row.Number,
	}
	report := func(format string, args ...any) {
		place := fmt.Sprintf("Row %d", row.Number)
		if tab != "" {
			place += fmt.Sprintf(" of the tab %q", tab)
		}
		r.problems = append(r.problems, problem.Problem{
			Kind: results.KindBadRow, Severity: problem.Error, File: run.File, Line: run.Row, ID: run.ID,
			Message: place + ": " + fmt.Sprintf(format, args...),
		})
	}
	var platformErr error
	run.Platform, platformErr = platform.Parse(cmp.Or(cell("platform"), string(r.file.Platform)))
	switch {
	case run.ID == "" && run.Outcome == results.ManualBlank, sheet.Key(run.ID) == "id" && sheet.Key(cell("outcome")) == "outcome":
		// A remark, a total, or the header of a second checklist that was pasted below.
		return
	case run.ID == "" || platformErr != nil:
		if run.ID == "" {
			report("It has an outcome but no id, so it counts for nothing. Give the case's id.")
		} else {
			report("%.40q is not a platform, so the row counts for nothing. Write android or ios.", cell("platform"))
		}
		if run.Outcome == results.ManualFail {
			r.problems = append(r.problems, run.LostFailure())
		}
		return
	case run.Outcome == results.ManualPass && len(run.Dates) > 0 && run.Dates[0] > r.nextYear:
		report("Its date, %s, is over a year ahead, so the case is pending. Correct the date.", run.Dates[0])
		run.Outcome, run.Dates = results.ManualUnknown, nil
	case row.BadQuote:
		run.Outcome = results.ManualUnknown
		report("A quote is not closed, so its cells may have shifted, and the case is pending. Close the quote.")
	case run.Outcome == results.ManualUnknown:
		report("%.40q is not an outcome, so the case is pending. Write pass or fail.", cell("outcome"))
	}
	r.runs = append(r.runs, run)
}

func parseOutcome(text string) results.ManualOutcome {
	switch strings.ToLower(text) {
	case "pass", "passed", "ok":
		return results.ManualPass
	case "fail", "failed":
		return results.ManualFail
	case "":
		return results.ManualBlank
	default:
		return results.ManualUnknown
	}
}

// HoldsOutcomes says whether data is a checklist in which someone has recorded a run, understood or not.
func HoldsOutcomes(data []byte) bool {
	if head := bytes.TrimSpace(data[:min(len(data), 16)]); bytes.HasPrefix(head, []byte("{")) || bytes.HasPrefix(head, []byte("<")) {
		return false // an earlier JSON or HTML report, which may be large
	}
	runs, problems, _ := Read(File{Data: data, Platform: platform.Android}, time.Now())
	return len(problems) > 0 || slices.ContainsFunc(runs, func(run results.ManualRun) bool {
		return run.Outcome != results.ManualBlank || run.Note != ""
	})
}
