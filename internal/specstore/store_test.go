package specstore

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/config"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func TestColdThenWarm(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	commit := w.Push(tree("A", "B"))

	cold := read(t, w.open(), Cached, "A", "B")
	w.wantRequests(1, 1)
	want := spec.Source{Kind: spec.FromGitLab, Ref: "HEAD", Commit: commit, CheckedAt: cold.Source.CheckedAt}
	if cold.Source != want || want.CheckedAt.IsZero() || !cold.Fetched || !cold.Confirmed {
		t.Errorf("cold: %+v", cold)
	}
	if got, want := cold.FileURL("MM/A.yaml", 2), w.URL+"/"+w.Project+"/-/blob/"+commit+"/specs/MM/A.yaml#L2"; got != want {
		t.Errorf("got the link %s, want %s", got, want)
	}

	warm := read(t, w.open(), Cached, "A", "B")
	w.wantRequests(1, 1)
	if warm.Source != cold.Source || warm.Fetched || warm.Confirmed {
		t.Errorf("warm: %+v", warm)
	}
}

func TestWarmStartNeedsOnlyManifestAndIndex(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	for _, path := range slices.Concat(w.stored("*.zip"), w.stored("*.lock"), w.stored("te*.json"), w.stored(exportsStamp)) {
		testenv.OK(t, os.Remove(path))
	}
	l := w.open()
	read(t, l, Cached, "A")
	if len(w.stored("*")) != 2 || l.connection.client != nil || l.lastCheck != nil {
		t.Errorf("a warm start wrote, made a client or began a check: %v", w.stored("*"))
	}
}

func TestNoSource(t *testing.T) {
	t.Parallel()
	l := New(config.Settings{}, nil)
	defer l.Close()
	_, withErr := tryRead(t.Context(), l, Cached)
	_, refreshErr := l.Refresh(t.Context())
	for _, err := range []error{withErr, refreshErr, l.Earlier(t.Context(), nil), l.At(t.Context(), "v1", nil)} {
		wantBadInput(t, err, "CTC_GITLAB_PROJECT", "--specs", "--demo")
	}
	if l.CheckForNewID(t.Context()) || l.Inspect().HasCopy || l.Repair(t.Context()) != nil {
		t.Error("a store with no source claims to hold something")
	}
}

func TestDemoNeedsNoDisk(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	l := w.open(offline, func(s *config.Settings) { s.GitLab, s.Demo = config.GitLab{}, true })
	got, err := tryRead(t.Context(), l, Checked)
	testenv.OK(t, err)
	if !slices.Contains(got.ids, "TC-MSG-FUNC-001-TC01") || got.Source != (spec.Source{Kind: spec.FromDemo}) || !got.Confirmed || got.FileURL("a.yaml", 1) != "" {
		t.Errorf("got %+v", got)
	}
	if refresh(t, l) || read(t, l, Cached, got.ids...).Fetched {
		t.Error("the demo changed")
	}
	wantBadInput(t, l.At(t.Context(), "v1", nil), "no history")
	if _, err := os.Stat(w.settings.CacheDir); err == nil || w.logs.warned() {
		t.Errorf("the demo touched the cache or warned: %s", w.logs.String())
	}
}

func TestOffline(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	l := w.open(offline)
	_, err := tryRead(t.Context(), l, Cached)
	wantUnavailable(t, err, "offline", "ctc-mcp sync")

	w.sync("A")
	w.Push(tree("A", "B"))
	got := read(t, l, Checked, "A")
	got.wantNoWarning(t)
	_, err = l.Refresh(t.Context())
	wantBadInput(t, err, "--offline")
	wantUnavailable(t, l.At(t.Context(), "v1", nil), "v1", "offline")
	if got.Confirmed || l.CheckForNewID(t.Context()) || l.connection.client != nil || len(w.Requests()) > 0 {
		t.Error("offline mode asked GitLab, or says that it did")
	}
}

