package report_test

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

// TestDashboard has the tests of the files html_*_test.go share one browser.
func TestDashboard(t *testing.T) {
	browser := startBrowser(t)
	for name, test := range map[string]func(context.Context, *testing.T){
		"not ready":       testNotReady,
		"ready":           testReady,
		"no case":         testNoCase,
		"comparison":      testComparison,
		"figures":         testEveryFigureLeadsToItsCases,
		"bars":            testBars,
		"statuses":        testStatusFiltersAgreeWithTheReport,
		"platform":        testAChosenPlatform,
		"address":         testTheViewLivesInTheAddress,
		"typed address":   testATypedAddress,
		"unknown address": testAnAddressWithUnknownValues,
		"long menu":       testALongMenu,
		"history":         testTypingIsOneStepInTheHistory,
		"search":          testSearch,
		"keyboard":        testKeyboard,
		"paging":          testPagingByKeyboard,
		"case":            testACaseInFull,
		"findings":        testACaseSaysWhatIsWrong,
		"selecting":       testSelectingTextLeavesThePanelOpen,
		"print":           testPrint,
		"theme":           testTheThemeOutlastsAReload,
		"narrow":          testNothingIsClipped,
		"words":           testNoInternalWordsOrBackticks,
		"awkward text":    testAwkwardTextStaysText,
		"policy":          testThePolicyBlocksOtherScripts,
	} {
		t.Run(name, func(t *testing.T) { test(browser, t) })
	}
}

// release gives a report with a case for each thing that the examples lack, compared with an earlier one.
func release(t testing.TB) fixture {
	t.Helper()
	cases := []spec.Case{
		{ID: "failed", Priority: "P0"}, {ID: "flaky", Priority: spec.P1}, {ID: "lost", Priority: spec.P1}, {ID: "maestro"},
		{ID: "manual", Status: spec.Manual}, {ID: "never-runs", Priority: "P0"}, {ID: "silent"}, {ID: "stale"}, {ID: "unsure"},
	}
	for i := range cases {
		c := &cases[i]
		c.Description, c.Team, c.Feature, c.Tags = "A case that is "+c.ID, "MM", "chat", []string{"smoke", c.ID}
		c.RequirementsURL = fmt.Sprint("https://tracker.example.com/browse/MSG-", i/3)
	}
	link := func(id string, p platform.Platform, l coverage.Link) coverage.Link {
		l.ID, l.Root, l.Platform, l.Test, l.State = id, string(p), p, "test "+id, cmp.Or(l.State, scan.Active)
		return l
	}
	var earlier []coverage.Link
	for _, p := range platform.All() {
		earlier = append(earlier, link("lost", p, coverage.Link{}), link("failed", p, coverage.Link{Result: results.Passed}))
	}
	in := coverage.Input{Source: spec.Source{Kind: spec.FromDir}, SpecDiff: func(string, []string) (string, string) {
		return "", "What changed is not known: run `git fetch --unshallow`."
	}}
	in.Evidence = coverage.Evidence{Roots: []coverage.Root{rootOn(platform.Android), rootOn(platform.IOS)}, Links: earlier}
	before := evaluate(t, cases, in)

	in.Evidence.Roots[0].CommittedAt = time.Date(2026, 3, 3, 17, 5, 0, 0, time.UTC)
	in.Evidence.Results = &coverage.Ledger{
		Files: 2, Total: 7, Linked: 6, Unmatched: 1, Named: platform.All(), RanAt: time.Date(2026, 3, 4, 9, 0, 0, 0, time.UTC),
	}
	in.Evidence.ManualRuns = []results.ManualRun{
		{ID: "manual", Platform: platform.IOS, Outcome: results.ManualFail, Dates: []string{"2026-03-04"}, Note: "The lock stayed shut"},
	}
	in.Evidence.Links = []coverage.Link{
		link("failed", platform.Android, coverage.Link{Result: results.Failed, Failure: "expected:<1> but was:<2>"}),
		link("failed", platform.IOS, coverage.Link{Result: results.Passed}),
		link("flaky", platform.IOS, coverage.Link{Result: results.Passed, Flaky: true, Failure: "timed out"}),
		link("maestro", platform.Android, coverage.Link{Result: results.Passed, Via: coverage.ViaResult}),
		link("never-runs", platform.IOS, coverage.Link{Link: scan.Link{State: scan.Disabled, Reason: "it is in no target"}}),
		link("silent", platform.IOS, coverage.Link{Result: results.Failed}),
		link("stale", platform.IOS, coverage.Link{Link: scan.Link{Pins: []string{"00000000"}}, Result: results.Passed}),
		link("unsure", platform.Android, coverage.Link{UnmatchedFailure: true}),
	}
	f := evaluate(t, cases, in)
	f.details.Delta = delta.Between(before.Report, f.Report, true)
	f.details.Delta.Base, f.details.Delta.NewUnlinkedTests = strings.Repeat("3f9c21aa", 5), 2
	f.details.Gate = &report.Gate{Failures: []string{"1 case is lost, and `--fail-on` names that."}}
	return f
}

