package marker

import (
	"os"
	"path/filepath"
	"testing"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/workspace"
)

func revisionOf(id string) (string, bool) {
	revision, known := map[string]string{"A": "aaaaaaaa", "B": "bbbbbbbb", "C": "cccccccc"}[id]
	return revision, known
}

func project(t *testing.T, files map[string]string) repo.Root {
	t.Helper()
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{".ctc.json": "{}"})
	testenv.WriteFiles(t, dir, files)
	roots, _, err := repo.Find([]string{dir})
	if err != nil {
		t.Fatal(err)
	}
	return roots[0]
}

func scanned(t *testing.T, root repo.Root) *scan.Tree {
	return testenv.Must(workspace.Root(t.Context(), root, scan.Options{}))
}

func apply(t *testing.T, edits []Edit) {
	t.Helper()
	if err := Apply(edits); err != nil {
		t.Fatal(err)
	}
}

func expectFile(t *testing.T, root repo.Root, file, want string) {
	t.Helper()
	if got := string(testenv.Must(os.ReadFile(filepath.Join(root.Dir, file)))); got != want {
		t.Errorf("%s is\n%q\nwant\n%q", file, got, want)
	}
}

func scanFor(t testing.TB, markers ...string) ScanFunc {
	return func(root repo.Root) (*scan.Tree, error) {
		return workspace.Root(t.Context(), root, scan.Options{Markers: markers})
	}
}
