package template

import (
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func messageCase() *spec.Case {
	return &spec.Case{
		ID: "TC-MSG-FUNC-001-TC01", Team: "MM", Feature: "messaging", Description: "User sends text message successfully",
		Priority: spec.P1, TestType: spec.BareIntegration, Tags: []string{"smoke", "chat"},
		Given:     []string{"User is signed in", "A conversation is open"},
		When:      []string{"User sends a text"},
		Then:      []string{"The text appears in the thread"},
		DesignURL: "https://design.example.com/file/abc", Revision: "c39418c9",
	}
}

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustRender(t fataler, c *spec.Case, p profile) Skeleton {
	t.Helper()
	skeleton, err := Render(Request{Case: c, Platform: p.platform, Framework: string(p.framework)})
	if err != nil {
		t.Fatalf("%s for %q: %v", p.framework, c.ID, err)
	}
	return skeleton
}

func TestGoldenSkeletons(t *testing.T) {
	for _, p := range profiles {
		s := mustRender(t, messageCase(), p)
		testenv.Golden(t, filepath.Join("testdata", string(p.framework)+".golden"), "-- "+s.FileName+" --\n"+s.Code+"-- method --\n"+s.Method)
		if s.Warning != "" || s.Framework != p.framework {
			t.Errorf("%s: framework %s, warning %q", p.framework, s.Framework, s.Warning)
		}
	}
}

func TestChoiceOfFramework(t *testing.T) {
	for _, tc := range []struct {
		platform platform.Platform
		testType spec.TestType
		typed    string
		want     Framework
	}{
		{platform.Android, spec.BareIntegration, "", JUnit4},
		{platform.Android, spec.UI, "", Compose},
		{platform.Android, spec.Snapshot, " ", Paparazzi},
		{platform.Android, "", "", JUnit4},
		{platform.Android, spec.UI, "JUnit 5", JUnit5},
		{platform.IOS, "Contract", "", XCTest},
		{platform.IOS, "", "", XCTest},
		{platform.IOS, spec.UI, "", XCUITest},
		{platform.IOS, spec.Snapshot, "", SnapshotTesting},
		{platform.IOS, spec.UI, "SwiftTesting", SwiftTesting},
	} {
		got, err := Render(Request{Case: &spec.Case{ID: "A-1", TestType: tc.testType}, Platform: tc.platform, Framework: tc.typed})
		if err != nil || got.Framework != tc.want {
			t.Errorf("%+v: got %s, %v", tc, got.Framework, err)
		}
	}
}

func TestBadRequestsNameTheChoices(t *testing.T) {
	for want, request := range map[string]Request{
		`"espresso" is not a framework; for Android use one of junit4, junit5, compose, paparazzi`: {Platform: platform.Android, Framework: "espresso"},
		"not iOS; ask for the platform android, or use one of xctest, xcuitest, swift-testing":     {Platform: platform.IOS, Framework: "junit5"},
		"use android or ios": {Platform: "web"},
	} {
		request.Case = messageCase()
		if _, err := Render(request); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWarnsOfACaseThatWillNotCount(t *testing.T) {
	c := messageCase()
	c.Platforms = []platform.Platform{platform.IOS}
	if s := mustRender(t, c, defaultProfile(platform.IOS, "")); s.Warning != "" {
		t.Errorf("needless warning: %s", s.Warning)
	}
	c.Status = spec.Draft
	testenv.WantText(t, mustRender(t, c, defaultProfile(platform.Android, "")).Warning, "leave out Android", "is draft")
}
