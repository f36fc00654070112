package template

import (
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// Framework names a kind of test, and its template: <framework>.tmpl.
type Framework string

// The frameworks that skeletons are written for.
const (
	JUnit4          Framework = "junit4"
	JUnit5          Framework = "junit5"
	Compose         Framework = "compose"
	Paparazzi       Framework = "paparazzi"
	KotlinTest      Framework = "kotlin-test"
	Kotest          Framework = "kotest"
	XCTest          Framework = "xctest"
	XCUITest        Framework = "xcuitest"
	SwiftTesting    Framework = "swift-testing"
	SnapshotTesting Framework = "snapshot-testing"
	Quick           Framework = "quick"
)

// profile is what sets a framework apart, other than its template.
type profile struct {
	framework  Framework
	platform   platform.Platform
	library    scan.Library
	naming     scan.Naming
	defaultFor spec.TestType
}

// The first of a platform's profiles also serves test types that no other is the default for.
var profiles = [...]profile{
	{JUnit4, platform.Android, scan.JUnit4, scan.Backticked, spec.BareIntegration},
	{JUnit5, platform.Android, scan.JUnit5, scan.Backticked, ""},
	// Compose tests run on a device, where a space in a name needs API 30.
	{Compose, platform.Android, scan.JUnit4, scan.CamelCase, spec.UI},
	{Paparazzi, platform.Android, scan.JUnit4, scan.Backticked, spec.Snapshot},
	{KotlinTest, platform.Android, scan.KotlinTest, scan.Backticked, ""},
	{Kotest, platform.Android, scan.Kotest, stringName, ""},
	{XCTest, platform.IOS, scan.XCTest, scan.TestCamelCase, spec.BareIntegration},
	{XCUITest, platform.IOS, scan.XCTest, scan.TestCamelCase, spec.UI},
	{SwiftTesting, platform.IOS, scan.SwiftTesting, scan.CamelCase, ""},
	{SnapshotTesting, platform.IOS, scan.XCTest, scan.TestCamelCase, spec.Snapshot},
	{Quick, platform.IOS, scan.Quick, stringName, ""},
}

// Frameworks names the frameworks of some platforms.
func Frameworks(platforms ...platform.Platform) []string {
	var names []string
	for _, candidate := range profiles {
		if slices.Contains(platforms, candidate.platform) {
			names = append(names, string(candidate.framework))
		}
	}
	return names
}

// choose gives the named framework of a platform, or with no name the default for the test type.
func choose(p platform.Platform, name string, testType spec.TestType) (profile, error) {
	if strings.TrimSpace(name) == "" {
		return defaultProfile(p, testType), nil
	}
	chosen, known := profileNamed(name)
	switch {
	case !known:
		return profile{}, fmt.Errorf("%q is not a framework; for %s use one of %s", name, p.Title(), choices(p))
	case chosen.platform != p && !chosen.isMultiplatform():
		return profile{}, fmt.Errorf("%s is a framework for %s, not %s; ask for the platform %s, or use one of %s",
			chosen.framework, chosen.platform.Title(), p.Title(), chosen.platform, choices(p))
	default:
		return chosen, nil
	}
}

// isMultiplatform says that the framework's tests also run on iOS, in Kotlin Multiplatform.
func (p profile) isMultiplatform() bool { return p.framework == KotlinTest || p.framework == Kotest }

func defaultProfile(p platform.Platform, testType spec.TestType) profile {
	i := slices.IndexFunc(profiles[:], func(c profile) bool { return c.platform == p && testType != "" && c.defaultFor == testType })
	if i < 0 {
		i = slices.IndexFunc(profiles[:], func(c profile) bool { return c.platform == p })
	}
	return profiles[i]
}

// profileNamed also takes the spellings "JUnit 5" and "SwiftTesting".
func profileNamed(name string) (profile, bool) {
	for _, candidate := range profiles {
		if near.Fold(string(candidate.framework)) == near.Fold(name) {
			return candidate, true
		}
	}
	return profile{}, false
}

func choices(platforms ...platform.Platform) string {
	return strings.Join(Frameworks(platforms...), ", ")
}
