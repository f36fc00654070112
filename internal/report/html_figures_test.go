package report_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

// savedReport is what a script would read of the JSON report. It shares no rule with the code under test.
type savedReport struct {
	Summary map[string]map[string]any
	Parity  map[string]int
	Cases   []savedCase
	Delta   struct {
		Lost, Gained, NewlyStale, NewlyFailed []struct{ ID, Platform string }
	}
	// specs has the tickets and tags, which the report's cases leave out.
	specs map[string]*spec.Case
}

type savedCase struct {
	ID, Team, Feature, Priority string
	ByPlatform                  map[string]savedCell
}

type savedCell struct {
	Status, Manual                                   string
	Stale, Flaky, NotRun, Unpinned, UnmatchedFailure bool
}

func (c savedCell) counts() bool { return c.Status != "" && c.Status != "n/a" && c.Status != "waived" }
func (c savedCell) covered() bool {
	return c.Status == "passed" || c.Status == "failed" || c.Status == "written"
}

// is says whether the case meets a status filter, on one platform or, with none, on all.
func (c savedCase) is(status, on string) bool {
	met := map[string]bool{}
	for name, cell := range c.ByPlatform {
		if on != "" && name != on {
			continue
		}
		for word, holds := range map[string]bool{
			cell.Status: true, "stale": cell.Stale, "flaky": cell.Flaky, "notRun": cell.NotRun, "unpinned": cell.Unpinned,
			"unmatchedFailure": cell.UnmatchedFailure, "counted": cell.counts(), "uncovered": cell.counts() && !cell.covered(),
			"pending": cell.Manual == "pending", "manualPassed": cell.Manual == "passed", "manualFailed": cell.Manual == "failed",
			"needsWork": cell.counts() && (cell.Status != "passed" || cell.Stale || cell.UnmatchedFailure),
		} {
			met[word] = met[word] || holds
		}
	}
	met["covered"], met["verified"] = met["counted"] && !met["uncovered"], met["counted"] && !met["needsWork"]
	met["unverified"], met["notReady"] = met["covered"] && met["needsWork"], met["needsWork"] || met["pending"] || met["manualFailed"]
	if android, ios := c.ByPlatform["android"], c.ByPlatform["ios"]; android.counts() && ios.counts() {
		a, i := android.covered(), ios.covered()
		met["shared"], met["both"], met["androidOnly"], met["iosOnly"], met["neither"] = true, a && i, a && !i, !a && i, !a && !i
	}
	return met[status]
}

func (r *savedReport) lets(c savedCase, key string, view url.Values) bool {
	switch value := view.Get(key); key {
	case "status":
		return c.is(value, view.Get("platform"))
	case "team":
		return c.Team == value
	case "feature":
		return c.Feature == value
	case "priority":
		return cmp.Or(c.Priority, "none") == value || value == "P1 or higher" && (c.Priority == "P0" || c.Priority == "P1")
	case "requirement":
		return strings.HasSuffix(r.specs[c.ID].RequirementsURL, "/"+value)
	case "tag":
		return slices.Contains(r.specs[c.ID].Tags, value)
	case "change":
		kind, on, _ := strings.Cut(strings.ToLower(value), " on ")
		lists := map[string][]struct{ ID, Platform string }{
			"lost": r.Delta.Lost, "gained": r.Delta.Gained, "newly stale": r.Delta.NewlyStale, "newly failed": r.Delta.NewlyFailed,
		}
		return slices.Contains(lists[kind], struct{ ID, Platform string }{c.ID, on})
	default:
		return key == "platform"
	}
}

func (r *savedReport) ids(view url.Values) []string {
	var ids []string
	for _, c := range r.Cases {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(view)), func(key string) bool { return !r.lets(c, key, view) }) {
			ids = append(ids, c.ID)
		}
	}
	return slices.Sorted(slices.Values(ids))
}

// stated gives the report's own figure for a view, if it has one.
func (r *savedReport) stated(view url.Values) (int, bool) {
	status, scope := view.Get("status"), cmp.Or(view.Get("platform"), "all")
	if view.Encode() != "status="+status && view.Encode() != "platform="+scope+"&status="+status {
		return 0, false
	}
	if n, ok := r.Summary[scope][strings.Replace(status, "counted", "total", 1)].(float64); ok {
		return int(n), true
	}
	n, ok := r.Parity[status]
	return n, ok
}

// clickedFigure is a figure on the page, with the cases that a click on it listed.
type clickedFigure struct {
	Text, View string
	Listed     []string
}

