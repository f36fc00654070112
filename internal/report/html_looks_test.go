package report_test

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"ctc-mcp/internal/testenv"
)

// sheets prints the page, and counts its sheets of paper.
func (p page) sheets() int {
	p.Helper()
	return len(regexp.MustCompile(`/Type\s*/Page\b`).FindAll(run(p, chromedp.PrintToPDF()), -1))
}

func testPrint(browser context.Context, t *testing.T) {
	f := generated(t, 160, false)
	long := f.details.Cases[f.Cases[0].ID]
	long.Then = slices.Repeat([]string{"One more step"}, 300)
	p := open(browser, t, f, "")
	const lists = `["#rows tr", "#breakdowns .card:first-child li"].map((selector) => String(document.querySelectorAll(selector).length))`
	eval[bool](p, `addEventListener("beforeprint", () => { window.printed = `+lists+`; }), true`)
	p.sheets()
	wantList(t, "rows and teams on paper", eval[[]string](p, "window.printed"), "160", "8")
	wantList(t, "on the screen again", eval[[]string](p, lists), "40", "6")

	p.goTo("case=" + long.ID)
	if n := p.sheets(); n < 4 || n > 6 {
		t.Errorf("a case of 300 steps takes %d sheets", n)
	}
	testenv.WantText(t, p.shown("#drawer[open]"), long.Description)
}

func testTheThemeOutlastsAReload(browser context.Context, t *testing.T) {
	p := open(browser, t, generated(t, 1, false), "")
	defer eval[bool](p, "localStorage.clear(), true")
	const background = `getComputedStyle(document.body).backgroundColor`
	before := eval[string](p, background)
	p.click("#theme")
	chosen := eval[string](p, background)
	p.do(chromedp.Reload())
	p.await(`document.body.dataset.ready`)
	if reloaded := eval[string](p, background); chosen == before || reloaded != chosen {
		t.Errorf("the background went from %s to %s, and is %s after a reload", before, chosen, reloaded)
	}
}

// clipped finds what is wider than its box, or lies beyond the screen. A form's control scrolls its own text.
const clipped = `[...document.querySelectorAll("#page, #page :not(input, select, option)")]
	.filter((e) => e.clientWidth > 0 && e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().right > innerWidth + 1)
	.map((e) => e.tagName + "#" + e.id + "." + e.className)`

func testNothingIsClipped(browser context.Context, t *testing.T) {
	longWords := everywhere(t, strings.Repeat("Unbroken", 12))
	longWords.details.Cases[longWords.Cases[0].ID].RequirementsURL = "https://wiki.example.com/" + strings.Repeat("page", 40)
	for _, f := range []fixture{judgeExamples(t), release(t), longWords, generated(t, 60, true)} {
		p := open(browser, t, f, "")
		p.click("#rows button")
		for _, width := range []int64{320, 390, 900, 1100} {
			p.do(chromedp.EmulateViewport(width, 700))
			wantList(t, fmt.Sprint("clipped at ", width), eval[[]string](p, clipped))
		}
	}
}

func testNoInternalWordsOrBackticks(browser context.Context, t *testing.T) {
	f := release(t)
	f.Filters = map[string]string{"testType": "UI", "collectionId": "TC-MSG"}
	f.details.Cases["stale"].Then = []string{"The `Retry` button shows"}
	p := open(browser, t, f, "status=androidOnly,notRun,notReady,n/a&testType=none&priority=none&case=stale")
	shown := strings.ReplaceAll(p.shown("#page, #drawer, option"), "iOS", "")
	wantList(t, "raw", regexp.MustCompile("`|[a-z]+[A-Z][a-z]+|\\b(none|n/a|written|undefined|unlinked|unpinned|active)\\b").FindAllString(shown, -1))
	wantList(t, "code", p.each(".steps code, .problem code", "textContent"), "ctc-mcp pin --id stale --write", "git fetch --unshallow", "Retry")
}
