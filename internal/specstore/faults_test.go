package specstore

import (
	"errors"
	"os"
	"testing"
	"time"

	"ctc-mcp/internal/gitlab"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

// underEveryFault runs test with a world that is about to have the fault.
func underEveryFault(t *testing.T, test func(*testing.T, *world, fake.Fault)) {
	for _, fault := range append(fake.Faults(), fake.UntrustedCertificate) {
		t.Run(string(fault), func(t *testing.T) {
			t.Parallel()
			var options []fake.Option
			if fault == fake.UntrustedCertificate {
				options = append(options, fake.WithTLS())
			}
			test(t, newWorld(t, options...), fault)
		})
	}
}

// openFor gives up soon on a fault that only a time-out shows.
func (w *world) openFor(fault fake.Fault) *Store {
	l := w.open()
	if fault.Effect().Slow {
		l.connection.options = []gitlab.Option{gitlab.WithTiming(gitlab.Timing{Stall: time.Second, Backoff: time.Millisecond, Budget: time.Second})}
	}
	return l
}

func TestEveryFaultWithAWarmCache(t *testing.T) {
	t.Parallel()
	underEveryFault(t, func(t *testing.T, w *world, fault fake.Fault) {
		old := w.sync("A", "B")
		pushed := w.Push(tree("A", "B", "C"))
		w.pass(3 * time.Hour)
		w.Break(fault)

		if effect := fault.Effect(); effect.Cause == "" {
			read(t, w.openFor(fault), Checked, "A", "B", "C")
		} else {
			got := read(t, w.openFor(fault), Checked, "A", "B")
			testenv.WantText(t, got.Source.Warning, effect.Says, "3 hours ago")
			if got.Confirmed || got.Source.Commit != old {
				t.Errorf("got %+v", got)
			}
			if shared := read(t, w.open(offline), Cached, "A", "B"); shared.Source != got.Source {
				t.Errorf("another process sees %+v, not %+v", shared.Source, got.Source)
			}
		}

		w.Heal()
		refresh(t, w.open())
		healed := read(t, w.open(offline), Cached, "A", "B", "C")
		if healed.Source.Commit != pushed || fault.Effect().Cause != "" && healed.Source.Warning != "" {
			t.Errorf("after a good sync: %+v", healed.Source)
		}
	})
}

func TestEveryFaultWithAColdCache(t *testing.T) {
	t.Parallel()
	underEveryFault(t, func(t *testing.T, w *world, fault fake.Fault) {
		w.Push(tree("A"))
		w.Break(fault)
		l := w.openFor(fault)
		if effect := fault.Effect(); effect.Cause != "" {
			_, err := tryRead(t.Context(), l, Cached)
			wantUnavailable(t, err, effect.Says)
			if cause, ok := errors.AsType[*gitlab.Error](err); !ok || cause.Cause != effect.Cause {
				t.Errorf("got %#v, want the cause %s", cause, effect.Cause)
			}
			if _, err := os.Stat(w.settings.CacheDir); err == nil && !effect.SparesHead {
				t.Error("a project that was never reached got a cache folder")
			}
			w.Heal()
			w.pass(longestRetryAfter)
		}
		read(t, l, Cached, "A")
	})
}

func TestFailedColdFetchesAreSpacedOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Push(tree("A"))
	w.Break(fake.WrongToken)
	l := w.open()
	const calls = 50
	for range calls {
		_, err := tryRead(t.Context(), l, Cached)
		wantUnavailable(t, err, fake.WrongToken.Effect().Says)
	}
	if got := w.Count(fake.RouteCommit); got <= retryBurst || got > 2*retryBurst {
		t.Errorf("%d calls made %d requests", calls, got)
	}
	w.Heal()
	w.pass(retryEvery)
	read(t, l, Cached, "A")
}

func TestRetryAfterIsHonouredBetweenCalls(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Break(fake.RateLimit)
	l := w.open()
	for range 3 {
		_, err := tryRead(t.Context(), l, Cached)
		wantUnavailable(t, err)
		w.pass(retryEvery)
	}
	w.wantRequests(1, 0)
}
