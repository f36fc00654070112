package repo

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

// inTree makes files, and goes to their folder, which is called top.
func inTree(t *testing.T, files map[string]string) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "top")
	testenv.WriteFiles(t, dir, files)
	t.Chdir(dir)
	t.Setenv("CI_PROJECT_DIR", "")
}

func empty(names string) map[string]string {
	files := map[string]string{}
	for name := range strings.FieldsSeq(names) {
		files[name] = ""
	}
	return files
}

func find(t *testing.T, paths ...string) []Root {
	t.Helper()
	roots, _, err := Find(paths)
	if err != nil {
		t.Fatal(err)
	}
	return roots
}

func TestFindGroupsPathsByRoot(t *testing.T) {
	for name, c := range map[string]struct{ files, paths, want string }{
		"no sign of a root":  {"a/A.kt", "a", "a [.]"},
		"working directory":  {".git/HEAD A.kt", "", "top [.]"},
		"part":               {".git/HEAD a/b/A.kt a-z/A.kt c/A.kt", "c/A.kt a/b a-z a ./a/", "top [a a-z c/A.kt] partial"},
		"part and whole":     {".ctc.json a/A.kt", "a .", "top [.]"},
		"nearest":            {".git/HEAD a/.ctc.json a/b/A.kt", "a/b", "a [b] partial"},
		"same folder names":  {"x/app/.git/HEAD y/app/.git/HEAD ios/.git/HEAD", "y/app ios x/app", "y/app [.]; ios [.]; x/app [.]"},
		"parent of roots":    {"android/.git/HEAD apps/ios/.ctc.json README.md", ".", "android [.]; ios [.]"},
		"parent, also named": {"android/.git/HEAD ios/.git/HEAD", "ios .", "ios [.]; android [.]"},
		"parent with tests":  {".git/HEAD shared/A.kt ios/.ctc.json", ".", "top [.] without [ios]; ios [.]"},
		"submodule":          {".git/HEAD lib/.git lib/A.kt", ".", "top [.]"},
		"in a dependency":    {".git/HEAD node_modules/a/.ctc.json", ".", "top [.]"},
		"named twice":        {"a/A.kt a/b/B.kt", "a/b a", "b [.]; a [.] without [b]"},
	} {
		t.Run(name, func(t *testing.T) {
			inTree(t, empty(c.files))
			var got []string
			for _, root := range find(t, strings.Fields(c.paths)...) {
				row := fmt.Sprint(root.Name, " ", root.Paths)
				if root.Partial {
					row += " partial"
				}
				if root.Nested != nil {
					row += fmt.Sprint(" without ", root.Nested)
				}
				got = append(got, row)
			}
			if strings.Join(got, "; ") != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestSettingsOfAFolderThatOnlyGathersRootsAreNotDroppedSilently(t *testing.T) {
	inTree(t, map[string]string{".ctc.json": `{"teams": ["MM"], "exclude": ["sample"]}`, "ios/.ctc.json": "", "sample/.ctc.json": ""})
	roots, problems, err := Find(nil)
	if err != nil || len(roots) != 1 || len(problems) != 1 || problems[0].Kind != KindUnusedSettings {
		t.Errorf("got %+v, %+v, %v", roots, problems, err)
	}
}

func TestALinkToAFolderIsThatFolder(t *testing.T) {
	inTree(t, empty("app/A.kt"))
	if err := os.Symlink("app", "alias"); err != nil {
		t.Skip("needs symbolic links")
	}
	if roots := find(t, "alias", "app"); len(roots) != 1 || roots[0].Name != "app" {
		t.Errorf("got %+v", roots)
	}
}

func TestPathThatCannotBeScannedIsAnError(t *testing.T) {
	inTree(t, empty("notes.txt"))
	for path, want := range map[string]string{"nowhere": "nowhere does not exist", "notes.txt": "notes.txt is neither a folder"} {
		if _, _, err := Find([]string{".", path}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v", path, err)
		}
	}
}

func TestIsProject(t *testing.T) {
	inTree(t, empty("home/.git/HEAD home/A.kt home/Music/a.mp3 home/code/src/A.kt git/.git/HEAD git/sub/x gradle/build.gradle loose/src/test/A.kt photos/a.png"))
	home, _ := filepath.Abs("home")
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	got := slices.DeleteFunc(strings.Fields("/ . home home/Music home/code git git/sub gradle loose photos missing"), func(dir string) bool { return !isProject(dir) })
	if want := "home/code git git/sub gradle loose"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
