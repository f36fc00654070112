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

// CacheState is what the cache holds for the source. Having nothing is not an error.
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
func (s *Store) Inspect() CacheState {
	if s.source == nil || s.store.Dir() == "" {
		return CacheState{}
	}
	record := s.slot.Record()
	return CacheState{
		Dir: s.store.Dir(), HasCopy: record.Digest != "", CheckedAt: record.CheckedAt, Cases: record.Cases,
		Damaged: s.damagedFiles(record.Digest), Exposed: s.store.Exposed(), Unwritable: s.store.Writable(),
	}
}

// damagedFiles does not count a missing index, which is how a new release finds every cache.
func (s *Store) damagedFiles(digest string) (names []string) {
	if _, err := s.store.Records(); err != nil && s.store.Has(cache.ManifestName) {
		names = append(names, cache.ManifestName)
	}
	if digest == "" {
		return names
	}
	// An error that may pass, such as too many open files, must not cost the only copy.
	_, err := s.unpackStored(digest)
	if errors.Is(err, cache.ErrDamaged) || errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		names = append(names, cache.ArchiveName(digest))
	}
	x, err := s.openStored(digest)
	if err == nil {
		err = x.snapshot.Verify()
		x.release()
	}
	if err != nil && s.store.Has(indexName(digest)) {
		names = append(names, indexName(digest))
	}
	return names
}

// verify reads a copy through, as a step of t. It discards what is damaged, and rebuilds the index if it can.
func (s *Store) verify(ctx context.Context, t *task, digest string) {
	t.update(func(state *taskState) { state.building = true })
	for _, name := range s.damagedFiles(digest) {
		s.store.Discard(name)
	}
	if !s.store.Has(indexName(digest)) {
		// Without an archive this fails, and the check goes on to fetch.
		_ = s.rebuild(digest).wait(ctx, timeouts{})
	}
	t.update(func(state *taskState) { state.building, state.large = false, s.store.Size() > largeBuild })
}

// Repair makes the cache private and fixes its damage. It asks the source only for what cannot be rebuilt.
func (s *Store) Repair(ctx context.Context) error {
	if s.source == nil {
		return nil
	}
	if err := s.store.Protect(); err != nil {
		return fmt.Errorf("the cache cannot be made private: %w; delete %s, which is always safe", err, s.store.Dir())
	}
	damaged := s.damagedFiles(s.slot.Record().Digest)
	if len(damaged) == 0 {
		return nil
	}
	for _, name := range damaged {
		s.store.Discard(name)
	}
	if slices.Contains(damaged, cache.ManifestName) {
		s.slot.Recover()
		s.slot.Update(func(*cache.Record) {})
	}
	digest := s.slot.Record().Digest
	if digest == "" {
		return nil
	}
	err := s.rebuild(digest).wait(ctx, timeouts{})
	if errors.Is(err, errLost) {
		return s.fetchMissing(ctx, 0, false).err
	}
	return err
}

func (s *Store) sweep(lock cache.Lock) {
	s.slot.Sweep(lock, s.limits.cacheSize)
	s.store.SweepNeighbours(forgetFolderAfter, func(r cache.Record) bool {
		// Only a local folder's path is absolute.
		if !filepath.IsAbs(r.Path) {
			return false
		}
		_, err := os.Stat(r.Path)
		return errors.Is(err, fs.ErrNotExist)
	})
}
