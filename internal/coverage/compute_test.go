package coverage_test

import (
	"fmt"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/coverage/coveragetest"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func TestStatusTable(t *testing.T) {
	for _, c := range []struct {
		links        string
		want, waived coverage.Cell
	}{
		{"", coverage.Cell{Status: coverage.Missing}, coverage.Cell{Status: coverage.Waived, Reason: "why"}},
		{"detached stale", coverage.Cell{Status: coverage.Missing}, coverage.Cell{Status: coverage.Waived, Reason: "why"}},
		{"placeholder failed", coverage.Cell{Status: coverage.Placeholder}, coverage.Cell{Status: coverage.Waived, Reason: "why"}},
		{"placeholder stale", coverage.Cell{Status: coverage.Placeholder, Stale: true}, coverage.Cell{Status: coverage.Waived, Reason: "why"}},
		{"placeholder, disabled passed", coverage.Cell{Status: coverage.Disabled}, coverage.Cell{Status: coverage.Waived, Reason: "why"}},
		{"skipped, disabled", coverage.Cell{Status: coverage.Skipped}, coverage.Cell{Status: coverage.Waived, Reason: "why"}},
		{links: "skipped fresh, fresh", want: coverage.Cell{Status: coverage.Written}},
		{links: "active", want: coverage.Cell{Status: coverage.Written, Unpinned: true}},
		{links: "passed fresh, skipped fresh, fresh", want: coverage.Cell{Status: coverage.Passed}},
		{links: "passed stale fresh, disabled stale, placeholder failed", want: coverage.Cell{Status: coverage.Passed}},
		{links: "passed fresh, stale", want: coverage.Cell{Status: coverage.Passed, Stale: true}},
		{links: "passed fresh, failed", want: coverage.Cell{Status: coverage.Failed, Unpinned: true}},
	} {
		in := coveragetest.Input(coveragetest.Cases("A"))
		for words := range strings.SplitSeq(c.links, ",") {
			if words != "" {
				in.Evidence.Links = append(in.Evidence.Links, coveragetest.Link("A", android, words))
			}
		}
		c.want.Marked = c.want.Status.Covered() || c.want.Status == coverage.Skipped
		c.waived.Marked = c.want.Marked
		testenv.Equal(t, c.links, coveragetest.Compute(t, in).Cases[0].ByPlatform, coverage.ByPlatform{c.want, coverage.Cell{Status: coverage.Missing}})
		if c.waived.Status == "" {
			c.waived = c.want
		}
		in.Evidence.Roots[0].Settings.Waivers = []repo.Waiver{{ID: "A", Reason: "why"}}
		testenv.Equal(t, c.links+" with a waiver", coveragetest.Compute(t, in).Cases[0].ByPlatform, coverage.ByPlatform{c.waived, coverage.Cell{Status: coverage.Missing}})
	}
}

func TestCasesThatDoNotApply(t *testing.T) {
	cases := coveragetest.Cases("A", "B", "C", "D")
	cases[0].Platforms, cases[1].Status, cases[2].Team = []platform.Platform{ios}, spec.Draft, "GTM"
	in := coveragetest.Input(cases, coveragetest.Link("A", android, "failed"), coveragetest.Link("B", android, "failed"), coveragetest.Link("C", android, "failed"))
	in.Evidence.Roots[0].Settings.Teams = []string{"mm"}
	r := coveragetest.Compute(t, in)
	testenv.Equal(t, "matrix", coveragetest.Matrix(r), "A:n/a/missing B:n/a/n/a C:n/a/missing D:missing/missing")
	testenv.Equal(t, "total and failed", [2]int{r.Summary.All.Total, r.Summary.All.Failed}, [2]int{3, 0})

	in.Evidence.Roots = append(in.Evidence.Roots, coveragetest.Root("library", android))
	testenv.Equal(t, "with a root for all teams", coveragetest.Compute(t, in).Cases[2].ByPlatform.Android.Status, coverage.Failed)
}

func TestUnknownTeamIsSaid(t *testing.T) {
	in := coveragetest.Input(coveragetest.Cases("A"))
	in.Evidence.Roots[0].Settings.Teams = []string{"MM", "GMT"}
	r := coveragetest.Compute(t, in)
	testenv.Equal(t, "problems", coveragetest.Kinds(r.Problems), "unknown-team")
	testenv.Equal(t, "suggestion", r.Problems[0].Suggestions[0], "GTM")
	testenv.WantText(t, r.Warning, `"GMT"`)
}

