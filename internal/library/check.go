package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
)

// beatEvery is how often the holder of the lock shows that it is moving.
const beatEvery = 100 * time.Millisecond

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
	// thorough has the stored copy read through, and mended if it is damaged.
	thorough bool
}

func (c *check) meets(t terms) bool {
	return c.started.After(t.after) && (c.terms.thorough || !t.thorough)
}

// joinCheck gives the check under way, or the last one if it meets the terms, or else starts one.
func (l *Library) joinCheck(want terms) (c *check, meets bool) {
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
func (l *Library) await(ctx context.Context, want terms, p patience) (got outcome) {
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

func (l *Library) waitFor(ctx context.Context, c *check, p patience) error {
	err := c.wait(ctx, p)
	if isImpatience(err) {
		l.noteFailure(c, err)
	}
	return err
}

// noteFailure stores why a check failed, for every process to warn of, unless a later one succeeded.
func (l *Library) noteFailure(c *check, err error) {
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
func (l *Library) checkedSince(r *cache.Record, moment time.Time) bool {
	return !r.CheckedAt.Before(moment) && !r.CheckedAt.After(l.now())
}

// runCheck asks without the lock, so a process that hangs holding it delays only those with something to fetch.
func (l *Library) runCheck(ctx context.Context, c *check) error {
	if l.slot.Record().Digest == "" {
		l.recoverRecord()
	}
	found, err := l.ask(ctx, c)
	if err != nil {
		return err
	}
	c.dir = found.dir
	record := l.slot.Record()
	if c.terms.thorough && record.Digest != "" {
		l.verify(c.task, record.Digest)
	}
	if found.commit == "" || found.commit != record.Commit || !l.store.Has(cache.ArchiveName(record.Digest)) {
		return l.follow(ctx, c, found)
	}
	if l.remote() || c.terms.thorough {
		l.publish(ctx, c, found, record.Version)
	}
	return nil
}

func (l *Library) ask(ctx context.Context, c *check) (head, error) {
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

// follow brings the cache to a head that it does not hold as the current copy.
func (l *Library) follow(ctx context.Context, c *check, found head) error {
	if l.remote() {
		c.update(func(s *taskState) { s.progress = Progress{Message: "Fetching the specs from GitLab"} })
	}
	lock := l.store.Lock(ctx, l.limits.lockPatience, func() {
		c.update(func(s *taskState) {
			s.progress, s.movedAt, s.worked = Progress{Message: "Waiting for another ctc-mcp process to fetch the specs"}, time.Now(), true
		})
	})
	defer lock.Unlock()
	defer c.beatWhileMoving(lock)()

	if record := l.slot.Record(); l.checkedSince(&record, c.started) && l.store.Has(cache.ArchiveName(record.Digest)) {
		return nil
	}
	version, held := l.findHeld(func(v cache.Version) bool { return found.commit != "" && v.Commit == found.commit })
	if !held {
		var err error
		if version, err = l.fetch(ctx, c, found); err != nil {
			return err
		}
	}
	l.store.Promote(version.Digest)
	l.publish(ctx, c, found, version)
	l.sweep(lock)
	return nil
}

func (t *task) beatWhileMoving(lock cache.Lock) (stop func()) {
	stopped := make(chan struct{})
	go func() {
		for last := time.Now(); ; {
			select {
			case <-stopped:
				return
			case <-time.After(beatEvery):
			}
			if moved := t.look().movedAt; moved.After(last) {
				last = moved
				lock.Beat()
			}
		}
	}()
	return func() { close(stopped) }
}

// findHeld looks among the stored copies of this folder of specs, at any ref.
func (l *Library) findHeld(match func(cache.Version) bool) (cache.Version, bool) {
	others, _ := l.store.Records()
	for _, record := range append([]cache.Record{l.slot.Record()}, others...) {
		for _, v := range record.Versions() {
			if record.Path == l.key.Path && match(v) && l.accepts(v.Cases) && l.store.Has(cache.ArchiveName(v.Digest)) {
				return v, true
			}
		}
	}
	return cache.Version{}, false
}

// accepts keeps a fetch that holds no case from replacing a good copy. A folder shows what it holds, and so does the past.
func (l *Library) accepts(cases int) bool { return cases > 0 || !l.remote() || l.looksBack() }

// fetch downloads a head and stores its archive and index, unless its files are those of a copy held.
func (l *Library) fetch(ctx context.Context, c *check, found head) (cache.Version, error) {
	got, err := found.fetch(ctx, l.transferFor(c.task))
	if err != nil {
		return cache.Version{}, err
	}
	sortFiles(got.files)
	version := cache.Version{Commit: found.commit, Digest: digestOf(got.files), CheckedAt: c.started.UTC(), Warning: strings.Join(got.warnings, " ")}
	if same, held := l.findHeld(func(v cache.Version) bool { return v.Digest == version.Digest }); held {
		version.Cases = same.Cases
		return version, nil
	}
	set, err := c.load(ctx, got.files)
	if err != nil {
		return version, err
	}
	if version.Cases = len(set.Cases); !l.accepts(version.Cases) {
		return version, &UnavailableError{l.noCaseError(found.commit, set)}
	}
	label := cache.Record{Key: l.key, Version: version, ProjectURL: found.projectURL}
	var writers errgroup.Group
	for _, write := range []func() error{
		func() error { return l.writeIndex(version.Digest, set) },
		func() error {
			return l.store.Put(cache.ArchiveName(version.Digest), func(w io.Writer) error { return writeArchive(w, got.files, label) })
		},
	} {
		writers.Go(func() error { return l.guard(write) })
	}
	return version, writers.Wait()
}

func (l *Library) transferFor(t *task) transfer {
	return transfer{
		progress: func(done, total int64) {
			t.update(func(s *taskState) {
				if done > 0 && done != s.progress.Done {
					s.movedAt = time.Now()
				}
				s.progress, s.worked = Progress{Message: "Fetching the specs from GitLab", Done: done, Total: total}, true
			})
		},
		previous: sync.OnceValue(func() []file {
			files, _ := l.unpackStored(l.slot.Record().Digest)
			return files
		}),
	}
}

func (l *Library) noCaseError(commit string, set *spec.Set) error {
	what := fmt.Sprintf("The folder %s holds no test case at commit %.8s of %s.", cmp.Or(l.key.Path, "/"), commit, l.settings.GitLab.Project)
	if i := slices.IndexFunc(set.Problems, func(p problem.Problem) bool { return p.Severity == problem.Error }); i >= 0 {
		return fmt.Errorf("%s Mend its files, starting with %s", what, set.Problems[i])
	}
	return errors.New(what + " Check gitlab.path and gitlab.ref.")
}

// publish makes version the current copy, unless another process has since learnt of a newer one.
func (l *Library) publish(ctx context.Context, c *check, found head, version cache.Version) {
	l.store.Flush(cache.ArchiveName(version.Digest), indexName(version.Digest))
	version.Commit, version.CheckedAt = found.commit, c.started.UTC()
	moved := false
	l.slot.Update(func(r *cache.Record) {
		if l.checkedSince(r, c.started) && l.store.Has(cache.ArchiveName(r.Digest)) {
			return
		}
		moved = r.Commit != version.Commit || r.Digest != version.Digest
		r.Advance(version)
		r.ProjectURL, r.Notice, r.Failure, r.FailedAt = found.projectURL, found.notice, "", time.Time{}
	})
	if c.terms.thorough || l.remote() && (moved || !l.hasExports()) {
		c.update(func(s *taskState) { s.building = true })
		l.export(ctx)
	}
}
