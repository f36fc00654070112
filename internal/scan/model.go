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
	// UnknownNamePattern is the NamePattern of a test whose pattern is computed.
	UnknownNamePattern = "{unknown}"
)

// Link is one id of one marker, on one platform.
type Link struct {
	ID   string `json:"id"`
	Root string `json:"root"`
	// File is from the root, with slashes. Line holds the marker's @.
	File     string            `json:"file,omitempty"`
	Line     int               `json:"line,omitempty"`
	Platform platform.Platform `json:"platform"`
	State    State             `json:"state"`
	// Reason says why a disabled link's test never runs.
	Reason string `json:"reason,omitempty"`
	Test   string `json:"test"`
	// Class is the simple name of the type around the test; nested ones are joined by dots.
	Class string   `json:"class,omitempty"`
	Pins  []string `json:"pins,omitempty"`
	// Excerpt is the start of the test's source, and EndLine its last line, if Options asked for excerpts.
	Excerpt string `json:"excerpt,omitempty"`
	EndLine int    `json:"endLine,omitempty"`

	// Owner is the test that the marker belongs to, one of its Tree's Tests; nil when detached.
	Owner *Test `json:"-"`
}

// Test is one test in source, with or without a marker.
type Test struct {
	File string
	// StartLine holds the test's first annotation or word, Line its name, and EndLine its last token.
	StartLine, Line, EndLine int
	// Offset is where its first annotation or word starts, in the file's text as UTF-8 with no byte order mark.
	Offset    int
	Platforms []platform.Platform
	State     State
	// Reason says why a disabled test never runs, as a clause: "its set-up always skips".
	Reason string
	// StateIfRun is set when the test is disabled by inference, not by a switch such as @Ignore.
	// It replaces State if a result shows that the test ran.
	StateIfRun State
	Name       string
	// Labels are the argument labels of a Swift Testing function, which tell overloads apart: "from:to:" or "_:".
	Labels string
	// Package is the JVM package, empty for Swift and Objective-C. Class is as in Link.
	Package, Class string
	// DisplayName and ClassDisplayName are what results may call the test and its innermost class.
	DisplayName, ClassDisplayName string
	// ClassDisplayNames has the display name of each class in Class, or "". It is nil if none has one.
	ClassDisplayNames []string
	// Containers are the describe and context blocks around a Kotest or Quick leaf, outermost first.
	Containers []string
	// Leaf says that the test is named by a string (Kotest, Quick), not by a function.
	Leaf bool
	// SwiftTesting says that it is a Swift function with @Test.
	SwiftTesting bool
	// Generated says that it runs under names of its own making: parameterized, repeated, factory or template,
	// Kotest's withData, Quick's itBehavesLike, or a leaf whose name is computed.
	Generated bool
	// SkipsWhenRun says that it is disabled by a skip in its own code or its set-up. `swift test` reports that as a pass.
	SkipsWhenRun bool
	// ClassRepeats says that its class runs it several times under one name: @ParameterizedClass, @ClassTemplate, TestNG's
	// @Factory, XCTest's runsForEachTargetApplicationUIConfiguration, or a group of a spec that runs for each row of data.
	ClassRepeats bool
	// InBaseClass says that its class is abstract or open, or that a scanned class extends one of that name.
	InBaseClass bool
	// Abstract says that its class is abstract or an interface, and so runs nothing itself.
	Abstract bool
	// Internal says that it is a Kotlin internal function, whose name on the JVM ends in $module.
	Internal bool
	// Linked says that it has a marker.
	Linked bool
	// UnnumberedRows says that JUnit 4's @Parameters names its rows without their index, so two may share a name.
	UnnumberedRows bool
	// NamePattern is how a parameterized or repeated JUnit 5 test makes those names.
	NamePattern string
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

	// XcodeFiles are the Xcode and SwiftPM build files of the whole root. It is nil if they were not looked for.
	XcodeFiles []string

	inherited func() []Inherited
	files     []treeFile
	types     *hierarchy
}

// disable records that a test was inferred never to run. The first reason stays.
func (t *Test) disable(reason string) {
	if t.State != Disabled {
		t.State, t.StateIfRun, t.Reason = Disabled, t.State, reason
		t.SkipsWhenRun = reason == reasonSkipsItself || reason == reasonSetUpSkips
	}
}
