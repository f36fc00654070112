package scan

import (
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

// State says whether a marker stands on a test that really runs.
type State string

// The states. The first that fits wins: detached, disabled, placeholder, active.
const (
	Active      State = "active"
	Disabled    State = "disabled"
	Placeholder State = "placeholder"
	Detached    State = "detached"
)

// The kinds of problem that a scan reports.
const (
	KindBadMarker   problem.Kind = "bad-marker"
	KindDetached    problem.Kind = "detached"
	KindSkippedFile problem.Kind = "skipped-file"
	// KindBrokenSource is a file that does not compile, and was read as far as its indentation allows.
	KindBrokenSource problem.Kind = "broken-source"
)

const (
	// DefaultMarker is the marker's name unless the options or the root's settings give others.
	DefaultMarker = "TestCaseId"
	// PinName is the name in a pin's comment.
	PinName = "SpecRevision"
)

// Link is one id of one marker, on one platform.
type Link struct {
	ID   string `json:"id"`
	Root string `json:"root"`
	// File is from the root, with slashes. Line holds the marker's @.
	File     string            `json:"file"`
	Line     int               `json:"line"`
	Platform platform.Platform `json:"platform"`
	State    State             `json:"state"`
	Test     string            `json:"test"`
	// Class is the simple name of the type around the test; nested ones are joined by dots.
	Class string   `json:"class,omitempty"`
	Pins  []string `json:"pins,omitempty"`
	// Excerpt is the start of the test's source, if Options asked for it.
	Excerpt string `json:"excerpt,omitempty"`

	// Owner is the test that the marker belongs to, one of its Tree's Tests; nil when detached.
	Owner *Test `json:"-"`
}

// Test is one test in source, with or without a marker.
type Test struct {
	File string
	// Line holds the test's name.
	Line int
	// Offset is where its first annotation or word starts, in the file's text as UTF-8 with no byte order mark.
	Offset    int
	Platforms []platform.Platform
	State     State
	Name      string
	// Package is the JVM package, empty for Swift and Objective-C. Class is as in Link.
	Package, Class string
	// DisplayName and ClassDisplayName are what results may call the test and its innermost class.
	DisplayName, ClassDisplayName string
	// Containers are the describe and context blocks around a Kotest or Quick leaf, outermost first.
	Containers []string
	// Leaf says that the test is named by a string (Kotest, Quick), not by a function.
	Leaf bool
	// SwiftTesting says that it is a Swift function with @Test.
	SwiftTesting bool
	// Generated says that it runs under names of its own making: parameterized, repeated, factory or template.
	Generated bool
	// NamePattern is how a parameterized or repeated JUnit 5 test makes those names, if that is known.
	NamePattern string
	// Linked says that it has a marker.
	Linked bool
	// Body is the test's source with its comments, if Options asked for it.
	Body string
}

// Options says how to scan.
type Options struct {
	// Markers replaces the marker names of the root's settings. With neither, the name is TestCaseId.
	Markers []string
	// Excerpts fills Link.Excerpt, and Bodies fills Test.Body for tests with no marker.
	Excerpts, Bodies bool
}

// Tree is what was found in one root, in order of file and line.
type Tree struct {
	Root repo.Root
	// Markers are the names that were looked for.
	Markers  []string
	Links    []Link
	Tests    []*Test
	Problems []problem.Problem

	files []*Findings
}
