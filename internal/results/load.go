package results

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/textfile"
)

// Load reads the result files that patterns name: files, folders and globs, each perhaps after android= or ios=.
// Each pattern must give at least one, and a file that several patterns give is read once.
func Load(ctx context.Context, patterns []string) (*Set, []problem.Problem, error) {
	l := loader{read: map[string]*reading{}}
	var all []found
	for _, pattern := range patterns {
		f, err := l.load(ctx, pattern)
		if err != nil {
			return nil, nil, err
		}
		all = append(all, f)
	}
	// What one pattern passed over, a later one may have read.
	l.reportUnread(ctx, all)
	l.reportGradleCrashes()
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	return &l.set, l.problems, nil
}

type loader struct {
	// read is keyed by a file's resolved path.
	read     map[string]*reading
	set      Set
	problems []problem.Problem
	// otherFormats are the files that hold results in a format that is not read.
	otherFormats []*reading
}

// reading is one file, and what came of reading it.
type reading struct {
	file *File
	content
	err   error
	taken bool
}

func (l *loader) load(ctx context.Context, pattern string) (found, error) {
	p, pattern := SplitPlatform(pattern)
	f, err := find(ctx, textfile.ExpandHome(pattern))
	if err != nil {
		return f, err
	}
	readings := l.readAll(ctx, f.files)
	if err := ctx.Err(); err != nil {
		return f, err
	}
	files, runs := 0, 0
	var broken []*reading
	for _, r := range readings {
		switch {
		case r.err == nil:
			files, runs = files+1, runs+len(r.runs)
			r.file.Platforms = withPlatform(r.file.Platforms, p)
		case f.named || !r.mayBePassedOver():
			broken = append(broken, r)
		}
		l.take(r)
	}
	switch {
	case len(broken) > 0:
		return f, brokenError(broken)
	case files+len(f.checklists) == 0:
		return f, f.nothingError(pattern, readings)
	case files > 0 && runs == 0:
		l.report(KindIncomplete, problem.Warning, "The results at %s hold no test. Check that the tests ran.", displayName(pattern))
	}
	l.set.Platforms = withPlatform(l.set.Platforms, p)
	l.addChecklists(f, p)
	return f, nil
}

func withPlatform(platforms []platform.Platform, p platform.Platform) []platform.Platform {
	if p == "" || slices.Contains(platforms, p) {
		return platforms
	}
	return append(platforms, p)
}

func (l *loader) addChecklists(f found, p platform.Platform) {
	for _, path := range f.checklists {
		c := Checklist{Path: resolve(path), Name: displayName(path), Named: f.named, Platform: p}
		if at := slices.IndexFunc(l.set.Checklists, func(other Checklist) bool { return other.Path == c.Path && other.Platform == p }); at >= 0 {
			l.set.Checklists[at].Named = l.set.Checklists[at].Named || f.named
		} else {
			l.set.Checklists = append(l.set.Checklists, c)
		}
	}
}

// mayBePassedOver says whether loading can go on without a file that was only met in a folder or by a glob.
func (r *reading) mayBePassedOver() bool {
	return errors.Is(r.err, errForeign) ||
		errors.Is(r.err, errEmpty) && (r.file.Likely == AnyToolchain || !hasExtension(r.file.Path, resultExtensions))
}

// brokenError names the other broken files too, so that the first does not hide them.
func brokenError(broken []*reading) error {
	if len(broken) == 1 {
		return broken[0].err
	}
	others := english.Count(len(broken)-1, "more file")
	return fmt.Errorf("%w (%s cannot be read either, such as %s)", broken[0].err, others, broken[1].file.Name)
}

func (l *loader) readAll(ctx context.Context, paths []string) []*reading {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	readings := make([]*reading, len(paths))
	for i, path := range paths {
		resolved := resolve(path)
		if readings[i] = l.read[resolved]; readings[i] != nil {
			continue
		}
		r := &reading{}
		readings[i], l.read[resolved] = r, r
		group.Go(func() error {
			r.file = describeFile(path, resolved)
			r.content, r.err = readFile(ctx, path, r.file)
			return nil
		})
	}
	_ = group.Wait() // Each reading keeps its own error, so that the first in order is the one reported.
	return readings
}

// take adds a file's entries and problems, once.
func (l *loader) take(r *reading) {
	if r.taken {
		return
	}
	r.taken = true
	name := r.file.Name
	switch {
	case r.err == nil:
		l.set.Files, l.set.Runs = append(l.set.Files, r.file), append(l.set.Runs, r.runs...)
	case isNamedLikeResults(name):
		r.incomplete = "is named like a result file, but holds no JUnit XML"
	case errors.Is(r.err, errOtherFormat):
		l.otherFormats = append(l.otherFormats, r)
	case errors.Is(r.err, errEmpty) && hasExtension(name, resultExtensions):
		l.report(KindIncomplete, problem.Warning, "%s is empty. If it should hold results, run the tests again.", name)
	}
	if r.incomplete != "" {
		l.report(KindIncomplete, problem.Error, "%s %s. A failure may be missing: check the run's log, and run the tests again.",
			name, r.incomplete)
	} else if r.unfinished != "" {
		l.report(KindIncomplete, problem.Warning, "%s has no outcome for %s. Run the tests again.", name, quote(r.unfinished))
	}
}

func (l *loader) report(kind problem.Kind, severity problem.Severity, format string, args ...any) {
	l.problems = append(l.problems, problem.Problem{Kind: kind, Severity: severity, Message: fmt.Sprintf(format, args...)})
}

// resolve gives the one name of a file, however it was reached.
func resolve(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return path
}

func readFile(ctx context.Context, path string, file *File) (content, error) {
	opened, err := os.Open(path)
	if err != nil {
		return content{}, unreadable(path, err)
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil {
		return content{}, unreadable(path, err)
	}
	c, err := read(&limitedReader{ctx: ctx, from: opened, left: maxFileSize}, info.Size(), file)
	if err != nil {
		return content{}, fmt.Errorf("%s %w", path, err)
	}
	return c, nil
}
