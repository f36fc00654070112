// Package workspace turns folders into scanned trees: it finds their roots, reads their files, scans them, and applies
// what the build files and git say. A [Cache] keeps each file's scan between calls, and [Compare] also gives the trees
// as they were at an earlier commit.
package workspace

import (
	"context"
	"io/fs"
	"os"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
)

// Paths finds the roots of folders or files, and scans each. Its problems are those that belong to no tree.
// An incidental root with no tests, such as a checkout of the specs beside the apps, is left out.
// cache may be nil. With one, the trees' tests and links are shared between calls, and must not be changed.
func Paths(ctx context.Context, cache *Cache, paths []string, opts scan.Options) ([]*scan.Tree, []problem.Problem, error) {
	return eachRoot(paths, func(root repo.Root) (*scan.Tree, error) {
		tree, _, err := scanRoot(ctx, cache, root, opts)
		return tree, err
	})
}

// Root scans the paths of a root, on all cores. What cannot be read is a problem, not an error.
func Root(ctx context.Context, root repo.Root, opts scan.Options) (*scan.Tree, error) {
	tree, _, err := scanRoot(ctx, nil, root, opts)
	return tree, err
}

func eachRoot(paths []string, scanOne func(repo.Root) (*scan.Tree, error)) ([]*scan.Tree, []problem.Problem, error) {
	if len(paths) == 0 {
		return nil, nil, nil
	}
	roots, problems, err := repo.Find(paths)
	if err != nil {
		return nil, nil, err
	}
	var trees, empty []*scan.Tree
	for _, root := range roots {
		tree, err := scanOne(root)
		switch {
		case err != nil:
			return nil, nil, err
		case root.Incidental && len(tree.Tests)+len(tree.Links) == 0:
			empty = append(empty, tree)
		default:
			trees = append(trees, tree)
		}
	}
	if trees == nil {
		return empty, problems, nil
	}
	for _, tree := range empty {
		problems = append(problems, tree.Problems...)
	}
	return trees, problems, nil
}

// snapshot is what a tree is made from.
type snapshot struct {
	root repo.Root
	opts scan.Options
	// scanned is of the root's paths. whole is of all of the root if its other files have a say, and else the same.
	scanned, whole *listing
}

func scanRoot(ctx context.Context, cache *Cache, root repo.Root, opts scan.Options) (*scan.Tree, *snapshot, error) {
	history := askGit(ctx, cache, root)
	s, err := takeSnapshot(ctx, cache, root, opts)
	if err != nil {
		return nil, nil, err
	}
	tree := cache.tree(s, func() *scan.Tree { return s.tree(os.DirFS(root.Dir), history.ignored) })
	return history.addTo(*tree), s, nil
}

func takeSnapshot(ctx context.Context, cache *Cache, root repo.Root, opts scan.Options) (*snapshot, error) {
	if len(opts.Markers) == 0 {
		opts.Markers = root.Settings.Markers
	}
	for _, name := range opts.Markers {
		if _, err := repo.MarkerName(name); err != nil {
			return nil, err
		}
	}
	scanned, err := walk(ctx, cache, root, opts)
	if err != nil {
		return nil, err
	}
	s := &snapshot{root: root, opts: opts, scanned: scanned, whole: scanned}
	whole := root
	whole.Paths = []string{"."}
	if root.Partial && scan.NeedsOtherFiles(scanned.findings()) {
		if s.whole, err = walk(ctx, cache, whole, scan.Options{Markers: opts.Markers}); err != nil {
			return nil, err
		}
	}
	// A project that was not seen could make a test look as if it were in no target.
	if (root.Partial || len(root.Settings.Exclude) > 0) && scanned.hasXcodeSource() {
		whole.Settings.Exclude = nil
		s.whole.buildFiles, err = findBuildFiles(ctx, whole)
	}
	return s, err
}

func (s *snapshot) tree(files fs.FS, ignored buildsys.IgnoredFunc) *scan.Tree {
	tree := scan.NewTree(s.root, s.opts, s.scanned.findings(), s.whole.findings())
	if HasXcodeTests(tree) {
		tree.XcodeFiles = append([]string{}, s.whole.buildFiles...)
	}
	DisableUnbuiltTests(tree, files, s.whole.buildFiles, ignored)
	for _, file := range s.scanned.files {
		if file.unread != nil {
			tree.Problems = append(tree.Problems, unreadMarkerProblem(s.root.Name, file))
		}
	}
	problem.Sort(tree.Problems)
	return tree
}
