package template

import (
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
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
	XCTest          Framework = "xctest"
	XCUITest        Framework = "xcuitest"
	SwiftTesting    Framework = "swift-testing"
	SnapshotTesting Framework = "snapshot-testing"
)

// profile is what sets a framework apart, other than its template.
type profile struct {
	framework  Framework
	platform   platform.Platform
	naming     naming
	defaultFor spec.TestType
}

// The first of a platform's profiles also serves test types that no other is the default for.
var profiles = [...]profile{
	{JUnit4, platform.Android, backticked, spec.BareIntegration},
	{JUnit5, platform.Android, backticked, ""},
	// Compose tests run on a device, where a space in a name needs API 30.
	{Compose, platform.Android, camelCase, spec.UI},
	{Paparazzi, platform.Android, backticked, spec.Snapshot},
	{XCTest, platform.IOS, testPrefixed, spec.BareIntegration},
	{XCUITest, platform.IOS, testPrefixed, spec.UI},
	{SwiftTesting, platform.IOS, camelCase, ""},
	{SnapshotTesting, platform.IOS, testPrefixed, spec.Snapshot},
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
	case chosen.platform != p:
		return profile{}, fmt.Errorf("%s is a framework for %s, not %s; ask for the platform %s, or use one of %s",
			chosen.framework, chosen.platform.Title(), p.Title(), chosen.platform, choices(p))
	default:
		return chosen, nil
	}
}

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
