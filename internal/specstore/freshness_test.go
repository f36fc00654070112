package specstore

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

const brief = 30 * time.Millisecond

func watch(t *testing.T, l *Store) {
	l.limits.watchDelay, l.limits.watchPoll = time.Millisecond, time.Millisecond
	ctx, stop := context.WithCancel(t.Context())
	var watching sync.WaitGroup
	watching.Go(func() { l.Watch(ctx) })
	t.Cleanup(func() {
		stop()
		watching.Wait()
	})
}

func serves(t *testing.T, l *Store, ids ...string) func() bool {
	return func() bool {
		got, err := tryRead(t.Context(), l, Cached)
		return err == nil && slices.Equal(got.ids, ids)
	}
}

func TestNoCopyYet(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Push(tree("A"))
	arrived, release := w.hold(fake.RouteArchive)
	l := w.open()
	watch(t, l)
	<-arrived

	ctx, stop := context.WithCancel(t.Context())
	var told Progress
	_, err := tryRead(WithProgress(ctx, func(p Progress) { told = p; stop() }), l, Cached)
	if testenv.WantText(t, told.Message, "Fetching"); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled call returned %v", err)
	}
	_, err = tryRead(WithWaitLimit(t.Context(), brief), l, Cached)
	wantUnavailable(t, err, "still being fetched")

	release()
	read(t, l, Cached, "A").wantNoWarning(t)
	w.wantRequests(1, 1)
}

func TestCallsAnswerFromTheNewestCopyOnDisk(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	server := w.open()
	read(t, server, Cached, "A")
	w.sync("A", "B")
	w.pass(1000 * time.Hour)
	read(t, server, Cached, "A", "B").wantNoWarning(t)
	w.wantRequests(0, 0)
}

func TestWatchChecksAtStartAndEveryFifteenMinutes(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	w.Push(tree("A", "B"))
	arrived, release := w.hold(fake.RouteCommit)
	l := w.open()
	watch(t, l)
	<-arrived
	read(t, l, Cached, "A")
	release()
	eventually(t, "the check at start", serves(t, l, "A", "B"))

	w.pass(10 * time.Minute)
	w.sync("A", "B")
	w.Push(tree("A", "B", "C"))
	if w.pass(14 * time.Minute); l.checkIsDue() {
		t.Error("a check is due 14 minutes after another process made one")
	}
	w.pass(time.Minute)
	eventually(t, "the check after 15 minutes", serves(t, l, "A", "B", "C"))
	w.wantRequests(1, 1)
}

func TestAFailedCheckCountsAsACheck(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	l := w.open()
	read(t, l, Checked, "A")
	w.pass(time.Hour)
	w.Break(fake.WrongToken)
	read(t, w.open(), Checked, "A")
	if l.checkIsDue() {
		t.Error("a check is due straight after another process's failed")
	}
}

func TestAClockSetBackHoldsNothingOff(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.pass(24 * time.Hour)
	w.sync("A")
	w.open().CheckForNewID(t.Context())
	w.pass(-24 * time.Hour)
	w.Push(tree("A", "B"))
	if !w.open().CheckForNewID(t.Context()) {
		t.Error("times in the future kept the new case out")
	}
}

func TestUnknownIDChecksOnceAMinute(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	l := w.open()
	w.Push(tree("A", "B"))
	if !l.CheckForNewID(t.Context()) {
		t.Error("the sync just before counted against the limit")
	}
	w.Push(tree("A", "B", "C"))
	if w.pass(50 * time.Second); l.CheckForNewID(t.Context()) || w.open().CheckForNewID(t.Context()) {
		t.Error("checked twice in a minute")
	}
	w.wantRequests(1, 1)
	if w.pass(10 * time.Second); !l.CheckForNewID(t.Context()) {
		t.Error("did not check after a minute")
	}
}

func TestIDsMissedTogetherShareTheCheck(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	w.Push(tree("A", "B"))
	arrived, release := w.hold(fake.RouteArchive)
	l := w.open()
	var first sync.WaitGroup
	first.Go(func() { l.CheckForNewID(t.Context()) })
	<-arrived
	w.pass(l.limits.missTimeout)
	if !l.CheckForNewID(WithProgress(t.Context(), func(Progress) { release() })) {
		t.Error("the second miss did not wait for the fetch")
	}
	release()
	first.Wait()
	w.wantRequests(1, 1)
}

func TestUnknownIDGivesUpOnTheHead(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	w.Push(tree("A", "B"))
	_, release := w.hold(fake.RouteCommit)
	l := w.open()
	l.limits.missTimeout = brief
	if l.CheckForNewID(t.Context()) {
		t.Error("changed, though GitLab did not answer")
	}
	testenv.WantText(t, read(t, l, Cached, "A").Source.Warning, "did not answer")

	release()
	eventually(t, "the late answer being used", serves(t, l, "A", "B"))
	read(t, l, Cached, "A", "B").wantNoWarning(t)
}

