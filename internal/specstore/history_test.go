package specstore

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"ctc-mcp/internal/git"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

func readAt(t *testing.T, l *Store, since string, ids ...string) (got seen) {
	t.Helper()
	if testenv.OK(t, l.At(t.Context(), since, got.take)); !slices.Equal(got.ids, ids) {
		t.Errorf("at %s: got the cases %v, want %v", since, got.ids, ids)
	}
	return got
}

func day(month time.Month) time.Time { return time.Date(2025, month, 10, 12, 0, 0, 0, time.UTC) }

func TestEarlierCopies(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, id := range []string{"A", "B", "C", "D", "B"} {
		w.sync(id)
	}
	l := w.open(offline)
	if got := fmt.Sprint(earlier(t, l)); got != "[[D] [C] [A]]" {
		t.Errorf("got %s", got)
	}
	var newest seen
	testenv.OK(t, l.Earlier(t.Context(), func(c *Copy) (bool, error) { return false, newest.take(c) }))
	harm(t, "halved", w.stored(newest.Digest+"*")...)
	harm(t, "flipped", w.stored("*.idx")...)
	if got := fmt.Sprint(earlier(t, l)); got != "[[C] [A]]" {
		t.Errorf("with the newest lost, got %s", got)
	}
}

func TestAtOnGitLab(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.PushAt(fake.DefaultBranch, day(time.January), map[string]string{"README.md": "No specs yet"})
	tagged := w.PushAt(fake.DefaultBranch, day(time.February), tree("A"))
	w.Tag("release/1.0", tagged)
	served := w.PushAt(fake.DefaultBranch, day(time.March), tree("A", "B"))
	l := w.open()
	read(t, l, Cached, "A", "B")
	w.PushAt(fake.DefaultBranch, day(time.April), tree("C"))

	for _, since := range []string{"release/1.0", tagged, tagged[:8], "2025-03-10", "2025/2/11", "2025-02-10T13:00:00+01:00", " 1 Mar 2025 "} {
		if got := readAt(t, l, since, "A"); got.Source.Commit != tagged || got.FileURL("a.yaml", 1) == "" {
			t.Errorf("at %s: %+v", since, got.Source)
		}
	}
	w.wantRequests(w.Count(fake.RouteCommit), 2)
	readAt(t, l, "2025-01-20")
	readAt(t, l, "HEAD", "C")
	wantBadInput(t, l.At(t.Context(), "no-such-tag", nil), "no-such-tag")
	wantBadInput(t, l.At(t.Context(), "2020-01-01", nil), "2020")
	wantBadInput(t, l.At(t.Context(), "--all", nil), "not a ref or a date")

	cut := w.open(offline)
	if got := read(t, cut, Cached, "A", "B"); got.Source.Commit != served || got.Source.Warning != "" || len(earlier(t, cut)) > 0 {
		t.Errorf("looking back disturbed the copy served: %+v", got.Source)
	}
	readAt(t, cut, "release/1.0", "A")
	readAt(t, cut, served[:7], "A", "B")
}

func TestAtDoesNotWaitForGitLabTwice(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Tag("v1", w.sync("A"))
	l := w.open()
	readAt(t, l, "v1", "A")
	w.Break(fake.Hang)
	l.limits.headTimeout = brief
	read(t, l, Checked, "A")

	w.Heal()
	w.Tag("v2", w.Push(tree("B")))
	testenv.WantText(t, readAt(t, l, "v1", "A").Source.Warning, "last check")
	wantUnavailable(t, l.At(t.Context(), "v2", nil), "127.0.0.1")
	read(t, l, Checked, "B")
	readAt(t, l, "v2", "B")
}

func TestAnEmptyPastIsNeverServedAsThePresent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Push(map[string]string{"README.md": "No specs yet"})
	l := w.open()
	readAt(t, l, "main")
	_, err := tryRead(t.Context(), l, Cached)
	wantUnavailable(t, err, "specs")
}

func TestAtInAGitCheckout(t *testing.T) {
	t.Parallel()
	program, w, dir := testenv.Program(t, "git"), newWorld(t), t.TempDir()
	commit := func(at time.Time, tag string, files map[string]string) {
		testenv.WriteFiles(t, dir, files)
		for _, args := range [][]string{{"init"}, {"add", "-A"}, {"commit", "-m", tag}, {"tag", tag}} {
			cmd := exec.Command(program, append([]string{"-C", dir, "-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
			cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_COMMITTER_DATE="+at.Format(time.RFC3339))
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
		}
	}
	commit(day(time.January), "empty", map[string]string{"README.md": "No specs yet"})
	commit(day(time.February), "v1", map[string]string{"specs/MM/é b.yaml": specFile("A"), "other/x.yaml": specFile("X")})
	first := read(t, w.open(folder(dir)), Cached, "A")
	commit(day(time.March), "v2", tree("B"))
	testenv.WriteFiles(t, dir, tree("C"))

	for _, named := range []string{dir, filepath.Join(dir, "specs")} {
		l := w.open(folder(named), offline)
		if got := readAt(t, l, "v1", "A"); got.Digest != first.Digest || got.Source.Ref != "v1" || len(got.Source.Commit) < 40 {
			t.Errorf("got %+v", got)
		}
		readAt(t, l, "HEAD", "A", "B")
		readAt(t, l, "2025-03-01", "A")
		readAt(t, l, "empty")
		wantBadInput(t, l.At(t.Context(), "v9", nil), `"v9"`, "git fetch")
		wantBadInput(t, l.At(t.Context(), "2020-01-01", nil), "2020-01-01")
		read(t, l, Cached, "A", "B", "C")
	}
	wantBadInput(t, w.open(folder(checkout(t, tree("A")))).At(t.Context(), "v1", nil), "--against")
}

func TestTreeRowsThatAreNotFiles(t *testing.T) {
	t.Parallel()
	blobs, skipped := specEntries([]git.Entry{
		{Path: "a b.yaml", Size: 7}, {Path: "notes.md"}, {Path: "link.yaml", Mode: git.Symlink},
		{Path: "vendor", Mode: git.Submodule}, {Path: ".tools", Mode: git.Submodule},
	})
	want := []file{{path: "link.yaml", skipped: skippedForLink}, {path: "vendor", skipped: skippedForSubmodule}}
	if !slices.Equal(blobs, []git.Entry{{Path: "a b.yaml", Size: 7}}) || digestOf(skipped) != digestOf(want) {
		t.Errorf("got %v and %v", blobs, skipped)
	}
}

func TestARefComesBeforeADate(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	tagged := w.PushAt(fake.DefaultBranch, day(time.January), tree("A"))
	w.Tag("2025-03-01", tagged)
	w.Tag("2025.3.2", tagged)
	w.PushAt(fake.DefaultBranch, day(time.February), tree("B"))
	w.PushAt(fake.DefaultBranch, day(time.April), tree("C"))
	l := w.open()
	for since, id := range map[string]string{
		"2025-03-01": "A", "2025.3.2": "A", "2025-03-02": "B", "15.03.2025": "B", "March 2nd, 2025": "B",
		"2025-02-10T11:59Z": "A", "2025-02-10 13:01:00 +0100": "B",
	} {
		readAt(t, l, since, id)
	}
	wantBadInput(t, l.At(t.Context(), "03/04/2025", nil), "2025-03-04 or 2025-04-03")
	wantBadInput(t, l.At(t.Context(), "last week", nil), "write it as 2025-01-15")
}
