package coverage

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/testenv"
)

func asJSON(t failer, r *Report) string {
	data, err := json.MarshalIndent(r, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func throughAFile(t failer, dir string, r *Report) Evidence {
	path := filepath.Join(dir, "report.json")
	if err := os.WriteFile(path, []byte(asJSON(t, r)), 0o644); err != nil {
		t.Fatal(err)
	}
	e, err := ReadReport(path)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func merged(t failer, parts ...Evidence) Evidence {
	e, err := Merge(parts...)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func appWith(links ...Link) Evidence {
	for i := range links {
		links[i].Root = "app"
	}
	return Evidence{Roots: []Root{rootOn("app", links[0].Platform)}, Links: links}
}

func judgeMerged(t *testing.T, parts ...Evidence) *Report {
	t.Helper()
	in := inputFor(casesNamed("A", "B"))
	in.Evidence = merged(t, parts...)
	return judged(t, in)
}

func TestRootsOfOneNameStayApart(t *testing.T) {
	first, second := appWith(linkTo("A", android, "")), appWith(linkTo("B", ios, ""))
	second.Problems = []problem.Problem{{Kind: "detached", Root: "app"}}
	r := judgeMerged(t, first, second, second)
	equal(t, "matrix", matrixOf(r), "A:written/missing B:missing/written")
	equal(t, "names", fmt.Sprint(len(r.Roots), len(r.Problems), r.Links[1].Root, " ", r.Problems[0].Root), "2 1app-2 app-2")
	equal(t, "the part is unchanged", second.Links[0].Root, "app")

	first.Roots[0].Settings.Teams, first.Roots[0].Partial = []string{"GTM"}, true
	equal(t, "each with its settings", matrixOf(judgeMerged(t, first, second)), "A:n/a/missing B:n/a/written")
}

func TestOneRootInTwoReportsCountsOnce(t *testing.T) {
	unit := appWith(linkTo("A", android, "passed"), linkTo("B", android, "skipped"))
	device := appWith(linkTo("A", android, "failed"), linkTo("B", android, ""))
	for _, r := range []*Report{judgeMerged(t, unit, device), judgeMerged(t, device, unit)} {
		equal(t, "matrix", matrixOf(r), "A:failed/ B:skipped/")
		equal(t, "roots, links, unlinked", [3]int{len(r.Roots), len(r.Links), *r.Summary.All.UnlinkedTests}, [3]int{1, 2, 2})
	}
	unit.Roots[0].Commit, device.Roots[0].Commit = "c1", "c1"
	device.Roots[0].Name, device.Links[0].Root, device.Links[1].Root = "checkout", "checkout", "checkout"
	equal(t, "under another name", len(judgeMerged(t, unit, device).Roots), 1)
}

func TestPartialScansOfOneRoot(t *testing.T) {
	part := func(path string, link Link) Evidence {
		e := appWith(link)
		e.Roots[0].Partial, e.Roots[0].Scanned = true, []string{path}
		return e
	}
	chat, chatUI, tours := part("chat", linkTo("A", android, "")), part("chat/ui", linkTo("A", android, "")), part("chat2", linkTo("B", android, ""))
	r := judgeMerged(t, chat, tours, chatUI)
	equal(t, "matrix", matrixOf(r), "A:written/ B:written/")
	equal(t, "unlinked", *r.Summary.All.UnlinkedTests, 4)
	testenv.WantText(t, r.Warning, "partial")
	equal(t, "beside a whole scan", judgeMerged(t, chat, appWith(linkTo("B", android, ""))).Warning, "")
}

func TestOneRepositoryAtTwoCommitsIsSaid(t *testing.T) {
	before, after := appWith(linkTo("A", android, "")), appWith(linkTo("A", android, "disabled"))
	before.Roots[0].URL, after.Roots[0].URL = "https://gitlab.example.com/app", "https://gitlab.example.com/app"
	before.Roots[0].Commit, after.Roots[0].Commit = "c1", "c2"
	r := judgeMerged(t, before, after)
	equal(t, "problems", kindsOf(r.Problems), "mixed-commits")
	testenv.WantText(t, r.Warning, "two commits")
}

func TestReportOfOnePlatformStillHoldsTheOther(t *testing.T) {
	in := inputFor(casesNamed("A", "B"), linkTo("A", android, ""), linkTo("B", ios, "passed"))
	in.Platforms = []platform.Platform{android}
	equal(t, "matrix", matrixOf(judgeMerged(t, throughAFile(t, t.TempDir(), judged(t, in)))), "A:written/missing B:missing/passed")
}

// The file is as version 1 wrote it, and must never be regenerated.
func TestVersion1ReportStillOpens(t *testing.T) {
	e, err := ReadReport("testdata/report-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	r := judgeMerged(t, e)
	equal(t, "matrix", matrixOf(r), "A:passed/failed B:waived/placeholder")
	equal(t, "stale, by today's specs", r.Summary.All.Stale, 0)
	equal(t, "only the scan's problems are carried over", kindsOf(r.Problems), "detached")
	equal(t, "unlinked", *r.Summary.All.UnlinkedTests, 3)
}

func TestWhatIsNotAWholeReportIsRefused(t *testing.T) {
	data, err := os.ReadFile("testdata/report-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	good := string(data)
	edited := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	dir := t.TempDir()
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
		testenv.WriteFiles(t, dir, map[string]string{"r.json": text})
		_, err := ReadReport(filepath.Join(dir, "r.json"))
		testenv.WantError(t, err, want)
	}
	_, err = ReadReport(filepath.Join(dir, "absent.json"))
	testenv.WantError(t, err, "absent.json cannot be read")
	_, err = Merge()
	testenv.WantError(t, err, "nothing to merge")
}

func TestTwoFoldersOfOneCommitStayApart(t *testing.T) {
	first, second := appWith(linkTo("A", android, "")), appWith(linkTo("B", android, ""))
	first.Roots[0].Commit, first.Roots[0].Prefix = "c1", "phone/app"
	second.Roots[0].Commit, second.Roots[0].Prefix = "c1", "watch/app"
	r := judgeMerged(t, first, second)
	equal(t, "roots, unlinked", [2]int{len(r.Roots), *r.Summary.All.UnlinkedTests}, [2]int{2, 4})
}
