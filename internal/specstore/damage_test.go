package specstore

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/config"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/testenv"
)

// harms change a file in place, as a failing disk would.
var harms = map[string]func(data []byte) []byte{
	"emptied": func([]byte) []byte { return nil },
	"halved":  func(data []byte) []byte { return data[:len(data)/2] },
	"zeroed":  func(data []byte) []byte { return make([]byte, len(data)) },
	"flipped": func(data []byte) []byte {
		for i := len(data) / 8; i < len(data)/2; i += 7 {
			data[i] ^= 1
		}
		return data
	},
}

func harm(t *testing.T, how string, paths ...string) {
	t.Helper()
	if len(paths) == 0 {
		t.Fatal("no file to harm")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		testenv.OK(t, err)
		testenv.OK(t, os.WriteFile(path, harms[how](data), 0o600))
	}
}

func TestAnyOneFileDamaged(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"*.zip", "*.idx", "manifest.json", "te*.json", "*.lock"} {
		for how := range harms {
			t.Run(pattern+" "+how, func(t *testing.T) {
				t.Parallel()
				w := warmWorld(t, "A", "B")
				running := w.open(offline)
				commit := read(t, running, Cached, "A", "B").Source.Commit
				harm(t, how, w.stored(pattern)...)
				for _, l := range []*Store{running, w.open(offline)} {
					if got := read(t, l, Cached, "A", "B"); got.Source.Commit != commit {
						t.Errorf("got %+v", got.Source)
					}
				}

				harm(t, how, w.stored(pattern)...)
				if refresh(t, w.open()) {
					t.Error("a repair counts as a change")
				}
				healed := w.open(offline)
				if state := healed.Inspect(); len(state.Damaged) > 0 || read(t, healed, Cached, "A", "B").Fetched {
					t.Errorf("after a sync: %+v", state)
				}
				read(t, healed, Cached, "A", "B").wantNoWarning(t)
			})
		}
	}
}

func TestEveryFileDamaged(t *testing.T) {
	t.Parallel()
	for how := range harms {
		w := warmWorld(t, "A")
		harm(t, how, w.stored("*")...)
		_, err := tryRead(t.Context(), w.open(offline), Cached)
		wantUnavailable(t, err, "no usable copy")
		read(t, w.open(), Cached, "A").wantNoWarning(t)
	}
}

func TestDamagedCopyGivesWayToTheOneBefore(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	first := w.sync("A")
	w.sync("A", "B")
	harm(t, "flipped", w.stored(read(t, w.open(), Cached, "A", "B").Digest+"*")...)

	w.Break(fake.ServerError)
	for _, l := range []*Store{w.open(offline), w.open()} {
		got := read(t, l, Cached, "A")
		if testenv.WantText(t, got.Source.Warning, "damaged", "earlier"); got.Source.Commit != first || got.Confirmed {
			t.Errorf("got %+v", got)
		}
	}
	w.Heal()
	read(t, w.open(), Cached, "A", "B").wantNoWarning(t)
}

func TestLostManifestIsRecoveredForEveryRef(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Tag("v1", w.Push(tree("X")))
	read(t, w.open(ref("v1")), Cached, "X")
	w.sync("A")
	w.sync("A", "B")
	w.sync("A")
	testenv.OK(t, os.Remove(w.stored("manifest.json")[0]))

	l := w.open(offline)
	testenv.WantText(t, read(t, l, Cached, "A").Source.Warning, "recovered")
	if got := earlier(t, l); len(got) != 1 || len(got[0]) != 2 {
		t.Errorf("got the earlier copies %v", got)
	}
	read(t, w.open(), Cached, "A").wantNoWarning(t)
	w.sync("C")
	read(t, w.open(offline, ref("v1")), Cached, "X")
}

