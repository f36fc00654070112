package coverage

import (
	"fmt"
	"strings"
	"testing"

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
		want, waived Cell
	}{
		{"", Cell{Status: Missing}, Cell{Status: Waived, Reason: "why"}},
		{"detached stale", Cell{Status: Missing}, Cell{Status: Waived, Reason: "why"}},
		{"placeholder failed", Cell{Status: Placeholder}, Cell{Status: Waived, Reason: "why"}},
		{"placeholder stale", Cell{Status: Placeholder, Stale: true}, Cell{Status: Waived, Reason: "why"}},
		{"placeholder, disabled passed", Cell{Status: Disabled}, Cell{Status: Waived, Reason: "why"}},
		{"skipped, disabled", Cell{Status: Skipped}, Cell{Status: Waived, Reason: "why"}},
		{links: "skipped fresh, fresh", want: Cell{Status: Written}},
		{links: "active", want: Cell{Status: Written, Unpinned: true}},
		{links: "passed fresh, skipped fresh, fresh", want: Cell{Status: Passed}},
		{links: "passed stale fresh, disabled stale, placeholder failed", want: Cell{Status: Passed}},
		{links: "passed fresh, stale", want: Cell{Status: Passed, Stale: true}},
		{links: "passed fresh, failed", want: Cell{Status: Failed, Unpinned: true}},
	} {
		in := inputFor(casesNamed("A"))
		for words := range strings.SplitSeq(c.links, ",") {
			if words != "" {
				in.Evidence.Links = append(in.Evidence.Links, linkTo("A", android, words))
			}
		}
		equal(t, c.links, judged(t, in).Cases[0].ByPlatform, ByPlatform{c.want, Cell{Status: Missing}})
		if c.waived.Status == "" {
			c.waived = c.want
		}
		in.Evidence.Roots[0].Settings.Waivers = []repo.Waiver{{ID: "A", Reason: "why"}}
		equal(t, c.links+" with a waiver", judged(t, in).Cases[0].ByPlatform, ByPlatform{c.waived, Cell{Status: Missing}})
	}
}

func TestCasesThatDoNotApply(t *testing.T) {
	cases := casesNamed("A", "B", "C", "D")
	cases[0].Platforms, cases[1].Status, cases[2].Team = []platform.Platform{ios}, spec.Draft, "GTM"
	in := inputFor(cases, linkTo("A", android, "failed"), linkTo("B", android, "failed"), linkTo("C", android, "failed"))
	in.Evidence.Roots[0].Settings.Teams = []string{"mm"}
	r := judged(t, in)
	equal(t, "matrix", matrixOf(r), "A:n/a/missing B:n/a/n/a C:n/a/missing D:missing/missing")
	equal(t, "total and failed", [2]int{r.Summary.All.Total, r.Summary.All.Failed}, [2]int{3, 0})

	in.Evidence.Roots = append(in.Evidence.Roots, rootOn("library", android))
	equal(t, "with a root for all teams", judged(t, in).Cases[2].ByPlatform.Android.Status, Failed)
}

func TestUnknownTeamIsSaid(t *testing.T) {
	in := inputFor(casesNamed("A"))
	in.Evidence.Roots[0].Settings.Teams = []string{"MM", "GMT"}
	r := judged(t, in)
	equal(t, "problems", kindsOf(r.Problems), "unknown-team")
	equal(t, "suggestion", r.Problems[0].Suggestions[0], "GTM")
	testenv.WantText(t, r.Warning, `"GMT"`)
}

