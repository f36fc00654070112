package results

import (
	"fmt"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
)

// KindBadRow is a checklist's row whose id, platform or outcome cannot be read.
const KindBadRow problem.Kind = "bad-row"

// ManualOutcome is what a tester wrote in a checklist.
type ManualOutcome string

// The outcomes of a row.
const (
	ManualPass  ManualOutcome = "passed"
	ManualFail  ManualOutcome = "failed"
	ManualBlank ManualOutcome = ""
	// ManualUnknown is any other word.
	ManualUnknown ManualOutcome = "unknown"
)

// ManualRun is one row of a checklist. A JSON report keeps these, so that a merge can evaluate them again.
type ManualRun struct {
	ID       string            `json:"id"`
	Platform platform.Platform `json:"platform"`
	Outcome  ManualOutcome     `json:"outcome,omitempty"`
	// Dates are the days that its date may mean, as YYYY-MM-DD, in order. There are none if it has no date that can be read.
	Dates    []string `json:"dates,omitempty"`
	By       string   `json:"by,omitempty"`
	Note     string   `json:"note,omitempty"`
	Revision string   `json:"revision,omitempty"`
	// Since is the day before which a pass does not count, if the run that read the row set one.
	Since string `json:"since,omitempty"`
	File  string `json:"file"`
	Row   int    `json:"row"`
}

// LostFailure is the problem of a row that records a failure which no case can be given.
func (r ManualRun) LostFailure() problem.Problem {
	return problem.Problem{
		Kind: KindIncomplete, Severity: problem.Error, File: r.File, Line: r.Row,
		Message: fmt.Sprintf("Row %d records a failure that counts for no case. Correct the row.", r.Row),
	}
}