func TestPlatformsJudged(t *testing.T) {
	declared := func(root coverage.Root, platforms ...platform.Platform) coverage.Root {
		root.Settings.Platforms = platforms
		return root
	}
	for name, c := range map[string]struct {
		roots []coverage.Root
		asked []platform.Platform
		want  string
	}{
		"those with tests":       {[]coverage.Root{coveragetest.Root("ios", ios)}, nil, "A:/written"},
		"settings beat tests":    {[]coverage.Root{declared(coveragetest.Root("ios", android, ios), android)}, nil, "A:missing/"},
		"asking beats settings":  {[]coverage.Root{declared(coveragetest.Root("ios", android, ios), android)}, []platform.Platform{ios}, "A:/written"},
		"another root's charge":  {[]coverage.Root{declared(coveragetest.Root("ios", android, ios), android), coveragetest.Root("b", ios)}, nil, "A:missing/missing"},
		"asked, with no test":    {[]coverage.Root{coveragetest.Root("ios", ios)}, []platform.Platform{android}, "no Android test was found in ios"},
		"declared, with no test": {[]coverage.Root{declared(coveragetest.Root("ios", ios), android, ios)}, nil, "take android out of platforms"},
		"a root with no test":    {[]coverage.Root{coveragetest.Root("ios", ios), coveragetest.Root("docs")}, nil, "test was found in docs"},
		"no root":                {nil, nil, "nothing to check"},
	} {
		t.Run(name, func(t *testing.T) {
			in := coveragetest.Input(coveragetest.Cases("A"), coveragetest.Link("A", ios, ""))
			in.Evidence.Roots, in.Platforms = c.roots, c.asked
			r, err := coverage.Compute(in)
			if !strings.HasPrefix(c.want, "A:") {
				testenv.WantError(t, err, c.want)
				return
			}
			testenv.Equal(t, "matrix", coveragetest.Matrix(r), c.want)
			testenv.Equal(t, "has parity", r.Parity != nil, len(r.Platforms) == 2)
		})
	}
}

func TestWaivers(t *testing.T) {
	for _, c := range []struct {
		waiver           repo.Waiver
		matrix, problems string
	}{
		{repo.Waiver{ID: " a "}, "A:waived/missing", ""},
		{repo.Waiver{ID: "A", Platform: android, Until: "2027-06-30"}, "A:waived/missing", ""},
		{repo.Waiver{ID: "A", Until: "2027-06-29"}, "A:missing/missing", "expired-waiver"},
		{repo.Waiver{ID: "A", Until: "soon"}, "A:missing/missing", "bad-waiver"},
		{repo.Waiver{ID: "A", Platform: ios}, "A:missing/missing", "bad-waiver"},
		{repo.Waiver{ID: "old-a"}, "A:waived/missing", "renamed-id"},
		{repo.Waiver{ID: "B"}, "A:missing/missing", "unknown-id"},
	} {
		in := coveragetest.Input(coveragetest.Cases("A"))
		in.Evidence.Roots[0].Settings.Waivers = []repo.Waiver{c.waiver}
		r := coveragetest.Compute(t, in)
		testenv.Equal(t, fmt.Sprint(c.waiver), coveragetest.Matrix(r)+" "+coveragetest.Kinds(r.Problems), c.matrix+" "+c.problems)
	}
	in := coveragetest.Input(coveragetest.Cases("A", "B", "C"))
	in.Evidence.Roots = []coverage.Root{coveragetest.Root("shared", android, ios)}
	in.Evidence.Roots[0].Settings.Waivers = []repo.Waiver{{ID: "A"}, {ID: "B", Platform: ios}, {ID: "C", Until: "2020-01-01"}}
	r := coveragetest.Compute(t, in)
	testenv.Equal(t, "a root of both platforms", coveragetest.Matrix(r)+" "+coveragetest.Kinds(r.Problems), "A:waived/waived B:missing/waived C:missing/missing expired-waiver")
}