func TestCheckedGoesOnFromTheCopy(t *testing.T) {
	t.Parallel()
	for route, says := range map[fake.Route]string{fake.RouteCommit: "did not answer", fake.RouteArchive: "not moving"} {
		w := warmWorld(t, "A")
		w.Push(tree("A", "B"))
		arrived, _ := w.hold(route)
		l := w.open()
		l.limits.idleTimeout = brief
		l.joinCheck(checkOptions{headTimeout: time.Minute})
		<-arrived
		got := read(t, l, Checked, "A")
		if testenv.WantText(t, got.Source.Warning, says); got.Confirmed {
			t.Error("confirmed")
		}
		wantUnavailable(t, l.At(t.Context(), "main", nil), says)
	}
}

func TestTheQuestionHasItsOwnLimit(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	w.Break(fake.Hang)
	l := w.open()
	l.limits.headTimeout, l.limits.longHeadTimeout = brief, brief
	testenv.WantText(t, read(t, l, Checked, "A").Source.Warning, "127.0.0.1")
	_, err := l.Refresh(t.Context())
	wantUnavailable(t, err, "127.0.0.1")
}

// trickle sends the archive in small pieces, over about d.
func (w *world) trickle(d time.Duration) {
	w.Intercept(func(route fake.Route, rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if route != fake.RouteArchive {
			next.ServeHTTP(rw, r)
			return
		}
		whole := httptest.NewRecorder()
		next.ServeHTTP(whole, r)
		rw.Header().Set("Content-Type", whole.Header().Get("Content-Type"))
		const pieces = 100
		for piece := range slices.Chunk(whole.Body.Bytes(), max(1, whole.Body.Len()/pieces)) {
			_, _ = rw.Write(piece)
			_ = http.NewResponseController(rw).Flush()
			time.Sleep(d / pieces)
		}
	})
}

func TestAFetchThatMovesFinishesAndIsWaitedFor(t *testing.T) {
	t.Parallel()
	const limit = time.Second
	w := warmWorld(t, "A")
	w.Push(tree("A", "B"))
	w.trickle(2 * limit)
	var callers sync.WaitGroup
	for range 2 {
		l := w.open()
		l.limits.headTimeout, l.limits.idleTimeout, l.limits.lockTimeout = limit, limit, limit
		callers.Go(func() {
			if got, err := tryRead(t.Context(), l, Checked); err != nil || len(got.ids) != 2 || !got.Confirmed || !got.Fetched {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
	callers.Wait()
	w.wantRequests(2, 1)
}

func TestACheckBegunBeforeTheCallDoesNotAnswerIt(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	w.Push(tree("A", "B"))
	arrived, release := w.hold(fake.RouteArchive)
	l := w.open()
	watch(t, l)
	<-arrived
	w.Push(tree("A", "B", "C"))
	got, err := tryRead(WithProgress(t.Context(), func(Progress) { release() }), l, Checked)
	if err != nil || len(got.ids) != 3 {
		t.Errorf("got %v, %v", got.ids, err)
	}
}

func TestASlowFetchNeverReplacesANewerOne(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	w.Push(tree("A", "B"))
	arrived, release := w.hold(fake.RouteArchive)
	slow, _ := w.open().joinCheck(checkOptions{headTimeout: time.Minute})
	<-arrived
	w.Intercept(nil)
	w.Push(tree("A", "B", "C"))
	hurried := w.open()
	hurried.limits.lockTimeout = brief
	refresh(t, hurried)

	release()
	testenv.OK(t, slow.wait(t.Context(), timeouts{}))
	read(t, w.open(offline), Cached, "A", "B", "C")
}

func TestCloseIsNoFailure(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	arrived, _ := w.hold(fake.RouteCommit)
	l := w.open()
	c, _ := l.joinCheck(checkOptions{headTimeout: time.Minute})
	<-arrived
	l.Close()
	if err := c.wait(t.Context(), timeouts{}); !errors.Is(err, context.Canceled) {
		t.Errorf("the check ended with %v", err)
	}
	read(t, w.open(), Cached, "A").wantNoWarning(t)
}

type panickySource struct{}

func (panickySource) head(ctx context.Context) (head, error) {
	return head{}, inParallel(ctx, 4, func(int) { panic("boom") })
}

func TestAPanicFailsOneCheck(t *testing.T) {
	t.Parallel()
	w := warmWorld(t, "A")
	l := w.open()
	sound := l.source
	l.source = panickySource{}
	testenv.WantText(t, read(t, l, Checked, "A").Source.Warning, "boom")
	l.source = sound
	read(t, l, Checked, "A").wantNoWarning(t)
}
