// Package workspace turns folders into scanned trees: it finds their roots, reads their files and scans them.
package workspace

import (
	"context"
	"slices"
	"strings"

	"ctc-mcp/internal/filetree"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
)

// Paths finds the roots of folders or files, and scans each. Its problems are those that belong to no tree.
// An incidental root with no tests, such as a checkout of the specs beside the apps, is left out.
func Paths(ctx context.Context, paths []string, opts scan.Options) ([]*scan.Tree, []problem.Problem, error) {
	if len(paths) == 0 {
		return nil, nil, nil
	}
	roots, problems, err := repo.Find(paths)
	if err != nil {
		return nil, nil, err
	}
	var trees, empty []*scan.Tree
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
func Root(ctx context.Context, root repo.Root, opts scan.Options) (*scan.Tree, error) {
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
	all := files
	if root.Partial && scan.NeedsOtherFiles(files) {
		whole := root
		whole.Paths = []string{"."}
		if all, err = walk(ctx, whole, scan.Options{Markers: opts.Markers}); err != nil {
			return nil, err
		}
	}
	return scan.NewTree(root, opts, files, all), nil
}

// collector scans the files that one worker reads.
type collector struct {
	scanner *scan.Scanner
	found   []*scan.Findings
}

func (c *collector) File(name string, data []byte) {
	if found := c.scanner.Scan(name, data); found != nil {
		c.found = append(c.found, found)
	}
}

func (c *collector) Skipped(name, why string) { c.found = append(c.found, scan.Skipped(name, why)) }

// walk scans the root's paths, and gives the findings in order of file.
func walk(ctx context.Context, root repo.Root, opts scan.Options) ([]*scan.Findings, error) {
	var collectors []*collector
	err := filetree.Walk(ctx, root, func() filetree.Visitor {
		c := &collector{scanner: scan.NewScanner(opts)}
		collectors = append(collectors, c)
		return c
	})
	var all []*scan.Findings
	for _, c := range collectors {
		all = append(all, c.found...)
	}
	slices.SortFunc(all, func(a, b *scan.Findings) int { return strings.Compare(a.File(), b.File()) })
	return slices.CompactFunc(all, func(a, b *scan.Findings) bool { return a.File() == b.File() }), err
}
