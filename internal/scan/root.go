package scan

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/filetree"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

// Paths finds the roots of folders or files, and scans each. Its problems are those that belong to no tree.
// An incidental root with no tests, such as a checkout of the specs beside the apps, is left out.
func Paths(ctx context.Context, paths []string, opts Options) ([]*Tree, []problem.Problem, error) {
	if len(paths) == 0 {
		return nil, nil, nil
	}
	roots, problems, err := repo.Find(paths)
	if err != nil {
		return nil, nil, err
	}
	var trees, empty []*Tree
	for _, root := range roots {
		tree, err := Root(ctx, root, opts)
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

// Root scans the paths of a root, on all cores. What cannot be read is a problem, not an error.
func Root(ctx context.Context, root repo.Root, opts Options) (*Tree, error) {
	if len(opts.Markers) == 0 {
		opts.Markers = root.Settings.Markers
	}
	for _, name := range opts.Markers {
		if _, err := repo.MarkerName(name); err != nil {
			return nil, err
		}
	}
	files, err := walk(ctx, root, opts)
	if err != nil {
		return nil, err
	}
	types := newHierarchy(files)
	if root.Partial && needsOtherTypes(files, types) {
		whole := root
		whole.Paths = []string{"."}
		all, err := walk(ctx, whole, Options{Markers: opts.Markers})
		if err != nil {
			return nil, err
		}
		types = newHierarchy(all)
	}
	above := sourceSetAbove(root.Dir)
	for _, f := range files {
		f.platforms = platformsOf(above+f.file, root.Settings.Platforms)
	}
	tree := &Tree{Root: root, Markers: markerNames(opts.Markers)}
	tree.fill(files, types)
	return tree, nil
}

// needsOtherTypes says that a test's state rests on a class outside the part that was scanned.
func needsOtherTypes(files []*findings, types hierarchy) bool {
	return slices.ContainsFunc(files, func(f *findings) bool {
		return slices.ContainsFunc(f.tests, func(test declaredTest) bool { return types.lacks(&test) })
	})
}

// sourceSetAbove is "commonTest/" or the like for a root that itself lies in a source set.
func sourceSetAbove(dir string) string {
	dir = filepath.ToSlash(dir)
	i := strings.LastIndex(dir, "/src/")
	if i < 0 {
		return ""
	}
	set, _, _ := strings.Cut(dir[i+len("/src/"):], "/")
	return set + "/"
}

// collector scans the files that one worker reads.
type collector struct {
	scanner *fileScanner
	found   []*findings
}

func (c *collector) File(name string, data []byte) {
	if found := c.scanner.scan(name, data); found != nil {
		c.found = append(c.found, found)
	}
}

func (c *collector) Skipped(name, why string) { c.found = append(c.found, skipped(name, why)) }

// walk scans the root's paths, and gives the findings in order of file.
func walk(ctx context.Context, root repo.Root, opts Options) ([]*findings, error) {
	var collectors []*collector
	err := filetree.Walk(ctx, root, func() filetree.Visitor {
		c := &collector{scanner: newFileScanner(opts)}
		collectors = append(collectors, c)
		return c
	})
	var all []*findings
	for _, c := range collectors {
		all = append(all, c.found...)
	}
	slices.SortFunc(all, func(a, b *findings) int { return strings.Compare(a.file, b.file) })
	return slices.CompactFunc(all, func(a, b *findings) bool { return a.file == b.file }), err
}