func TestForeignIndexIsRebuilt(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	testenv.OK(t, os.Rename(warmWorld(t, "X").stored("*.idx")[0], w.stored("*.idx")[0]))
	if !read(t, w.open(offline), Cached, "A").Fetched {
		t.Error("a rebuild counts as a cache hit")
	}
}

func TestIndexOfAnotherReleaseIsLeftInPeace(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	ours := w.stored("*.idx")[0]
	theirs := strings.Replace(ours, registry.BuildID(), "0ld", 1)
	testenv.OK(t, os.Rename(ours, theirs))
	read(t, w.open(offline), Cached, "A")
	w.sync("B")
	if !slices.Contains(w.stored("*.idx"), theirs) {
		t.Error("the other release's index is gone")
	}
}

func TestDamageThatNeverHealsIsAnError(t *testing.T) {
	t.Parallel()
	runs := 0
	err := warmWorld(t, "A").open().With(t.Context(), Cached, func(*Copy) error {
		runs++
		return fmt.Errorf("reading: %w", registry.ErrDamaged)
	})
	if !errors.Is(err, registry.ErrDamaged) || runs != attempts {
		t.Errorf("got %v after %d runs", err, runs)
	}
}

func TestCacheDeletedUnderARunningServer(t *testing.T) {
	t.Parallel()
	skipOnWindows(t, "an open file cannot be deleted")
	w := warmWorld(t, "A")
	l := w.open()
	read(t, l, Cached, "A")
	testenv.OK(t, os.RemoveAll(w.settings.CacheDir))
	w.Break(fake.NoFolder)
	read(t, l, Cached, "A").wantNoWarning(t)
	read(t, l, Checked, "A")

	w.Heal()
	if refresh(t, l) {
		t.Error("putting the copy back counts as a change")
	}
	read(t, w.open(offline), Cached, "A").wantNoWarning(t)

	testenv.OK(t, os.RemoveAll(w.settings.CacheDir))
	w.ClearRequests()
	read(t, w.open(), Cached, "A")
	w.wantRequests(1, 1)
}

func TestUnwritableCacheServesFromMemory(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	testenv.OK(t, os.WriteFile(w.settings.CacheDir, []byte("in the way"), 0o600))
	w.Push(tree("A"))
	read(t, w.open(func(s *config.Settings) { s.CacheDir = "" }), Cached, "A")
	w.ClearRequests()

	l := w.open()
	read(t, l, Cached, "A")
	read(t, l, Checked, "A")
	w.wantRequests(2, 1)
	w.Push(tree("B"))
	if !refresh(t, l) || len(earlier(t, l)) != 1 || l.Inspect().Unwritable == nil || strings.Count(w.logs.String(), "CTC_CACHE_DIR") != 1 {
		t.Errorf("in memory: %+v\n%s", l.Inspect(), w.logs.String())
	}

	testenv.OK(t, os.Remove(w.settings.CacheDir))
	read(t, l, Checked, "B")
	w.wantRequests(4, 2)
	read(t, w.open(offline), Cached, "B")
}

func TestSweepSparesARunningServer(t *testing.T) {
	t.Parallel()
	skipOnWindows(t, "an open file cannot be deleted")
	w := newWorld(t)
	w.Tag("v1", w.sync("A"))
	server := w.open(ref("v1"))
	digest := read(t, server, Cached, "A").Digest
	sweeper := w.open()
	sweeper.limits.cacheSize = 1
	w.Push(tree("B"))
	refresh(t, sweeper)
	if len(w.stored(digest+"*")) > 0 || len(w.stored("*.zip")) != 1 {
		t.Errorf("the sweep left %v", w.stored("*"))
	}
	w.Break(fake.Down)
	read(t, server, Cached, "A")
	read(t, w.open(offline), Cached, "B")
}