func TestLinkProblems(t *testing.T) {
	cases := coveragetest.Cases("TC 1", "TC-2", "TC-3")
	in := coveragetest.Input(cases, coveragetest.Link("TC 1", android, "passed stale"), coveragetest.Link("OLD-TC-2", android, ""), coveragetest.Link("TC-33", android, ""), coveragetest.Link("tc-3", ios, "stale"))
	in.Cases = cases[:2]
	in.SpecDiff = func(id string, pins []string) (string, string) {
		return "-then: " + pins[0] + "\n+then: " + id + "\n", ""
	}
	r := coveragetest.Compute(t, in)
	testenv.Equal(t, "matrix", coveragetest.Matrix(r), "TC 1:passed/missing TC-2:written/missing")
	testenv.Equal(t, "problems, of cases in scope", coveragetest.Kinds(r.Problems), "renamed-id stale unknown-id")
	testenv.WantText(t, r.Problems[0].Message, "OLD-TC-2 is now TC-2")
	testenv.WantText(t, r.Problems[1].Message, "Update the test to match the spec first, then renew the pin (now aaaa1111) with `ctc-mcp pin --id 'TC 1' --write`")
	testenv.WantText(t, r.Problems[1].Message, "-then: 00000000\n+then: TC 1")
	testenv.Equal(t, "suggestion", r.Problems[2].Suggestions[0], "TC-3")
	testenv.Equal(t, "verified", r.Summary.Android.Verified, 0)
	testenv.Equal(t, "a link out of scope is kept, and evaluated", fmt.Sprint(r.Links[3].CaseID, r.Links[3].Stale), "TC-3true")
	testenv.Equal(t, "the input is unchanged", in.Evidence.Links[0].Stale, false)
}

func TestUnreadableSpecs(t *testing.T) {
	for name, c := range map[string]struct {
		lost, filter, ofRoots []string
		untrusted             bool
	}{
		"any team":            {nil, []string{"MM"}, []string{"MM"}, true},
		"no narrowing":        {[]string{"GTM"}, nil, nil, true},
		"in the filter":       {[]string{"GTM"}, []string{"gtm"}, nil, true},
		"outside the filter":  {[]string{"GTM"}, []string{"MM"}, nil, false},
		"outside roots' team": {[]string{"GTM"}, nil, []string{"MM"}, false},
		"a team wholly lost":  {[]string{"NEW"}, nil, []string{"NEW"}, true},
	} {
		in := coveragetest.Input(coveragetest.Cases("A"))
		in.Teams, in.Evidence.Roots[0].Settings.Teams, in.Evidence.Roots[1].Settings.Teams = c.filter, c.ofRoots, c.ofRoots
		in.LeftOut = []spec.LeftOut{{Problem: problem.Problem{Kind: "syntax", File: "x.yaml", Line: 3}, WholeFile: true, Teams: c.lost}}
		r := coveragetest.Compute(t, in)
		testenv.Equal(t, name, coveragetest.Kinds(r.Problems), "unreadable-spec")
		testenv.Equal(t, name, len(r.Untrusted()) == 1, c.untrusted)
		testenv.Equal(t, name, strings.Contains(r.Warning, "x.yaml"), c.untrusted)
	}
}

func TestPartialRootWarns(t *testing.T) {
	in := coveragetest.Input(coveragetest.Cases("A"))
	testenv.Equal(t, "whole", coveragetest.Compute(t, in).Warning, "")
	in.Evidence.Roots[1].Partial, in.Evidence.Roots[1].Scanned = true, []string{"AppTests"}
	testenv.WantText(t, coveragetest.Compute(t, in).Warning, "ios (AppTests) was partial, so gaps may be false")
}

func TestSharedUnlinkedTestCountsOnceInAll(t *testing.T) {
	in := coveragetest.Input(nil)
	in.Evidence.Roots = []coverage.Root{{Tests: map[platform.Platform]coverage.TestCount{android: {9, 5, 2}, ios: {9, 3, 2}}}}
	s := coveragetest.Compute(t, in).Summary
	testenv.Equal(t, "android, ios, all", [3]int{*s.Android.UnlinkedTests, *s.IOS.UnlinkedTests, *s.All.UnlinkedTests}, [3]int{5, 3, 6})
	testenv.Equal(t, "percent of no cases", s.All.Percent, nil)
}

