package specstore

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/git"
	"ctc-mcp/internal/specfile"
)

const (
	skippedForAbsentSubmodule = "It is a git submodule that is not checked out, so its specs are missing. " +
		"Run `git submodule update --init --recursive`, or in GitLab CI set GIT_SUBMODULE_STRATEGY to recursive."
	skippedForSparse = "A sparse checkout leaves it out. Add its folder with `git sparse-checkout add`."
)

// checkoutState is what git knows of a local specs folder. It is zero outside a checkout.
type checkoutState struct {
	commit string
	index  git.Index
}

// checkoutReader runs git only when the index has changed.
type checkoutReader struct {
	mu    sync.Mutex
	dir   string
	stamp cache.Stamp
	index git.Index
	// failed says that git could not be run, so whether the specs are tracked is not known.
	failed bool
}

func (r *checkoutReader) read(ctx context.Context, dir string) checkoutState {
	dir = realPath(dir)
	top := git.Top(dir)
	if top == "" {
		return checkoutState{}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	// Git replaces its index whole, so the stamp always changes with it.
	if stamp, _ := cache.StampOf(git.IndexFile(top)); stamp != r.stamp || dir != r.dir {
		index, err := git.Repo{Dir: dir, Offline: true}.Index(ctx)
		if ctx.Err() != nil {
			return checkoutState{}
		}
		r.dir, r.stamp, r.index, r.failed = dir, stamp, index, err != nil
	}
	state := checkoutState{index: r.index}
	// Specs that were only copied into a checkout have nothing to do with its commit.
	if r.index.Tracked || r.failed {
		state.commit, _ = git.Describe(top)
	}
	return state
}

func realPath(dir string) string {
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	if absolute, err := filepath.Abs(dir); err == nil {
		return absolute
	}
	return dir
}

// absent lists what git says belongs in the folder, but is not on disk. emptyFolders are those that the walk met.
func (c checkoutState) absent(dir string, emptyFolders []string) (entries []entry) {
	isGone := func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err != nil
	}
	for _, name := range emptyFolders {
		if slices.Contains(c.index.Submodules, name) || git.IsSubmodule(filepath.Join(realPath(dir), name)) {
			entries = append(entries, entry{path: name, skipped: skippedForAbsentSubmodule})
		}
	}
	for _, name := range c.index.Submodules {
		if specfile.WantedFolder(name) && isGone(name) {
			entries = append(entries, entry{path: name, skipped: skippedForAbsentSubmodule})
		}
	}
	for _, name := range c.index.Sparse {
		if specfile.Wanted(name) && isGone(name) {
			entries = append(entries, entry{path: name, skipped: skippedForSparse})
		}
	}
	return entries
}
