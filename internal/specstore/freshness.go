package specstore

import (
	"context"
	"fmt"
	"time"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/spec"
)

// Refresh checks now, waits for any fetch, and fixes what is damaged in the current copy.
// changed says whether the specs differ from those cached before.
func (s *Store) Refresh(ctx context.Context) (changed bool, err error) {
	switch {
	case s.source == nil:
		return false, errNoSource
	case s.offline():
		return false, errOfflineRefresh
	}
	before := s.slot.Recover().Digest
	got := s.await(startWaiting(ctx), checkOptions{after: s.now(), headTimeout: s.limits.longHeadTimeout, verify: true}, timeouts{})
	return got.err == nil && s.slot.Record().Digest != before, got.err
}

// Unsaved is an error if the copy that Refresh left is in this process's memory alone. The demo is never stored.
func (s *Store) Unsaved() error {
	if s.source == nil || s.kind == spec.FromDemo {
		return nil
	}
	if err := s.slot.Unsaved(); err != nil {
		return &UnavailableError{fmt.Errorf("cannot store the specs: %w; free some space, or set CTC_CACHE_DIR to a writable folder", err)}
	}
	return nil
}

// CheckForNewID checks because an id was not found: the case may have just been pushed. All processes
// together do so at most once a minute, and a failure shows only as the next copy's warning.
func (s *Store) CheckForNewID(ctx context.Context) (changed bool) {
	if !s.remote() || s.offline() {
		return false
	}
	ctx = startWaiting(ctx)
	before := s.slot.Record().Digest
	if before == "" {
		return false
	}
	if missed, ok := s.claimMiss(); ok {
		wait := timeouts{from: time.Now().Add(-s.now().Sub(missed)), response: s.limits.missTimeout, idle: s.limits.idleTimeout}
		s.await(ctx, checkOptions{after: missed, headTimeout: s.limits.headTimeout}, wait)
	}
	return s.slot.Record().Digest != before
}

// claimMiss takes this minute's check, if it is free. Ids that are missed together share it:
// for as long as its request may be open, they get the moment of the first.
func (s *Store) claimMiss() (missed time.Time, ok bool) {
	s.missing.Lock()
	defer s.missing.Unlock()
	now := s.now()
	if last := s.latestCheck(); now.Sub(s.missed) < s.limits.missTimeout ||
		last != nil && last.options.after.Equal(s.missed) && !last.finished() && last.snapshot().answered {
		return s.missed, true
	}
	if !s.elapsed(s.slot.Record().MissedAt, s.limits.missEvery) {
		return missed, false
	}
	s.slot.Update(func(r *cache.Record) {
		if ok = s.elapsed(r.MissedAt, s.limits.missEvery); ok {
			r.MissedAt, s.missed = now.UTC(), now
		}
	})
	return now, ok
}

// elapsed goes by the wall clock, which runs on while a laptop sleeps. A time far in the future
// was left by a clock that has since been set back, and must not hold checks off.
func (s *Store) elapsed(since time.Time, d time.Duration) bool {
	return s.now().Round(0).Sub(since).Abs() >= d
}

// Watch runs a server's background checks until ctx ends.
func (s *Store) Watch(ctx context.Context) {
	if s.source != nil {
		_ = s.guard(func() error {
			s.watch(ctx)
			return nil
		})
	}
	<-ctx.Done()
}

func (s *Store) watch(ctx context.Context) {
	// The first call will need the copy open, and if there is none, fetched.
	if err := s.With(ctx, Cached, func(*Copy) error { return nil }); err != nil && ctx.Err() == nil {
		s.log.Warn("The specs are not available yet.", "cause", err)
	}
	if !s.remote() || s.offline() {
		return
	}
	for pause := s.limits.watchDelay; ; pause = s.limits.watchPoll {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		if !s.checkIsDue() {
			continue
		}
		want := checkOptions{after: s.now(), headTimeout: s.limits.longHeadTimeout}
		if got := s.await(ctx, want, timeouts{}); got.err != nil && ctx.Err() == nil {
			s.log.Warn("The background check of the specs failed.", "cause", got.err)
		}
	}
}

// checkIsDue is true for a process that has not checked yet, and when no process has for a while.
func (s *Store) checkIsDue() bool {
	last, record := s.latestCheck(), s.slot.Record()
	every := s.limits.watchEvery
	return last == nil || s.elapsed(last.started, every) && s.elapsed(record.CheckedAt, every) && s.elapsed(record.FailedAt, every)
}
