//go:build unix

package specstore

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"ctc-mcp/internal/config"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

const childVariable = "CTC_TEST_LIBRARY_CHILD"

// job is what a child process is asked to do: check, then print the ids of its copy.
type job struct {
	URL, Project, Token, Ref, CacheDir string
	// DiskFull makes every write past 1 KiB fail. The manifest fits, but no copy does.
	DiskFull bool
}

func TestMain(m *testing.M) {
	if text := os.Getenv(childVariable); text != "" {
		if err := runChild(text); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		return
	}
	m.Run()
}

func runChild(text string) error {
	var j job
	if err := json.Unmarshal([]byte(text), &j); err != nil {
		return err
	}
	if j.DiskFull {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1024, Max: 1024}); err != nil {
			return err
		}
	}
	l := New(config.Settings{CacheDir: j.CacheDir, GitLab: config.GitLab{URL: j.URL, Project: j.Project, Token: config.Secret(j.Token), Ref: j.Ref, Path: "specs"}}, nil)
	defer l.Close()
	got, err := tryRead(context.Background(), l, Checked)
	fmt.Print(strings.Join(got.ids, " "), got.Source.Warning)
	return err
}

type child struct {
	*exec.Cmd
	output, errors bytes.Buffer
}

func (w *world) spawn(j job) *child {
	j.URL, j.Project, j.Token, j.CacheDir = w.URL, w.Project, w.Token, w.settings.CacheDir
	text, err := json.Marshal(j)
	testenv.OK(w.t, err)
	c := &child{Cmd: exec.CommandContext(w.t.Context(), os.Args[0])}
	c.Env = append(os.Environ(), childVariable+"="+string(text), "GORACE=atexit_sleep_ms=0")
	c.Stdout, c.Stderr = &c.output, &c.errors
	testenv.OK(w.t, c.Start())
	return c
}

func (c *child) wantIDs(t *testing.T, ids ...string) {
	t.Helper()
	if err := c.Wait(); err != nil || c.output.String() != strings.Join(ids, " ") {
		t.Errorf("a child ended with %v and printed %q and %q", err, &c.output, &c.errors)
	}
}

func (c *child) kill() {
	_ = c.Process.Kill()
	_ = c.Wait()
}

func TestEightColdStartsShareOneDownload(t *testing.T) {
	t.Parallel()
	w, ids := newWorld(t), numbered("A", 50)
	w.Push(tree(ids...))
	_, release := w.hold(fake.RouteArchive)
	var children []*child
	for range 8 {
		children = append(children, w.spawn(job{}))
	}
	eventually(t, "all eight ask", func() bool { return w.Count(fake.RouteCommit) == 8 })
	release()
	for _, c := range children {
		c.wantIDs(t, ids...)
	}
	w.wantRequests(8, 1)
}

func TestProcessesOnDifferentRefsKeepEachOthersRecords(t *testing.T) {
	t.Parallel()
	w, refs := newWorld(t), numbered("R", 6)
	var children []*child
	for _, name := range refs {
		w.Tag(name, w.Push(tree(name)))
		children = append(children, w.spawn(job{Ref: name}))
	}
	for i, c := range children {
		c.wantIDs(t, refs[i])
	}
	for _, name := range refs {
		read(t, w.open(offline, ref(name)), Cached, name)
	}
}

func TestHundredKillsDuringASync(t *testing.T) {
	t.Parallel()
	const size = 10
	w, cached := newWorld(t), numbered("K0", size)
	w.sync(cached...)
	random := rand.New(rand.NewPCG(1, 2))
	// The window widens while kills come too early and narrows while they come too late, so on any machine they gather round the writes.
	window, outcomes := 10*time.Millisecond, map[bool]int{}
	for round := 1; round <= 100; round++ {
		pushed := numbered(fmt.Sprint("K", round), size)
		w.Push(tree(pushed...))
		arrived, release := w.hold(fake.RouteArchive)
		c := w.spawn(job{})
		<-arrived
		release()
		time.Sleep(time.Duration(random.Int64N(int64(window))))
		c.kill()

		l := w.open(offline)
		got, err := tryRead(t.Context(), l, Cached)
		replaced := slices.Equal(got.ids, pushed)
		if state := l.Inspect(); err != nil || !replaced && !slices.Equal(got.ids, cached) || got.Source.Warning != "" || got.Fetched || len(state.Damaged) > 0 {
			t.Fatalf("after kill %d: %+v, %v, %+v", round, got, err, state)
		}
		l.Close()
		if outcomes[replaced]++; replaced {
			cached, window = pushed, window*2/3
		} else {
			window = window * 5 / 4
		}
	}
	if outcomes[true] == 0 || outcomes[false] == 0 {
		t.Errorf("the kills all fell on one side of the switch: %v", outcomes)
	}
	t.Logf("%d kills left the old copy and %d the new", outcomes[false], outcomes[true])
}

func TestLockHolderDiesOrHangs(t *testing.T) {
	t.Parallel()
	for signal, timeouts := range map[syscall.Signal]time.Duration{syscall.SIGKILL: time.Hour, syscall.SIGSTOP: brief} {
		w := newWorld(t)
		w.Push(tree("A"))
		arrived, _ := w.hold(fake.RouteArchive)
		holder := w.spawn(job{})
		<-arrived
		w.Intercept(nil)
		testenv.OK(t, holder.Process.Signal(signal))

		l := w.open()
		l.limits.lockTimeout = timeouts
		read(t, l, Cached, "A").wantNoWarning(t)
		read(t, w.open(), Checked, "A").wantNoWarning(t)
		holder.kill()
	}
}

func TestFullDisk(t *testing.T) {
	t.Parallel()
	w, ids := warmWorld(t, "A"), numbered("B", 20)
	w.Push(tree(ids...))
	before := w.stored("*")
	w.spawn(job{DiskFull: true}).wantIDs(t, ids...)
	if after := w.stored("*"); !slices.Equal(before, after) {
		t.Errorf("the cache went from %v to %v", before, after)
	}
	read(t, w.open(offline), Cached, "A").wantNoWarning(t)

	testenv.OK(t, os.RemoveAll(w.settings.CacheDir))
	w.spawn(job{DiskFull: true}).wantIDs(t, ids...)
	read(t, w.open(), Cached, ids...)
}

func TestPipesAreNeverWaitedOn(t *testing.T) {
	t.Parallel()
	w, dir := warmWorld(t, "A"), checkout(t, tree("A"))
	for _, path := range append(w.stored("*.idx"), w.stored("manifest.json")[0], w.stored("fetch.lock")[0], filepath.Join(dir, "specs/pipe.yaml")) {
		_ = os.Remove(path)
		testenv.OK(t, syscall.Mkfifo(path, 0o600))
	}
	testenv.WantText(t, read(t, w.open(folder(dir)), Cached, "A").Source.Warning, "1 spec file")
	read(t, w.open(offline), Cached, "A")
	w.Push(tree("B"))
	read(t, w.open(), Checked, "B")
}
