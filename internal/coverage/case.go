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

// HasActiveTest says whether the case counts and has an active link. One that the results skipped still has.
func (s Status) HasActiveTest() bool { return s.Covered() || s == Skipped }

// Counts says whether a case with this status is part of the total.
func (s Status) Counts() bool { return s != "" && s != NotApplicable && s != Waived }

// Case is one row of the matrix.
type Case struct {
	spec.Summary
	ByPlatform ByPlatform `json:"byPlatform"`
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
	// Reason is the waiver's.
	Reason string `json:"reason,omitempty"`
}

// Verified says whether a test passed, and none that counts was written for an earlier spec.
func (c *Cell) Verified() bool { return c.Status == Passed && !c.Stale }