// Not parallel, since it counts the whole process's open files.
func TestCallsDuringRefreshes(t *testing.T) {
	const refreshes, size = 50, 5
	w := warmWorld(t, numbered("R0", size)...)
	l := w.open()
	refresh(t, l)
	before := openFiles()

	var readers sync.WaitGroup
	done := make(chan struct{})
	for range 3 {
		readers.Go(func() { readWholeCopies(t, l, size, done) })
	}
	for round := 1; round <= refreshes; round++ {
		ids := numbered(fmt.Sprint("R", round), size)
		w.Push(tree(ids...))
		if round%10 == 5 {
			_ = os.RemoveAll(w.settings.CacheDir)
		}
		refresh(t, l)
		read(t, l, Cached, ids...)
	}
	close(done)
	readers.Wait()
	if after := openFiles(); after > before+2 {
		t.Errorf("open files went from %d to %d", before, after)
	}
}

func readWholeCopies(t *testing.T, l *Store, size int, done <-chan struct{}) {
	for {
		got, err := tryRead(t.Context(), l, Cached)
		if err != nil || len(got.ids) != size {
			t.Errorf("got %v, %v", got.ids, err)
			return
		}
		if round, _, _ := strings.Cut(got.ids[0], "-"); !slices.Equal(got.ids, numbered(round, size)) {
			t.Errorf("a mix of two copies: %v", got.ids)
		}
		select {
		case <-done:
			return
		case <-time.After(time.Millisecond):
		}
	}
}

// openFiles is 0 where the system does not list them.
func openFiles() int {
	files, _ := os.ReadDir("/dev/fd")
	return len(files)
}

func TestInspectAndRepair(t *testing.T) {
	t.Parallel()
	if state := newWorld(t).open().Inspect(); state.HasCopy || len(state.Damaged) > 0 || state.Unwritable != nil {
		t.Errorf("an empty cache: %+v", state)
	}
	for pattern, heads := range map[string]int{"*.idx": 0, cache.ManifestName: 0, "*.zip": 1} {
		w := warmWorld(t, "A")
		path := w.stored(pattern)[0]
		harm(t, "flipped", path)
		testenv.OK(t, os.Chmod(path, 0o644))
		l := w.open()
		if state := l.Inspect(); !slices.Equal(state.Damaged, []string{filepath.Base(path)}) || len(state.Exposed) != 1 && runtime.GOOS != "windows" {
			t.Errorf("%s: %+v", pattern, state)
		}
		testenv.OK(t, l.Repair(t.Context()))
		if state := w.open().Inspect(); len(state.Damaged)+len(state.Exposed) > 0 || state.Cases != 1 {
			t.Errorf("%s after repair: %+v", pattern, state)
		}
		w.wantRequests(heads, heads)
	}
}

// The promise that a cache keeps opening in later releases. Never regenerate testdata/format1.
func TestFormat1OpensOffline(t *testing.T) {
	t.Parallel()
	for _, lost := range []string{"", cache.ManifestName} {
		w := newWorld(t)
		testenv.OK(t, os.CopyFS(w.settings.CacheDir, os.DirFS("testdata/format1")))
		if lost != "" {
			testenv.OK(t, os.Remove(w.stored(lost)[0]))
			testenv.OK(t, os.Remove(w.stored(format1Earlier + ".zip")[0]))
		}
		l := w.open(offline, func(s *config.Settings) { s.GitLab.URL = "https://gitlab.example.com" })
		got := read(t, l, Cached, "TC-AUTH-001-TC01", "TC-AUTH-001-TC02")
		testenv.WantText(t, got.Source.Warning, "1 spec file")
		if want := "https://gitlab.example.com/qa/test-cases/-/blob/" + strings.Repeat("2", 40) + "/specs/MM/login.yaml#L2"; got.FileURL("MM/login.yaml", 2) != want {
			t.Errorf("got %+v", got)
		}
		if copies := earlier(t, l); lost == "" && fmt.Sprint(copies) != "[[TC-AUTH-001-TC01]]" {
			t.Errorf("got the earlier copies %v", copies)
		}
	}
}

const format1Earlier = "9e545e93293605e14830c0e8c4d46ed3"
