package specstore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/specfile"
)

// A link is skipped as it is when fetched from GitLab, so that a checkout and its project give the same cases.
const (
	skippedForLink = "It is a symbolic link, which is never followed. Put the real file or folder in its place."
	skippedForKind = "It is a pipe, socket or device, not a file. Remove or rename it."
)

// entry is a file of a local specs folder, not yet read.
type entry struct {
	path    string
	stamp   cache.Stamp
	skipped string
}

// isExtra is true of a file that is only looked at, in case it is a misnamed spec. Failing to read one is no problem.
func (e entry) isExtra() bool { return e.skipped == "" && !specfile.Wanted(e.path) }

// walk lists a specs folder in path order, and refuses one over the limits before reading any file.
func walk(ctx context.Context, dir string) (entries []entry, emptyFolders []string, err error) {
	entries, emptyFolders, err = list(ctx, dir)
	if err != nil {
		return nil, nil, err
	}
	prefix := dir + string(filepath.Separator)
	if err := inParallel(ctx, len(entries), func(i int) { entries[i].stat(prefix) }); err != nil {
		return nil, nil, err
	}
	entries = slices.DeleteFunc(entries, func(e entry) bool { return e.path == "" })
	var size int64
	for _, e := range entries {
		if e.skipped == "" {
			size += e.stamp.Size
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.path, b.path) })
	return entries, emptyFolders, checkLimits(dir, len(entries), size)
}

// stat clears the path of a file that has gone since it was listed.
func (e *entry) stat(prefix string) {
	if e.skipped != "" {
		return
	}
	var err error
	switch e.stamp, err = cache.StampOf(prefix + e.path); {
	case errors.Is(err, fs.ErrNotExist), e.isExtra() && (err != nil || e.stamp.Size > specfile.MaxFileSize):
		e.path = ""
	case err != nil:
		e.skipped = unreadable(err)
	case e.stamp.Size > specfile.MaxFileSize:
		e.skipped = skippedForSize
	}
}

// limitError says that the specs together are over a limit.
type limitError struct{ error }

func checkLimits(dir string, files int, size int64) error {
	const hint = "name the specs folder itself, or a part of it"
	switch {
	case files > specfile.MaxFiles:
		return limitError{fmt.Errorf("the folder %s is over the limit of 200,000 spec files; %s", dir, hint)}
	case size > specfile.MaxTotalSize:
		return limitError{fmt.Errorf("the spec files in %s are over the limit of 512 MiB in all; %s", dir, hint)}
	}
	return nil
}

// list goes down a level at a time, reading the folders of each level in parallel.
func list(ctx context.Context, dir string) (entries []entry, emptyFolders []string, err error) {
	var found atomic.Int64
	for level := []string{""}; len(level) > 0 && found.Load() <= specfile.MaxFiles; {
		listings := make([]listing, len(level))
		if err := inParallel(ctx, len(level), func(i int) { listings[i] = listFolder(dir, level[i], &found) }); err != nil {
			return nil, nil, err
		}
		var next []string
		for i, got := range listings {
			entries, next = append(entries, got.entries...), append(next, got.folders...)
			switch {
			case got.err != nil && level[i] == "":
				return nil, nil, fmt.Errorf("the specs folder %s cannot be read: %w; check its permissions", dir, problem.Cause(got.err))
			case got.err != nil && !errors.Is(got.err, fs.ErrNotExist):
				entries = append(entries, entry{path: level[i], skipped: unreadable(got.err)})
			case got.err == nil && got.children == 0 && level[i] != "":
				emptyFolders = append(emptyFolders, level[i])
			}
		}
		level = next
	}
	return entries, emptyFolders, checkLimits(dir, len(entries), 0)
}

type listing struct {
	entries  []entry
	folders  []string
	children int
	err      error
}

// listFolder stops early once found, which all folders share, is over the limit.
func listFolder(dir, folder string, found *atomic.Int64) (got listing) {
	handle, err := os.Open(filepath.Join(dir, folder))
	if err != nil {
		return listing{err: err}
	}
	defer handle.Close()
	for err == nil && found.Load() <= specfile.MaxFiles {
		var batch []fs.DirEntry
		batch, err = handle.ReadDir(1024)
		before := len(got.entries)
		got.children += len(batch)
		for _, child := range batch {
			got.add(dir, path.Join(folder, child.Name()), child.Type())
		}
		found.Add(int64(len(got.entries) - before))
	}
	if !errors.Is(err, io.EOF) {
		got.err = err
	}
	return got
}

func (l *listing) add(dir, name string, kind fs.FileMode) {
	switch {
	case kind.IsDir():
		if specfile.WantedFolder(name) {
			l.folders = append(l.folders, name)
		}
	case kind&fs.ModeSymlink != 0:
		target, err := os.Stat(filepath.Join(dir, name))
		if specfile.Wanted(name) || err == nil && target.IsDir() && specfile.WantedFolder(name) || err != nil && specfile.MayNameSpecs(name) {
			l.entries = append(l.entries, entry{path: name, skipped: skippedForLink})
		}
	case !specfile.Wanted(name) && (!kind.IsRegular() || !specfile.MayBeMisnamed(name)):
	case kind&(fs.ModeNamedPipe|fs.ModeSocket|fs.ModeDevice) != 0:
		l.entries = append(l.entries, entry{path: name, skipped: skippedForKind})
	default:
		l.entries = append(l.entries, entry{path: name})
	}
}
