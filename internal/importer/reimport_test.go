package importer_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

// testdata/version1 is what the first release with import wrote. It is never regenerated.
func TestVersion1RecordsStillOpen(t *testing.T) {
	f := newFolder(t)
	f.options.Team = "MM"
	testenv.OK(t, os.CopyFS(f.root, os.DirFS("testdata/version1")))
	export := string(testenv.Must(os.ReadFile(filepath.Join(f.root, "export.csv"))))
	before := f.files()
	f.run("export.csv", export, "0 0 3 0")
	if !maps.Equal(f.files(), before) {
		t.Errorf("the files changed: %v", f.files())
	}
	// Only the stored hashes tell a change in the export from an edit by hand.
	f.edit("MM/login.yaml", "Tap Sign out", "Tap Leave")
	f.run("export.csv", strings.NewReplacer("Home is shown", "The inbox is shown", "Add an item", "Add one item").Replace(export), "0 2 1 0")
	testenv.WantText(t, f.files()["MM/login.yaml"], "Tap Leave", "The inbox is shown")
}

func TestADraftMadeActiveOnBothSidesIsNoConflict(t *testing.T) {
	f := newFolder(t)
	f.run("a.csv", "ID,Title,Steps,Status\nC1,One,a,Draft", "1 0 0 0")
	f.edit("a.yaml", "status: draft", "status: active")
	f.run("a.csv", "ID,Title,Steps,Status\nC1,One,a,", "0 0 1 0")
}

func TestIDsThatPassToOtherCasesAreReported(t *testing.T) {
	f := newFolder(t)
	f.run("a.csv", "ID,Title,Steps\n1,One,a\n2,Two,b", "2 0 0 0")
	f.run("a.csv", "ID,Title,Steps\n1,Zero,z\n2,One,a\n3,Two,b", "1 2 0 0 renumbered")
}
