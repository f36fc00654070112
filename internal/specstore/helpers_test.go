package specstore

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/gitlab"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func specFile(ids ...string) string {
	text := "testCases:\n"
	for _, id := range ids {
		text += fmt.Sprintf("  - id: %s\n    description: User does %s\n    priority: P1\n    testType: UI\n    then: [It works]\n", id, id)
	}
	return text
}

// tree is a project with one file for each id.
func tree(ids ...string) map[string]string {
	files := map[string]string{"README.md": "Specs"}
	for _, id := range ids {
		files["specs/MM/"+id+".yaml"] = specFile(id)
	}
	return files
}

func numbered(prefix string, n int) []string {
	ids := make([]string, n)
	for i := range ids {
		ids[i] = fmt.Sprintf("%s-%04d", prefix, i)
	}
	return ids
}

// world is a GitLab, a cache and a clock that tests can put forward. It fails the test if the token reaches a log or the cache.
type world struct {
	*fake.Server
	t        testing.TB
	settings config.Settings
	ahead    atomic.Int64
	logs     lockedBuffer
}

func newWorld(t testing.TB, options ...fake.Option) *world {
	w := &world{Server: fake.New(options...), t: t}
	w.settings = w.Settings()
	w.settings.CacheDir = filepath.Join(t.TempDir(), "cache")
	t.Cleanup(func() {
		w.Close()
		if strings.Contains(w.logs.String(), w.Token) {
			t.Errorf("the token is in the log:\n%s", w.logs.String())
		}
		_ = filepath.WalkDir(w.settings.CacheDir, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			if data, _ := os.ReadFile(path); bytes.Contains(data, []byte(w.Token)) || strings.Contains(path, w.Token) {
				t.Errorf("the token is in %s", path)
			}
			return nil
		})
	})
	return w
}

// warmWorld has the ids pushed and synced.
func warmWorld(t testing.TB, ids ...string) *world {
	w := newWorld(t)
	w.sync(ids...)
	return w
}

func (w *world) sync(ids ...string) (commit string) {
	w.t.Helper()
	commit = w.Push(tree(ids...))
	l := w.open()
	defer l.Close()
	refresh(w.t, l)
	w.ClearRequests()
	return commit
}

func (w *world) now() time.Time       { return time.Now().Add(time.Duration(w.ahead.Load())) }
func (w *world) pass(d time.Duration) { w.ahead.Add(int64(d)) }

// open stands for a new process.
func (w *world) open(changes ...func(*config.Settings)) *Store {
	settings := w.settings
	for _, change := range changes {
		change(&settings)
	}
	l := New(settings, slog.New(slog.NewTextHandler(&w.logs, &slog.HandlerOptions{Level: slog.LevelDebug})))
	l.now = w.now
	if l.connection != nil {
		l.connection.options = []gitlab.Option{gitlab.WithTiming(gitlab.Timing{Stall: time.Minute, Backoff: time.Millisecond, Budget: 900 * time.Millisecond})}
	}
	w.t.Cleanup(l.Close)
	return l
}

func offline(s *config.Settings) { s.Offline = true }

func ref(name string) func(*config.Settings) {
	return func(s *config.Settings) { s.GitLab.Ref = name }
}

func folder(dir string) func(*config.Settings) {
	return func(s *config.Settings) { s.GitLab, s.SpecsDir = config.GitLab{}, dir }
}

// stored are the files of the cache that match a pattern.
func (w *world) stored(pattern string) []string {
	paths, _ := filepath.Glob(filepath.Join(w.settings.CacheDir, "v1", "*", pattern))
	return paths
}

// hold keeps the requests of a route waiting until release is called. arrived is closed by the first.
func (w *world) hold(route fake.Route) (arrived <-chan struct{}, release func()) {
	first, gate := make(chan struct{}), make(chan struct{})
	arrive := sync.OnceFunc(func() { close(first) })
	w.Intercept(func(taken fake.Route, rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if taken == route {
			arrive()
			select {
			case <-gate:
			case <-r.Context().Done():
				return
			}
		}
		next.ServeHTTP(rw, r)
	})
	return first, sync.OnceFunc(func() { close(gate) })
}

func (w *world) wantRequests(heads, archives int) {
	w.t.Helper()
	if h, a := w.Count(fake.RouteCommit), w.Count(fake.RouteArchive); h != heads || a != archives {
		w.t.Errorf("got %d requests for the head and %d for the archive, want %d and %d", h, a, heads, archives)
	}
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// seen is what a call found in a copy, having read all of it.
type seen struct {
	Copy
	ids []string
}

func (s *seen) take(c *Copy) error {
	*s = seen{Copy: *c}
	if err := c.Verify(); err != nil {
		return err
	}
	return c.Each(func(each *spec.Case) error {
		s.ids = append(s.ids, each.ID)
		return nil
	})
}

func tryRead(ctx context.Context, l *Store, need Need) (got seen, err error) {
	err = l.With(ctx, need, got.take)
	return got, err
}

// read fails the test unless the copy holds exactly ids.
func read(t testing.TB, l *Store, need Need, ids ...string) seen {
	t.Helper()
	got, err := tryRead(t.Context(), l, need)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(got.ids, ids) {
		t.Fatalf("got the cases %v, want %v", got.ids, ids)
	}
	return got
}

func refresh(t testing.TB, l *Store) (changed bool) {
	t.Helper()
	changed, err := l.Refresh(t.Context())
	testenv.OK(t, err)
	return changed
}

func (s seen) wantNoWarning(t testing.TB) {
	t.Helper()
	if s.Source.Warning != "" {
		t.Errorf("got the warning %q", s.Source.Warning)
	}
}

func wantUnavailable(t testing.TB, err error, phrases ...string) {
	t.Helper()
	if _, ok := errors.AsType[*UnavailableError](err); !ok {
		t.Fatalf("got %#v, want an UnavailableError", err)
	}
	testenv.WantText(t, err.Error(), phrases...)
}

func wantBadInput(t testing.TB, err error, phrases ...string) {
	t.Helper()
	if _, unavailable := errors.AsType[*UnavailableError](err); err == nil || unavailable {
		t.Fatalf("got %#v, want an ordinary error", err)
	}
	testenv.WantText(t, err.Error(), phrases...)
}

func eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never saw %s", what)
		}
	}
}

func (b *lockedBuffer) warned() bool { return strings.Contains(b.String(), "level=WARN") }

func skipOnWindows(t *testing.T, why string) {
	if runtime.GOOS == "windows" {
		t.Skip("on Windows, " + why)
	}
}
