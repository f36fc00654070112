// Package problem describes something wrong in a user's files, with its place.
// Problems are data: they are collected and reported, and stop nothing.
package problem

import (
	"cmp"
	"fmt"
	"slices"
)

// Kind is a stable word that scripts may match on. Each package declares its own.
type Kind string

// UnknownKey is the kind of the warning for a key that a settings file should not have.
const UnknownKey Kind = "unknown-key"

// Severity says whether something was lost (an error) or is only suspicious.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Problem is one finding. Its message gives the cause, then the hint.
type Problem struct {
	Kind     Kind     `json:"kind"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	// Root names the scanned repository that File is in; it is empty for a spec file.
	Root        string   `json:"root,omitempty"`
	File        string   `json:"file,omitempty"`
	Line        int      `json:"line,omitempty"`
	ID          string   `json:"id,omitempty"`
	Suggestions []string `json:"suggestions,omitempty"`
	// Excerpt is the offending line, as typed.
	Excerpt string `json:"excerpt,omitempty"`
}

// Place is "file:line", or as much of it as is known.
func (p Problem) Place() string {
	if p.File != "" && p.Line > 0 {
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return p.File
}

// String is "file:line: message", the form that editors make clickable.
func (p Problem) String() string {
	if p.File == "" {
		return p.Message
	}
	return p.Place() + ": " + p.Message
}

// Sort orders problems by place, keeping the order of those on one line.
func Sort(problems []Problem) {
	slices.SortStableFunc(problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Root, b.Root), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}

// Count is the number of problems of one severity.
func Count(problems []Problem, severity Severity) int {
	n := 0
	for _, p := range problems {
		if p.Severity == severity {
			n++
		}
	}
	return n
}
