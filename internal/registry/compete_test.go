package registry

import (
	"fmt"
	"math"
	"testing"

	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry/linkmodel"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

var onAndroid = []platform.Platform{platform.Android}

// firstScores gives each test's score for a case, or 0 unless that is its first.
func firstScores(t *testing.T, s *Snapshot, id string, marked Marked, tests ...TestText) []float64 {
	t.Helper()
	for i := range tests {
		if tests[i].Platforms == nil {
			tests[i].Platforms = onAndroid
		}
	}
	scores, seen := make([]float64, len(tests)), map[int]bool{}
	for _, m := range testenv.Must(bestCases(s, Scope{}, marked, tests...)) {
		if !seen[m.Test] && m.Case.ID == id {
			scores[m.Test] = m.Score
		}
		seen[m.Test] = true
	}
	return scores
}

func TestTestsCompeteForACaseOnTheirOwnPlatform(t *testing.T) {
	tests := []TestText{
		{Name: "wrongPasswordShowsError", Context: "LoginTest", File: "LoginTest.kt"},
		{Name: "testWrongPasswordShowsError", Context: "LoginTests", File: "LoginTests.swift", Platforms: []platform.Platform{platform.IOS}},
	}
	for i := range 30 {
		tests = append(tests, TestText{Name: fmt.Sprint("passwordFieldShowsError", i), Context: "LoginTest", File: "FieldTest.kt"})
	}
	scores := firstScores(t, snapshotOfFolder(t, demo.Specs()), "TC-AUTH-001-TC02", nil, tests...)
	if scores[0] < 0.8 || scores[1] < 0.8 {
		t.Errorf("the two true tests score %v", scores[:2])
	}
	for i, score := range scores[2:] {
		if score > 0 {
			t.Errorf("the case is also first for %s, at %v", tests[2+i].Name, score)
		}
	}
}

func TestACaseGoesToTheTestOfItsKind(t *testing.T) {
	files := []string{"app/src/test/InboxTest.kt", "app/src/androidTest/InboxTest.kt", "app/src/test/InboxSnapshotTest.kt"}
	for want, testType := range []spec.TestType{spec.BareIntegration, spec.UI, spec.Snapshot} {
		s := snapshotOf(t, &spec.Set{Cases: []spec.Case{{ID: "A-1", Description: "Empty inbox offers a refresh", TestType: testType}}})
		var tests []TestText
		for _, file := range files {
			tests = append(tests, TestText{Name: "emptyInboxOffersRefresh", File: file})
		}
		if scores := firstScores(t, s, "A-1", nil, tests...); scores[want] < 0.7 {
			t.Errorf("%s: got %v", testType, scores)
		}
	}
}

func TestDisplayNamesAndStepTitlesCount(t *testing.T) {
	s := snapshotOfFolder(t, demo.Specs())
	other := TestText{Name: "flow2", Context: "LoginTest", Body: "fun flow2() { run() }"}
	for _, test := range []TestText{
		{Name: "flow1", Context: "LoginTest", DisplayName: "Wrong password shows an error"},
		{Name: "flow1", Context: "LoginTest", Body: `fun flow1() { step("I enter a wrong password") {}; step("An error is shown") {} }`},
	} {
		if scores := firstScores(t, s, "TC-AUTH-001-TC02", nil, test, other); scores[0] == 0 || scores[1] > 0 {
			t.Errorf("%+v: got %v", test, scores)
		}
	}
}

func TestAMarkedCaseIsLessLikelyOnThatPlatformOnly(t *testing.T) {
	s := snapshotOfFolder(t, demo.Specs())
	const id = "TC-AUTH-001-TC02"
	score := func(marked Marked) float64 {
		return firstScores(t, s, id, marked, TestText{Name: "wrongPassword", Context: "LoginTest"})[0]
	}
	free, there, elsewhere := score(nil), score(Marked{platform.Android: {id}}), score(Marked{platform.IOS: {id}})
	if there >= free || elsewhere != free {
		t.Errorf("%v with no marker, %v with one on Android, %v with one on iOS", free, there, elsewhere)
	}
}

func TestLinkingATestDoesNotPromoteItsNeighbour(t *testing.T) {
	s := snapshotOfFolder(t, demo.Specs())
	const id = "TC-AUTH-001-TC02"
	c, _, err := s.Find(id)
	testenv.OK(t, err)
	twin := TestText{Name: c.Description, Context: "LoginTest"}
	before := firstScores(t, s, id, nil, twin, twin)[1]
	if after := firstScores(t, s, id, Marked{platform.Android: {id}}, twin)[0]; after == 0 || after >= before {
		t.Errorf("%v beside the true test, and %v once that is marked", before, after)
	}
}

func TestWordsThatAllOfAFileHasCountForLess(t *testing.T) {
	s := snapshotOfFolder(t, demo.Specs())
	features := func(siblingFile string) linkmodel.Features {
		index := testenv.Must(s.IndexTests([]TestText{
			{Name: "login", Body: "enter(password); zebra()", File: "a/T.kt", Platforms: onAndroid},
			{Name: "other", Body: "enter(password); error()", File: siblingFile, Platforms: onAndroid},
		}, nil))
		scope, _, err := s.ScopeOf([]string{"TC-AUTH-001-TC02"})
		testenv.OK(t, err)
		for _, c := range testenv.Must(s.Candidates(t.Context(), index)) {
			if c.Test == 0 && scope.has(caseNumber(c.Case)) {
				return c.Features
			}
		}
		t.Fatal("the case is not a candidate")
		return linkmodel.Features{}
	}
	together, apart := features("a/T.kt"), features("a/U.kt")
	if together[linkmodel.OwnBodyInCase] >= apart[linkmodel.OwnBodyInCase] || together[linkmodel.StepsInFile] <= apart[linkmodel.StepsInFile] {
		t.Errorf("got %v in one file, and %v in two", together, apart)
	}
}

func TestScoringOneCaseAgreesWithScoringAll(t *testing.T) {
	s := snapshotOfFolder(t, demo.Specs())
	var tests []TestText
	testenv.OK(t, s.Each(func(c *spec.Case) error {
		tests = append(tests, TestText{Name: c.Description[:len(c.Description)*2/3], Context: c.Feature, Platforms: onAndroid})
		return nil
	}))
	index := testenv.Must(s.IndexTests(tests, nil))
	all := testenv.Must(s.BestCases(testenv.Must(s.ScoreTests(t.Context(), index)), Scope{}, anyTest))
	if len(all) < len(tests)/2 {
		t.Fatalf("only %d matches", len(all))
	}
	for _, want := range all[:len(tests)/2] {
		scope, _, err := s.ScopeOf([]string{want.Case.ID})
		testenv.OK(t, err)
		got := testenv.Must(s.BestTests(testenv.Must(s.ScoreCases(t.Context(), index, scope)), scope, anyTest))
		if len(got) == 0 || len(got) > 3 || got[0].Test != want.Test || math.Abs(got[0].Score-want.Score) > 0.05 {
			t.Errorf("%s: got %+v, want test %d at %v first", want.Case.ID, got, want.Test, want.Score)
		}
	}
}
