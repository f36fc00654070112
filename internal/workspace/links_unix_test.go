//go:build unix

package workspace

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
)

func TestLinksAndPipes(t *testing.T) {
	dir, elsewhere := project(t, markedFiles("a/A.kt")), project(t, markedFiles("B.kt"))
	for link, target := range map[string]string{
		"a/loop": "..", "again": "a", "Again.kt": "a/A.kt", "Self.kt": "Self.kt", "Gone.kt": "nothing", "gone": "nothing",
		"out": elsewhere, "Out.kt": filepath.Join(elsewhere, "B.kt"), "node_modules": elsewhere,
	} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Fatal(err)
		}
	}
	if err := syscall.Mkfifo(filepath.Join(dir, "Pipe.kt"), 0o600); err != nil {
		t.Fatal(err)
	}
	tree := scanDir(t, dir, scan.Options{})
	testenv.WantRows(t, places(tree), []string{
		"a/A.kt android", "Gone.kt skipped-file", "Out.kt skipped-file", "Pipe.kt skipped-file", "Self.kt skipped-file", "out skipped-file",
	})
	for _, p := range tree.Problems {
		if strings.Contains(p.Message, dir) {
			t.Errorf("an absolute path is in %q", p.Message)
		}
	}
}

func TestUnreadableFileOrFolderIsReported(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may read anything")
	}
	dir := project(t, markedFiles("A.kt", "B.kt", "c/A.kt"))
	for _, name := range []string{"B.kt", "c"} {
		if err := os.Chmod(filepath.Join(dir, name), 0); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = os.Chmod(filepath.Join(dir, name), 0o755) })
	}
	testenv.WantRows(t, places(scanDir(t, dir, scan.Options{})), []string{"A.kt android", "B.kt skipped-file", "c skipped-file"})
}
