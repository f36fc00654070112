package specstore

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/config"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/testenv"
)

// leftOut gives the files that a call which checks first finds left out, and their messages.
func leftOut(t *testing.T, store *Store) (files, messages string) {
	t.Helper()
	testenv.OK(t, store.With(t.Context(), Checked, func(c *Copy) error {
		lost, err := c.LeftOut()
		for _, each := range lost {
			files, messages = strings.TrimSpace(files+" "+each.Problem.File), messages+each.Problem.Message
		}
		return err
	}))
	return files, messages
}

func TestSpecsKnownToBeMissingAreLeftOut(t *testing.T) {
	t.Parallel()
	gitlink := func(t *testing.T, dir string) {
		testenv.Git(t, dir, "update-index", "--add", "--cacheinfo", "160000,"+strings.Repeat("1", 40)+",specs/SUB")
	}
	for name, c := range map[string]struct {
		setUp       func(t *testing.T, dir string)
		files, says string
	}{
		"an empty submodule": {func(t *testing.T, dir string) {
			testenv.OK(t, os.Mkdir(filepath.Join(dir, "specs/SUB"), 0o755))
			gitlink(t, dir)
		}, "SUB", "submodule update"},
		"a submodule with no folder": {gitlink, "SUB", "submodule update"},
		"a submodule in a copy without .git": {func(t *testing.T, dir string) {
			testenv.OK(t, os.RemoveAll(filepath.Join(dir, ".git")))
			testenv.OK(t, os.MkdirAll(filepath.Join(dir, "specs/MM/SUB"), 0o755))
			testenv.WriteFiles(t, dir, map[string]string{".gitmodules": "[submodule \"x\"]\r\n\tpath = specs/MM/SUB\r\n"})
		}, "MM/SUB", "submodule update"},
		"a sparse checkout": {func(t *testing.T, dir string) {
			testenv.Git(t, dir, "sparse-checkout", "set", "--cone", "--sparse-index", "specs/MM")
		}, "PAY/B.yaml", "sparse"},
		"a dangling link": {func(t *testing.T, dir string) {
			skipOnWindows(t, "links need special rights")
			testenv.OK(t, os.Symlink("../nowhere", filepath.Join(dir, "specs/GONE")))
			testenv.OK(t, os.Symlink("../nowhere.md", filepath.Join(dir, "specs/notes.md")))
		}, "GONE", "link"},
		"NULs": {func(t *testing.T, dir string) {
			testenv.WriteFiles(t, dir, map[string]string{"specs/PAY/B.yaml": strings.Repeat("\x00", 512)})
		}, "PAY/B.yaml", "NUL"},
		"not an empty folder, a deleted file or a submodule that is there": {func(t *testing.T, dir string) {
			testenv.OK(t, os.Remove(filepath.Join(dir, "specs/PAY/B.yaml")))
			testenv.Commit(t, filepath.Join(dir, "specs/SUB"), map[string]string{"C.yaml": specFile("C")})
			gitlink(t, dir)
		}, "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, dir := newWorld(t), t.TempDir()
			testenv.Commit(t, dir, map[string]string{"specs/MM/A.yaml": specFile("A"), "specs/PAY/B.yaml": specFile("B")})
			store := w.open(folder(dir))
			read(t, store, Cached, "A", "B")
			c.setUp(t, dir)
			w.pass(store.limits.walkEvery)
			files, messages := leftOut(t, store)
			testenv.Equal(t, "left out", files, c.files)
			testenv.WantText(t, messages, c.says)
		})
	}
}

func TestAGitRemoteNamesWhatItCannotRead(t *testing.T) {
	t.Parallel()
	h := newGitHost(t)
	pushed := tree("A")
	pushed["specs/huge.yaml"] = strings.Repeat("#", specfile.MaxFileSize+1)
	h.commit(pushed)
	blob := testenv.Git(t, h.dir, "rev-parse", "HEAD:README.md")
	for _, entry := range []string{"160000," + blob + ",specs/SUB", "120000," + blob + ",specs/LINK", "120000," + blob + ",specs/notes.md"} {
		testenv.Git(t, h.dir, "update-index", "--add", "--cacheinfo", entry)
	}
	testenv.Git(t, h.dir, "commit", "-qm", "more")
	files, _ := leftOut(t, h.open())
	testenv.Equal(t, "left out", files, "huge.yaml LINK SUB")
}