func TestPercentIsRoundedDown(t *testing.T) {
	for fraction, want := range map[[2]int]float64{{4, 11}: 36.3, {2, 3}: 66.6, {9999, 10000}: 99.9, {57, 100}: 57, {3, 3}: 100, {0, 3}: 0} {
		testenv.Equal(t, fmt.Sprint(fraction), *coverage.Percent(fraction[0], fraction[1]), want)
	}
}

func TestGroups(t *testing.T) {
	cases := coveragetest.Cases("A", "B", "C", "D")
	cases[0].Priority, cases[1].Priority, cases[2].Priority = "High", spec.P2, spec.P1
	cases[1].Feature, cases[2].Feature, cases[3].Feature = "Sign-In", "sign in", "Album"
	r := coveragetest.Compute(t, coveragetest.Input(cases, coveragetest.Link("C", android, "")))
	for typed, want := range map[string]string{
		"priority": "P1 1/1,P2 0/1,High 0/1,none 0/1,", "Feature": "Album 0/1,chat 0/1,Sign-In 1/2,", "test-type": "none 1/4,", "team": "MM 1/4,", "": "",
	} {
		by, err := coverage.ParseGroupBy(typed)
		got := ""
		for _, g := range r.GroupsBy(by) {
			got += fmt.Sprintf("%s %d/%d,", g.Name, g.Summary.Android.Covered, g.Summary.Android.Total)
		}
		testenv.Equal(t, typed, got, want)
		testenv.Equal(t, typed, err, nil)
	}
	_, err := coverage.ParseGroupBy("taem")
	testenv.WantError(t, err, "did you mean team?")
}

func TestSelectAndSortByNeed(t *testing.T) {
	cases := coveragetest.Cases("A", "B", "C", "D", "E", "F", "G")
	cases[0].Status, cases[5].Priority = spec.Manual, spec.P1
	in := coveragetest.Input(cases, coveragetest.Link("B", android, "passed fresh"), coveragetest.Link("C", android, ""), coveragetest.Link("D", android, "passed stale"), coveragetest.Link("G", android, "failed fresh"))
	in.Platforms = []platform.Platform{android}
	r := coveragetest.Compute(t, in)
	for typed, want := range map[string]string{
		"": "GFEDCAB", "covered": "GDCB", "Uncovered": "FE", "stale, failed": "GD", "N/A": "A", "unpinned": "C", "waived": "",
	} {
		selection, err := coverage.ParseSelection(registry.SplitValues(typed)...)
		r.Selection = selection
		chosen := r.ByNeed()
		got := ""
		for _, c := range chosen {
			got += c.ID
		}
		testenv.Equal(t, typed, got, want)
		testenv.Equal(t, typed, err, nil)
	}
	testenv.Equal(t, "the report's own order", r.Cases[0].ID, "A")
	_, err := coverage.ParseSelection("mising")
	testenv.WantError(t, err, "did you mean missing?")
}

func BenchmarkJudge(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		in := coveragetest.Input(nil)
		for i := range size {
			in.Cases = append(in.Cases, coveragetest.Cases(fmt.Sprintf("TC-MSG-FUNC-%d", i))...)
		}
		for i := range size * 14 / 10 {
			in.Evidence.Links = append(in.Evidence.Links, coveragetest.Link(in.Cases[i/2].ID, platform.All()[i%2], "passed fresh"))
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				coveragetest.Compute(b, in)
			}
		})
	}
}

func TestTestsThatTheirRootDoesNotAnswerForAreNamed(t *testing.T) {
	shared, swift := coveragetest.Link("A", ios, ""), coveragetest.Link("B", ios, "")
	shared.Root, swift.Root = "android", "android"
	in := coveragetest.Input(coveragetest.Cases("A", "B"), coveragetest.Link("A", android, ""), shared, swift)
	in.Evidence.Roots[0] = coveragetest.Root("android", android, ios)
	in.Evidence.Roots[0].Settings.Platforms = []platform.Platform{android}
	r := coveragetest.Compute(t, in)
	testenv.Equal(t, "matrix", coveragetest.Matrix(r), "A:written/missing B:missing/missing")
	testenv.Equal(t, "warning", r.Warning, "The iOS tests of android (B.kt) are not counted, since platforms in its .ctc.json leaves ios out.")
	testenv.Equal(t, "evaluated", [3]bool{r.Links[0].InRun, r.Links[1].InRun, r.Links[2].InRun}, [3]bool{true, false, false})
}
