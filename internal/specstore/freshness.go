package specstore

import (
	"context"
	"time"

	"ctc-mcp/internal/cache"
)

// Refresh checks now, waits for any fetch, and fixes what is damaged in the current copy.
// changed says whether the specs differ from those held before.
func (l *Store) Refresh(ctx context.Context) (changed bool, err error) {
	switch {
	case l.source == nil:
		return false, errNoSource
	case l.offline():
		return false, errOfflineRefresh
	}
	before := l.slot.Recover().Digest
	got := l.await(startWaiting(ctx), terms{after: l.now(), question: l.limits.longQuestion, thorough: true}, patience{})
	return got.err == nil && l.slot.Record().Digest != before, got.err
}

// CheckForNewID checks because an id was not found: the case may have just been pushed. All processes
// together do so at most once a minute, and a failure shows only as the next copy's warning.
func (l *Store) CheckForNewID(ctx context.Context) (changed bool) {
	if !l.remote() || l.offline() {
		return false
	}
	ctx = startWaiting(ctx)
	before := l.slot.Record().Digest
	if before == "" {
		return false
	}
	if missed, ok := l.claimMiss(); ok {
		wait := patience{from: time.Now().Add(-l.now().Sub(missed)), answer: l.limits.missQuestion, stillness: l.limits.stillness}
		l.await(ctx, terms{after: missed, question: l.limits.question}, wait)
	}
	return l.slot.Record().Digest != before
}

// claimMiss takes this minute's check, if it is free. Ids that are missed together share it:
// for as long as its question may be open, they get the moment of the first.
func (l *Store) claimMiss() (missed time.Time, ok bool) {
	l.missing.Lock()
	defer l.missing.Unlock()
	now := l.now()
	if last := l.latestCheck(); now.Sub(l.missed) < l.limits.missQuestion ||
		last != nil && last.terms.after.Equal(l.missed) && !last.finished() && last.look().answered {
		return l.missed, true
	}
	if !l.elapsed(l.slot.Record().MissedAt, l.limits.missEvery) {
		return missed, false
	}
	l.slot.Update(func(r *cache.Record) {
		if ok = l.elapsed(r.MissedAt, l.limits.missEvery); ok {
			r.MissedAt, l.missed = now.UTC(), now
		}
	})
	return now, ok
}

// elapsed goes by the wall clock, which runs on while a laptop sleeps. A time far in the future
// was left by a clock that has since been set back, and must not hold checks off.
func (l *Store) elapsed(since time.Time, d time.Duration) bool {
	return l.now().Round(0).Sub(since).Abs() >= d
}

// Watch runs a server's background checks until ctx ends.
func (l *Store) Watch(ctx context.Context) {
	if l.source != nil {
		_ = l.guard(func() error {
			l.watch(ctx)
			return nil
		})
	}
	<-ctx.Done()
}

func (l *Store) watch(ctx context.Context) {
	// The first call will need the copy open, and if there is none, fetched.
	if err := l.With(ctx, Cached, func(*Copy) error { return nil }); err != nil && ctx.Err() == nil {
		l.log.Warn("The specs are not available yet.", "cause", err)
	}
	if !l.remote() || l.offline() {
		return
	}
	for pause := l.limits.watchDelay; ; pause = l.limits.watchPoll {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		if !l.checkIsDue() {
			continue
		}
		if got := l.await(ctx, terms{after: l.now(), question: l.limits.longQuestion}, patience{}); got.err != nil && ctx.Err() == nil {
			l.log.Warn("The background check of GitLab failed.", "cause", got.err)
		}
	}
}

// checkIsDue is true for a process that has not checked yet, and when no process has for a while.
func (l *Store) checkIsDue() bool {
	last, record := l.latestCheck(), l.slot.Record()
	every := l.limits.watchEvery
	return last == nil || l.elapsed(last.started, every) && l.elapsed(record.CheckedAt, every) && l.elapsed(record.FailedAt, every)
}