func TestACheckoutGivesItsCommit(t *testing.T) {
	t.Parallel()
	w, dir := newWorld(t), t.TempDir()
	testenv.Commit(t, dir, tree("A"))
	store := w.open(folder(dir))
	for range 2 {
		commit := testenv.Commit(t, dir, nil)
		w.pass(store.limits.walkEvery)
		got := read(t, store, Cached, "A")
		testenv.Equal(t, "the commit", got.Source.Commit, commit)
		testenv.WantText(t, got.Name(), "dir:")
	}
	testenv.WriteFiles(t, filepath.Join(dir, "downloaded"), tree("B"))
	testenv.Equal(t, "the commit of untracked specs", read(t, w.open(folder(filepath.Join(dir, "downloaded"))), Cached, "B").Source.Commit, "")
}

func TestExportIgnoreAboveTheSpecs(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		cases    int
		rule     string
		jobToken bool
		want     string
		requests int
	}{
		"a small project":              {1, "/specs/MM/hidden.yaml export-ignore", false, "MM/hidden.yaml", 1},
		"a large project":              {60, "hidden.yaml export-ignore", false, "MM/hidden.yaml", 2},
		"a job token":                  {1, "specs/MM/hid* export-ignore", true, ".gitattributes", 1},
		"a rule for other files":       {60, "/docs export-ignore\n*.md export-ignore\n.github export-ignore", false, "", 1},
		"a job token and other files":  {1, "/docs/** export-ignore\nspecs/*.yaml -export-ignore", true, "", 1},
		"a name that may be any thing": {1, "docs export-ignore", true, "", 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, files := newWorld(t), tree(numbered("K", c.cases)...)
			if files[".gitattributes"] = c.rule; c.want != "" {
				files["specs/MM/hidden.yaml"] = fake.ExportIgnored(specFile("B"))
			}
			if c.jobToken {
				w.settings.GitLab.Token, w.settings.GitLab.JobToken = config.Secret(w.JobToken), true
			}
			w.Push(files)
			refresh(t, w.open())
			testenv.Equal(t, "the requests of a sync", len(w.Requests()), 2)
			for _, requests := range []int{1 + c.requests, 1} {
				w.ClearRequests()
				lost, _ := leftOut(t, w.open())
				testenv.Equal(t, "left out", lost, c.want)
				testenv.Equal(t, "requests", len(w.Requests()), requests)
			}
			refresh(t, w.open())
			lost, _ := leftOut(t, w.open(offline))
			testenv.Equal(t, "left out after another sync", lost, c.want)
		})
	}
}

func TestEverySourceWarnsOfTheSameFiles(t *testing.T) {
	t.Parallel()
	h, files := newGitHost(t), tree("A")
	maps.Copy(files, map[string]string{
		"specs/MM/b.yaml.txt": specFile("B"), "specs/MM/c": specFile("C"), "specs/MM/empty.yaml": "", "specs/MM/e.yaml": "team: MN\n" + specFile("E"),
		"specs/MM/data.json": strings.Repeat(" ", 9<<20), "specs/LICENSE": "Text",
	})
	h.Push(files)
	h.commit(files)
	for _, store := range []*Store{h.open(), h.open(folder(h.dir)), h.open(func(s *config.Settings) { *s = h.Settings() })} {
		got := read(t, store, Checked, "A", "E")
		got.wantNoWarning(t)
		warnings, err := got.Warnings()
		testenv.OK(t, err)
		var rows []string
		for _, warning := range warnings {
			rows = append(rows, warning.Place()+" "+string(warning.Kind))
		}
		testenv.Equal(t, "warnings", strings.Join(rows, ", "), "MM/b.yaml.txt unread-file, MM/c unread-file, MM/e.yaml:1 team-typo, MM/empty.yaml no-cases")
	}
}
