// Package filetree lists and reads the files of a root, on disk or as they were at a commit.
package filetree

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

// Visitor receives what one worker finds. Names are from the root, with slashes.
type Visitor interface {
	// Wants says whether a file or folder with this base name should be visited, though it is no source file.
	Wants(base string) bool
	// Visit gets each source file, and each entry that Wants accepted.
	Visit(file File)
	// Skipped gets a file or folder that cannot be read, with the cause and the fix.
	Skipped(name, why string)
}

// walker is one worker.
type walker struct {
	root    *repo.Root
	queue   *queue
	visitor Visitor
	buffer  []byte
}

// Walk visits the files under the root's paths on all cores, in no fixed order.
// It calls newVisitor once for each worker, before that worker starts.
func Walk(ctx context.Context, root repo.Root, newVisitor func() Visitor) error {
	q := &queue{}
	q.changed.L = &q.mu
	if err := q.addPaths(root); err != nil {
		return err
	}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		w := &walker{root: &root, queue: q, visitor: newVisitor()}
		workers.Go(func() {
			q.work(func(j job) {
				if ctx.Err() == nil {
					w.do(j)
				}
			})
		})
	}
	workers.Wait()
	return ctx.Err()
}

func (q *queue) addPaths(root repo.Root) error {
	paths := root.Paths
	if len(paths) == 0 {
		paths = []string{"."}
	}
	for _, name := range paths {
		info, err := os.Stat(root.Abs(name))
		switch {
		case err != nil:
			return fmt.Errorf("%s cannot be scanned: %w; check the path", root.Abs(name), problem.Cause(err))
		case info.IsDir():
			q.add(job{folder: name})
		default:
			q.add(job{path.Dir(name), []fs.DirEntry{fs.FileInfoToDirEntry(info)}})
		}
	}
	return nil
}

func (w *walker) do(j job) {
	if j.files == nil {
		w.list(j.folder)
	}
	for _, entry := range j.files {
		if file := join(j.folder, entry.Name()); !w.root.Excludes(file) {
			w.visit(file, entry)
		}
	}
}

func join(folder, name string) string {
	if folder == "." {
		return name
	}
	return folder + "/" + name
}

func (w *walker) list(folder string) {
	entries, err := os.ReadDir(w.root.Abs(folder))
	if err != nil {
		w.unreadable(folder, err)
	}
	if w.root.IsOtherCheckout(folder, entries) {
		return
	}
	var files []fs.DirEntry
	for _, entry := range entries {
		name := entry.Name()
		isSource := repo.IsSource(name)
		if isSource && entry.Type()&(fs.ModeDir|fs.ModeSymlink) == 0 || !isSource && w.visitor.Wants(name) {
			files = append(files, entry)
		}
		switch {
		case entry.IsDir():
			if inner := join(folder, name); w.root.Enters(inner, entries) {
				w.queue.add(job{folder: inner})
			}
		case entry.Type()&fs.ModeSymlink != 0:
			w.checkLink(join(folder, name), entries)
		case name == repo.SettingsFile && folder != "." && !w.root.Excludes(join(folder, name)):
			w.visitor.Skipped(join(folder, name), "These settings lie too deep in another root to be found. Name their folder as one to scan.")
		}
	}
	for some := range slices.Chunk(files, filesPerJob) {
		w.queue.add(job{folder, some})
	}
}

// checkLink follows no link: what lies in the root is met under its own name, and what lies outside is not the root's.
func (w *walker) checkLink(link string, siblings []fs.DirEntry) {
	if !w.root.Enters(link, siblings) {
		return
	}
	isSource := repo.IsSource(path.Base(link))
	target, err := filepath.EvalSymlinks(w.root.Abs(link))
	if err != nil {
		if isSource {
			w.unreadable(link, err)
		}
		return
	}
	info, err := os.Stat(target)
	if _, inside := w.root.Rel(target); inside || !isSource && (err != nil || !info.IsDir()) {
		return
	}
	w.visitor.Skipped(link, "It is a link that leads out of the root. Name its target as a folder to scan, or add it to exclude in .ctc.json.")
}

func (w *walker) visit(name string, entry fs.DirEntry) {
	if repo.IsSource(entry.Name()) && !entry.Type().IsRegular() {
		w.visitor.Skipped(name, "It is a pipe, socket or device, not a file. Remove it, or add it to exclude in .ctc.json.")
		return
	}
	w.visitor.Visit(File{Name: name, Regular: entry.Type().IsRegular(),
		path: w.root.Dir + string(filepath.Separator) + filepath.FromSlash(name), buffer: &w.buffer})
}

func (w *walker) unreadable(file string, err error) {
	w.visitor.Skipped(file, WhySkipped(err))
}
