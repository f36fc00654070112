package specstore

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

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/gitlab"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
)

// beatEvery is how often the holder of the lock shows that it is moving.
const beatEvery = 100 * time.Millisecond

const fetchingMessage = "Fetching the specs from GitLab"

// follow brings the cache to a head that it does not hold as the current copy.
func (l *Store) follow(ctx context.Context, c *check, found head) error {
	if l.remote() {
		c.update(func(s *taskState) { s.progress = Progress{Message: fetchingMessage} })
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
func (l *Store) findHeld(match func(cache.Version) bool) (cache.Version, bool) {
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
func (l *Store) accepts(cases int) bool { return cases > 0 || !l.remote() || l.looksBack() }

// fetch downloads a head and stores its archive and index, unless its files are those of a copy held.
func (l *Store) fetch(ctx context.Context, c *check, found head) (cache.Version, error) {
	got, err := found.fetch(ctx, l.transferFor(c.task))
	if err != nil {
		return cache.Version{}, err
	}
	sortFiles(got.files)
	version := cache.Version{Commit: found.commit, Digest: digestOf(got.files), CheckedAt: c.started.UTC(), Warning: strings.Join(got.warnings, " ")}
	if got.doubtful {
		version.Commit = ""
	}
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
	return version, l.writeCopy(cache.Record{Key: l.key, Version: version, ProjectURL: found.projectURL}, got.files, set)
}

// writeCopy writes the archive and the index side by side.
func (l *Store) writeCopy(label cache.Record, files []file, set *spec.Set) error {
	packed := make(chan error, 1)
	go func() {
		packed <- l.guard(func() error {
			return l.store.Put(cache.ArchiveName(label.Digest), func(w io.Writer) error { return writeArchive(w, files, label) })
		})
	}()
	err := l.writeIndex(label.Digest, set)
	return cmp.Or(<-packed, err)
}

func (l *Store) transferFor(t *task) transfer {
	return transfer{
		progress: func(p gitlab.Progress) {
			t.update(func(s *taskState) {
				if p.Done > 0 && p.Done != s.progress.Done {
					s.movedAt = time.Now()
				}
				s.progress, s.worked, s.throttled = Progress{Message: fetchingMessage, Done: p.Done, Total: p.Total}, true, p.Throttled
				if p.Throttled {
					s.progress.Message = "Waiting up to a minute for GitLab's rate limit"
				}
			})
		},
		previous: sync.OnceValue(func() []file {
			files, _ := l.unpackStored(l.slot.Record().Digest)
			return files
		}),
	}
}

func (l *Store) noCaseError(commit string, set *spec.Set) error {
	what := fmt.Sprintf("the folder %s holds no test case at commit %.8s of %s", cmp.Or(l.key.Path, "/"), commit, l.settings.GitLab.Project)
	if i := slices.IndexFunc(set.Problems, func(p problem.Problem) bool { return p.Severity == problem.Error }); i >= 0 {
		return fmt.Errorf("%s; fix its files, starting with %s", what, set.Problems[i])
	}
	return errors.New(what + "; check gitlab.path and gitlab.ref")
}

// publish makes version the current copy, unless another process has since learnt of a newer one.
func (l *Store) publish(ctx context.Context, c *check, found head, version cache.Version) {
	l.store.Flush(cache.ArchiveName(version.Digest), indexName(version.Digest))
	version.CheckedAt = c.started.UTC()
	moved := false
	l.slot.Update(func(r *cache.Record) {
		if l.checkedSince(r, c.started) && l.store.Has(cache.ArchiveName(r.Digest)) {
			return
		}
		moved = r.Commit != version.Commit || r.Digest != version.Digest
		r.Advance(version)
		r.ProjectURL, r.Notice = found.projectURL, found.notice
		r.Failure, r.FailedAt, r.Recovered = "", time.Time{}, false
	})
	if c.terms.thorough || l.remote() && (moved || !l.hasExports()) {
		c.update(func(s *taskState) { s.building = true })
		l.export(ctx)
	}
}
