package buildsys

import (
	"hash/maphash"
	"sync"
)

// maxCachedProjectBytes bounds the text of the cached projects. What is kept of one is smaller than its text.
const maxCachedProjectBytes = 16 << 20

// parsedProjects spares a server's repeated scans the parsing of projects, which takes far longer than the rest of such a scan.
var parsedProjects = projectCache{seed: maphash.MakeSeed()}

// projectCache is keyed by content, so it needs no invalidation. Its entries never change.
type projectCache struct {
	seed    maphash.Seed
	mu      sync.Mutex
	entries map[projectKey]*buildFile
	bytes   int
}

type projectKey struct {
	folder string
	hash   uint64
}

func (c *projectCache) get(folder string, text []byte) *buildFile {
	key := projectKey{folder, maphash.Bytes(c.seed, text)}
	c.mu.Lock()
	defer c.mu.Unlock()
	if project, found := c.entries[key]; found {
		return project
	}
	if c.bytes += len(text); c.entries == nil || c.bytes > maxCachedProjectBytes {
		c.entries, c.bytes = map[projectKey]*buildFile{}, len(text)
	}
	c.entries[key] = parseProject(folder, text)
	return c.entries[key]
}
