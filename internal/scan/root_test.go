package scan

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/testenv"
)

func scanDir(t testing.TB, dir string, opts Options) *Tree {
	t.Helper()
	roots, _, err := repo.Find([]string{dir})
	if err != nil {
		t.Fatal(err)
	}
	tree, err := Root(t.Context(), roots[0], opts)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func project(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{".ctc.json": "{}"})
	testenv.WriteFiles(t, dir, files)
	return dir
}

func equal(t *testing.T, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n  %s\nwant\n  %s", strings.Join(got, "\n  "), strings.Join(want, "\n  "))
	}
}

func TestSampleAppGivesExactlyItsExpectedLinks(t *testing.T) {
	dir := project(t, nil)
	if err := os.CopyFS(dir, os.DirFS("testdata/chat")); err != nil {
		t.Fatal(err)
	}
	expected, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	tree := scanDir(t, dir, Options{})
	var rows, detached, reported []string
	for _, l := range tree.Links {
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s\t%s\t%s", l.File, l.Line, l.ID, l.State, l.Test))
		if l.State == Detached {
			detached = append(detached, fmt.Sprint(KindDetached, l.File, l.Line, l.ID))
		}
		if !strings.HasPrefix(l.File, string(l.Platform)) {
			t.Errorf("%s is on %s", l.File, l.Platform)
		}
	}
	equal(t, rows, strings.Split(strings.TrimSuffix(string(expected), "\n"), "\n")[1:])
	for _, p := range tree.Problems {
		reported = append(reported, fmt.Sprint(p.Kind, p.File, p.Line, p.ID))
	}
	equal(t, reported, detached)
	if problem.Count(tree.Problems, problem.Error) > 0 {
		t.Error("a scan's problems are warnings")
	}
}
