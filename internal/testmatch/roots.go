package testmatch

import (
	"path"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// sourceRoot is a scanned root, with what the results show of it.
type sourceRoot struct {
	*scan.Tree
	// dir is absolute, with slashes and no links.
	dir string
	// withTests and withResults are the platforms on which it has them.
	withTests, withResults []platform.Platform
	// ranAt is the latest time in the files that hold its results.
	ranAt time.Time
}

func withPlatform(platforms []platform.Platform, p platform.Platform) []platform.Platform {
	if p == "" || slices.Contains(platforms, p) {
		return platforms
	}
	return append(platforms, p)
}

func (r *sourceRoot) noteResult(p platform.Platform, file *results.File) {
	if r.withResults = withPlatform(r.withResults, p); file.RanAt.After(r.ranAt) {
		r.ranAt = file.RanAt
	}
}

func (r *sourceRoot) declares(p platform.Platform) bool {
	return slices.Contains(r.Root.Settings.Platforms, p)
}

func (r *sourceRoot) holds(file string) bool { return isWithin(file, r.dir) }

func isWithin(file, folder string) bool {
	return file == folder || strings.HasPrefix(file, strings.TrimSuffix(folder, "/")+"/")
}

// scannedAll says whether all of a folder was scanned.
func (r *sourceRoot) scannedAll(folder string) bool {
	if !r.Root.Partial {
		return r.holds(folder)
	}
	return slices.ContainsFunc(r.Root.Paths, func(scanned string) bool { return isWithin(folder, path.Join(r.dir, scanned)) })
}

// isOutside says whether an entry that fits no scanned test is of a platform, or a part of the tree, that was not scanned.
func (x *testIndex) isOutside(e entry) bool {
	p, known := e.platform()
	if slices.Contains(e.File.Platforms, p) || !known && len(e.File.Platforms) > 0 {
		return false
	}
	roots := keep(x.roots, func(r *sourceRoot) bool { return !known || slices.Contains(r.withTests, p) })
	switch {
	case len(roots) == 0:
		return true
	case x.scopeOf(e) != noScope:
		return false
	case e.File.InPlace:
		return !slices.ContainsFunc(roots, func(r *sourceRoot) bool { return r.scannedAll(e.File.BuiltIn + "/src") })
	default:
		return known && slices.ContainsFunc(roots, func(r *sourceRoot) bool { return r.Root.Partial })
	}
}

// notePlatform records that an unmatched entry's platform did run.
func (x *testIndex) notePlatform(e entry) {
	p, _ := e.platform()
	if root := x.rootFor(e.File, p); root != nil && slices.Contains(root.withTests, p) {
		root.withResults = withPlatform(root.withResults, p)
	}
}

// rootFor gives the root that a file's results on a platform are most likely of; nil if nothing was scanned.
func (x *testIndex) rootFor(file *results.File, p platform.Platform) *sourceRoot {
	roots := x.roots
	for _, fit := range []func(*sourceRoot) int{
		func(r *sourceRoot) int { return oneIf(len(r.Root.Settings.Platforms) == 0 || r.declares(p)) },
		func(r *sourceRoot) int { return oneIf(r.holds(file.Path)) * len(r.dir) },
		func(r *sourceRoot) int { return oneIf(slices.Contains(r.withTests, p) || r.declares(p)) },
	} {
		roots = best(roots, fit)
	}
	if len(roots) == 0 {
		return nil
	}
	return roots[0]
}

// Platforms gives, by a root's name, the platforms on which it has results.
func (m *Matches) Platforms() map[string][]platform.Platform {
	platforms := map[string][]platform.Platform{}
	for _, root := range m.index.roots {
		if len(root.withResults) > 0 {
			platforms[root.Root.Name] = slices.Sorted(slices.Values(root.withResults))
		}
	}
	return platforms
}
