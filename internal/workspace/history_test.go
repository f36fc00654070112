package workspace

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
)

func markedAs(id string) string { return strings.Replace(marked, `"A"`, `"`+id+`"`, 1) }

func TestIgnoredFilesAndUnreadMarkersAreNamed(t *testing.T) {
	dir := project(t, markedFiles("A.kt", "old/Tracked.kt"))
	t.Setenv("GIT_COMMITTER_DATE", "2026-03-02T10:15:00+01:00")
	testenv.Commit(t, dir, map[string]string{
		"a_test.dart": marked, "flow.yaml": "# @TestCaseId(\"A\")\nappId: a.b\n", "notes.yaml": "# @TestCaseId(\"A\")\n", "plain.ts": "x()",
	})
	testenv.WriteFiles(t, dir, map[string]string{".gitignore": "old/", "old/Copy.kt": marked, "old/Unmarked.kt": "@Test fun a() { x() }", "New.kt": marked})
	tree := scanDir(t, dir, scan.Options{})
	testenv.WantRows(t, places(tree), []string{
		"A.kt android", "New.kt android", "old/Copy.kt android", "old/Tracked.kt android",
		"a_test.dart unread-marker", "flow.yaml unread-marker", "old/Copy.kt ignored-file",
	})
	testenv.Equal(t, "committed at", tree.Root.CommittedAt.Format(time.RFC3339), "2026-03-02T09:15:00Z")
}

func compared(t *testing.T, dir string) (before, now string) {
	t.Helper()
	c, err := Compare(t.Context(), []string{dir}, scan.Options{}, "main")
	testenv.OK(t, err)
	return outline(c.Before[0]), outline(c.Now[0])
}

func TestCompareGivesTheTreeAtTheMergeBase(t *testing.T) {
	dir := t.TempDir()
	testenv.Commit(t, dir, map[string]string{
		"app/.ctc.json": "{}", "app/A.kt": markedAs("A"), "app/gone/B.kt": markedAs("B"), "app/C.kt": markedAs("C"), "app/old/D.kt": markedAs("D"),
		"app/Pods/P.kt": markedAs("P"), "Outside.kt": markedAs("O"), ".gitignore": "gen/",
	})
	testenv.Git(t, dir, "branch", "work")
	testenv.Commit(t, dir, map[string]string{"app/Main.kt": markedAs("M")})
	testenv.Git(t, dir, "checkout", "-q", "work")
	testenv.Git(t, dir, "rm", "-qr", "app/gone", "app/Pods", "Outside.kt")
	testenv.Commit(t, dir, map[string]string{"app/E.kt": markedAs("E")})
	testenv.WriteFiles(t, dir, map[string]string{"app/C.kt": "@Ignore\n" + markedAs("C"), "app/F.kt": markedAs("F"), "app/gen/G.kt": markedAs("G")})
	const base = "A active a; C active a; G active a; B active a; D active a"
	before, now := compared(t, filepath.Join(dir, "app"))
	testenv.WantRows(t, []string{before, now}, []string{base, "A active a; C disabled a; E active a; F active a; G active a; D active a"})

	testenv.WriteFiles(t, dir, map[string]string{"app/.ctc.json": `{"exclude": ["old"]}`})
	before, now = compared(t, filepath.Join(dir, "app"))
	testenv.WantRows(t, []string{before, now}, []string{base, "A active a; C disabled a; E active a; F active a; G active a"})
}

func TestCompareFollowsSubmodulesAndLinkedWorkTrees(t *testing.T) {
	library, dir, side := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "side")
	testenv.Commit(t, library, map[string]string{"L.kt": markedAs("L")})
	testenv.Commit(t, dir, markedFiles("A.kt"))
	testenv.Git(t, dir, "worktree", "add", "-q", "--detach", side)
	testenv.WriteFiles(t, side, map[string]string{"A.kt": markedAs("S")})
	before, now := compared(t, side)
	testenv.WantRows(t, []string{before, now}, []string{"A active a", "S active a"})

	testenv.Git(t, dir, "submodule", "-q", "add", library, "lib")
	before, now = compared(t, dir)
	testenv.WantRows(t, []string{before, now}, []string{"A active a", "A active a; L active a"})
	testenv.Commit(t, dir, nil)
	testenv.Commit(t, filepath.Join(dir, "lib"), map[string]string{"L.kt": markedAs("K")})
	before, now = compared(t, dir)
	testenv.WantRows(t, []string{before, now}, []string{"A active a; L active a", "A active a; K active a"})
}

func TestAWarmScanSeesAFileThatGitStopsTracking(t *testing.T) {
	dir, cache := project(t, markedFiles("A.kt")), &Cache{}
	testenv.Commit(t, dir, nil)
	testenv.WriteFiles(t, dir, map[string]string{".gitignore": "A.kt"})
	for _, want := range [][]string{{"A.kt android"}, {"A.kt android", "A.kt ignored-file"}} {
		trees, _, err := Paths(t.Context(), cache, []string{dir}, scan.Options{})
		testenv.OK(t, err)
		testenv.WantRows(t, places(trees[0]), want)
		testenv.Git(t, dir, "rm", "-q", "--cached", "--ignore-unmatch", "A.kt")
	}
}
