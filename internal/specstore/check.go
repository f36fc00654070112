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
	terms   terms
	// dir is the specs folder that a local source was found in. It is read only after done.
	dir string
}

// terms say what a caller wants of a check.
type terms struct {
	// after is the moment since which the question must have been put.
	after time.Time
	// question bounds asking GitLab for the head.
	question time.Duration
	// thorough has the stored copy read through, and fixed if it is damaged.
	thorough bool
}

func (c *check) meets(t terms) bool {
	return c.started.After(t.after) && (c.terms.thorough || !t.thorough)
}

// joinCheck gives the check under way, or the last one if it meets the terms, or else starts one.
func (l *Store) joinCheck(want terms) (c *check, meets bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if last := l.lastCheck; last != nil && (last.meets(want) || !last.finished()) {
		return last, last.meets(want)
	}
	message := "Reading the specs"
	if l.remote() {
		message = "Asking GitLab for the newest commit"
	}
	c = &check{task: newTask(message), started: l.now(), terms: want}
	l.lastCheck = c
	l.start(c.task, func(ctx context.Context) error {
		err := l.guard(func() error { return l.runCheck(ctx, c) })
		if err != nil && ctx.Err() == nil {
			l.noteFailure(c, err)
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
	dir                string
}

// await waits for a check that meets the terms. One that began too early is let finish first, and
// if GitLab failed it, that is the answer: asking again would only double the wait.
func (l *Store) await(ctx context.Context, want terms, p patience) (got outcome) {
	over := l.latestCheck()
	if over != nil && !over.finished() {
		over = nil
	}
	for {
		c, meets := l.joinCheck(want)
		got.err = l.waitFor(ctx, c, p)
		got.fetched = got.fetched || c != over && c.look().worked
		if meets && got.err == nil {
			got.confirmed, got.dir = true, c.dir
			return got
		}
		if got.err != nil && (meets || l.remote() || !c.finished()) {
			return got
		}
	}
}

func (l *Store) waitFor(ctx context.Context, c *check, p patience) error {
	err := c.wait(ctx, p)
	if isImpatience(err) {
		l.noteFailure(c, err)
	}
	return err
}

// noteFailure stores why a check failed, for every process to warn of, unless a later one succeeded.
func (l *Store) noteFailure(c *check, err error) {
	l.log.Debug("A check of the specs failed.", "cause", err)
	if record := l.slot.Record(); !l.remote() || l.offline() || record.Digest == "" {
		return
	}
	l.slot.Update(func(r *cache.Record) {
		if !l.checkedSince(r, c.started) {
			r.Failure, r.FailedAt = err.Error(), l.now().UTC()
		}
	})
}

// checkedSince distrusts a time in the future, which a clock that was set back leaves behind.
func (l *Store) checkedSince(r *cache.Record, moment time.Time) bool {
	return !r.Recovered && !r.CheckedAt.Before(moment) && !r.CheckedAt.After(l.now())
}

// runCheck asks without the lock, so a process that hangs holding it delays only those with something to fetch.
func (l *Store) runCheck(ctx context.Context, c *check) error {
	found, err := l.ask(ctx, c)
	if err != nil {
		return err
	}
	c.dir = found.dir
	record := l.slot.Recover()
	if c.terms.thorough && record.Digest != "" {
		l.verify(ctx, c.task, record.Digest)
	}
	if found.commit == "" || found.commit != record.Commit || !l.store.Has(cache.ArchiveName(record.Digest)) {
		return l.follow(ctx, c, found)
	}
	if l.remote() || c.terms.thorough {
		l.publish(ctx, c, found, record.Version)
	}
	return nil
}

func (l *Store) ask(ctx context.Context, c *check) (head, error) {
	if l.offline() {
		return head{}, &UnavailableError{errOfflineNoCopy}
	}
	if l.remote() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.terms.question)
		defer cancel()
	}
	found, err := l.source.head(ctx)
	c.update(func(s *taskState) { s.answered = err == nil })
	return found, err
}
