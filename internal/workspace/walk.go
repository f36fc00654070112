package workspace

import (
	"context"
	"path"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/filetree"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
)

// listing is what one walk of a root found.
type listing struct {
	// files are in order of name.
	files      []*scannedFile
	buildFiles []string
}

// scannedFile never changes once it is made, so caches and trees share it.
type scannedFile struct {
	name  string
	stamp filetree.Stamp
	// findings is nil if it is no source file, or holds nothing of interest.
	findings *scan.Findings
	// unread are the markers of a file in another language.
	unread []scan.MarkerLine
}

func (l *listing) findings() []*scan.Findings {
	findings := make([]*scan.Findings, 0, len(l.files))
	for _, file := range l.files {
		if file.findings != nil {
			findings = append(findings, file.findings)
		}
	}
	return findings
}

func (l *listing) hasXcodeSource() bool {
	return slices.ContainsFunc(l.files, func(file *scannedFile) bool {
		ext := path.Ext(file.name)
		return file.findings != nil && (ext == ".swift" || ext == ".m" || ext == ".mm")
	})
}

// sort also drops the second of a file that two of the root's paths lead to.
func (l *listing) sort() {
	slices.SortFunc(l.files, func(a, b *scannedFile) int { return strings.Compare(a.name, b.name) })
	l.files = slices.CompactFunc(l.files, func(a, b *scannedFile) bool { return a.name == b.name })
	slices.Sort(l.buildFiles)
	l.buildFiles = slices.Compact(l.buildFiles)
}

// walk scans the root's paths, reading only the files that the cache lacks.
func walk(ctx context.Context, cache *Cache, root repo.Root, opts scan.Options) (*listing, error) {
	key, start := keyOf(root, opts), time.Now()
	cached := cache.get(key)
	var collectors []*collector
	err := filetree.Walk(ctx, root, func() filetree.Visitor {
		c := &collector{scanner: scan.NewScanner(opts), markers: opts.Markers, cached: cached, start: start}
		collectors = append(collectors, c)
		return c
	})
	if err != nil {
		return nil, err
	}
	all := &listing{}
	for _, c := range collectors {
		all.files, all.buildFiles = append(all.files, c.files...), append(all.buildFiles, c.buildFiles...)
	}
	all.sort()
	cache.put(key, all.files)
	return all, nil
}

// collector scans the files that one worker comes to.
type collector struct {
	listing
	scanner *scan.Scanner
	markers []string
	// cached is nil when there is no cache, and then no stamp is taken.
	cached map[string]*scannedFile
	start  time.Time
}

func (c *collector) Wants(base string) bool {
	return buildsys.IsXcodeFile(base) || mayHoldUnreadMarkers(base)
}

func (c *collector) Skipped(name, why string) {
	c.files = append(c.files, &scannedFile{name: name, findings: scan.Skipped(name, why)})
}

func (c *collector) Visit(file filetree.File) {
	base := path.Base(file.Name)
	if buildsys.IsXcodeFile(base) {
		c.buildFiles = append(c.buildFiles, file.Name)
	}
	isSource := repo.IsSource(base)
	if !file.Regular || !isSource && !mayHoldUnreadMarkers(base) {
		return
	}
	scanned := &scannedFile{name: file.Name}
	if c.cached != nil {
		stamp, ok := file.Stamp()
		if old := c.cached[file.Name]; ok && old != nil && old.stamp == stamp {
			c.files = append(c.files, old)
			return
		}
		if ok && stamp.Settled(c.start) {
			scanned.stamp = stamp
		}
	}
	switch data, err := file.Read(); {
	case err != nil && isSource:
		c.Skipped(file.Name, filetree.WhySkipped(err))
		return
	case err != nil:
	case isSource:
		scanned.findings = c.scanner.Scan(file.Name, data)
	default:
		scanned.unread = unreadMarkers(file.Name, data, c.markers)
	}
	c.files = append(c.files, scanned)
}

// buildFileFinder notes build files, and reads nothing.
type buildFileFinder struct{ found []string }

func (*buildFileFinder) Wants(base string) bool { return buildsys.IsXcodeFile(base) }

func (*buildFileFinder) Skipped(_, _ string) {}

func (f *buildFileFinder) Visit(file filetree.File) {
	if f.Wants(path.Base(file.Name)) {
		f.found = append(f.found, file.Name)
	}
}

func findBuildFiles(ctx context.Context, root repo.Root) ([]string, error) {
	var finders []*buildFileFinder
	err := filetree.Walk(ctx, root, func() filetree.Visitor {
		finders = append(finders, &buildFileFinder{})
		return finders[len(finders)-1]
	})
	var found []string
	for _, finder := range finders {
		found = append(found, finder.found...)
	}
	slices.Sort(found)
	return found, err
}
