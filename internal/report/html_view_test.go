package report_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func testStatusFiltersAgreeWithTheReport(browser context.Context, t *testing.T) {
	for _, f := range []fixture{judgeExamples(t), release(t)} {
		p := open(browser, t, f, "")
		for _, word := range coverage.AllConditions() {
			p.goTo("sort=id&status=" + string(word))
			var want []string
			for _, c := range f.Select(coverage.Selection{word}) {
				want = append(want, c.ID)
			}
			wantList(t, string(word), p.rows(), want...)
			wantList(t, "unknown words", p.each("#unknown p", "textContent"))
		}
	}
	f := judgeExamples(t)
	f.Selection = coverage.Selection{coverage.IsStale, coverage.IsFlaky}
	p := open(browser, t, f, "")
	wantList(t, "--status", p.rows(), "TC-AUTH-001-TC02", "TC-MSG-FUNC-001-TC05")
	testenv.WantText(t, p.text("#count"), "2 of 40 cases · status: stale or flaky")
}

func testAChosenPlatform(browser context.Context, t *testing.T) {
	p := open(browser, t, release(t), "status=androidOnly&platform=ios&sort=id")
	wantList(t, "parity with a platform", p.rows(), "maestro", "unsure")
	p.goTo("platform=android")
	wantList(t, "gaps on Android first", p.rows()[:3], "failed", "unsure", "never-runs")
	p.goTo("platform=ios")
	wantList(t, "gaps on iOS first", p.rows(), "manual", "silent", "never-runs", "lost", "maestro", "unsure", "flaky", "stale", "failed")
}

func testTheViewLivesInTheAddress(browser context.Context, t *testing.T) {
	// Only a step holds these words, so they are found only once the packed data is open.
	p := open(browser, t, judgeExamples(t), "q=PAC%C3%8DFIC+seattle&page=99")
	wantList(t, "from the address", p.rows(), "TC-TOUR-001-TC05")
	p.click("#clear")
	p.click("#obstacles .figure")
	wantList(t, "the address", []string{eval[string](p, "location.hash")}, "#status=failed")
	eval[bool](p, "history.back(), true")
	p.await(`document.querySelectorAll("#rows tr").length === 40`)
}

func testATypedAddress(browser context.Context, t *testing.T) {
	f := judgeExamples(t)
	p := open(browser, t, f, "team=mm&status=Uncovered&platform=Android&testType=ui&feature=")
	wantList(t, "in any letter case", p.rows(), "TC-MSG-UI-001-TC02", "TC-MSG-UI-001-TC04")
	testenv.WantText(t, p.text("#tested"), "1 error, 2 warnings")
	testenv.WantText(t, open(browser, t, f, "case=tc-visit-001-tc01").text("#drawer[open]"), "TC-TOUR-001-TC01")
}

func testAnAddressWithUnknownValues(browser context.Context, t *testing.T) {
	p := open(browser, t, judgeExamples(t), "case=TC-AUTH-001")
	testenv.WantText(t, p.shown("#drawer[open]"), "TC-AUTH-001", "This report has no such case")
	p.click("#drawer section button")
	wantList(t, "found instead", p.each("#drawer[open], #rows tr", "tagName"), "TR", "TR", "TR")
	p.goTo("team=Maps&status=constructor&platform=web&owner=me")
	testenv.WantText(t, p.shown("#unknown"), "team “Maps”", "status “constructor”", "platform “web”", "filter “owner”")
	wantList(t, "cases", p.rows())
}

func testTypingIsOneStepInTheHistory(browser context.Context, t *testing.T) {
	p := open(browser, t, judgeExamples(t), "")
	p.goTo("team=MM")
	for range 2 {
		p.click("#search")
		p.press("photo")
		p.await(`location.hash === "#team=MM&q=photo"`)
		eval[bool](p, "history.back(), true")
		p.await(`document.getElementById("search").value === ""`)
		wantList(t, "the view before", []string{eval[string](p, "location.hash")}, "#team=MM")
	}
}

func testSearch(browser context.Context, t *testing.T) {
	evidence := onAndroid()
	evidence.Links = []coverage.Link{{
		Link:   scan.Link{ID: "E", Root: evidence.Roots[0].Name, File: "app/CartTest.kt", Platform: platform.Android, State: scan.Active},
		Result: results.Failed, Failure: "NullPointerException",
	}}
	p := open(browser, t, evaluate(t, []spec.Case{
		{ID: "A", Tags: []string{"smoke"}, Description: "User can’t tap “Send now”"},
		{ID: "B", Description: "The smoke alarm can't ring; now send it"},
		{ID: "C", Extra: map[string]json.RawMessage{"equipment": json.RawMessage(`["Bluetooth lock"]`)}},
		{ID: "D", File: "MM/inbox.yaml", CollectionID: "TC-INBOX", Then: []string{"The `Retry` button shows"}},
		{ID: "E"},
	}, coverage.Input{Evidence: evidence}), "")
	for query, want := range map[string]string{
		"#smoke": "A", "smoke": "A B", "can't": "A B", "can’t": "A B", `"send now"`: "A", "“send now”": "A", "‘alarm’": "B", "send now": "A B",
		"bluetooth": "C", "equipment": "C", "inbox.yaml": "D", "tc–inbox": "D", `"retry button"`: "D", "CartTest.kt": "E", "nullpointer": "E",
		"none": "",
	} {
		wantList(t, query, p.search(query), strings.Fields(want)...)
	}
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

func testPagingByKeyboard(browser context.Context, t *testing.T) {
	f := generated(t, 100, false)
	p := open(browser, t, f, "sort=id")
	eval[bool](p, `document.getElementById("next").focus(), true`)
	p.press(kb.Enter + kb.Enter + kb.Enter)
	if rows := p.rows(); len(rows) != 20 || rows[0] != f.Cases[80].ID {
		t.Errorf("the last page holds %q", rows)
	}
	wantList(t, "the focus", p.each(":focus", "id"), "next")
	const onScreen = `[...document.querySelectorAll("#next, #rows tr:first-child")].map((e) => e.getBoundingClientRect())
		.every((box) => box.top >= 0 && box.bottom <= innerHeight)`
	if !eval[bool](p, onScreen) {
		t.Error("the pager and the first row are not both on the screen")
	}
	eval[bool](p, `document.querySelector("#rows button").focus(), true`)
	p.press(kb.ArrowUp)
	wantList(t, "up, over the top of a page", p.each("tr:has(:focus)", "dataset.id"), f.Cases[79].ID)
	p.press(kb.ArrowDown)
	wantList(t, "down again", p.each("tr:has(:focus)", "dataset.id"), f.Cases[80].ID)
}

func testALongMenu(browser context.Context, t *testing.T) {
	f := generated(t, 150, false)
	for i, c := range f.Cases {
		f.details.Cases[c.ID].RequirementsURL = fmt.Sprint("https://tracker.example.com/browse/MSG-", i)
	}
	p := open(browser, t, f, "requirement=MSG-120")
	wantList(t, "the ticket in the address", p.rows(), f.Cases[120].ID)
	eval[bool](p, `document.querySelector("[name=testType]").focus(), true`)
	p.press(kb.Tab + kb.ArrowDown)
	wantList(t, "the next ticket", p.rows(), f.Cases[121].ID)
}