func TestPushThatTouchesNoSpec(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	l := w.open()
	before := read(t, l, Cached, "A")
	files := tree("A")
	files["README.md"], files["specs/notes.txt"] = "New", "Not a spec"
	commit := w.Push(files)

	changed := refresh(t, l)
	after := read(t, l, Cached, "A")
	if changed || after.Digest != before.Digest || after.Source.Commit != commit || len(w.stored("*.zip")) != 1 || len(earlier(t, l)) != 0 {
		t.Errorf("changed %v, from %+v to %+v", changed, before, after)
	}
	w.Push(tree("A", "B"))
	if !refresh(t, l) {
		t.Error("a new case is no change")
	}
}

func TestRefsAndPathsShareAFolder(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	first := w.sync("A")
	files := tree("A", "B")
	files["other/X.yaml"] = specFile("X")
	w.Push(files)
	other := func(s *config.Settings) { s.GitLab.Path = "other" }

	for _, mode := range []func(*config.Settings){func(*config.Settings) {}, offline} {
		read(t, w.open(mode), Checked, "A", "B")
		read(t, w.open(mode, ref("main")), Checked, "A", "B")
		read(t, w.open(mode, other), Checked, "X")
		if pinned := read(t, w.open(mode, ref(first)), Checked, "A"); pinned.Source.Ref != first || pinned.Source.Commit != first {
			t.Errorf("pinned: %+v", pinned.Source)
		}
		w.wantRequests(4, 2)
	}
	if got := w.stored("manifest.json"); len(got) != 1 {
		t.Errorf("got the manifests %v", got)
	}
}

func TestFetchWithNoCaseKeepsTheCopy(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	w.Push(map[string]string{"specs/MM/a.yaml": "testCases: [\n"})
	_, err := w.open().Refresh(t.Context())
	wantUnavailable(t, err, "holds no test case", "MM/a.yaml")
	testenv.WantText(t, read(t, w.open(), Cached, "A").Source.Warning, "holds no test case")

	testenv.OK(t, os.RemoveAll(w.settings.CacheDir))
	_, err = tryRead(t.Context(), w.open(), Cached)
	wantUnavailable(t, err, "holds no test case")
}

func TestSkippedFilesAreLeftOutEvenAfterARebuild(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := tree("A")
	files["specs/MM/link.yaml"], files["specs/vendor"], files["specs/MM/bad.yaml"] = fake.Symlink("A.yaml"), fake.Submodule(), "testCases: [\n"
	w.Push(files)

	for _, mode := range []func(*config.Settings){func(*config.Settings) {}, offline} {
		got := read(t, w.open(mode), Cached, "A")
		testenv.WantText(t, got.Source.Warning, "3 spec files", "MM/bad.yaml", "MM/link.yaml", "vendor", "ctc-mcp lint")
		lost, err := got.LeftOut()
		testenv.OK(t, err)
		reasons := map[string]string{}
		for _, each := range lost {
			reasons[each.Problem.File] = each.Problem.Message
		}
		testenv.WantText(t, reasons["MM/link.yaml"], "link")
		testenv.WantText(t, reasons["vendor"], "submodule")
		testenv.OK(t, os.Remove(w.stored("*.idx")[0]))
	}
}

func TestAnLFSPointerIsLeftOutFromEverySource(t *testing.T) {
	t.Parallel()
	w, files := newWorld(t), tree("A")
	files["specs/MM/B.yaml"] = fake.LFS(specFile("B"))
	w.Push(files)
	w.Break(fake.ArchiveRateLimit)
	files["specs/MM/B.yaml"] = lfsPointer + "v1\noid sha256:1\nsize 3\n"
	for _, l := range []*Store{w.open(), w.open(folder(checkout(t, files)))} {
		lost, err := read(t, l, Cached, "A").LeftOut()
		if err != nil || len(lost) != 1 {
			t.Fatalf("left out %v, %v", lost, err)
		}
		testenv.WantText(t, lost[0].Problem.String(), "MM/B.yaml", "LFS")
	}
}

