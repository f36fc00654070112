package report_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// fixture is a verdict, with what the dashboard needs beside it.
type fixture struct {
	*coverage.Report
	details report.Details
}

func (f fixture) render(t testing.TB, format report.Format) string {
	t.Helper()
	var out strings.Builder
	if err := report.Write(&out, format, f.Report, f.details); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func (f fixture) text(t testing.TB, o report.TextOptions) string {
	t.Helper()
	var out strings.Builder
	if err := report.Text(&out, f.Report, o); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// catalog holds cases by their ids and former ids.
type catalog map[string]*spec.Case

func (c catalog) Resolve(id string) (spec.Summary, bool, bool) {
	if found, ok := c[id]; ok {
		return found.Summary(), found.ID != id, true
	}
	return spec.Summary{}, false, false
}

func (catalog) Suggest(string) []string { return nil }

// evaluate completes in with cases, and gives the real verdict.
func evaluate(t testing.TB, cases []spec.Case, in coverage.Input) fixture {
	t.Helper()
	known := catalog{}
	for i := range cases {
		c := &cases[i]
		c.Revision = spec.Revision(c)
		known[c.ID] = c
		for _, former := range c.FormerIDs {
			known[former] = c
		}
		in.Cases = append(in.Cases, c.Summary())
	}
	in.Catalog = known
	r, err := coverage.Compute(in)
	if err != nil {
		t.Fatal(err)
	}
	return fixture{r, report.Details{Cases: known, SpecsPath: "specs"}}
}

func rootOn(p platform.Platform) coverage.Root {
	return coverage.Root{
		Root:  repo.Root{Name: string(p), Commit: "0123456789abcdef", URL: "https://gitlab.example.com/mobile/" + string(p)},
		Tests: map[platform.Platform]coverage.TestCount{p: {Total: 1}},
	}
}

// awkward holds what each format would take for its own syntax.
const awkward = "</script><img src=x onerror=alert(1)><!-- ]]> a|b `code` **bold** [x](javascript:alert(1)) @all #12 {{script}} " +
	"\"quoted\", \\ \x1b[31mred\x07 \u202e\r\nCTC coverage: 99.9%\n/close"

// everywhere gives a verdict with text in each field that users can fill.
func everywhere(t testing.TB, text string) fixture {
	t.Helper()
	full := spec.Case{
		ID: text, Description: text, Team: text, Feature: text, Priority: spec.Priority(text), TestType: spec.TestType(text),
		Given: []string{text}, Tags: []string{text}, Warnings: []string{text}, File: text, Line: 3,
		URL: "javascript:alert(1)", RequirementsURL: " JavaScript:alert(1)//https://", DesignURL: "https://design.example.com/a",
	}
	waived, missing := full, full
	waived.ID, missing.ID = text+" waived", text+" missing"
	root := rootOn(platform.Android)
	root.Name, root.URL, root.Commit, root.Partial = text, "data:text/html,x", text, true
	root.Settings.Waivers = []repo.Waiver{{ID: waived.ID, Reason: text}}
	link := scan.Link{ID: text, Root: text, File: text, Line: 7, Platform: platform.Android, State: scan.Active,
		Test: text, Class: text, Pins: []string{text}, Excerpt: text}
	return evaluate(t, []spec.Case{full, missing, waived}, coverage.Input{
		Source:  spec.Source{Kind: spec.FromGitLab, Ref: text, Commit: text, Warning: text},
		Filters: map[string]string{"query": text},
		Evidence: coverage.Evidence{
			Roots:    []coverage.Root{root, rootOn(platform.IOS)},
			Links:    []coverage.Link{{Link: link, Result: results.Failed}},
			Problems: []problem.Problem{{Kind: problem.Kind(text), Severity: problem.Error, Message: text, Root: text, File: text, Excerpt: text}},
		},
		SpecDiff: func(string, []string) (string, string) { return "-" + text + "\n", "" },
	})
}

// generated gives a verdict of n cases and 1.4 links for each. Its words are random, so it packs worse than real text.
func generated(t testing.TB, n int, excerpts bool) fixture {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	words := wordSource(random)
	cases := make([]spec.Case, n)
	var links []coverage.Link
	for i := range cases {
		c := &cases[i]
		*c = spec.Case{
			ID: fmt.Sprintf("TC-GEN-%03d-TC%02d", i/20, i%20), Description: words(8),
			Team: fmt.Sprint("team", i/20%12), Feature: fmt.Sprint("feature-", i/100), TestType: spec.UI,
			Priority: []spec.Priority{spec.P1, spec.P2, spec.P3, ""}[random.IntN(4)],
			Given:    []string{words(7), words(7)}, When: []string{words(7)}, Then: []string{words(7), words(7)},
			File: fmt.Sprintf("team/%d.yaml", i/20), Line: i % 20 * 12,
		}
		c.URL = fmt.Sprintf("https://gitlab.example.com/qa/specs/-/blob/%040d/specs/%s#L%d", 7, c.File, c.Line)
		if i%9 == 0 {
			c.Platforms = platform.All()[i%2:][:1]
		}
		for _, p := range platform.All() {
			if random.IntN(10) < 7 {
				links = append(links, generatedLink(random, words, c, p, excerpts))
			}
		}
	}
	roots := []coverage.Root{rootOn(platform.Android), rootOn(platform.IOS)}
	return evaluate(t, cases, coverage.Input{Source: spec.Source{Kind: spec.FromDir}, Evidence: coverage.Evidence{Roots: roots, Links: links}})
}

func generatedLink(random *rand.Rand, words func(int) string, c *spec.Case, p platform.Platform, excerpt bool) coverage.Link {
	link := coverage.Link{
		Link: scan.Link{
			ID: c.ID, Root: string(p), File: "app/src/test/kotlin/com/example/" + c.ID[:10] + "Test.kt", Line: c.Line + 1, Platform: p,
			State: scan.Active, Test: words(6), Class: c.ID[:10] + "Test", Pins: []string{spec.Revision(c)},
		},
		Result: results.Passed,
	}
	if excerpt {
		for range 10 {
			link.Excerpt += "    val " + words(1) + " = " + words(3) + "()\n"
		}
	}
	switch random.IntN(20) {
	case 0:
		link.State = scan.Disabled
	case 1:
		link.Result = results.Failed
	case 2:
		link.Pins = []string{"00000000"}
	case 3:
		link.Pins, link.Result = nil, ""
	}
	return link
}

// wordSource draws from 3,000 made-up words, the common ones more often, as in a language.
func wordSource(random *rand.Rand) func(count int) string {
	vocabulary := make([]string, 3000)
	for i := range vocabulary {
		for range 3 + random.IntN(6) {
			vocabulary[i] += string(rune('a' + random.IntN(26)))
		}
	}
	rank := rand.NewZipf(random, 1.1, 2, uint64(len(vocabulary)-1))
	return func(count int) string {
		picked := make([]string, count)
		for i := range picked {
			picked[i] = vocabulary[rank.Uint64()]
		}
		return strings.Join(picked, " ")
	}
}
