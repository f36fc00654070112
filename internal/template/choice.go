package template

import (
	"slices"
	"strings"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// Choice is what a request says of the framework, before a repository has its say.
type Choice struct {
	profile profile
	// asked says that the request named the framework.
	asked bool
	// own holds the frameworks that the team has a template for.
	own map[Framework]bool
	// TestType is the case's, unless the framework asked for is one for UI or snapshot tests.
	TestType spec.TestType
}

// Choice checks the request's framework.
func (r Request) Choice() (Choice, error) {
	chosen, err := choose(r.Platform, r.Framework, r.Case.TestType)
	c := Choice{profile: chosen, asked: strings.TrimSpace(r.Framework) != "", own: map[Framework]bool{}, TestType: r.Case.TestType}
	for name := range r.Overrides {
		if p, known := profileNamed(name); known {
			c.own[p.framework] = true
		}
	}
	if c.asked && (chosen.defaultFor == spec.UI || chosen.defaultFor == spec.Snapshot) {
		c.TestType = chosen.defaultFor
	}
	return c, err
}

// follows says that the test takes a file's framework: none was asked for, and no template of the team's would be passed over.
func (c Choice) follows(file scan.Traits) bool {
	return !c.asked && (!c.own[c.profile.framework] || c.own[frameworkOf(file)])
}

// Prefers says whether a file is written with the framework that the test will have.
func (c Choice) Prefers(file scan.Traits) bool {
	return c.follows(file) || frameworkOf(file) == c.profile.framework || Framework(file.Library) == c.profile.framework
}

// Allows says whether the test compiles among a file's tests. Those that @Test declares on the JVM can all share a class.
func (c Choice) Allows(file scan.Traits) bool {
	annotated := []scan.Library{scan.JUnit4, scan.JUnit5, scan.KotlinTest}
	return c.follows(file) || c.profile.canRunIn(file) ||
		slices.Contains(annotated, c.profile.library) && slices.Contains(annotated, file.Library)
}

// canRunIn says that a file's own library runs this framework's tests.
func (p profile) canRunIn(file scan.Traits) bool {
	return frameworkOf(file) == p.framework || p.library == file.Library
}

func (c Choice) profileFor(fit *Fit) profile {
	if fit == nil || !fit.Joins || !c.follows(fit.Traits) {
		return c.profile
	}
	p, _ := profileNamed(string(frameworkOf(fit.Traits)))
	return p
}

// frameworkOf names the framework of a test file. JUnit 3 and TestNG have no name of their own, and count as junit4.
func frameworkOf(file scan.Traits) Framework {
	switch file.Library {
	case scan.Kotest, scan.Quick, scan.SwiftTesting:
		return Framework(file.Library)
	case scan.AnnotationSpec:
		return Kotest
	}
	switch {
	case file.Paparazzi:
		return Paparazzi
	case file.Compose:
		return Compose
	case file.XCUITest:
		return XCUITest
	case file.Library == scan.XCTest && file.Snapshot:
		return SnapshotTesting
	case file.Library == scan.JUnit3 || file.Library == scan.TestNG:
		return JUnit4
	default:
		return Framework(file.Library)
	}
}