func TestTheWarningNamesOnlyTheFirstFilesLeftOut(t *testing.T) {
	var lost []spec.LeftOut
	for _, name := range []string{"a", "a", "b", "c", "d"} {
		lost = append(lost, spec.LeftOut{Problem: problem.Problem{File: name}})
	}
	for n, want := range map[int]string{0: "", 2: " (a)", 4: " (a, b, c)", 5: " (a, b, c and more)"} {
		if got := placesOf(lost[:n]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnAuditFindsWhatTheArchiveLeavesOut(t *testing.T) {
	t.Parallel()
	w, files := newWorld(t), tree("A")
	files["specs/MM/B.yaml"] = fake.ExportIgnored(specFile("B"))
	w.Push(files)
	lost, err := read(t, w.open().Auditing(), Cached, "A").LeftOut()
	if err != nil || len(lost) != 1 {
		t.Fatalf("left out %v, %v", lost, err)
	}
	testenv.WantText(t, lost[0].Problem.String(), "MM/B.yaml", "export-ignore")
}

func TestWarningsOfGitLabAreKept(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := tree("A")
	files["specs/MM/A.yaml"] = fake.ExportIgnored(specFile("A"))
	w.Push(files)
	w.Move("qa/moved")
	refresh(t, w.open())
	testenv.WantText(t, read(t, w.open(offline), Cached, "A").Source.Warning, "moved", "export-ignore")
}

func TestFallbackFetchesOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A", "B", "C")
	w.Push(tree("A", "B", "C", "D"))
	w.Break(fake.ArchiveRateLimit)
	read(t, w.open(), Checked, "A", "B", "C", "D")
	if got := w.Count(fake.RouteBlob); got != 1 {
		t.Errorf("fetched %d blobs, want 1", got)
	}
}

func TestBadSettingsAreNotUnavailable(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	_, err := tryRead(t.Context(), w.open(func(s *config.Settings) { s.GitLab.CAFile = filepath.Join(t.TempDir(), "absent.pem") }), Cached)
	wantBadInput(t, err, "absent.pem")
}

func TestExports(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	commit := w.Push(tree("A", "B"))
	read(t, w.open(), Checked, "A", "B")
	decode := func(name string, into any) {
		data, err := os.ReadFile(w.stored(name)[0])
		testenv.OK(t, err)
		testenv.OK(t, json.Unmarshal(data, into))
	}
	var cases []spec.Case
	if decode(casesExport, &cases); len(cases) != 2 || cases[1].ID != "B" {
		t.Fatalf("got the cases %+v", cases)
	}
	testenv.WantText(t, cases[1].URL, commit+"/specs/MM/B.yaml")
	var teams []exportedTeam
	if decode(teamsExport, &teams); !reflect.DeepEqual(teams, []exportedTeam{{"MM", 2, []string{"A", "B"}}}) {
		t.Errorf("got the teams %+v", teams)
	}

	path := w.stored(casesExport)[0]
	before, _ := cache.StampOf(path)
	refresh(t, w.open())
	if after, _ := cache.StampOf(path); after != before {
		t.Error("a sync that changed nothing wrote the exports again")
	}
	testenv.OK(t, os.WriteFile(path, []byte("[]"), 0o600))
	refresh(t, w.open())
	if decode(casesExport, &cases); len(cases) != 2 {
		t.Errorf("a sync left a changed export as %+v", cases)
	}
}

func TestOnlyTheOwnerMayReadTheCache(t *testing.T) {
	t.Parallel()
	skipOnWindows(t, "files have no permission bits")
	w := warmWorld(t, "A")
	testenv.OK(t, filepath.Walk(w.settings.CacheDir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
		return err
	}))
}

// earlier gives the ids of each earlier copy.
func earlier(t *testing.T, l *Store) (copies [][]string) {
	t.Helper()
	testenv.OK(t, l.Earlier(t.Context(), func(c *Copy) (bool, error) {
		var got seen
		err := got.take(c)
		if err == nil {
			copies = append(copies, got.ids)
		}
		return true, err
	}))
	return copies
}
