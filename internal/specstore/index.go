package specstore

import (
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/english"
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
	leftOut func() string
	// condemned is guarded by Store.mu.
	condemned bool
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

// setCurrent keeps x open for later calls. The caller holds l.mu.
func (l *Store) setCurrent(x *index) {
	if l.current != nil {
		l.current.release()
	}
	if l.current = nil; x != nil && l.life.Err() == nil {
		l.current = x.retain()
	}
}

// purpose says whether an index stays open after its use.
type purpose bool

const (
	toServe purpose = true
	toVisit purpose = false
)

// openBuilt opens the index of a copy as it lies in the cache. The caller releases it.
func (l *Store) openBuilt(digest string, why purpose) (*index, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.current != nil && l.current.digest == digest {
		return l.current.retain(), nil
	}
	x, err := l.openStored(digest)
	if err == nil && why == toServe {
		l.setCurrent(x)
	}
	return x, err
}

func (l *Store) openStored(digest string) (*index, error) {
	stored, err := l.store.Open(indexName(digest))
	if err != nil {
		return nil, err
	}
	snapshot, err := registry.Open(stored, stored.Size, digest)
	if err != nil {
		_ = stored.Close()
		return nil, err
	}
	leftOut := sync.OnceValue(func() string { return leftOutOf(snapshot) })
	return (&index{snapshot: snapshot, digest: digest, file: stored, leftOut: leftOut}).retain(), nil
}

// open opens the index of a copy, rebuilding it from the archive if it is missing, damaged or foreign.
func (l *Store) open(ctx context.Context, digest string, why purpose) (x *index, rebuilt bool, err error) {
	for attempt := 0; ; attempt++ {
		if x, err = l.openBuilt(digest, why); err == nil {
			return x, attempt > 0, nil
		}
		if attempt == attempts {
			return nil, false, errLost
		}
		l.log.Debug("Rebuilding an index.", "digest", digest, "cause", err)
		if err := l.rebuild(digest).wait(ctx, patience{}); err != nil {
			return nil, false, err
		}
	}
}

// rebuild starts to build an index from its archive, or joins the task that is doing so.
func (l *Store) rebuild(digest string) *task {
	l.mu.Lock()
	defer l.mu.Unlock()
	if t := l.rebuilds[digest]; t != nil {
		return t
	}
	t := newTask("Rebuilding the index")
	l.rebuilds[digest] = t
	l.start(t, func(ctx context.Context) error {
		defer func() {
			l.mu.Lock()
			defer l.mu.Unlock()
			delete(l.rebuilds, digest)
		}()
		files, err := l.readArchive(digest)
		if err != nil {
			return err
		}
		set, err := t.load(ctx, files)
		if err != nil {
			return err
		}
		return l.writeIndex(digest, set)
	})
	return t
}

// load reads files as a step of t.
func (t *task) load(ctx context.Context, files []file) (*spec.Set, error) {
	t.update(func(s *taskState) {
		s.progress = Progress{Message: "Indexing " + english.Count(len(files), "spec file")}
		s.building, s.worked, s.large = true, true, sizeOf(files) > largeBuild
	})
	return load(ctx, files)
}

func (l *Store) writeIndex(digest string, set *spec.Set) error {
	return l.store.Put(indexName(digest), func(w io.Writer) error { return registry.Write(w, digest, set) })
}

// discardIfDamaged sees to it that the next open rebuilds an index in which err found damage.
func (l *Store) discardIfDamaged(x *index, err error) (damaged bool) {
	if !errors.Is(err, registry.ErrDamaged) {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	// Of many calls that meet the same damage, only the first discards: by the others' turn the file may be new.
	if l.current == x {
		l.setCurrent(nil)
	}
	if !x.condemned {
		x.condemned = true
		l.log.Warn("An index in the cache is damaged, and will be rebuilt.", "digest", x.digest)
		l.store.Discard(indexName(x.digest))
	}
	return true
}
