package specstore

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"ctc-mcp/internal/cache"
)

// forgetFolderAfter is how long the copies of a local folder that is gone stay in the cache.
const forgetFolderAfter = 7 * 24 * time.Hour

// CacheState is what the cache holds for the source. Having nothing is no fault.
type CacheState struct {
	// Dir is this source's folder in the cache, which may not exist. It is empty if nothing is kept on disk.
	Dir string
	// HasCopy says that the manifest names a copy, which the next two describe.
	HasCopy   bool
	CheckedAt time.Time
	Cases     int
	// Damaged names the files of the current copy that are cut, garbled or lost.
	Damaged []string
	// Exposed are the paths that other users have rights to.
	Exposed []string
	// Unwritable is why nothing can be stored, if so.
	Unwritable error
}

// Inspect reads the current copy through. It changes nothing and opens no connection.
func (l *Store) Inspect() CacheState {
	if l.source == nil || l.store.Dir() == "" {
		return CacheState{}
	}
	record := l.slot.Record()
	return CacheState{
		Dir: l.store.Dir(), HasCopy: record.Digest != "", CheckedAt: record.CheckedAt, Cases: record.Cases,
		Damaged: l.damagedFiles(record.Digest), Exposed: l.store.Exposed(), Unwritable: l.store.Writable(),
	}
}

// damagedFiles does not count a missing index, which is how a new release finds every cache.
func (l *Store) damagedFiles(digest string) (names []string) {
	if _, err := l.store.Records(); err != nil && l.store.Has(cache.ManifestName) {
		names = append(names, cache.ManifestName)
	}
	if digest == "" {
		return names
	}
	// An error that may pass, such as too many open files, must not cost the only copy.
	if _, err := l.unpackStored(digest); errors.Is(err, cache.ErrDamaged) || errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		names = append(names, cache.ArchiveName(digest))
	}
	x, err := l.openStored(digest)
	if err == nil {
		err = x.snapshot.Verify()
		x.release()
	}
	if err != nil && l.store.Has(indexName(digest)) {
		names = append(names, indexName(digest))
	}
	return names
}

// verify reads a copy through, as a step of t. It discards what is damaged, and rebuilds the index if it can.
func (l *Store) verify(ctx context.Context, t *task, digest string) {
	t.update(func(s *taskState) { s.building = true })
	for _, name := range l.damagedFiles(digest) {
		l.store.Discard(name)
	}
	if !l.store.Has(indexName(digest)) {
		// Without an archive this fails, and the check goes on to fetch.
		_ = l.rebuild(digest).wait(ctx, patience{})
	}
	t.update(func(s *taskState) { s.building, s.large = false, l.store.Size() > largeBuild })
}

// Repair makes the cache private and fixes its damage. It asks the source only for what cannot be rebuilt.
func (l *Store) Repair(ctx context.Context) error {
	if l.source == nil {
		return nil
	}
	if err := l.store.Protect(); err != nil {
		return fmt.Errorf("the cache cannot be made private: %w; delete %s, which is always safe", err, l.store.Dir())
	}
	damaged := l.damagedFiles(l.slot.Record().Digest)
	if len(damaged) == 0 {
		return nil
	}
	for _, name := range damaged {
		l.store.Discard(name)
	}
	if slices.Contains(damaged, cache.ManifestName) {
		l.slot.Recover()
		l.slot.Update(func(*cache.Record) {})
	}
	digest := l.slot.Record().Digest
	if digest == "" {
		return nil
	}
	err := l.rebuild(digest).wait(ctx, patience{})
	if errors.Is(err, errLost) {
		return l.fetchMissing(ctx, 0).err
	}
	return err
}

func (l *Store) sweep(lock cache.Lock) {
	l.slot.Sweep(lock, l.limits.cacheSize)
	l.store.SweepNeighbours(forgetFolderAfter, func(r cache.Record) bool {
		// Only a local folder's path is absolute.
		if !filepath.IsAbs(r.Path) {
			return false
		}
		_, err := os.Stat(r.Path)
		return errors.Is(err, fs.ErrNotExist)
	})
}
