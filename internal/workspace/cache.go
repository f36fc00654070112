package workspace

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"ctc-mcp/internal/filetree"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
)

const (
	// cacheSize bounds the bytes that a Cache holds. Files past it are read again each time.
	cacheSize = 64 << 20
	// cacheIdleTimeout lets a server that is no longer used shrink again.
	cacheIdleTimeout = 30 * time.Minute
	// fileOverhead is the bytes of a scannedFile and its place in the map, less its name and findings.
	fileOverhead = 160
)

// Cache keeps each file's scan, so that the next scan reads only what changed. The zero value is empty and ready;
// a nil one keeps nothing. It is safe for concurrent use.
type Cache struct {
	mu sync.Mutex
	// walks are in order of last use, the latest first.
	walks   []cachedWalk
	commits map[string]time.Time
	// tracked is keyed by a root's folder.
	tracked map[string]trackedList
	idle    *time.Timer
}

// walkKey is all that a walk's results depend on, besides the files.
type walkKey struct {
	dir, paths, markers string
	excerpts, bodies    bool
}

func keyOf(root repo.Root, opts scan.Options) walkKey {
	return walkKey{root.Dir, strings.Join(root.Paths, "\x00"), strings.Join(opts.Markers, "\x00"), opts.Excerpts, opts.Bodies}
}

// cachedWalk's files are replaced whole, never changed, so a walk reads them with no lock.
type cachedWalk struct {
	key   walkKey
	files map[string]*scannedFile
	size  int
	// last is the tree that was last made of these files, or nil. size allows for it.
	last *cachedTree
}

type cachedTree struct {
	from *snapshot
	tree *scan.Tree
}

// get gives nil only for a nil cache.
func (c *Cache) get(key walkKey) map[string]*scannedFile {
	if c == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if at := slices.IndexFunc(c.walks, func(w cachedWalk) bool { return w.key == key }); at >= 0 {
		return c.walks[at].files
	}
	return map[string]*scannedFile{}
}

// put keeps the files that have a stamp, and drops the walks used longest ago to make room.
func (c *Cache) put(key walkKey, files []*scannedFile) {
	if c == nil {
		return
	}
	latest := cachedWalk{key: key, files: make(map[string]*scannedFile, len(files)), size: fileOverhead}
	for _, file := range files {
		size := fileOverhead*(1+len(file.unread)) + len(file.name)
		if file.findings != nil {
			size += 2 * file.findings.Size() // A tree holds about as much again.
		}
		if file.stamp != (filetree.Stamp{}) && latest.size+size <= cacheSize {
			latest.files[file.name], latest.size = file, latest.size+size
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	kept, size := []cachedWalk{latest}, latest.size
	for _, other := range c.walks {
		if other.key == key {
			kept[0].last = other.last
		} else if size+other.size <= cacheSize {
			kept, size = append(kept, other), size+other.size
		}
	}
	c.walks = kept
	if c.idle == nil {
		c.idle = time.AfterFunc(cacheIdleTimeout, c.clear)
	}
	c.idle.Reset(cacheIdleTimeout)
}

// tree gives the last tree again if no file has changed, and else builds one.
func (c *Cache) tree(s *snapshot, build func() *scan.Tree) *scan.Tree {
	// Only the scanned files have stamps: a build file, or a base class outside a partial scan, may have changed unseen.
	if c == nil || s.whole != s.scanned || len(s.whole.buildFiles) > 0 {
		return build()
	}
	var last *cachedTree
	c.update(s, func(w *cachedWalk) { last = w.last })
	if last != nil && slices.Equal(last.from.scanned.files, s.scanned.files) && reflect.DeepEqual(last.from.root, s.root) {
		return last.tree
	}
	tree := build()
	c.update(s, func(w *cachedWalk) {
		if w.last = nil; len(w.files) == len(s.scanned.files) {
			w.last = &cachedTree{s, tree}
		}
	})
	return tree
}

func (c *Cache) update(s *snapshot, change func(*cachedWalk)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := keyOf(s.root, s.opts)
	if at := slices.IndexFunc(c.walks, func(w cachedWalk) bool { return w.key == key }); at >= 0 {
		change(&c.walks[at])
	}
}

func (c *Cache) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.walks, c.commits, c.tracked = nil, nil, nil
}