func TestPlatformsJudged(t *testing.T) {
	declared := func(root Root, platforms ...platform.Platform) Root {
		root.Settings.Platforms = platforms
		return root
	}
	for name, c := range map[string]struct {
		roots []Root
		asked []platform.Platform
		want  string
	}{
		"those with tests":       {[]Root{rootOn("ios", ios)}, nil, "A:/written"},
		"settings beat tests":    {[]Root{declared(rootOn("ios", android, ios), android)}, nil, "A:missing/"},
		"asking beats settings":  {[]Root{declared(rootOn("ios", android, ios), android)}, []platform.Platform{ios}, "A:/written"},
		"another root's charge":  {[]Root{declared(rootOn("ios", android, ios), android), rootOn("b", ios)}, nil, "A:missing/missing"},
		"asked, with no test":    {[]Root{rootOn("ios", ios)}, []platform.Platform{android}, "no Android test was found in ios"},
		"declared, with no test": {[]Root{declared(rootOn("ios", ios), android, ios)}, nil, "take android out of platforms"},
		"a root with no test":    {[]Root{rootOn("ios", ios), rootOn("docs")}, nil, "test was found in docs"},
		"no root":                {nil, nil, "nothing to judge"},
	} {
		t.Run(name, func(t *testing.T) {
			in := inputFor(casesNamed("A"), linkTo("A", ios, ""))
			in.Evidence.Roots, in.Platforms = c.roots, c.asked
			r, err := Judge(in)
			if !strings.HasPrefix(c.want, "A:") {
				testenv.WantError(t, err, c.want)
				return
			}
			equal(t, "matrix", matrixOf(r), c.want)
			equal(t, "has parity", r.Parity != nil, len(r.Platforms) == 2)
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
		in := inputFor(casesNamed("A"))
		in.Evidence.Roots[0].Settings.Waivers = []repo.Waiver{c.waiver}
		r := judged(t, in)
		equal(t, fmt.Sprint(c.waiver), matrixOf(r)+" "+kindsOf(r.Problems), c.matrix+" "+c.problems)
	}
	in := inputFor(casesNamed("A", "B", "C"))
	in.Evidence.Roots = []Root{rootOn("shared", android, ios)}
	in.Evidence.Roots[0].Settings.Waivers = []repo.Waiver{{ID: "A"}, {ID: "B", Platform: ios}, {ID: "C", Until: "2020-01-01"}}
	r := judged(t, in)
	equal(t, "a root of both platforms", matrixOf(r)+" "+kindsOf(r.Problems), "A:waived/waived B:missing/waived C:missing/missing expired-waiver")
}

func TestLinkProblems(t *testing.T) {
	cases := casesNamed("TC 1", "TC-2", "TC-3")
	in := inputFor(cases, linkTo("TC 1", android, "passed stale"), linkTo("OLD-TC-2", android, ""), linkTo("TC-33", android, ""), linkTo("tc-3", ios, "stale"))
	in.Cases = cases[:2]
	in.SpecDiff = func(id string, pins []string) string { return "-then: " + pins[0] + "\n+then: " + id + "\n" }
	r := judged(t, in)
	equal(t, "matrix", matrixOf(r), "TC 1:passed/missing TC-2:written/missing")
	equal(t, "problems, of cases in scope", kindsOf(r.Problems), "renamed-id stale unknown-id")
	testenv.WantText(t, r.Problems[0].Message, "OLD-TC-2 is now TC-2")
	testenv.WantText(t, r.Problems[1].Message, "Update the test to match the spec first, then renew the pin (now aaaa1111) with `ctc-mcp pin --id 'TC 1' --write`")
	testenv.WantText(t, r.Problems[1].Message, "-then: 00000000\n+then: TC 1")
	equal(t, "suggestion", r.Problems[2].Suggestions[0], "TC-3")
	equal(t, "verified", r.Summary.Android.Verified, 0)
	equal(t, "a link out of scope is kept, and judged", fmt.Sprint(r.Links[3].CaseID, r.Links[3].Stale), "TC-3true")
	equal(t, "the input is unchanged", in.Evidence.Links[0].Stale, false)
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
		in := inputFor(casesNamed("A"))
		in.Teams, in.Evidence.Roots[0].Settings.Teams, in.Evidence.Roots[1].Settings.Teams = c.filter, c.ofRoots, c.ofRoots
		in.LeftOut = []spec.LeftOut{{Problem: problem.Problem{Kind: "syntax", File: "x.yaml", Line: 3}, WholeFile: true, Teams: c.lost}}
		r := judged(t, in)
		equal(t, name, kindsOf(r.Problems), "unreadable-spec")
		equal(t, name, len(r.Untrusted()) == 1, c.untrusted)
		equal(t, name, strings.Contains(r.Warning, "x.yaml"), c.untrusted)
	}
}

func TestPartialRootWarns(t *testing.T) {
	in := inputFor(casesNamed("A"))
	equal(t, "whole", judged(t, in).Warning, "")
	in.Evidence.Roots[1].Partial, in.Evidence.Roots[1].Scanned = true, []string{"AppTests"}
	testenv.WantText(t, judged(t, in).Warning, "ios (AppTests) was partial, so gaps may be false")
}

func TestSharedUnlinkedTestCountsOnceInAll(t *testing.T) {
	in := inputFor(nil)
	in.Evidence.Roots = []Root{{Tests: map[platform.Platform]TestCount{android: {9, 5, 2}, ios: {9, 3, 2}}}}
	s := judged(t, in).Summary
	equal(t, "android, ios, all", [3]int{*s.Android.UnlinkedTests, *s.IOS.UnlinkedTests, *s.All.UnlinkedTests}, [3]int{5, 3, 6})
	equal(t, "percent of no cases", s.All.Percent, nil)
}

func TestPercentIsRoundedDown(t *testing.T) {
	for fraction, want := range map[[2]int]float64{{4, 11}: 36.3, {2, 3}: 66.6, {9999, 10000}: 99.9, {57, 100}: 57, {3, 3}: 100, {0, 3}: 0} {
		equal(t, fmt.Sprint(fraction), *Percent(fraction[0], fraction[1]), want)
	}
}

func TestGroups(t *testing.T) {
	cases := casesNamed("A", "B", "C", "D")
	cases[0].Priority, cases[1].Priority, cases[2].Priority = "High", spec.P2, spec.P1
	cases[1].Feature, cases[2].Feature, cases[3].Feature = "Sign-In", "sign in", "Album"
	r := judged(t, inputFor(cases, linkTo("C", android, "")))
	for typed, want := range map[string]string{
		"priority": "P1 1/1,P2 0/1,High 0/1,none 0/1,", "Feature": "Album 0/1,chat 0/1,Sign-In 1/2,", "test-type": "none 1/4,", "team": "MM 1/4,", "": "",
	} {
		by, err := ParseGroupBy(typed)
		got := ""
		for _, g := range r.GroupsBy(by) {
			got += fmt.Sprintf("%s %d/%d,", g.Name, g.Summary.Android.Covered, g.Summary.Android.Total)
		}
		equal(t, typed, got, want)
		equal(t, typed, err, nil)
	}
	_, err := ParseGroupBy("taem")
	testenv.WantError(t, err, "the nearest is team")
}

func TestSelectAndSortByNeed(t *testing.T) {
	cases := casesNamed("A", "B", "C", "D", "E", "F", "G")
	cases[0].Status, cases[5].Priority = spec.Manual, spec.P1
	in := inputFor(cases, linkTo("B", android, "passed fresh"), linkTo("C", android, ""), linkTo("D", android, "passed stale"), linkTo("G", android, "failed fresh"))
	in.Platforms = []platform.Platform{android}
	r := judged(t, in)
	for typed, want := range map[string]string{
		"": "GFEDCBA", "covered": "GDCB", "Uncovered": "FE", "stale, failed": "GD", "N/A": "A", "unpinned": "C", "waived": "",
	} {
		selection, err := ParseSelection(registry.SplitValues(typed)...)
		chosen := r.Select(selection)
		SortByNeed(chosen)
		got := ""
		for _, c := range chosen {
			got += c.ID
		}
		equal(t, typed, got, want)
		equal(t, typed, err, nil)
	}
	equal(t, "the report's own order", r.Cases[0].ID, "A")
	_, err := ParseSelection("mising")
	testenv.WantError(t, err, "the nearest is missing")
}

func BenchmarkJudge(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		in := inputFor(nil)
		for i := range size {
			in.Cases = append(in.Cases, casesNamed(fmt.Sprintf("TC-MSG-FUNC-%d", i))...)
		}
		for i := range size * 14 / 10 {
			in.Evidence.Links = append(in.Evidence.Links, linkTo(in.Cases[i/2].ID, platform.All()[i%2], "passed fresh"))
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				judged(b, in)
			}
		})
	}
}

func TestTestsThatTheirRootDoesNotAnswerForAreNamed(t *testing.T) {
	shared, swift := linkTo("A", ios, ""), linkTo("B", ios, "")
	shared.Root, swift.Root = "android", "android"
	in := inputFor(casesNamed("A", "B"), linkTo("A", android, ""), shared, swift)
	in.Evidence.Roots[0] = rootOn("android", android, ios)
	in.Evidence.Roots[0].Settings.Platforms = []platform.Platform{android}
	r := judged(t, in)
	equal(t, "matrix", matrixOf(r), "A:written/missing B:missing/missing")
	equal(t, "warning", r.Warning, "The iOS tests of android (B.kt) are not counted, since platforms in its .ctc.json leaves ios out.")
	equal(t, "judged", [3]bool{r.Links[0].Judged, r.Links[1].Judged, r.Links[2].Judged}, [3]bool{true, false, false})
}
