package testmatch_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/coverage/coveragetest"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testmatch"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line, parsed later, can still give another.
	_ = flag.Set("rapid.checks", "1000")
	os.Exit(m.Run())
}

func one[T any](t *rapid.T, choices ...T) T { return rapid.SampledFrom(choices).Draw(t, "choice") }

// The names are few, so that twins and near misses are common.
func drawTree(t *rapid.T) *scan.Tree {
	var tests []*scan.Test
	for range rapid.IntRange(0, 6).Draw(t, "tests") {
		test := &scan.Test{
			File: one(t, kotlinFile, "lib/src/test/T.kt", swiftFile), Class: one(t, "Cart", "Cart.Empty", "List"),
			Name: one(t, "adds", "adds_twice", "is empty"), State: one(t, scan.Active, scan.Active, scan.Disabled),
			Linked: one(t, true, false), Generated: one(t, true, false, false), NamePattern: one(t, "", "[{index}] {0}", "adds {0}"),
		}
		if test.Leaf = one(t, true, false, false); test.Leaf {
			test.Containers = one(t, nil, []string{"a cart"})
		}
		if test.File != swiftFile {
			test.Package = one(t, "com.app", "com.lib")
		}
		tests = append(tests, test)
	}
	return treeOf(tests...)
}

func drawSet(t *rapid.T) *results.Set {
	set := &results.Set{Files: []*results.File{
		{}, {Toolchain: results.Gradle}, {Toolchain: results.Xcode}, {Platforms: []platform.Platform{android}},
	}}
	for range rapid.IntRange(0, 8).Draw(t, "entries") {
		set.Runs = append(set.Runs, results.Run{
			File:  one(t, set.Files...),
			Class: one(t, "", "com.app.", "com.lib.", "x.com.app.", "AppTests.") + one(t, "Cart", "Cart$Empty", "Cart_Dark", "Cart[1]", "Other", ""),
			Name: one(t, "adds", "adds_twice", "Is empty", "[1] x", "a cart", "classMethod", "initializationError", "TC-1", "") +
				one(t, "", "", "()", "[0]", "_Large", "[iosX64]", "[js]", " 2"),
			Outcome: one(t, results.Passed, results.Failed, results.Skipped, ""),
		})
	}
	return set
}

func TestEveryEntryIsInOneClass(t *testing.T) {
	catalog := coveragetest.Catalog(coveragetest.Cases("TC-1"))
	rapid.Check(t, func(t *rapid.T) {
		set := drawSet(t)
		e := coverage.GatherWithIDs([]*scan.Tree{drawTree(t)}, set, catalog)
		l := e.Results
		if l.Total != len(set.Runs) || l.Linked+l.Unlinked+l.Outside+l.Unmatched != l.Total {
			t.Fatalf("%d entries give %+v", len(set.Runs), l)
		}
		if l.Linked == 0 && slices.ContainsFunc(e.Links, func(link coverage.Link) bool { return link.Result != "" }) {
			t.Fatalf("a link has a result, and no entry is linked: %+v", l)
		}
	})
}

func TestNoUnmatchedFailureIsSilent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		set := drawSet(t)
		for i := range set.Runs {
			set.Runs[i].Outcome = results.Failed
		}
		e := coverage.Gather([]*scan.Tree{drawTree(t)}, set)
		if e.Results.Unmatched > 0 && len(e.Problems) == 0 {
			t.Fatalf("%+v, and no problem", e.Results)
		}
		for _, p := range e.Problems {
			if p.Kind == testmatch.KindUnmatchedResult && p.Severity != "error" {
				t.Fatalf("a failure gives only %+v", p)
			}
		}
	})
}

// Whatever other tests and entries there are, a failure under a marked test's own class and name shows at some marker,
// unless an unmarked test has that class and name too.
func TestAMarkedTestsFailureShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		others, set := drawTree(t).Tests, drawSet(t)
		others = slices.DeleteFunc(others, func(test *scan.Test) bool { return test.Name == "adds" && !test.Linked })
		tree := treeOf(append(others, &scan.Test{Package: "com.app", Class: "Cart", Name: "adds", Linked: true})...)
		set.Runs = append(set.Runs, results.Run{
			File: one(t, set.Files[:2]...), Class: "com.app.Cart" + one(t, "", "[2]", "_Dark"), Name: "adds" + one(t, "", "()", "[0: x]"),
			Outcome: results.Failed,
		})
		links := coverage.Gather([]*scan.Tree{tree}, set).Links
		if !slices.ContainsFunc(links, func(link coverage.Link) bool { return link.Result == results.Failed || link.UnmatchedFailure }) {
			t.Fatal("no link shows the failure of", fmt.Sprint(set.Runs[len(set.Runs)-1]))
		}
	})
}
