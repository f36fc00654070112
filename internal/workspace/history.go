package workspace

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/git"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
)

// history is what git says of a root. Where git is missing or fails, it says nothing.
type history struct {
	committedAt func() time.Time
	// ignored says which of paths git ignores and does not track.
	ignored buildsys.IgnoredFunc
}

// askGit starts git at once, so that it runs beside the scan.
func askGit(ctx context.Context, cache *Cache, root repo.Root) history {
	repository := git.Repo{Dir: root.Dir, Offline: true}
	h := history{committedAt: func() time.Time { return root.CommittedAt }, ignored: func([]string) map[string]bool { return nil }}
	if !root.InGit {
		return h
	}
	if root.Commit != "" {
		h.committedAt = inBackground(func() time.Time {
			ask := func() (time.Time, error) { return repository.CommitTime(ctx, root.Commit) }
			return cmp.Or(cache.commitTime(root.Commit, ask), root.CommittedAt)
		})
	}
	tracked := inBackground(func() []string {
		return cache.trackedFiles(root.Dir, func() ([]string, error) { return repository.Tracked(ctx) })
	})
	h.ignored = func(paths []string) map[string]bool {
		untracked := slices.DeleteFunc(slices.Clone(paths), func(name string) bool { return isTracked(tracked(), name) })
		names, _ := repository.Ignored(ctx, untracked)
		ignored := make(map[string]bool, len(names))
		for _, name := range names {
			ignored[name] = true
		}
		return ignored
	}
	return h
}

// inBackground starts work, and gives the function that waits for its result.
func inBackground[T any](work func() T) func() T {
	wait := sync.OnceValue(work)
	go wait()
	return wait
}

// isTracked is true also of a folder with a tracked file, and of whatever lies in a submodule.
func isTracked(tracked []string, name string) bool {
	for above := name; above != "."; above = path.Dir(above) {
		if _, found := slices.BinarySearch(tracked, above); found {
			return true
		}
	}
	next, _ := slices.BinarySearch(tracked, name+"/")
	return next < len(tracked) && strings.HasPrefix(tracked[next], name+"/")
}

// addTo takes a copy of the tree, since the cache may share the original.
func (h history) addTo(tree scan.Tree) *scan.Tree {
	tree.Root.CommittedAt = h.committedAt()
	var marked []string
	for i := range tree.Links {
		if file := tree.Links[i].File; i == 0 || file != tree.Links[i-1].File {
			marked = append(marked, file)
		}
	}
	ignored := h.ignored(marked)
	tree.Problems = slices.Clone(tree.Problems)
	for file := range ignored {
		tree.Problems = append(tree.Problems, problem.Problem{
			Kind: scan.KindIgnoredFile, Severity: problem.Warning, Root: tree.Root.Name, File: file,
			Message: "Git ignores this file, so its markers count here but not in a fresh checkout. Commit it, or add it to exclude in .ctc.json.",
		})
	}
	problem.Sort(tree.Problems)
	return &tree
}