func testNotReady(browser context.Context, t *testing.T) {
	p := open(browser, t, judgeExamples(t), "")
	wantList(t, "answer", p.each("h1", "textContent"), "Not ready to release")
	wantList(t, "obstacles", p.each("#obstacles .figure", "textContent"), "1 failed", "1 P1", "1 stale", "1 flaky (does not block)", "1 P1",
		"2 not run", "1 P1", "1 waiting for a manual run", "18 with no working test", "2 P1")
	wantList(t, "problems", p.each(".problem .kind", "textContent"), "Unknown id", "Stale", "Renamed id")
	wantList(t, "requests", eval[[]string](p, `performance.getEntriesByType("resource").map((e) => e.name)`))
	for _, width := range []int64{1280, 390} {
		p.do(chromedp.EmulateViewport(width, 720))
		if !eval[bool](p, `document.getElementById("obstacles").getBoundingClientRect().bottom <= innerHeight`) {
			t.Errorf("at %d px, the reasons are not all on the first screen", width)
		}
	}
	p.click("#obstacles .case-link")
	testenv.WantText(t, p.text("#drawer[open]"), "TC-MSG-FUNC-001-TC03", "expected:<[First, Second]> but was:<[Second, First]>")
}

func testReady(browser context.Context, t *testing.T) {
	evidence := onAndroid()
	evidence.Links = []coverage.Link{{
		Link: scan.Link{ID: "A", Root: evidence.Roots[0].Name, Platform: platform.Android, State: scan.Active}, Result: results.Passed,
	}}
	cases := []spec.Case{{ID: "A", RequirementsURL: "MSG-1"}, {ID: "B", RequirementsURL: "MSG-2", Status: spec.Draft}}
	f := evaluate(t, cases, coverage.Input{Evidence: evidence})
	f.details.Gate = &report.Gate{}
	p := open(browser, t, f, "")
	wantList(t, "answer", p.each("h1, #gate, .ticket .badge", "textContent"), "Ready to release", "The gate passed.", "Ready", "Not counted")

	evidence.Roots[0].Partial = true
	p = open(browser, t, evaluate(t, cases, coverage.Input{Evidence: evidence}), "")
	wantList(t, "a partial scan", p.each("h1, .ticket .badge", "textContent"), "Not ready to release", "Not ready", "Not counted")
	testenv.WantText(t, p.shown("#answer"), "Only part of the source was scanned", "(in part)")
}

func testNoCase(browser context.Context, t *testing.T) {
	shown := open(browser, t, generated(t, 0, false), "").shown("body")
	testenv.WantText(t, shown, "Not ready to release", "No case counts here", "No case matches.")
	if strings.Contains(shown, "%") || strings.Contains(shown, "Warning") {
		t.Errorf("got\n%s", shown)
	}
}

func testComparison(browser context.Context, t *testing.T) {
	p := open(browser, t, release(t), "")
	testenv.WantText(t, p.shown("#delta"), "Since 3f9c21aa\n", "Android: 2 → 3 covered", "2 new tests with no marker", "passed → failed")
	wantList(t, "changes", p.each("#delta h3", "textContent"), "1 lost on Android", "1 lost on iOS", "1 newly failed on Android",
		"1 newly failed on iOS", "1 newly stale on iOS", "1 gained on Android", "3 gained on iOS")
	testenv.WantText(t, p.shown("#gate"), "The gate failed.", "1 case is lost")
	testenv.WantText(t, p.shown("#tested"), "android at 01234567", "committed 2026-03-03 17:05 UTC", "7 in 2 files, run 2026-03-04 09:00 UTC",
		"6 from marked tests, 1 from no known test")
}

// BenchmarkDashboard times, in the browser, a keystroke in the search of 10,000 cases up to the end of layout.
func BenchmarkDashboard(b *testing.B) {
	p := open(startBrowser(b), b, generated(b, 10_000, true), "")
	loaded := eval[float64](p, "performance.now()")
	queries := []string{"e", "tc-gen-1", "team3 a", "no such words", ""}
	total, n := 0.0, 0
	for ; b.Loop(); n++ {
		total += eval[float64](p, fmt.Sprintf(`{
			const search = document.getElementById("search"), start = performance.now();
			search.value = %q;
			search.dispatchEvent(new Event("input"));
			document.body.offsetHeight;
			performance.now() - start;
		}`, queries[n%len(queries)]))
	}
	b.ReportMetric(total/float64(n), "ms/keystroke")
	b.ReportMetric(loaded, "ms/load")
}
