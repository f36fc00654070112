// Package spec is the test case, its revision, and the difference between two.
package spec

import (
	"encoding/json"
	"slices"

	"ctc-mcp/internal/platform"
)

// Priority is P1, P2 or P3, or whatever else an author typed.
type Priority string

// The priorities that are understood.
const (
	P1 Priority = "P1"
	P2 Priority = "P2"
	P3 Priority = "P3"
)

// TestType is one of the three below, or whatever else an author typed.
type TestType string

// The test types that are understood.
const (
	BareIntegration TestType = "Bare Integration"
	UI              TestType = "UI"
	Snapshot        TestType = "Snapshot"
)

// None stands for a value that a case lacks, in filters and in groups.
const None = "none"

// Status is a case's stage of life, in lower case when it is one of those below.
type Status string

// The statuses that are understood. Any other word, or none, is as Active.
const (
	Active     Status = "active"
	Draft      Status = "draft"
	Manual     Status = "manual"
	Deprecated Status = "deprecated"
)

// Counts says whether a case with this status counts in coverage.
func (s Status) Counts() bool { return s != Draft && s != Manual && s != Deprecated }

// Case is one test case, as tools return it.
type Case struct {
	ID              string              `json:"id"`
	CollectionID    string              `json:"collectionId"`
	Team            string              `json:"team"`
	Feature         string              `json:"feature"`
	Description     string              `json:"description,omitempty"`
	Priority        Priority            `json:"priority,omitempty"`
	TestType        TestType            `json:"testType,omitempty"`
	Given           []string            `json:"given,omitempty"`
	When            []string            `json:"when,omitempty"`
	Then            []string            `json:"then,omitempty"`
	RequirementsURL string              `json:"requirementsUrl,omitempty"`
	DesignURL       string              `json:"designUrl,omitempty"`
	LastUpdated     string              `json:"lastUpdated,omitempty"`
	Platforms       []platform.Platform `json:"platforms,omitempty"`
	Tags            []string            `json:"tags,omitempty"`
	Status          Status              `json:"status,omitempty"`
	FormerIDs       []string            `json:"formerIds,omitempty"`
	// File is relative to the specs folder, with slashes.
	File     string `json:"file"`
	Line     int    `json:"line"`
	Revision string `json:"revision"`
	// URL depends on the commit served, so it is filled in when a case is handed out.
	URL string `json:"url,omitempty"`
	// Extra holds the keys that are not ours, each with its value as JSON.
	Extra    map[string]json.RawMessage `json:"extra,omitempty"`
	Warnings []string                   `json:"warnings,omitempty"`
}

// Summary is a case as lists show it, with what coverage needs to evaluate it.
type Summary struct {
	ID          string   `json:"id"`
	Description string   `json:"description,omitempty"`
	Priority    Priority `json:"priority,omitempty"`
	TestType    TestType `json:"testType,omitempty"`
	Team        string   `json:"team"`
	Feature     string   `json:"feature"`
	// Platforms is set only when it leaves Android or iOS out, and Status only when the case does not count.
	Platforms []platform.Platform `json:"platforms,omitempty"`
	Status    Status              `json:"status,omitempty"`

	Revision string `json:"-"`
	File     string `json:"-"`
	Line     int    `json:"-"`
}

// Summary shortens the case.
func (c *Case) Summary() Summary {
	s := Summary{
		ID: c.ID, Description: c.Description, Priority: c.Priority, TestType: c.TestType, Team: c.Team, Feature: c.Feature,
		Revision: c.Revision, File: c.File, Line: c.Line,
	}
	if !slices.Contains(c.Platforms, platform.Android) || !slices.Contains(c.Platforms, platform.IOS) {
		s.Platforms = c.Platforms
	}
	if !c.Status.Counts() {
		s.Status = c.Status
	}
	return s
}

// AppliesTo says whether the case is meant to be tested on p.
func (c *Case) AppliesTo(p platform.Platform) bool {
	return Summary{Platforms: c.Platforms}.AppliesTo(p)
}

// AppliesTo is as for the whole case.
func (s Summary) AppliesTo(p platform.Platform) bool {
	return len(s.Platforms) == 0 || slices.Contains(s.Platforms, p)
}
