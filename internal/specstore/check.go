package specstore

import (
	"context"
	"time"

	"ctc-mcp/internal/cache"
)

// check is the task of asking the source for its head, and fetching if that has moved.
type check struct {
	*task
	started time.Time
	options checkOptions
	// local is where a local source was found. It is read only after done.
	local localFolder
}

// checkOptions say what a caller wants of a check.
type checkOptions struct {
	// after is the moment since which the request must have been sent.
	after time.Time
	// headTimeout bounds the request for the head.
	headTimeout time.Duration
	// verify has the stored copy read through, and fixed if it is damaged.
	verify bool
	// audit has the copy checked for files that the source left out in silence.
	audit bool
}

func (c *check) satisfies(t checkOptions) bool {
	return c.started.After(t.after) && (c.options.verify || !t.verify) && (c.options.audit || !t.audit)
}

// joinCheck gives the check under way, or the last one if it satisfies the options, or else starts one.
func (s *Store) joinCheck(want checkOptions) (c *check, satisfies bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := s.lastCheck; last != nil && (last.satisfies(want) || !last.finished()) {
		return last, last.satisfies(want)
	}
	message := "Reading the specs"
	if s.remote() {
		message = "Asking " + s.remoteName() + " for the newest commit"
	}
	c = &check{task: newTask(message), started: s.now(), options: want}
	s.lastCheck = c
	s.start(c.task, func(ctx context.Context) error {
		err := s.guard(func() error { return s.runCheck(ctx, c) })
		if err != nil && ctx.Err() == nil {
			s.noteFailure(c, err)
		}
		return err
	})
	return c, true
}

// outcome is what a call has learnt from waiting.
type outcome struct {
	// err is why the check failed or was given up on.
	err                error
	confirmed, fetched bool
	local              localFolder
}

// await waits for a check that satisfies the options. One that began too early is let finish first, and
// if a remote source failed it, that is the answer: asking again would only double the wait.
func (s *Store) await(ctx context.Context, want checkOptions, p timeouts) (got outcome) {
	over := s.latestCheck()
	if over != nil && !over.finished() {
		over = nil
	}
	for {
		c, satisfies := s.joinCheck(want)
		got.err = s.waitFor(ctx, c, p)
		got.fetched = got.fetched || c != over && c.snapshot().worked
		if satisfies && got.err == nil {
			got.confirmed, got.local = true, c.local
			return got
		}
		if got.err != nil && (satisfies || s.remote() || !c.finished()) {
			return got
		}
	}
}

func (s *Store) waitFor(ctx context.Context, c *check, p timeouts) error {
	p.source = s.remoteName()
	err := c.wait(ctx, p)
	if isTimeout(err) {
		s.noteFailure(c, err)
	}
	return err
}

// noteFailure stores why a check failed, for every process to warn of, unless a later one succeeded.
func (s *Store) noteFailure(c *check, err error) {
	s.log.Debug("A check of the specs failed.", "cause", err)
	if record := s.slot.Record(); !s.remote() || s.offline() || record.Digest == "" {
		return
	}
	s.slot.Update(func(r *cache.Record) {
		if !s.checkedSince(r, c.started) {
			r.Failure, r.FailedAt = err.Error(), s.now().UTC()
		}
	})
}

// checkedSince distrusts a time in the future, which a clock that was set back leaves behind.
func (s *Store) checkedSince(r *cache.Record, moment time.Time) bool {
	return !r.Recovered && !r.CheckedAt.Before(moment) && !r.CheckedAt.After(s.now())
}

// runCheck asks without the lock, so a process that hangs holding it delays only those with something to fetch.
func (s *Store) runCheck(ctx context.Context, c *check) error {
	found, err := s.ask(ctx, c)
	if err != nil {
		return err
	}
	c.local = found.local
	record := s.slot.Recover()
	if c.options.verify && record.Digest != "" {
		s.verify(ctx, c.task, record.Digest)
	}
	if found.commit == "" || found.commit != record.Commit || !s.store.Has(cache.ArchiveName(record.Digest)) {
		err = s.follow(ctx, c, found)
	} else if s.remote() || c.options.verify {
		s.publish(ctx, c, found, record.Version)
	}
	if err == nil && (c.options.audit || s.alwaysAudit) {
		return s.audit(ctx, c, found)
	}
	return err
}

func (s *Store) ask(ctx context.Context, c *check) (head, error) {
	if s.offline() {
		return head{}, &UnavailableError{errOfflineNoCopy}
	}
	if s.remote() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.options.headTimeout)
		defer cancel()
	}
	found, err := s.source.head(ctx)
	c.update(func(state *taskState) { state.answered = err == nil })
	return found, err
}
