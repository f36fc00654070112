package scan

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/repo"
)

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
