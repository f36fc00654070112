package report_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func TestDashboard(t *testing.T) {
	browser := startBrowser(t)
	for name, test := range map[string]func(context.Context, *testing.T){
		"headline":        testHeadline,
		"counts":          testEachCountLeadsToThatManyCases,
		"bars":            testBars,
		"statuses":        testStatusFiltersAgreeWithTheVerdict,
		"address":         testTheViewLivesInTheAddress,
		"typed address":   testATypedAddress,
		"keyboard":        testKeyboard,
		"case":            testACaseInFull,
		"pages and print": testPagesAndPrint,
		"awkward text":    testAwkwardTextStaysText,
		"policy":          testThePolicyBlocksOtherScripts,
		"looks":           testThemesAndNarrowScreens,
		"no case":         testNoCase,
	} {
		t.Run(name, func(t *testing.T) { test(browser, t) })
	}
}

func wantList(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func testHeadline(browser context.Context, t *testing.T) {
	p := open(browser, t, judgeExamples(t), "")
	wantList(t, "figures", p.each(".figure", "textContent"), "50.0% 18 of 36", "15 of 36", "18 of 34", "62.8%", "60.0%")
	wantList(t, "beside the percentage", p.each("#headline .flags button", "textContent"), "1 failed", "1 stale", "1 waived")
	wantList(t, "problems", p.each(".problem code", "textContent"), "unknown-id", "stale", "renamed-id")
	wantList(t, "requests", eval[[]string](p, `performance.getEntriesByType("resource").map((e) => e.name)`))
}

func testEachCountLeadsToThatManyCases(browser context.Context, t *testing.T) {
	p := open(browser, t, judgeExamples(t), "")
	pairs := eval[[][]int](p, `[...document.querySelectorAll("#headline button, #platforms button")].map((button) => {
		button.click();
		return [parseInt(button.textContent), document.querySelectorAll("#rows tr").length];
	})`)
	if len(pairs) < 30 {
		t.Errorf("only %d counts can be clicked", len(pairs))
	}
	for i, pair := range pairs {
		if pair[0] != pair[1] {
			t.Errorf("count %d says %d, and lists %d cases", i, pair[0], pair[1])
		}
	}
}

func testBars(browser context.Context, t *testing.T) {
	cases := []spec.Case{{ID: "A", Team: "Home Tours"}, {ID: "B", Team: "MM", Priority: spec.P1}, {ID: "C", Team: "home-tours"}}
	p := open(browser, t, evaluate(t, cases, coverage.Input{Evidence: onAndroid()}), "")
	p.click(".group")
	wantList(t, "both spellings of a team", p.rows(), "A", "C")

	p = open(browser, t, judgeExamples(t), "")
	const priorities = "#breakdowns .card:last-child .group b"
	wantList(t, "all", p.each(priorities, "textContent"), "87.5%", "25.0%", "0.0%")
	p.click(`#scope [value="android"]`)
	wantList(t, "Android", p.each(priorities, "textContent"), "93.7%", "33.3%", "50.0%")
}

func testStatusFiltersAgreeWithTheVerdict(browser context.Context, t *testing.T) {
	f := judgeExamples(t)
	p := open(browser, t, f, "")
	for _, word := range append(coverage.Statuses(), "covered", "uncovered", "stale", "unpinned", "verified", "unverified", "androidOnly") {
		eval[string](p, fmt.Sprintf(`location.hash = "sort=id&status=%s"`, word))
		p.await(fmt.Sprintf(`document.querySelector("[name=status]").value === %q`, word))
		var want []string
		for _, c := range f.Select(testenv.Must(coverage.ParseSelection(string(word)))) {
			want = append(want, c.ID)
		}
		wantList(t, string(word), p.rows(), want...)
	}
}

func testTheViewLivesInTheAddress(browser context.Context, t *testing.T) {
	// Only a step holds these words, so they are found only once the packed data is open.
	p := open(browser, t, judgeExamples(t), "q=PAC%C3%8DFIC+seattle&platform=nonsense&page=99")
	wantList(t, "from the address", p.rows(), "TC-TOUR-001-TC05")
	p.click("#clear")
	p.click(`#headline .flags button`)
	if got := eval[string](p, "location.hash"); got != "#status=failed" {
		t.Errorf("the address ends in %s", got)
	}
	eval[bool](p, "history.back(), true")
	p.await(`document.querySelectorAll("#rows tr").length === 40`)
}

func testATypedAddress(browser context.Context, t *testing.T) {
	f := judgeExamples(t)
	p := open(browser, t, f, "team=mm&status=Uncovered&platform=Android&testType=ui&feature=")
	wantList(t, "in any letter case", p.rows(), "TC-MSG-UI-001-TC02", "TC-MSG-UI-001-TC04")
	testenv.WantText(t, p.text("#facts"), "1 error, 2 warnings")
	testenv.WantText(t, open(browser, t, f, "case=tc-visit-001-tc01").text("#drawer[open]"), "TC-TOUR-001-TC01")
	testenv.WantText(t, open(browser, t, f, "case=TC-MSG-UI-001-TC04").text("#drawer[open]"), "Not counted: the case is not for iOS.")
}

func testKeyboard(browser context.Context, t *testing.T) {
	p := open(browser, t, judgeExamples(t), "sort=id")
	// chromedp types the slash too, though the page cancels that key.
	p.press("/" + kb.Backspace + "auth-001")
	wantList(t, "found", p.rows(), "TC-AUTH-001-TC01", "TC-AUTH-001-TC02", "TC-AUTH-001-TC03")
	p.press(strings.Repeat(kb.Tab, len(p.each("#filters select", "name"))+1) + kb.ArrowDown + kb.Enter)
	testenv.WantText(t, p.text("#drawer[open] h2"), "Wrong password")
	p.press(kb.Escape)
	p.await(`document.activeElement.closest("tr")?.dataset.id === "TC-AUTH-001-TC02" && !location.hash.includes("case=")`)
}

func testACaseInFull(browser context.Context, t *testing.T) {
	const id = "TC-MSG-FUNC-001-TC05"
	f := judgeExamples(t)
	f.Roots[0].URL, f.Roots[0].Commit, f.Roots[0].Prefix = "https://gitlab.example.com/mobile/android", "abc", "apps/homes"
	f.details.Cases[id].URL = "https://gitlab.example.com/qa/specs/-/blob/def/specs/MM/messaging.yaml#L59"
	p := open(browser, t, f, "case="+id)
	testenv.WantText(t, p.text("#drawer[open]"), "User attaches a file larger than 25 MB", "ConversationTests.swift:48", "fileOf(megabytes = 11)")
	wantList(t, "badges", p.each(".test .badge", "textContent"), "active", "passed", "stale", "active", "passed")
	wantList(t, "what changed", p.each(".change del", "textContent"), "-then: An error names the 10 MB limit")
	wantList(t, "links", p.each("#drawer a", "href"), f.details.Cases[id].URL, "https://tracker.example.com/browse/MSG-42",
		"https://gitlab.example.com/mobile/android/-/blob/abc/apps/homes/app/src/test/kotlin/com/example/homes/messaging/ConversationTest.kt#L58")
}

func testPagesAndPrint(browser context.Context, t *testing.T) {
	f := generated(t, 120, false)
	p := open(browser, t, f, "sort=id&page=2")
	p.click("#next")
	if rows := p.rows(); len(rows) != 20 || rows[0] != f.Cases[100].ID {
		t.Errorf("the last page holds %q", rows)
	}
	if printed := eval[int](p, `dispatchEvent(new Event("beforeprint")), document.querySelectorAll("#rows tr").length`); printed != 120 {
		t.Errorf("%d rows would be printed", printed)
	}
}

func testAwkwardTextStaysText(browser context.Context, t *testing.T) {
	p := open(browser, t, everywhere(t, awkward), "")
	p.click("#rows button")
	for _, selector := range []string{"#facts", "#warnings", ".name", ".description", "#drawer h2", ".steps", ".test .excerpt", ".problem"} {
		testenv.WantText(t, p.text(selector), awkward)
	}
	wantList(t, "images", p.each("img", "src"))
	wantList(t, "links", p.each("a", "href"), "https://design.example.com/a")
}

func testThePolicyBlocksOtherScripts(browser context.Context, t *testing.T) {
	p := open(browser, t, generated(t, 1, false), "")
	const inject = `document.body.append(Object.assign(document.createElement("script"), {textContent: "window.ran = true"})), "ran" in window`
	if eval[bool](p, inject) {
		t.Error("a script that is not the page's own ran")
	}
	testenv.WantText(t, p.each("meta[http-equiv]", "content")[0], "default-src 'none'")
}

func testThemesAndNarrowScreens(browser context.Context, t *testing.T) {
	p := open(browser, t, judgeExamples(t), "")
	const background = `getComputedStyle(document.body).backgroundColor`
	before := eval[string](p, background)
	p.click("#theme")
	if after := eval[string](p, background); after == before {
		t.Errorf("the background stays %s", after)
	}
	for _, width := range []int64{320, 900} {
		p.do(chromedp.EmulateViewport(width, 700))
		wantList(t, fmt.Sprint("cut off at ", width), eval[[]string](p, `[...document.querySelectorAll(".card, .badge, select")]
			.filter((e) => e.getBoundingClientRect().right > document.querySelector("main").getBoundingClientRect().right + 1).map((e) => e.textContent)`))
	}
}

func testNoCase(browser context.Context, t *testing.T) {
	p := open(browser, t, generated(t, 0, false), "")
	shown := eval[string](p, "document.body.innerText")
	testenv.WantText(t, shown, "no case counts here", "No case matches.")
	if strings.Contains(shown, "%") || strings.Contains(shown, "Warning") {
		t.Errorf("got\n%s", shown)
	}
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