const clickEveryFigure = `(selector) => [...document.querySelectorAll(selector)].map((figure) => {
	const listed = [], next = document.getElementById("next");
	figure.click();
	for (let more = figure.href; more; next.click()) {
		listed.push(...[...document.querySelectorAll("#rows tr")].map((row) => row.dataset.id));
		more = next.getAttribute("aria-disabled") === "false";
	}
	return {text: figure.textContent || figure.title, view: figure.dataset.view, listed: listed.sort()};
})`

// numbersThatLeadNowhere passes over names, and what counts no cases: the inputs, tests with no marker, and earlier coverage.
const numbersThatLeadNowhere = `[...document.querySelectorAll(":is(#verdict, #obstacles, #delta, #platforms, #tickets, #gaps) *")]
	.filter((e) => !e.closest(".figure, .note, .group-link, .case-link, #delta-title"))
	.flatMap((e) => [...e.childNodes].filter((n) => n instanceof Text && /\d/.test(n.data)).map((n) => n.data))`

func testEveryFigureLeadsToItsCases(browser context.Context, t *testing.T) {
	selected, byTag := judgeExamples(t), release(t)
	selected.Selection, byTag.GroupBy = coverage.Selection{coverage.IsStale}, coverage.ByTag
	for _, f := range []fixture{selected, byTag, generated(t, 70, false)} {
		p := open(browser, t, f, "")
		f.Selection = nil
		saved := &savedReport{specs: f.details.Cases}
		testenv.OK(t, json.Unmarshal([]byte(f.render(t, report.FormatJSON)), saved))
		// The whole page, then the bars that the platform switch draws anew.
		for _, scope := range []struct{ view, selector string }{
			{"sort=id", ".figure"}, {"platform=android", "#gaps .figure"}, {"platform=ios", "#gaps .figure"},
		} {
			p.goTo(scope.view)
			eval[bool](p, `document.querySelectorAll(".more").forEach((more) => more.click()), true`)
			wantList(t, "numbers that lead nowhere", eval[[]string](p, numbersThatLeadNowhere))
			figures := eval[[]clickedFigure](p, fmt.Sprintf("(%s)(%q)", clickEveryFigure, scope.selector))
			if len(figures) < 30 {
				t.Errorf("only %d figures at %s", len(figures), scope.view)
			}
			for _, figure := range figures {
				checkFigure(t, saved, figure)
			}
		}
	}
}

func checkFigure(t *testing.T, saved *savedReport, figure clickedFigure) {
	t.Helper()
	view := testenv.Must(url.ParseQuery(figure.View))
	ids := saved.ids(view)
	wantList(t, figure.Text+" at "+figure.View, figure.Listed, ids...)
	if n, ok := saved.stated(view); ok && n != len(ids) {
		t.Errorf("%s lists %d cases, and the report says %d", figure.View, len(ids), n)
	}
	want := strconv.Itoa(len(ids))
	if strings.HasSuffix(figure.Text, "%") {
		view.Set("status", "counted")
		want = fmt.Sprintf("%.1f%%", float64(len(ids)*1000/len(saved.ids(view)))/10)
	}
	if number, _, _ := strings.Cut(figure.Text, " "); number != want {
		t.Errorf("the figure for %s reads %q, want %s", figure.View, figure.Text, want)
	}
}

func testBars(browser context.Context, t *testing.T) {
	cases := []spec.Case{{ID: "A", Team: "Home Tours"}, {ID: "B", Team: "MM", Priority: spec.P1}, {ID: "C", Team: "home-tours"}}
	p := open(browser, t, evaluate(t, cases, coverage.Input{Evidence: onAndroid()}), "")
	p.click(".group-link")
	wantList(t, "both spellings of a team", p.rows(), "A", "C")

	p = open(browser, t, judgeExamples(t), "")
	p.click(`#platforms .bar [data-tone="failed"]`)
	wantList(t, "a piece of a bar", p.rows(), "TC-MSG-FUNC-001-TC03")
	p.click("#clear")
	p.click(`.group [data-tone="stale"] a`)
	wantList(t, "a team's stale case", p.rows(), "TC-MSG-FUNC-001-TC05")
	const priorities = "#breakdowns .card:last-child .percent"
	wantList(t, "all", p.each(priorities, "textContent"), "87.5%", "25.0%", "0.0%")
	p.click(`#scope [value="android"]`)
	wantList(t, "Android", p.each(priorities, "textContent"), "93.7%", "33.3%", "50.0%")
}
