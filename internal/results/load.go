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

	"ctc-mcp/internal/problem"
)

// Load reads the result files that patterns name: files, folders and globs. Each pattern must give
// at least one, and a file that several patterns give is read once.
func Load(ctx context.Context, patterns []string) (*Set, []problem.Problem, error) {
	l := loader{read: map[string]*reading{}}
	for _, pattern := range patterns {
		if err := l.load(ctx, pattern); err != nil {
			return nil, nil, err
		}
	}
	return &l.set, l.problems, nil
}

type loader struct {
	// read is keyed by File.Path.
	read     map[string]*reading
	set      Set
	problems []problem.Problem
}

// reading is one file, and what came of reading it.
type reading struct {
	file *File
	content
	err   error
	taken bool
}

func (l *loader) load(ctx context.Context, pattern string) error {
	p, pattern := SplitPlatform(pattern)
	f, err := find(ctx, expandHome(pattern))
	if err != nil {
		return err
	}
	readings := l.readAll(ctx, f.files)
	if err := ctx.Err(); err != nil {
		return err
	}
	if p != "" && !slices.Contains(l.set.Platforms, p) {
		l.set.Platforms = append(l.set.Platforms, p)
	}
	for _, path := range f.checklists {
		l.set.Checklists = append(l.set.Checklists, Checklist{Path: path, Name: displayName(path), Named: f.named, Platform: p})
	}
	files, runs := 0, 0
	for _, r := range readings {
		switch {
		case r.err == nil:
			files, runs = files+1, runs+len(r.runs)
			l.take(r)
		case !f.named && errors.Is(r.err, errForeign):
		case !f.named && errors.Is(r.err, errEmpty) && !hasExtension(r.file.Path, resultExtensions):
			// The logs that lie beside results are often empty.
		case !f.named && errors.Is(r.err, errEmpty) && r.file.Likely == AnyToolchain:
			l.warn("%s is empty. If it should hold results, run the tests again.", r.file.Name)
		default:
			return r.err
		}
	}
	if files+len(f.checklists) == 0 {
		return f.nothingError(pattern)
	}
	if files > 0 && runs == 0 {
		l.warn("The results at %s hold no test. Check that the tests ran.", displayName(pattern))
	}
	return nil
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

func (l *loader) take(r *reading) {
	if r.taken {
		return
	}
	r.taken = true
	l.set.Files, l.set.Runs = append(l.set.Files, r.file), append(l.set.Runs, r.runs...)
	if r.oddResult != "" {
		l.warn("%s gives a test the result %.40q, which is not known, so it is not counted. Give the file as xcresulttool wrote it.", r.file.Name, r.oddResult)
	}
	if r.endedEarly {
		l.warn("%s says that the run ended early, so the tests it did not reach have no result. Run them again.", r.file.Name)
	}
}

func (l *loader) warn(format string, args ...any) {
	l.problems = append(l.problems, problem.Problem{Kind: KindIncomplete, Severity: problem.Warning, Message: fmt.Sprintf(format, args...)})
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
