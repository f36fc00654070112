package specstore

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"ctc-mcp/internal/cache"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/testenv"
)

// checkout writes files to a new folder, and lets their times settle.
func checkout(t testing.TB, files map[string]string) string {
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, files)
	eventually(t, "the files settle", func() bool {
		found, err := newFolderSource(dir).head(t.Context())
		return err != nil || found.commit != ""
	})
	return dir
}

func TestFolderKeepsItsIndex(t *testing.T) {
	t.Parallel()
	w, dir := newWorld(t), checkout(t, tree("A", "B"))
	specs := filepath.Join(dir, "specs")
	for _, named := range []string{dir, specs} {
		cold := read(t, w.open(folder(named)), Cached, "A", "B")
		if cold.Source != (spec.Source{Kind: spec.FromDir}) || cold.Dir != specs || !cold.Confirmed || !cold.Fetched {
			t.Errorf("cold: %+v", cold)
		}
		for _, path := range w.stored("*.lock") {
			testenv.OK(t, os.Remove(path))
		}
		if warm := read(t, w.open(folder(named), offline), Checked, "A", "B"); warm.Fetched || warm.Dir != specs || len(w.stored("*.lock")) > 0 {
			t.Errorf("a warm start built or locked: %+v", warm)
		}
	}
}

func TestAnEditShowsASecondLater(t *testing.T) {
	t.Parallel()
	w, dir := newWorld(t), checkout(t, tree("A"))
	l := w.open(folder(dir))
	l.limits.walkEvery = time.Hour
	read(t, l, Cached, "A")
	testenv.WriteFiles(t, dir, tree("B"))
	read(t, l, Cached, "A")

	l.limits.walkEvery = defaultLimits().walkEvery
	w.pass(time.Second)
	read(t, l, Cached, "A", "B")
	testenv.OK(t, os.Remove(filepath.Join(dir, "specs/MM/A.yaml")))
	w.pass(time.Second)
	read(t, l, Cached, "B")
	if got := fmt.Sprint(earlier(t, l)); got != "[[A B] [A]]" {
		t.Errorf("got the earlier copies %s", got)
	}

	testenv.OK(t, os.RemoveAll(filepath.Join(dir, "specs")))
	w.pass(time.Second)
	_, err := tryRead(t.Context(), l, Cached)
	wantBadInput(t, err, "holds no spec file")
	testenv.WriteFiles(t, dir, tree("C"))
	w.pass(time.Second)
	read(t, l, Cached, "C")
}

func TestEditsThatKeepSizeAndTime(t *testing.T) {
	t.Parallel()
	skipOnWindows(t, "a file's time can be put back without a trace")
	w, dir := newWorld(t), checkout(t, tree("A"))
	l, path := w.open(folder(dir)), filepath.Join(dir, "specs/MM/A.yaml")
	for _, id := range numbered("A", 10) {
		testenv.OK(t, os.WriteFile(path, []byte(specFile(id)), 0o600))
		testenv.OK(t, os.Chtimes(path, time.Unix(1e9, 0), time.Unix(1e9, 0)))
		w.pass(time.Second)
		read(t, l, Cached, id)
	}
}

func TestFingerprintDoesNotVouchForAFreshFile(t *testing.T) {
	t.Parallel()
	written := time.Unix(1e9, 0)
	entries := []entry{{path: "a.yaml", stamp: cache.Stamp{Changed: written.UnixNano()}}}
	if fingerprint(entries, written.Add(time.Second)) != "" || fingerprint(entries, written.Add(time.Minute)) == "" {
		t.Error("a time in whole seconds must be distrusted for two seconds, and no longer")
	}
}

func TestTouchingAFileIsNoChange(t *testing.T) {
	t.Parallel()
	w, dir := newWorld(t), checkout(t, tree("A"))
	l := w.open(folder(dir))
	refresh(t, l)
	testenv.WriteFiles(t, dir, tree("A"))
	if refresh(t, l) || len(earlier(t, l)) > 0 {
		t.Error("the same bytes count as a change")
	}
}

func TestFolderThatCannotBeServed(t *testing.T) {
	t.Parallel()
	w, dir := newWorld(t), checkout(t, map[string]string{"notes.txt": "", ".hidden/a.yaml": specFile("A")})
	for name, says := range map[string]string{"absent": "does not exist", "notes.txt": "not a folder", "notes.txt/x": "notes.txt", ".": "holds no spec file"} {
		path := filepath.Join(dir, name)
		_, err := tryRead(t.Context(), w.open(folder(path)), Cached)
		wantBadInput(t, err, says, path)
		_, _, err = ReadFolder(t.Context(), path)
		wantBadInput(t, err, says)
	}
}

func TestFolderShowsABrokenEdit(t *testing.T) {
	t.Parallel()
	w, dir := newWorld(t), checkout(t, tree("A"))
	read(t, w.open(folder(dir)), Cached, "A")
	testenv.WriteFiles(t, dir, map[string]string{"specs/MM/A.yaml": "testCases: [\n"})
	testenv.WantText(t, read(t, w.open(folder(dir)), Cached).Source.Warning, "1 spec file")
}

