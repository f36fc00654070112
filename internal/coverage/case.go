package coverage

import (
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/spec"
)

// Status is how far one case has come on one platform.
type Status string

// The statuses, in the order in which they are tried.
const (
	NotApplicable Status = "n/a"
	Failed        Status = "failed"
	Passed        Status = "passed"
	Written       Status = "written"
	Waived        Status = "waived"
	Skipped       Status = "skipped"
	Disabled      Status = "disabled"
	Placeholder   Status = "placeholder"
	Missing       Status = "missing"
)

// Statuses lists them in that order.
func Statuses() []Status {
	return []Status{NotApplicable, Failed, Passed, Written, Waived, Skipped, Disabled, Placeholder, Missing}
}

// Covered says whether a real test exists.
func (s Status) Covered() bool { return s == Failed || s == Passed || s == Written }

// Counts says whether a case with this status is part of the total.
func (s Status) Counts() bool { return s != "" && s != NotApplicable && s != Waived }

// Case is one row of the matrix.
type Case struct {
	spec.Summary
	ByPlatform ByPlatform `json:"byPlatform"`
	// Whole is the case with all its fields, if Input.WholeCases had it.
	Whole *spec.Case `json:"-"`
}

// Counts says whether the case counts on any platform in the run.
func (c *Case) Counts() bool {
	return c.anywhere(func(cell *Cell) bool { return cell.Status.Counts() })
}

// Covered says whether the case counts, and is covered wherever it does.
func (c *Case) Covered() bool {
	return c.whereverItCounts(func(cell *Cell) bool { return cell.Status.Covered() })
}

// Verified says whether the case counts, and is verified wherever it does.
func (c *Case) Verified() bool { return c.whereverItCounts((*Cell).Verified) }

// Has says whether the case has a status on any platform in the run.
func (c *Case) Has(status Status) bool {
	return c.anywhere(func(cell *Cell) bool { return cell.Status == status })
}

// Stale says whether the case is stale on any platform in the run.
func (c *Case) Stale() bool { return c.anywhere(func(cell *Cell) bool { return cell.Stale }) }

// Flaky says whether the case is flaky on any platform in the run.
func (c *Case) Flaky() bool { return c.anywhere(func(cell *Cell) bool { return cell.Flaky }) }

// NotRun says whether the case was left out of the results of any platform in the run.
func (c *Case) NotRun() bool { return c.anywhere(func(cell *Cell) bool { return cell.NotRun }) }

// MayHaveFailed says whether a failure that was tied to no test may be the case's.
func (c *Case) MayHaveFailed() bool {
	return c.anywhere(func(cell *Cell) bool { return cell.UnmatchedFailure })
}

// HasManual says whether the case's manual run has a status on any platform in the run.
func (c *Case) HasManual(status ManualStatus) bool {
	return c.anywhere(func(cell *Cell) bool { return cell.Manual == status })
}

// Unpinned says whether the case is unpinned on any platform in the run.
func (c *Case) Unpinned() bool { return c.anywhere(func(cell *Cell) bool { return cell.Unpinned }) }

func (c *Case) anywhere(is func(*Cell) bool) bool {
	return is(&c.ByPlatform.Android) || is(&c.ByPlatform.IOS)
}

func (c *Case) whereverItCounts(is func(*Cell) bool) bool {
	return c.Counts() && !c.anywhere(func(cell *Cell) bool { return cell.Status.Counts() && !is(cell) })
}

// ByPlatform holds a case's cells. That of a platform that is not in the run is zero.
type ByPlatform struct {
	Android Cell `json:"android,omitzero"`
	IOS     Cell `json:"ios,omitzero"`
}

// On gives the cell of one platform.
func (b *ByPlatform) On(p platform.Platform) *Cell {
	if p == platform.Android {
		return &b.Android
	}
	return &b.IOS
}

// Cell is one case on one platform.
type Cell struct {
	Status   Status `json:"status"`
	Stale    bool   `json:"stale,omitempty"`
	Unpinned bool   `json:"unpinned,omitempty"`
	// Flaky says that a test passed only on a retry.
	Flaky bool `json:"flaky,omitempty"`
	// NotRun says that the case is covered and has no result, though its platform has results.
	NotRun bool `json:"notRun,omitempty"`
	// UnmatchedFailure says that a failure which was tied to no test may be one of this case's.
	UnmatchedFailure bool `json:"unmatchedFailure,omitempty"`
	// Reason is the waiver's.
	Reason string `json:"reason,omitempty"`
	// Manual is set for a manual case, and ManualNote says when and by whom it was run, or why it is pending.
	Manual     ManualStatus `json:"manual,omitempty"`
	ManualNote string       `json:"manualNote,omitempty"`
	// Marked says that an active test in the source carries the case's marker, whatever its result, and whether or not
	// the case counts. Links that results make by naming an id come and go with the run, so they do not set it.
	Marked bool `json:"-"`
}

// Verified says whether a test passed, none may have failed, and none that counts was written for an earlier spec.
func (c *Cell) Verified() bool { return c.Status == Passed && !c.Stale && !c.UnmatchedFailure }
