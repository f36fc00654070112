package affected

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"ctc-mcp/internal/filetree"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/textfile"
)

const (
	// cacheSize bounds the bytes that a Finder keeps. Files past it are read again each time.
	cacheSize = 16 << 20
	// cacheIdleTimeout lets a server that is no longer used shrink again.
	cacheIdleTimeout = 30 * time.Minute
	entryOverhead    = 128
)

// Finder keeps the names in each test file, and the cases' tickets, between calls.
// The zero value is ready, and it is safe for concurrent use.
type Finder struct {
	mu sync.Mutex
	// files is that of the last call. It is replaced whole, so a call reads it with no lock.
	files   map[fileID]cachedFile
	idle    *time.Timer
	tickets ticketIndex
}

type fileID struct{ dir, name string }

type cachedFile struct {
	stamp filetree.Stamp
	keys  []key
}

// indexedFile is a file that has tests.
type indexedFile struct {
	cachedFile
	tree      *scan.Tree
	name      string
	tests     []*scan.Test
	platforms []platform.Platform
}

func (f *indexedFile) has(k key) bool {
	_, found := slices.BinarySearch(f.keys, k)
	return found
}

func (f *indexedFile) runsOn(platforms []platform.Platform) bool {
	return slices.ContainsFunc(f.platforms, func(p platform.Platform) bool { return slices.Contains(platforms, p) })
}

// lines is empty for a file that cannot be read, which the scan reports.
func (f *indexedFile) lines(buffer *[]byte) []sourceLine {
	data, err := filetree.Named(f.tree.Root.Dir, f.name, buffer).Read()
	if err != nil {
		return nil
	}
	text, _ := textfile.Decode(data)
	return splitSource(string(textfile.UnixLines(text)))
}

// index lists the trees' test files, and reads those that changed since the last call.
func (f *Finder) index(ctx context.Context, trees []*scan.Tree) ([]*indexedFile, error) {
	files, start := testFilesOf(trees), time.Now()
	f.mu.Lock()
	cached := f.files
	f.mu.Unlock()
	var workers sync.WaitGroup
	for part := range slices.Chunk(files, len(files)/runtime.GOMAXPROCS(0)+1) {
		workers.Go(func() {
			var buffer []byte
			for _, file := range part {
				if ctx.Err() != nil {
					return
				}
				stamp, ok := filetree.Named(file.tree.Root.Dir, file.name, nil).Stamp()
				if old, known := cached[fileID{file.tree.Root.Dir, file.name}]; ok && known && old.stamp == stamp {
					file.cachedFile = old
					continue
				}
				if file.keys = fileKeys(file.name, file.lines(&buffer)); ok && stamp.Settled(start) {
					file.stamp = stamp
				}
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	f.keep(files)
	return files, nil
}

func (f *Finder) keep(files []*indexedFile) {
	kept, size := make(map[fileID]cachedFile, len(files)), 0
	for _, file := range files {
		if size += entryOverhead + len(file.name) + 8*len(file.keys); size <= cacheSize && file.stamp != (filetree.Stamp{}) {
			kept[fileID{file.tree.Root.Dir, file.name}] = file.cachedFile
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.files = kept; f.idle == nil {
		f.idle = time.AfterFunc(cacheIdleTimeout, func() {
			f.mu.Lock()
			defer f.mu.Unlock()
			f.files, f.tickets = nil, ticketIndex{}
		})
	}
	f.idle.Reset(cacheIdleTimeout)
}

// testFilesOf includes the files whose classes only inherit their tests.
func testFilesOf(trees []*scan.Tree) []*indexedFile {
	var files []*indexedFile
	for _, tree := range trees {
		seen := map[string]bool{}
		for rest := tree.Tests; len(rest) > 0; {
			end := 1
			for end < len(rest) && rest[end].File == rest[0].File {
				end++
			}
			files = append(files, &indexedFile{tree: tree, name: rest[0].File, tests: rest[:end], platforms: rest[0].Platforms})
			seen[rest[0].File] = true
			rest = rest[end:]
		}
		for _, inherited := range tree.Inherited() {
			if !seen[inherited.File] {
				files, seen[inherited.File] = append(files, &indexedFile{tree: tree, name: inherited.File, platforms: inherited.Platforms}), true
			}
		}
	}
	return files
}