func TestFolderWithADamagedCache(t *testing.T) {
	t.Parallel()
	w, dir := newWorld(t), checkout(t, tree("A"))
	running := w.open(folder(dir))
	read(t, running, Cached, "A")
	for _, pattern := range []string{"*.idx", "manifest.json", "*.[iz]*", "*"} {
		for _, l := range []*Store{running, w.open(folder(dir))} {
			harm(t, "zeroed", w.stored(pattern)...)
			read(t, l, Cached, "A").wantNoWarning(t)
		}
	}
}

func TestFolderLimits(t *testing.T) {
	t.Parallel()
	dir := checkout(t, tree("A"))
	sparse := func(name string, size int64) {
		path := filepath.Join(dir, "specs", name+".yaml")
		testenv.OK(t, os.WriteFile(path, nil, 0o600))
		testenv.OK(t, os.Truncate(path, size))
	}
	sparse("huge", 2*specfile.MaxTotalSize)
	set, _, err := ReadFolder(t.Context(), dir)
	if testenv.OK(t, err); len(set.Cases) != 1 || len(set.LeftOut) != 1 {
		t.Fatalf("got %+v", set)
	}
	lost := set.LeftOut[0].Problem
	if testenv.WantText(t, lost.String(), "huge.yaml", "8 MiB"); lost.Kind != specfile.KindOverLimit {
		t.Errorf("got the kind %s", lost.Kind)
	}

	for _, name := range numbered("large", specfile.MaxTotalSize/specfile.MaxFileSize) {
		sparse(name, specfile.MaxFileSize)
	}
	_, _, err = ReadFolder(t.Context(), dir)
	wantBadInput(t, err, "512 MiB")

	testenv.OK(t, checkLimits(dir, specfile.MaxFiles, specfile.MaxTotalSize))
	wantBadInput(t, checkLimits(dir, specfile.MaxFiles+1, 0), "200,000")
}

func TestFolderReadsAsGitLabDoes(t *testing.T) {
	t.Parallel()
	w, dir := newWorld(t), filepath.Join("..", "specfile", "testdata", "specs")
	w.PushDir(dir, "specs")
	remote, err := tryRead(t.Context(), w.open(), Cached)
	testenv.OK(t, err)
	local := read(t, w.open(folder(dir)), Cached, remote.ids...)
	if local.Digest != remote.Digest || local.Source.Warning != remote.Source.Warning || len(local.ids) == 0 {
		t.Errorf("from GitLab: %+v\nfrom the folder: %+v", remote.Copy, local.Copy)
	}
}

func TestLinksAreLeftOutAsOnGitLab(t *testing.T) {
	t.Parallel()
	skipOnWindows(t, "links need special rights")
	w, dir := newWorld(t), checkout(t, tree("A"))
	for name, target := range map[string]string{
		"specs/link.yaml": "MM/A.yaml", "specs/dangling.yaml": "nowhere", "specs/loop": ".",
		"specs/.#A.yaml": "editor", "specs/README.md": "../README.md", "alias": "specs",
	} {
		testenv.OK(t, os.Symlink(target, filepath.Join(dir, name)))
	}
	set, _, err := ReadFolder(t.Context(), filepath.Join(dir, "alias"))
	testenv.OK(t, err)
	lost := map[string]string{}
	for _, each := range set.LeftOut {
		lost[each.Problem.File] = each.Problem.Message
	}
	if want := map[string]string{"link.yaml": skippedForLink, "dangling.yaml": skippedForLink, "loop": skippedForLink}; !reflect.DeepEqual(lost, want) {
		t.Errorf("left out %v, want %v", lost, want)
	}
	files := tree("A")
	files["specs/link.yaml"] = fake.Symlink("MM/A.yaml")
	w.Push(files)
	read(t, w.open(folder(dir)), Cached, read(t, w.open(), Cached, "A").ids...)
}

func TestAnotherFolderSharesTheCache(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	l := w.open()
	other := l.Folder(checkout(t, tree("X")))
	defer other.Close()
	read(t, other, Cached, "X")
	read(t, l, Cached, "A")
	if got := w.stored("manifest.json"); len(got) != 2 {
		t.Errorf("got the manifests %v", got)
	}
}

func TestCopiesOfAFolderThatIsGoneAreSwept(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	gone, kept := checkout(t, tree("X")), checkout(t, tree("Y"))
	for _, dir := range []string{gone, kept} {
		l := w.open(folder(dir))
		refresh(t, l)
		l.Close()
	}
	testenv.OK(t, os.RemoveAll(gone))
	for _, manifest := range w.stored("manifest.json") {
		testenv.OK(t, os.Chtimes(filepath.Dir(manifest), time.Time{}, time.Now().Add(-2*forgetFolderAfter)))
	}
	refresh(t, w.open(folder(checkout(t, tree("Z")))))
	if len(w.stored("manifest.json")) != 3 || read(t, w.open(folder(kept)), Cached, "Y").Fetched {
		t.Errorf("the sweep left %v", w.stored("manifest.json"))
	}
	read(t, w.open(offline), Cached, "A")
}
