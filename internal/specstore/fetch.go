package specstore

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/spec"
)

// heartbeatEvery is how often the holder of the lock shows that it is moving.
const heartbeatEvery = 100 * time.Millisecond

func (s *Store) fetchingMessage() string { return "Fetching the specs from " + s.remoteName() }

// follow brings the cache to a head that it does not hold as the current copy.
func (s *Store) follow(ctx context.Context, c *check, found head) error {
	if s.remote() {
		c.update(func(state *taskState) { state.progress = Progress{Message: s.fetchingMessage()} })
	}
	lock := s.store.Lock(ctx, s.limits.lockTimeout, func() {
		c.update(func(state *taskState) {
			state.progress = Progress{Message: "Waiting for another ctc-mcp process to fetch the specs"}
			state.movedAt, state.worked = time.Now(), true
		})
	})
	defer lock.Unlock()
	defer c.heartbeat(lock)()

	if record := s.slot.Record(); s.checkedSince(&record, c.started) && s.store.Has(cache.ArchiveName(record.Digest)) {
		return nil
	}
	version, cached := s.findCached(func(v cache.Version) bool { return found.commit != "" && v.Commit == found.commit })
	if !cached {
		var err error
		if version, err = s.fetch(ctx, c, found); err != nil {
			return err
		}
	}
	s.store.Promote(version.Digest)
	s.publish(ctx, c, found, version)
	s.sweep(lock)
	return nil
}

func (t *task) heartbeat(lock cache.Lock) (stop func()) {
	stopped := make(chan struct{})
	go func() {
		for last := time.Now(); ; {
			select {
			case <-stopped:
				return
			case <-time.After(heartbeatEvery):
			}
			if moved := t.snapshot().movedAt; moved.After(last) {
				last = moved
				lock.Beat()
			}
		}
	}()
	return func() { close(stopped) }
}

// findCached looks among the stored copies of this folder of specs, at any ref.
func (s *Store) findCached(match func(cache.Version) bool) (cache.Version, bool) {
	others, _ := s.store.Records()
	for _, record := range append([]cache.Record{s.slot.Record()}, others...) {
		for _, v := range record.Versions() {
			if record.Path == s.key.Path && match(v) && s.accepts(v.Cases) && s.store.Has(cache.ArchiveName(v.Digest)) {
				return v, true
			}
		}
	}
	return cache.Version{}, false
}

// accepts keeps a fetch that holds no case from replacing a good copy. A folder shows what it holds, and so does the past.
func (s *Store) accepts(cases int) bool { return cases > 0 || !s.remote() || s.isHistorical() }

// fetch downloads a head and stores its archive and index, unless its files are those of a cached copy.
func (s *Store) fetch(ctx context.Context, c *check, found head) (cache.Version, error) {
	got, err := found.fetch(ctx, s.transferFor(c.task))
	if err != nil {
		return cache.Version{}, err
	}
	got.files = slices.DeleteFunc(got.files, file.isUnrelated)
	sortFiles(got.files)
	version := cache.Version{
		Commit: found.commit, Digest: digestOf(got.files), CheckedAt: c.started.UTC(), Warning: strings.Join(got.warnings, " "),
	}
	if got.incomplete {
		version.Commit = ""
	}
	if same, cached := s.findCached(func(v cache.Version) bool { return v.Digest == version.Digest }); cached {
		version.Cases = same.Cases
		return version, nil
	}
	set, err := c.load(ctx, got.files)
	if err != nil {
		return version, err
	}
	if version.Cases = len(set.Cases); !s.accepts(version.Cases) {
		return version, &UnavailableError{s.noCaseError(found.commit, set)}
	}
	return version, s.writeCopy(cache.Record{Key: s.key, Version: version, ProjectURL: found.projectURL}, got.files, set)
}

// writeCopy writes the archive and the index side by side.
func (s *Store) writeCopy(label cache.Record, files []file, set *spec.Set) error {
	packed := make(chan error, 1)
	go func() {
		packed <- s.guard(func() error {
			return s.store.Put(cache.ArchiveName(label.Digest), func(w io.Writer) error { return writeArchive(w, files, label) })
		})
	}()
	err := s.writeIndex(label.Digest, set)
	return cmp.Or(<-packed, err)
}

func (s *Store) transferFor(t *task) transfer {
	return transfer{
		progress: func(p transferred) {
			t.update(func(state *taskState) {
				if p.done > 0 && p.done != state.progress.Done {
					state.movedAt = time.Now()
				}
				state.progress = Progress{Message: s.fetchingMessage(), Done: p.done, Total: p.total}
				if state.worked, state.throttled = true, p.throttled; p.throttled {
					state.progress.Message = "Waiting up to a minute for GitLab's rate limit"
				}
			})
		},
		previous: sync.OnceValue(func() []file {
			files, _ := s.unpackStored(s.slot.Record().Digest)
			return files
		}),
	}
}

// publish makes version the current copy, unless another process has since learnt of a newer one.
func (s *Store) publish(ctx context.Context, c *check, found head, version cache.Version) {
	s.store.Flush(cache.ArchiveName(version.Digest), indexName(version.Digest))
	version.CheckedAt = c.started.UTC()
	moved := false
	s.slot.Update(func(r *cache.Record) {
		if s.checkedSince(r, c.started) && s.store.Has(cache.ArchiveName(r.Digest)) {
			return
		}
		moved = r.Commit != version.Commit || r.Digest != version.Digest
		r.Advance(version)
		r.ProjectURL, r.Notice = found.projectURL, found.notice
		r.Failure, r.FailedAt, r.Recovered = "", time.Time{}, false
	})
	if c.options.verify || s.remote() && (moved || !s.hasExports()) {
		c.update(func(state *taskState) { state.building = true })
		s.export(ctx)
	}
}
