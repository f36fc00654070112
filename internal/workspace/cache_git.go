package workspace

import (
	"cmp"
	"io/fs"
	"os"
	"time"

	"ctc-mcp/internal/git"
)

// commitTime asks for a commit's time only once, since it never changes. It is zero if ask fails.
func (c *Cache) commitTime(commit string, ask func() (time.Time, error)) time.Time {
	c = cmp.Or(c, &Cache{})
	c.mu.Lock()
	at, known := c.commits[commit]
	c.mu.Unlock()
	if known {
		return at
	}
	at, err := ask()
	if err != nil {
		return time.Time{}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.commits == nil {
		c.commits = map[string]time.Time{}
	}
	c.commits[commit] = at
	return at
}

// The tracked files are kept for so many roots, if there are at most so many.
const mostTrackedLists, mostTrackedFiles = 8, 50_000

// trackedList is what git listed when its index was this file.
type trackedList struct {
	index fs.FileInfo
	names []string
}

// trackedFiles asks for the files that git tracks in dir only when the index has changed. It is nil if ask fails.
func (c *Cache) trackedFiles(dir string, ask func() ([]string, error)) []string {
	c = cmp.Or(c, &Cache{})
	index, statErr := os.Stat(git.IndexFile(git.Top(dir)))
	c.mu.Lock()
	last, known := c.tracked[dir]
	c.mu.Unlock()
	if known && statErr == nil && os.SameFile(last.index, index) && last.index.ModTime().Equal(index.ModTime()) &&
		last.index.Size() == index.Size() {
		return last.names
	}
	names, err := ask()
	if err != nil || statErr != nil || len(names) > mostTrackedFiles {
		return names
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tracked == nil || len(c.tracked) >= mostTrackedLists {
		c.tracked = map[string]trackedList{}
	}
	c.tracked[dir] = trackedList{index, names}
	return names
}
