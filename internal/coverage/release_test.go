package coverage_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/coverage/coveragetest"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func manualRun(outcome results.ManualOutcome, dates string) results.ManualRun {
	return results.ManualRun{ID: "m", Platform: android, Outcome: outcome, Dates: strings.Fields(dates), File: "c.csv", Row: 2}
}

func withManualCase(runs ...results.ManualRun) coverage.Input {
	cases := coveragetest.Cases("A", "M")
	cases[1].Status = spec.Manual
	in := coveragetest.Input(cases, coveragetest.Link("A", android, "passed fresh"))
	in.Platforms, in.Evidence.ManualRuns = []platform.Platform{android}, runs
	return in
}

func TestTheLatestManualRunCounts(t *testing.T) {
	const pass, fail, blank, unknown = results.ManualPass, results.ManualFail, results.ManualBlank, results.ManualUnknown
	const march, april, either = "2026-03-04", "2026-04-03", "2026-03-04 2026-04-03"
	otherRevision := manualRun(pass, april)
	otherRevision.Revision = "00000000"
	type runs = []results.ManualRun
	for name, c := range map[string]struct {
		runs        runs
		since, want string
	}{
		"no row":                         {nil, "", "pending "},
		"no date":                        {runs{manualRun(pass, "")}, "", "passed "},
		"a later pass":                   {runs{manualRun(fail, march), manualRun(pass, april)}, "", "passed "},
		"a later failure":                {runs{manualRun(pass, march), manualRun(fail, april)}, "", "failed "},
		"a later word that is unknown":   {runs{manualRun(pass, march), manualRun(unknown, april)}, "", "pending "},
		"beside a row never filled in":   {runs{manualRun(pass, march), manualRun(blank, "")}, "", "passed "},
		"both on one day":                {runs{manualRun(fail, march), manualRun(pass, march)}, "", "failed ambiguous-date"},
		"a failure under every reading":  {runs{manualRun(fail, ""), manualRun(fail, march), manualRun(pass, march)}, "", "failed ambiguous-date"},
		"another revision":               {runs{manualRun(pass, march), otherRevision}, "", "pending "},
		"on the first day that counts":   {runs{manualRun(pass, march)}, march, "passed "},
		"before it":                      {runs{manualRun(pass, march)}, april, "pending "},
		"a failure before it":            {runs{manualRun(fail, march)}, april, "failed "},
		"either reading is late enough":  {runs{manualRun(pass, either)}, "2026-03-01", "passed "},
		"one reading is too early":       {runs{manualRun(pass, either)}, "2026-04-01", "pending ambiguous-date"},
		"no date, where one is needed":   {runs{manualRun(pass, "")}, march, "pending ambiguous-date"},
		"either reading is the latest":   {runs{manualRun(pass, either), manualRun(fail, "2026-03-01")}, "", "passed "},
		"the reading decides the latest": {runs{manualRun(pass, either), manualRun(fail, "2026-04-01")}, "", "pending ambiguous-date"},
	} {
		for range 2 {
			in := withManualCase(c.runs...)
			in.ManualSince = c.since
			r := coveragetest.Compute(t, in)
			// A later job gets the same from the saved report, without the flag.
			merged := withManualCase()
			merged.Evidence = throughJSON(t, r)
			for _, r := range []*coverage.Report{r, coveragetest.Compute(t, merged)} {
				cell := r.Cases[1].ByPlatform.Android
				testenv.Equal(t, name, string(cell.Manual)+" "+coveragetest.Kinds(r.Problems), c.want)
				testenv.Equal(t, name+" is ready", r.Ready, cell.Manual == coverage.ManualPassed)
				testenv.Equal(t, name+" counts", [2]int{r.Summary.All.Total, r.Manual.Total}, [2]int{1, 1})
			}
			slices.Reverse(c.runs)
		}
	}
}

func TestRowsForNoManualCaseAreProblems(t *testing.T) {
	for id, want := range map[string]string{"NOPE": "No case has the id", "A": "not a manual case"} {
		run := manualRun(results.ManualPass, "")
		run.ID = id
		r := coveragetest.Compute(t, withManualCase(run))
		testenv.WantText(t, r.Problems[0].String(), "c.csv:2: Row 2", want)
		testenv.Equal(t, id, *r.Manual, coverage.ManualFigures{Total: 1, Pending: 1})
	}
}

