package report_test

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/testenv"
)

func testACaseInFull(browser context.Context, t *testing.T) {
	const id = "TC-MSG-FUNC-001-TC05"
	f := judgeExamples(t)
	f.Roots[0].URL, f.Roots[0].Commit, f.Roots[0].Prefix = "https://gitlab.example.com/mobile/android", "abc", "apps/homes"
	f.details.Cases[id].URL = "https://gitlab.example.com/qa/specs/-/blob/def/specs/MM/messaging.yaml#L59"
	p := open(browser, t, f, "case="+id)
	testenv.WantText(t, p.text("#drawer[open]"), "User attaches a file larger than 25 MB", "ConversationTests.swift:48", "fileOf(megabytes = 11)")
	wantList(t, "badges", p.each(".test .badge", "textContent"), "passed", "stale", "passed")
	wantList(t, "what changed", p.each(".finding del", "textContent"), "-then: An error names the 10 MB limit")
	wantList(t, "links", p.each("#drawer a", "href"),
		"https://gitlab.example.com/mobile/android/-/blob/abc/apps/homes/app/src/test/kotlin/com/example/homes/messaging/ConversationTest.kt#L58",
		f.details.Cases[id].URL, "https://tracker.example.com/browse/MSG-42")
	p.goTo("case=TC-MSG-UI-001-TC04")
	testenv.WantText(t, p.shown("#drawer[open]"), "Not counted: the case is not for iOS.")
	p.goTo("case=TC-MSG-FUNC-001-TC07")
	testenv.WantText(t, p.shown("#drawer[open]"), "The waiver says: "+f.Roots[0].Settings.Waivers[0].Reason)
}

func testACaseSaysWhatIsWrong(browser context.Context, t *testing.T) {
	p := open(browser, t, release(t), "")
	for id, want := range map[string][]string{
		"failed":     {"It failed with:", "expected:<1> but was:<2>"},
		"silent":     {"It failed. The results give no message."},
		"flaky":      {"It passed on a retry", "timed out"},
		"stale":      {"revision 00000000", "What changed is not known: run git fetch --unshallow.", "ctc-mcp pin --id stale --write"},
		"never-runs": {"It never runs: it is in no target."},
		"unsure":     {"may have failed", "the results do not have it", "ctc-mcp select --id unsure --platform android"},
		"maestro":    {"Known from the results"},
		"manual":     {"manual pending", "It has not been run.", "manual failed", "Failed on 2026-03-04. The lock stayed shut"},
		"lost":       {"ctc-mcp template lost --platform ios"},
	} {
		p.goTo("case=" + id)
		testenv.WantText(t, p.shown("#drawer[open]"), want...)
	}
}

func testSelectingTextLeavesThePanelOpen(browser context.Context, t *testing.T) {
	p := open(browser, t, judgeExamples(t), "case=TC-MSG-FUNC-001-TC05")
	drag := func(from, to, y float64) {
		p.do(chromedp.MouseEvent("mousePressed", from, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
			chromedp.MouseEvent("mouseMoved", to, y, chromedp.ButtonLeft),
			chromedp.MouseEvent("mouseReleased", to, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
	const inside, outside = 800, 100
	drag(outside, inside, 60)
	drag(inside, outside, 60)
	wantList(t, "after a drag over its edge", p.each("dialog[open]", "id"), "drawer")
	drag(outside, outside, 60)
	p.await(`!location.hash.includes("case=")`)

	y := eval[float64](p, `{
		const id = document.querySelector("#rows td");
		id.scrollIntoView({block: "center"});
		id.getBoundingClientRect().top + id.offsetHeight / 2;
	}`)
	drag(520, 800, y)
	if eval[string](p, "getSelection().toString()") == "" {
		t.Error("the drag selected nothing in the row")
	}
	wantList(t, "after selecting text in a row", p.each("dialog[open]", "id"))
}

func testAwkwardTextStaysText(browser context.Context, t *testing.T) {
	f := everywhere(t, awkward)
	f.Links[0].Failure = awkward
	f.details.Gate = &report.Gate{Failures: []string{awkward}}
	f.details.Delta = &delta.Delta{Base: awkward, Warning: awkward, Lost: []delta.Change{{ID: awkward, Platform: platform.Android}}}
	p := open(browser, t, f, "")
	p.click("#rows button")
	for _, selector := range []string{"#tested", ".group .name", ".tags", ".test b", ".test .excerpt", ".finding pre"} {
		testenv.WantText(t, p.text(selector), awkward)
	}
	for _, selector := range []string{"#reasons > .warning + .warning", "#gate", "#delta", ".example", ".description", "#drawer h2", ".steps", ".problem p"} {
		testenv.WantText(t, p.text(selector), strings.ReplaceAll(awkward, "`", ""))
	}
	wantList(t, "images", p.each("img", "src"))
	wantList(t, "links", p.each(`a[href]:not([href^="#"])`, "href"), "https://gitlab.example.com/mobile/ios", "https://design.example.com/a")
}

func testThePolicyBlocksOtherScripts(browser context.Context, t *testing.T) {
	p := open(browser, t, generated(t, 1, false), "")
	const inject = `document.body.append(Object.assign(document.createElement("script"), {textContent: "window.ran = true"})), "ran" in window`
	if eval[bool](p, inject) {
		t.Error("a script that is not the page's own ran")
	}
	testenv.WantText(t, p.each("meta[http-equiv]", "content")[0], "default-src 'none'")
}
