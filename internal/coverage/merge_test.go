package coverage_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/coverage/coveragetest"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/testenv"
)

func throughJSON(t coveragetest.Failer, r *coverage.Report) coverage.Evidence {
	e, err := coverage.ParseReport("report.json", []byte(coveragetest.JSON(t, r)))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func merged(t coveragetest.Failer, parts ...coverage.Evidence) coverage.Evidence {
	e, err := coverage.Merge(parts...)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func appWith(links ...coverage.Link) coverage.Evidence {
	for i := range links {
		links[i].Root = "app"
	}
	return coverage.Evidence{Roots: []coverage.Root{coveragetest.Root("app", links[0].Platform)}, Links: links}
}

func computeMerged(t *testing.T, parts ...coverage.Evidence) *coverage.Report {
	t.Helper()
	in := coveragetest.Input(coveragetest.Cases("A", "B"))
	in.Evidence = merged(t, parts...)
	return coveragetest.Compute(t, in)
}

func TestRootsOfOneNameStayApart(t *testing.T) {
	first, second := appWith(coveragetest.Link("A", android, "")), appWith(coveragetest.Link("B", ios, ""))
	second.Problems = []problem.Problem{{Kind: "detached", Root: "app"}}
	r := computeMerged(t, first, second, second)
	testenv.Equal(t, "matrix", coveragetest.Matrix(r), "A:written/missing B:missing/written")
	testenv.Equal(t, "names", fmt.Sprint(len(r.Roots), len(r.Problems), r.Links[1].Root, " ", r.Problems[0].Root), "2 1app-2 app-2")
	testenv.Equal(t, "the part is unchanged", second.Links[0].Root, "app")

	first.Roots[0].Settings.Teams, first.Roots[0].Partial = []string{"GTM"}, true
	testenv.Equal(t, "each with its settings", coveragetest.Matrix(computeMerged(t, first, second)), "A:n/a/missing B:n/a/written")
}

func TestOneRootInTwoReportsCountsOnce(t *testing.T) {
	unit := appWith(coveragetest.Link("A", android, "passed"), coveragetest.Link("B", android, "skipped"))
	device := appWith(coveragetest.Link("A", android, "failed"), coveragetest.Link("B", android, ""))
	for _, r := range []*coverage.Report{computeMerged(t, unit, device), computeMerged(t, device, unit)} {
		testenv.Equal(t, "matrix", coveragetest.Matrix(r), "A:failed/ B:skipped/")
		testenv.Equal(t, "roots, links, unlinked", [3]int{len(r.Roots), len(r.Links), *r.Summary.All.UnlinkedTests}, [3]int{1, 2, 2})
	}
	unit.Roots[0].Commit, device.Roots[0].Commit = "c1", "c1"
	device.Roots[0].Name, device.Links[0].Root, device.Links[1].Root = "checkout", "checkout", "checkout"
	testenv.Equal(t, "under another name", len(computeMerged(t, unit, device).Roots), 1)
}

func TestPartialScansOfOneRoot(t *testing.T) {
	part := func(path string, link coverage.Link) coverage.Evidence {
		e := appWith(link)
		e.Roots[0].Partial, e.Roots[0].Scanned = true, []string{path}
		return e
	}
	chat, chatUI, tours := part("chat", coveragetest.Link("A", android, "")), part("chat/ui", coveragetest.Link("A", android, "")), part("chat2", coveragetest.Link("B", android, ""))
	r := computeMerged(t, chat, tours, chatUI)
	testenv.Equal(t, "matrix", coveragetest.Matrix(r), "A:written/ B:written/")
	testenv.Equal(t, "unlinked", *r.Summary.All.UnlinkedTests, 4)
	testenv.WantText(t, r.Warning, "partial")
	testenv.Equal(t, "beside a whole scan", computeMerged(t, chat, appWith(coveragetest.Link("B", android, ""))).Warning, "")
}

func TestOneRepositoryAtTwoCommitsIsSaid(t *testing.T) {
	before, after := appWith(coveragetest.Link("A", android, "")), appWith(coveragetest.Link("A", android, "disabled"))
	before.Roots[0].URL, after.Roots[0].URL = "https://gitlab.example.com/app", "https://gitlab.example.com/app"
	before.Roots[0].Commit, after.Roots[0].Commit = "c1", "c2"
	r := computeMerged(t, before, after)
	testenv.Equal(t, "problems", coveragetest.Kinds(r.Problems), "mixed-commits")
	testenv.WantText(t, r.Warning, "two commits")
}

func TestReportOfOnePlatformStillHoldsTheOther(t *testing.T) {
	in := coveragetest.Input(coveragetest.Cases("A", "B"), coveragetest.Link("A", android, ""), coveragetest.Link("B", ios, "passed"))
	in.Platforms = []platform.Platform{android}
	testenv.Equal(t, "matrix", coveragetest.Matrix(computeMerged(t, throughJSON(t, coveragetest.Compute(t, in)))), "A:written/missing B:missing/passed")
}

// The file is as version 1 wrote it, and must never be regenerated.
func TestVersion1ReportStillOpens(t *testing.T) {
	e, err := coverage.ParseReport("v1", testenv.Must(os.ReadFile("testdata/report-v1.json")))
	if err != nil {
		t.Fatal(err)
	}
	r := computeMerged(t, e)
	testenv.Equal(t, "matrix", coveragetest.Matrix(r), "A:passed/failed B:waived/placeholder")
	testenv.Equal(t, "stale, by today's specs", r.Summary.All.Stale, 0)
	testenv.Equal(t, "only the scan's problems are carried over", coveragetest.Kinds(r.Problems), "detached")
	testenv.Equal(t, "unlinked", *r.Summary.All.UnlinkedTests, 3)
}

func TestWhatIsNotAWholeReportIsRefused(t *testing.T) {
	data, err := os.ReadFile("testdata/report-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	good := string(data)
	edited := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	for text, want := range map[string]string{
		"":                                 "cut short or is not JSON",
		good[:len(good)/2]:                 "cut short or is not JSON",
		"[]":                               "not a coverage report",
		`{"links": [], "problems": []}`:    "not a coverage report",
		`{"roots": 5, "schemaVersion": 2}`: "schemaVersion 2",
		edited(`"links"`, `"x"`):           "only part of a report",
		edited(`"linkCount": 2`, `"linkCount": 3`):          "only part of a report",
		edited(`"links"`, `"problemCount": 9, "links"`):     "only part of a report",
		edited(`"name": "ios"`, `"name": "android"`):        "two roots named",
		edited(`"name": "ios"`, `"name": "other"`):          "unknown root",
		edited(`"result": "failed"`, `"result": "errored"`): `unknown result "errored"`,
		edited(`"linkCount": 2`, `"linkCount": "2"`):        "linkCount",
	} {
		_, err := coverage.ParseReport("r.json", []byte(text))
		testenv.WantError(t, err, want)
	}
	_, err = coverage.Merge()
	testenv.WantError(t, err, "nothing to merge")
}

func TestTwoFoldersOfOneCommitStayApart(t *testing.T) {
	first, second := appWith(coveragetest.Link("A", android, "")), appWith(coveragetest.Link("B", android, ""))
	first.Roots[0].Commit, first.Roots[0].Prefix = "c1", "phone/app"
	second.Roots[0].Commit, second.Roots[0].Prefix = "c1", "watch/app"
	r := computeMerged(t, first, second)
	testenv.Equal(t, "roots, unlinked", [2]int{len(r.Roots), *r.Summary.All.UnlinkedTests}, [2]int{2, 4})
}

func TestReportsOfOneCommitThatDifferAreSaid(t *testing.T) {
	saved := func(words string) coverage.Evidence {
		e := appWith(coveragetest.Link("A", android, words))
		e.Roots[0].Commit = "c1"
		return throughJSON(t, computeMerged(t, e))
	}
	for _, parts := range [][]coverage.Evidence{{saved(""), saved("disabled")}, {saved("disabled"), saved("")}} {
		r := computeMerged(t, parts...)
		testenv.Equal(t, "in either order", coveragetest.Matrix(r), "A:disabled/ B:missing/")
		testenv.Equal(t, "problems", coveragetest.Kinds(r.Problems), "mixed-sources")
		testenv.WantText(t, r.Warning, "uncommitted")
	}
	testenv.Equal(t, "the same tests", computeMerged(t, saved("passed"), saved("failed")).Warning, "")
}