func TestWhatKeepsAReleaseFromBeingReady(t *testing.T) {
	for name, spoil := range map[string]func(*coverage.Input){
		"nothing":        nil,
		"a partial scan": func(in *coverage.Input) { in.Evidence.Roots[0].Partial = true },
		"a file not scanned": func(in *coverage.Input) {
			in.Evidence.Problems = []problem.Problem{{Kind: scan.KindSkippedFile, File: "A.kt"}}
		},
		"mixed sources":        func(in *coverage.Input) { in.Evidence.Problems = []problem.Problem{{Kind: coverage.KindMixedSources}} },
		"a run that died":      func(in *coverage.Input) { in.Evidence.Problems = []problem.Problem{{Kind: results.KindIncomplete}} },
		"an unreadable spec":   func(in *coverage.Input) { in.LeftOut = []spec.LeftOut{{WholeFile: true}} },
		"a mistyped team":      func(in *coverage.Input) { in.Evidence.Roots[0].Settings.Teams = []string{"MM", "GMT"} },
		"an unmatched failure": func(in *coverage.Input) { in.Evidence.Links[0].UnmatchedFailure = true },
		"no result":            func(in *coverage.Input) { in.Evidence.Links[0].Result = "" },
		"a stale test":         func(in *coverage.Input) { in.Evidence.Links[0].Pins = []string{"00000000"} },
		"no case":              func(in *coverage.Input) { in.Cases = nil },
	} {
		in := withManualCase(manualRun(results.ManualPass, ""))
		if in.GroupBy = coverage.ByTeam; spoil != nil {
			spoil(&in)
		}
		r := coveragetest.Compute(t, in)
		testenv.Equal(t, name, r.Ready, spoil == nil)
		testenv.Equal(t, name+" in a group", slices.ContainsFunc(r.Groups, func(g coverage.Group) bool { return g.Ready }), spoil == nil)
	}
}

func TestGroupsByTicketTagAndCollection(t *testing.T) {
	in := coveragetest.Input(coveragetest.Cases("A", "B", "C"), coveragetest.Link("A", android, "passed"))
	in.Platforms = []platform.Platform{android}
	in.WholeCases = map[string]*spec.Case{
		"A": {CollectionID: "X", RequirementsURL: "https://example.com/browse/AB-12", Tags: []string{"smoke", "Smoke", "chat"}},
		"B": {CollectionID: "X", RequirementsURL: "https://example.com/browse/AB1-2", Tags: []string{"chat"}},
		"C": {CollectionID: "Y"},
	}
	for by, want := range map[coverage.GroupBy][]string{
		coverage.ByRequirement: {"AB-12 1 true", "AB1-2 1 false", "none 1 false"},
		coverage.ByTag:         {"chat 2 false", "smoke 1 true", "none 1 false"},
		coverage.ByCollection:  {"X 2 false", "Y 1 false"},
	} {
		var rows []string
		for _, g := range coveragetest.Compute(t, in).GroupsBy(by) {
			rows = append(rows, fmt.Sprint(g.Name, " ", g.Summary.All.Total, " ", g.Ready))
		}
		testenv.WantRows(t, rows, want)
	}
}

func TestOnlyAPlatformWithResultsHasTestsNotRun(t *testing.T) {
	in := coveragetest.Input(coveragetest.Cases("A", "B"),
		coveragetest.Link("A", android, "passed"), coveragetest.Link("B", android, ""), coveragetest.Link("B", ios, ""))
	in.Evidence.Links[0].Flaky = true
	in.Evidence.Results = &coverage.Ledger{Files: 1, Total: 1, Linked: 1, Roots: map[string][]platform.Platform{"android": {android}}}
	in.Evidence = throughJSON(t, coveragetest.Compute(t, in))
	s := coveragetest.Compute(t, in).Summary
	testenv.Equal(t, "not run", [3]int{s.Android.NotRun, s.IOS.NotRun, s.All.NotRun}, [3]int{1, 0, 1})
	testenv.Equal(t, "flaky", [3]int{s.Android.Flaky, s.IOS.Flaky, s.All.Flaky}, [3]int{1, 0, 1})
}
