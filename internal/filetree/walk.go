// Package filetree lists and reads the source files of a root.
package filetree

import (
	"context"
	"errors"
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

// filesPerJob is small enough to share out one huge folder, and large enough to make the queue's cost vanish.
const filesPerJob = 32

// job is a folder to list, or with files, some of its files to scan.
type job struct {
	folder string
	files  []fs.DirEntry
}

// queue hands jobs to workers, which add more, until none is left or under way.
type queue struct {
	mu      sync.Mutex
	changed sync.Cond
	jobs    []job
	pending int
}

func (q *queue) add(j job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, j)
	q.pending++
	q.changed.Signal()
}

func (q *queue) work(do func(job)) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.pending > 0 {
		if len(q.jobs) == 0 {
			q.changed.Wait()
			continue
		}
		j := q.jobs[len(q.jobs)-1]
		q.jobs = q.jobs[:len(q.jobs)-1]
		q.mu.Unlock()
		do(j)
		q.mu.Lock()
		q.pending--
	}
	q.changed.Broadcast()
}

// Visitor receives what one worker finds. Names are from the root, with slashes.
type Visitor interface {
	// File gets a file's bytes, which are valid only during the call.
	File(name string, data []byte)
	// Skipped gets a file or folder that could not be read, with the cause and the fix.
	Skipped(name, why string)
}

// walker is one worker.
type walker struct {
	root    *repo.Root
	queue   *queue
	visitor Visitor
	buffer  []byte
}

// Walk reads the source files under the root's paths on all cores, in no fixed order.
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
			w.read(file, entry)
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
		switch name := entry.Name(); {
		case entry.IsDir():
			if inner := join(folder, name); w.root.Enters(inner, entries) {
				w.queue.add(job{folder: inner})
			}
		case entry.Type()&fs.ModeSymlink != 0:
			w.checkLink(join(folder, name), entries)
		case repo.IsSource(name):
			files = append(files, entry)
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

func (w *walker) read(file string, entry fs.DirEntry) {
	if !entry.Type().IsRegular() {
		w.visitor.Skipped(file, "It is a pipe, socket or device, not a file. Remove it, or add it to exclude in .ctc.json.")
		return
	}
	data, err := readSource(w.root.Abs(file), w.buffer[:0])
	w.buffer = data
	switch {
	case errors.Is(err, errTooBig):
		w.visitor.Skipped(file, repo.SourceTooBig)
	case err != nil:
		w.unreadable(file, err)
	default:
		w.visitor.File(file, data)
	}
}

func (w *walker) unreadable(file string, err error) {
	w.visitor.Skipped(file, fmt.Sprintf("It cannot be read: %v. Make it readable, or add it to exclude in .ctc.json.", problem.Cause(err)))
}
