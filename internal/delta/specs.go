package delta

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// ChangeKind says what happened to a case.
type ChangeKind string

// The kinds of change. An unreadable case is in a file that no longer parses, so its fate is not known.
const (
	Added      ChangeKind = "added"
	Changed    ChangeKind = "changed"
	Renamed    ChangeKind = "renamed"
	Removed    ChangeKind = "removed"
	Unreadable ChangeKind = "unreadable"
)

// Effect is what a change of a case does to one of its tests.
type Effect string

// The effects.
const (
	// Stale is a test pinned to steps that have changed, and Review one with no pin whose steps have changed.
	Stale  Effect = "stale"
	Review Effect = "review"
	// Orphaned is a test whose id no case has any more.
	Orphaned Effect = "orphaned"
	NoEffect Effect = "none"
)

// SpecChange is what happened to one case.
type SpecChange struct {
	ID          string     `json:"id"`
	Kind        ChangeKind `json:"kind"`
	Description string     `json:"description,omitempty"`
	Team        string     `json:"team"`
	FormerID    string     `json:"formerId,omitempty"`
	Fields      []string   `json:"fields,omitempty"`
	Diff        string     `json:"diff,omitempty"`
	// MergedInto is the case that now has a removed one's id among its former ids.
	MergedInto string `json:"mergedInto,omitempty"`
	// SameAs is the added case that has a removed one's steps. Hint says what to do about that, or about orphaned tests.
	SameAs string `json:"sameAs,omitempty"`
	Hint   string `json:"hint,omitempty"`
	// Cause is why the case is unreadable.
	Cause string `json:"cause,omitempty"`
	// Tests is nil unless tests were looked for. TestCount is set if the list was cut.
	Tests     []TouchedTest `json:"tests,omitzero"`
	TestCount int           `json:"testCount,omitempty"`

	// Before is nil for an added case, and After for a removed or unreadable one.
	Before, After *spec.Case `json:"-"`
}

// TouchedTest is a test of a case that changed.
type TouchedTest struct {
	Root     string            `json:"root"`
	File     string            `json:"file,omitempty"`
	Line     int               `json:"line,omitempty"`
	Platform platform.Platform `json:"platform"`
	Test     string            `json:"test,omitempty"`
	Effect   Effect            `json:"effect"`
}

// NewSpecChange compares two versions of a case, either of which may be nil. differs is false if only its place or layout changed.
func NewSpecChange(before, after *spec.Case) (change SpecChange, differs bool) {
	known := cmp.Or(after, before)
	change = SpecChange{ID: known.ID, Description: known.Description, Team: known.Team, Before: before, After: after}
	switch {
	case before == nil:
		change.Kind = Added
	case after == nil:
		change.Kind = Removed
	default:
		difference := spec.Diff(before, after)
		change.Kind, change.Fields, change.Diff = Changed, difference.Fields, difference.Text
		if spec.IDKey(before.ID) != spec.IDKey(after.ID) {
			change.Kind, change.FormerID = Renamed, before.ID
		}
	}
	return change, change.Kind != Changed || len(change.Fields) > 0
}

// FindRenumbered gives each removed case the added one that has its steps, if there is one.
// Where several have them, as a case's twins for each platform do, those that agree in more are paired first.
func FindRenumbered(changes []SpecChange) {
	type key struct{ revision, description, platforms string }
	taken := map[string]bool{}
	for _, keyOf := range []func(*spec.Case) key{
		func(c *spec.Case) key { return key{c.Revision, c.Description, fmt.Sprint(c.Platforms)} },
		func(c *spec.Case) key { return key{revision: c.Revision, description: c.Description} },
		func(c *spec.Case) key { return key{revision: c.Revision} },
	} {
		added := map[key][]string{}
		for i := range changes {
			if c := &changes[i]; c.Kind == Added && !taken[c.ID] {
				added[keyOf(c.After)] = append(added[keyOf(c.After)], c.ID)
			}
		}
		for i := range changes {
			c := &changes[i]
			if c.Kind != Removed || c.MergedInto != "" || c.SameAs != "" || len(added[keyOf(c.Before)]) == 0 {
				continue
			}
			k := keyOf(c.Before)
			c.SameAs, added[k] = added[k][0], added[k][1:]
			taken[c.SameAs] = true
			c.Hint = fmt.Sprintf("%s has the same steps. If it is this case renumbered, add %s to its formerIds, so that the tests keep counting.",
				c.SameAs, c.ID)
		}
	}
}

// AddTests gives each change the tests whose markers name its case, before or after. now knows today's cases.
func AddTests(changes []SpecChange, links []coverage.Link, now coverage.Catalog) {
	byID := map[string][]*coverage.Link{}
	for i := range links {
		if link := &links[i]; link.State != scan.Detached {
			byID[spec.IDKey(link.ID)] = append(byID[spec.IDKey(link.ID)], link)
		}
	}
	for i := range changes {
		c := &changes[i]
		c.Tests = []TouchedTest{}
		for _, id := range c.idKeys() {
			for _, link := range byID[id] {
				c.Tests = append(c.Tests, TouchedTest{link.Root, link.File, link.Line, link.Platform, link.Test, c.effectOn(link, now)})
			}
		}
		if c.Hint == "" && Count(changes[i:i+1], Orphaned) > 0 {
			c.Hint = "If the case was renumbered or merged, add its old id to the new case's formerIds. If it is gone for good, remove its markers."
		}
		slices.SortStableFunc(c.Tests, func(a, b TouchedTest) int {
			return slices.Index(Effects(), a.Effect) - slices.Index(Effects(), b.Effect)
		})
	}
}

// Effects lists them, the worst first.
func Effects() []Effect { return []Effect{Orphaned, Stale, Review, NoEffect} }

func (c *SpecChange) idKeys() (keys []string) {
	for _, version := range []*spec.Case{c.Before, c.After} {
		if version == nil {
			continue
		}
		for _, id := range append([]string{version.ID}, version.FormerIDs...) {
			if key := spec.IDKey(id); !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

func (c *SpecChange) effectOn(link *coverage.Link, now coverage.Catalog) Effect {
	current, _, found := now.Resolve(link.ID)
	switch {
	case c.Kind == Unreadable:
		return NoEffect
	case !found:
		return Orphaned
	case c.Before != nil && c.Before.Revision == current.Revision:
		return NoEffect
	case len(link.Pins) > 0 && !slices.ContainsFunc(link.Pins, func(pin string) bool { return strings.EqualFold(pin, current.Revision) }):
		return Stale
	case len(link.Pins) == 0 && c.Before != nil:
		return Review
	default:
		return NoEffect
	}
}

// Count is how many tests of changes have an effect.
func Count(changes []SpecChange, effect Effect) (n int) {
	for i := range changes {
		for _, test := range changes[i].Tests {
			if test.Effect == effect {
				n++
			}
		}
	}
	return n
}
