// Package spec is the test case: reading it from YAML, its revision, and the difference between two.
package spec

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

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

// Summary is a case as lists show it, with what coverage needs to judge it.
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
func (s Summary) AppliesTo(p platform.Platform) bool {
	return len(s.Platforms) == 0 || slices.Contains(s.Platforms, p)
}

// Revision is a hash of what a test must do. Users commit it in pins, so its formula never changes.
func Revision(c *Case) string { return digestOf(c).revision() }

// digest is the whole hash, which unlike a revision does not collide in a large set.
type digest [sha256.Size]byte

func (d digest) revision() string { return hex.EncodeToString(d[:4]) }

func digestOf(c *Case) digest {
	lines := make([]byte, 0, 1024)
	add := func(label string, steps ...string) {
		for _, step := range steps {
			lines = append(lines, label...)
			lines = append(lines, oneLine(norm.NFC.String(step))...)
			lines = append(lines, '\n')
		}
	}
	add("given:", c.Given...)
	add("when:", c.When...)
	add("then:", c.Then...)
	if len(lines) == 0 {
		add("description:", c.Description)
	}
	return sha256.Sum256(lines)
}

// oneLine trims text and makes each run of white space one space.
func oneLine(text string) string {
	for i := range len(text) {
		lonelySpace := text[i] == ' ' && i > 0 && i < len(text)-1 && text[i-1] != ' '
		if !lonelySpace && (text[i] <= ' ' || text[i] >= utf8.RuneSelf) {
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return text
}
