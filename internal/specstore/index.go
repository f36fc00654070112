package specstore

import (
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
)

// largeBuild is the size of specs past which a build's memory is worth handing back to the system.
const largeBuild = 256 << 10

// index is an open snapshot. Its file is closed when the last user releases it.
type index struct {
	snapshot *registry.Snapshot
	digest   string
	file     io.Closer
	users    atomic.Int64
	// leftOut is the warning of what the snapshot lacks, worded once.
	leftOut  func() string
	warnings func() ([]problem.Problem, error)
	// discarded is guarded by Store.mu.
	discarded bool
}

func (x *index) retain() *index {
	x.users.Add(1)
	return x
}

func (x *index) release() {
	if x.users.Add(-1) == 0 {
		_ = x.file.Close()
	}
}

func indexName(digest string) string { return cache.IndexName(digest, registry.BuildID()) }

// setCurrent keeps x open for later calls. The caller holds s.mu.
func (s *Store) setCurrent(x *index) {
	if s.current != nil {
		s.current.release()
	}
	if s.current = nil; x != nil && s.life.Err() == nil {
		s.current = x.retain()
	}
}

// purpose says whether an index stays open after its use.
type purpose bool

const (
	toServe purpose = true
	toVisit purpose = false
)

// openBuilt opens the index of a copy as it lies in the cache. The caller releases it.
func (s *Store) openBuilt(digest string, why purpose) (*index, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.current != nil && s.current.digest == digest {
		return s.current.retain(), nil
	}
	x, err := s.openStored(digest)
	if err == nil && why == toServe {
		s.setCurrent(x)
	}
	return x, err
}

func (s *Store) openStored(digest string) (*index, error) {
	stored, err := s.store.Open(indexName(digest))
	if err != nil {
		return nil, err
	}
	snapshot, err := registry.Open(stored, stored.Size, digest)
	if err != nil {
		_ = stored.Close()
		return nil, err
	}
	leftOut := sync.OnceValue(func() string { return leftOutOf(snapshot) })
	warnings := sync.OnceValues(func() ([]problem.Problem, error) { return coverageWarnings(snapshot) })
	return (&index{snapshot: snapshot, digest: digest, file: stored, leftOut: leftOut, warnings: warnings}).retain(), nil
}

// open opens the index of a copy, rebuilding it from the archive if it is missing, damaged or foreign.
func (s *Store) open(ctx context.Context, digest string, why purpose) (x *index, rebuilt bool, err error) {
	for attempt := 0; ; attempt++ {
		if x, err = s.openBuilt(digest, why); err == nil {
			return x, attempt > 0, nil
		}
		if attempt == attempts {
			return nil, false, errLost
		}
		s.log.Debug("Rebuilding an index.", "digest", digest, "cause", err)
		if err := s.rebuild(digest).wait(ctx, timeouts{}); err != nil {
			return nil, false, err
		}
	}
}

// rebuild starts to build an index from its archive, or joins the task that is doing so.
func (s *Store) rebuild(digest string) *task {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.rebuilds[digest]; t != nil {
		return t
	}
	t := newTask("Rebuilding the index")
	s.rebuilds[digest] = t
	s.start(t, func(ctx context.Context) error {
		defer func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			delete(s.rebuilds, digest)
		}()
		files, err := s.readArchive(digest)
		if err != nil {
			return err
		}
		set, err := t.load(ctx, files)
		if err != nil {
			return err
		}
		return s.writeIndex(digest, set)
	})
	return t
}

// load reads files as a step of t.
func (t *task) load(ctx context.Context, files []file) (*spec.Set, error) {
	t.update(func(state *taskState) {
		state.progress = Progress{Message: "Indexing " + english.Count(len(files), "spec file")}
		state.building, state.worked, state.large = true, true, sizeOf(files) > largeBuild
	})
	return load(ctx, files)
}

func (s *Store) writeIndex(digest string, set *spec.Set) error {
	return s.store.Put(indexName(digest), func(w io.Writer) error { return registry.Write(w, digest, set) })
}

// discardIfDamaged sees to it that the next open rebuilds an index in which err found damage.
func (s *Store) discardIfDamaged(x *index, err error) (damaged bool) {
	if !errors.Is(err, registry.ErrDamaged) {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	// Of many calls that meet the same damage, only the first discards: by the others' turn the file may be new.
	if s.current == x {
		s.setCurrent(nil)
	}
	if !x.discarded {
		x.discarded = true
		s.log.Warn("An index in the cache is damaged, and will be rebuilt.", "digest", x.digest)
		s.store.Discard(indexName(x.digest))
	}
	return true
}
