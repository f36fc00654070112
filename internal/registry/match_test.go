package registry

import (
	"context"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/spectest"
	"ctc-mcp/internal/testenv"
)

func anyTest(int) bool { return true }

func bestCases(s *Snapshot, scope Scope, marked Marked, tests ...TestText) ([]Match, error) {
	index, err := s.IndexTests(tests, marked)
	if err != nil {
		return nil, err
	}
	scores, err := s.ScoreTests(context.Background(), index)
	if err != nil {
		return nil, err
	}
	return s.BestCases(scores, scope, anyTest)
}

func matchesOf(t *testing.T, s *Snapshot, filter Filter, testText TestText) (ids []string, scores []float64) {
	t.Helper()
	scope, err := s.Select(filter)
	if err != nil {
		t.Fatal(err)
	}
	if testText.Platforms == nil {
		testText.Platforms = []platform.Platform{platform.Android}
	}
	matches, err := bestCases(s, scope, nil, testText)
	testenv.OK(t, err)
	for _, m := range matches {
		ids, scores = append(ids, m.Case.ID), append(scores, m.Score)
	}
	return ids, scores
}

func TestMatchPutsTheTestsCaseFirst(t *testing.T) {
	s := snapshotOfFolder(t, demo.Specs())
	for want, testText := range map[string]TestText{
		"TC-AUTH-001-TC01":     {Name: "signIn_validCredentials_succeeds", Context: "LoginViewModelTest"},
		"TC-AUTH-001-TC02":     {Name: "testIncorrectPasswordDisplaysError", Context: "AppTests", Body: "XCTAssertTrue(run())"},
		"TC-AUTH-001-TC03":     {Name: "five bad attempts lock the account", Context: "RegressionSuite"},
		"TC-MSG-FUNC-001-TC04": {Name: "canSendPictureInChat", Context: "ComposerTest", Body: "composer.attach(photo); composer.send()"},
		"TC-MSG-FUNC-001-TC05": {Name: "oversizedAttachmentIsRejected", Context: "ComposerTest"},
		"TC-RENT-001-TC04":     {Name: "draft_application_survives_relaunch"},
		"TC-TOUR-001-TC04":     {Name: "cancel", Context: "TourBookingTest", Body: "tours.cancel(tour)"},
	} {
		ids, scores := matchesOf(t, s, nil, testText)
		if len(ids) == 0 || ids[0] != want {
			t.Errorf("%s: got %v %v, want %s first", testText.Name, ids, scores, want)
		} else if scores[0] > 1 || !slices.IsSortedFunc(scores, func(a, b float64) int { return int(100 * (b - a)) }) {
			t.Errorf("%s: the scores %v do not fall from at most 1", testText.Name, scores)
		}
	}
}

func TestMatchGivesUnrelatedTestsNothing(t *testing.T) {
	s := snapshotOfFolder(t, demo.Specs())
	for _, testText := range []TestText{
		{},
		{Name: "test1", Context: "ExampleUnitTest", Body: "assertEquals(4, 2 + 2)"},
		{Name: "addition_isCorrect", Context: "ExampleUnitTest"},
		{Name: "parsesIsoDateWithOffset", Context: "DateParserTest", Body: `parse("2024-01-01T10:00+02:00")`},
		{Name: "evictsLeastRecentlyUsedEntry", Context: "LruCacheTest"},
		{Name: "hexColourIsDecoded", Context: "ThemeTest"},
	} {
		if ids, scores := matchesOf(t, s, nil, testText); len(ids) > 0 {
			t.Errorf("%s: got %v %v, want none", testText.Name, ids, scores)
		}
	}
}

func TestATestNamedAfterACaseGetsIt(t *testing.T) {
	all := spectest.Load(t, demo.Specs())
	for _, size := range []int{1, 3, len(all.Cases)} {
		set := &spec.Set{Cases: all.Cases[:size]}
		s := snapshotOf(t, set)
		for _, c := range set.Cases {
			ids, _ := matchesOf(t, s, nil, TestText{Name: c.Description, Platforms: []platform.Platform{platform.Android, platform.IOS}})
			if found := len(ids) > 0 && ids[0] == c.ID; found == (c.Status == spec.Deprecated) {
				t.Errorf("%s (%s), among %d cases: got %v", c.ID, c.Status, size, ids)
			}
		}
	}
}

func TestMatchKeepsToThePlatformAndTheFilter(t *testing.T) {
	s := snapshotOfFolder(t, demo.Specs())
	const iosOnly = "TC-SESSION-002-TC04"
	for _, name := range []string{"faceIdUnlocksTheApp", "test_TC_SESSION_002_TC04"} {
		onIOS := TestText{Name: name, Platforms: []platform.Platform{platform.IOS}}
		if ids, _ := matchesOf(t, s, nil, onIOS); !slices.Contains(ids, iosOnly) {
			t.Errorf("%s on iOS: got %v", name, ids)
		}
		if ids, _ := matchesOf(t, s, nil, TestText{Name: name}); slices.Contains(ids, iosOnly) {
			t.Errorf("%s on Android: got %v", name, ids)
		}
		if ids, _ := matchesOf(t, s, Filter{FeatureOf: "touring"}, onIOS); slices.Contains(ids, iosOnly) {
			t.Errorf("%s outside the filter: got %v", name, ids)
		}
	}
}

func TestAnIDInTheTestOutranksItsWords(t *testing.T) {
	s := snapshotOf(t, sampleSet())
	for _, testText := range []TestText{
		{Name: "test_TC_AUTH_001_TC01_deletesMessage"},
		{Name: "tc_auth_001_tc01"},
		{Name: "TC-OLD-7: deletes a message"},
		{Name: "deletesMessage", Body: "// See TC-AUTH-001-TC01.\nrun()"},
	} {
		if ids, scores := matchesOf(t, s, nil, testText); !slices.Equal(ids, []string{"TC-AUTH-001-TC01"}) || scores[0] != 1 {
			t.Errorf("%+v: got %v %v", testText, ids, scores)
		}
	}
}

func TestAVeryLongNameScoresWithinRange(t *testing.T) {
	var name strings.Builder
	for i := range 400 {
		name.WriteString(" w" + string(rune('a'+i%20)) + string(rune('a'+i/20)) + "x")
	}
	s := snapshotOf(t, &spec.Set{Cases: []spec.Case{{ID: "A-1", Description: name.String()}}})
	if ids, scores := matchesOf(t, s, nil, TestText{Name: name.String()}); len(ids) != 1 || scores[0] != 0.99 {
		t.Errorf("got %v %v", ids, scores)
	}
}
