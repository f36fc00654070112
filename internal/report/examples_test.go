package report_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ctc-mcp/examples"
	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/spectest"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/workspace"
)

func demoCases(t testing.TB) []spec.Case {
	t.Helper()
	cases := spectest.Load(t, demo.Specs()).Cases
	slices.SortFunc(cases, func(a, b spec.Case) int { return spec.CompareIDs(a.ID, b.ID) })
	return cases
}

// judgeExamples scans the embedded examples, as the demo does, and decides them by the demo specs.
func judgeExamples(t testing.TB) fixture {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, examples.Files()); err != nil {
		t.Fatal(err)
	}
	roots, doubts, err := repo.Find([]string{filepath.Join(dir, "android"), filepath.Join(dir, "ios")})
	if err != nil || len(doubts) > 0 {
		t.Fatal(err, doubts)
	}
	runs, doubts, err := results.Load(t.Context(), []string{filepath.Join(dir, "results")})
	if err != nil || len(doubts) > 0 {
		t.Fatal(err, doubts)
	}
	var trees []*scan.Tree
	for _, root := range roots {
		trees = append(trees, testenv.Must(workspace.Root(t.Context(), root, scan.Options{Excerpts: true})))
	}
	return evaluate(t, demoCases(t), coverage.Input{
		Source: spec.Source{Kind: spec.FromDemo}, Evidence: coverage.Gather(trees, runs),
		SpecDiff: func(string, []string) (string, string) {
			return "-then: An error names the 10 MB limit\n+then: An error names the 25 MB limit\n", ""
		},
	})
}

func TestExamplesShowEveryStatus(t *testing.T) {
	f := judgeExamples(t)
	for _, status := range coverage.Statuses() {
		if f.Summary.Android.Statuses[status]+f.Summary.IOS.Statuses[status] == 0 {
			t.Errorf("no case is %s", status)
		}
	}
	if all := f.Summary.All; all.Stale != 1 || all.Unpinned != 1 || *all.UnlinkedTests != 6 {
		t.Errorf("want one stale case, one unpinned and six tests with no marker, got %+v", all)
	}
	var kinds []string
	for _, p := range f.Problems {
		kinds = append(kinds, string(p.Kind))
	}
	if want := []string{"stale", "renamed-id", "unknown-id"}; !slices.Equal(kinds, want) {
		t.Errorf("got the problems %v, want %v", f.Problems, want)
	}
}

func TestReportsOfTheExamples(t *testing.T) {
	f := judgeExamples(t)
	// The problems' wording belongs to other packages.
	for i := range f.Problems {
		f.Problems[i].Message, f.Problems[i].Excerpt = "The cause. The hint.", ""
	}
	testenv.Golden(t, "testdata/examples.txt", f.text(t, report.TextOptions{}))
	testenv.Golden(t, "testdata/examples.md", f.render(t, report.FormatMarkdown))
	testenv.Golden(t, "testdata/examples.csv", f.render(t, report.FormatCSV))
	testenv.Golden(t, "testdata/examples-codequality.json", f.render(t, report.FormatCodeQuality))
	f.Selection = testenv.Must(coverage.ParseSelection("waived", "stale"))
	testenv.Golden(t, "testdata/examples-selected.txt", f.text(t, report.TextOptions{AllCases: true}))
}
