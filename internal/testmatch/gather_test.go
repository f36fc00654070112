package testmatch_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/coverage/coveragetest"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
)

// treeOf marks each of the tests that is Linked, with its name as the id.
func treeOf(tests ...*scan.Test) *scan.Tree {
	tree := &scan.Tree{Root: repo.Root{Name: "app"}, Tests: tests}
	for _, test := range tests {
		test.File, test.State = cmp.Or(test.File, kotlinFile), cmp.Or(test.State, scan.Active)
		test.Platforms = []platform.Platform{android}
		if test.File == swiftFile {
			test.Platforms[0] = platform.IOS
		}
		if test.Linked {
			tree.Links = append(tree.Links, scan.Link{
				ID: test.Name, Root: "app", File: test.File, Platform: test.Platforms[0], State: test.State, Reason: test.Reason, Owner: test,
			})
		}
	}
	return tree
}

func load(t *testing.T, prefix, text string) *results.Set {
	t.Helper()
	set, _, err := results.Load(t.Context(), []string{prefix + writeRoot(t, files{"r.xml": text})})
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestAResultOverrulesAnInference(t *testing.T) {
	ran := func(suite, child string) string {
		return fmt.Sprintf(`<testsuite name=%q><testcase classname="AppTests.C" name="testA">%s</testcase></testsuite>`, suite, child)
	}
	for _, c := range []struct {
		name         string
		stateIfRun   scan.State
		skipsWhenRun bool
		text, want   string
	}{
		{"a pass", scan.Active, false, ran("s", ""), "active passed "},
		{"a failure", scan.Placeholder, true, ran("TestResults", "<failure/>"), "placeholder failed "},
		{"a skip", scan.Active, false, ran("s", "<skipped/>"), "disabled skipped why"},
		{"a switch stands", "", false, ran("s", ""), "disabled passed why"},
		{"swift test writes a skip as a pass", scan.Active, true, ran("TestResults", ""), "disabled skipped why"},
	} {
		tree := treeOf(&scan.Test{
			File: swiftFile, Class: "C", Name: "testA", Linked: true,
			State: scan.Disabled, Reason: "why", StateIfRun: c.stateIfRun, SkipsWhenRun: c.skipsWhenRun,
		})
		link := coverage.Gather([]*scan.Tree{tree}, load(t, "", c.text)).Links[0]
		testenv.Equal(t, c.name, fmt.Sprintf("%s %s %s", link.State, link.Result, link.Reason), c.want)
	}
}

func TestOldResults(t *testing.T) {
	set := load(t, "", `<testsuites>
		<testsuite timestamp="2026-03-01T09:00:00"><testcase classname="p.C" name="a"/></testsuite>
		<testsuite timestamp="2026-03-02T11:00:00.5+02:00"/><testsuite timestamp="1970-01-01T00:00:00"/></testsuites>`)
	ranAt := time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	for later, want := range map[time.Duration]string{-time.Hour: "", 24 * time.Hour: "", 25 * time.Hour: "old-results"} {
		tree, other := treeOf(&scan.Test{Package: "p", Class: "C", Name: "a"}), &scan.Tree{Root: repo.Root{Name: "other"}}
		tree.Root.CommittedAt, other.Root.CommittedAt = ranAt.Add(later), ranAt.AddDate(1, 0, 0)
		e := coverage.Gather([]*scan.Tree{tree, other}, set)
		testenv.Equal(t, later.String(), coveragetest.Kinds(e.Problems), want)
		testenv.Equal(t, "ranAt", e.Results.RanAt, ranAt)
		testenv.Equal(t, "roots with results", fmt.Sprint(e.Results.Roots), "map[app:[android]]")
	}
}

// The shapes are those that each tool's reporter writes.
func TestLinksFromResults(t *testing.T) {
	catalog := coveragetest.Catalog(coveragetest.Cases("TC-1", "TC-1-2", "TC-10", "MM_CHAT-3", "4711"))
	withID := func(attributes, id string) string {
		return `<testcase name="a" classname="a" ` + attributes + `><properties><property name="testCaseId" value="` + id + `"/></properties></testcase>`
	}
	for _, c := range []struct{ name, prefix, text, want string }{
		{"Maestro", "ios=", junit(withID(`status="SUCCESS"`, "TC-1, 4711"), withID(`status="ERROR"`, "tc-10")), "4711=passed TC-1=passed TC-10=failed 2/0/0/0"},
		{"Maestro's optional step", "android=", junit(withID(`status="WARNING"`, "TC-1")), "TC-1=passed 1/0/0/0"},
		{"Maestro, cancelled", "android=", junit(withID(`status="CANCELED"`, "TC-1")), "TC-1=- 1/0/0/0"},
		{"Flutter", "ios=", junit("test.login.TC_10 | signs in", "test.cart | adds [TC-1-2] | error"), "TC-10=passed TC-1-2=failed 2/0/0/0"},
		{"jest-junit", "android=", junit("Cart TC-1: adds | Cart TC-1: adds | skipped"), "TC-1=skipped 1/0/0/0"},
		{"WebdriverIO", "android=", junit(`<property name="specId" value="0"/>`, "pixel.Cart | TC 1 adds"), "TC-1=passed 1/0/0/0"},
		{"Cucumber", "android=", junit("Sums | @TC-1 - Example #1.1 | failure", "Sums | @TC-1 - Example #1.2"), "TC-1=failed TC-1=passed 2/0/0/0"},
		{"underscores", "android=", junit("e2e | test_MM_CHAT_3_and_TC_1_TC_10"), "MM_CHAT-3=passed TC-1=passed TC-10=passed 1/0/0/0"},
		{"a former id", "android=", junit("e2e | OLD-TC-1"), "OLD-TC-1=passed 1/0/0/0"},
		{"no whole word", "ios=", junit("e2e | TC-11", "e2e | XTC-1", "e2e | TC-1-99", "e2e | TC 1", "e2e | order 4711 | failure"), "0/0/0/5 other-failure"},
		{"a repeat is no retry", "android=", junit("e2e | TC-1 | failure", "e2e | TC-1"), "TC-1=failed 2/0/0/0"},
		{"a scanned test", "android=", junit("p.C | TC_1"), "0/1/0/0"},
		{"no platform given", "", junit("e2e | TC-1"), "0/0/0/1"},
	} {
		tree := treeOf(&scan.Test{Package: "p", Class: "C", Name: "TC_1"})
		e := coverage.GatherWithIDs([]*scan.Tree{tree}, load(t, c.prefix, c.text), catalog)
		testenv.Equal(t, c.name, account(t, e), c.want)
		testenv.Equal(t, c.name+": links of the root", e.Roots[0].LinkCount, len(e.Links))
		for _, link := range e.Links {
			got := fmt.Sprintf("%s %s %s=%s%d", link.Via, link.Root, link.Platform, link.File, link.Line)
			testenv.Equal(t, c.name, got, "result app "+c.prefix+"0")
		}
	}
}

func TestMergedResults(t *testing.T) {
	flaky := coverage.Link{Result: results.Passed, Flaky: true, Failure: "first"}
	merged := coverage.Link{Result: results.Passed, UnmatchedFailure: true}
	merged.MergeResult(&flaky)
	testenv.Equal(t, "with a flaky pass", fmt.Sprint(merged.Flaky, merged.UnmatchedFailure, merged.Failure), "true truefirst")
	merged.MergeResult(&coverage.Link{Result: results.Failed, Failure: "second"})
	testenv.Equal(t, "with a failure", fmt.Sprintf("%s %t %s", merged.Result, merged.Flaky, merged.Failure), "failed false second")

	var sum *coverage.Ledger
	part := &coverage.Ledger{Files: 1, Total: 3, Linked: 2, Outside: 1, Roots: map[string][]platform.Platform{"app": {android}}}
	sum = sum.Plus(part, nil).Plus(nil, nil).Plus(part, map[string]string{"app": "app-2"})
	testenv.Equal(t, "sum", fmt.Sprint(sum.Files, sum.Total, sum.Linked, sum.Outside, sum.Roots), "2 6 4 2 map[app:[android] app-2:[android]]")
	testenv.Equal(t, "platforms", fmt.Sprint(sum.HasPlatform(android), sum.HasPlatform(platform.IOS)), "true false")
}

// Each shape is run at two sizes, four times apart in both tests and entries.
func BenchmarkAmbiguous(b *testing.B) {
	for name, shape := range map[string]func(test, row int) (*scan.Test, string, string){
		"one pattern": func(test, row int) (*scan.Test, string, string) {
			return &scan.Test{Class: "C", Name: fmt.Sprint("t", test), Generated: true, NamePattern: "[{index}] {arguments}"},
				"p.C", fmt.Sprintf("[%d] x%d", row, test)
		},
		"own patterns": func(test, row int) (*scan.Test, string, string) {
			return &scan.Test{Class: "C", Name: fmt.Sprint("t", test), Generated: true, NamePattern: fmt.Sprintf("[{index}] rule %d: {0}", test)},
				"p.C", fmt.Sprintf("[%d] rule %d: x", row, test)
		},
		"factories": func(test, row int) (*scan.Test, string, string) {
			return &scan.Test{Class: "C", Name: fmt.Sprint("t", test), Generated: true}, "p.C", fmt.Sprint("row ", row, " of ", test)
		},
		"one leaf name": func(test, _ int) (*scan.Test, string, string) {
			return &scan.Test{Class: "C", Name: "works", Leaf: true, Containers: []string{fmt.Sprint("c", test)}}, "p.C", "It: works"
		},
		"unknown classes": func(test, row int) (*scan.Test, string, string) {
			return &scan.Test{Class: fmt.Sprint("C", test), Name: "works"}, fmt.Sprintf("p.D%dx%d", test, row), "works"
		},
	} {
		for _, size := range []int{200, 800} {
			var tests []*scan.Test
			set := &results.Set{Files: []*results.File{{}}}
			for i := range size * 10 {
				test, class, name := shape(i/10, i%10)
				if test.Package, test.Linked = "p", true; i%10 == 0 {
					tests = append(tests, test)
				}
				outcome := []results.Outcome{results.Passed, results.Failed}[i%2]
				set.Runs = append(set.Runs, results.Run{File: set.Files[0], Class: class, Name: name, Outcome: outcome})
			}
			trees := []*scan.Tree{treeOf(tests...)}
			b.Run(fmt.Sprint(strings.ReplaceAll(name, " ", "-"), "/", size), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					coverage.Gather(trees, set)
				}
			})
		}
	}
}
