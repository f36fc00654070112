package placement

import (
	"context"
	"hash/maphash"
	"path"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/textfile"
)

// maxIndexedFiles bounds the index, at about 1 KB a file. Past it, only the files of the latest call are kept.
const maxIndexedFiles = 20_000

// Index keeps the words and traits of test files between calls. The zero value is ready, and it is safe for concurrent use.
type Index struct {
	mu        sync.Mutex
	seed      maphash.Seed
	documents map[documentKey]*document
}

type documentKey struct{ root, file string }

// candidate is a test file in one call.
type candidate struct {
	File
	*document
	// tests are the file's. Once it is ranked, the most like the case is first.
	tests []*scan.Test
	score float64
}

// runsNewTests is false for a file whose tests are all disabled, unless each is so by itself.
func (c candidate) runsNewTests() bool {
	return slices.ContainsFunc(c.tests, func(t *scan.Test) bool { return t.State != scan.Disabled }) ||
		!slices.ContainsFunc(c.tests, (*scan.Test).DisabledWithOthers)
}

// conventions reads the file as it is now, so that a line to paste after is never out of date. It gives nil if it cannot.
func (c candidate) conventions() *scan.Conventions {
	return scan.ReadConventions(c.Read(), c.tests, c.Tree.Markers)
}

// Read gives the file's bytes, or none if it cannot be read: the scan reports that.
func (f File) Read() []byte {
	data, _ := textfile.ReadFile(f.Tree.Root.Abs(f.Name), repo.MaxSourceSize)
	return data
}

// files lists the test files for a platform, and reads those whose tests have changed or moved since they were last read.
func (x *Index) files(ctx context.Context, trees []*scan.Tree, p platform.Platform) ([]candidate, error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.documents == nil {
		x.seed, x.documents = maphash.MakeSeed(), map[documentKey]*document{}
	}
	files := testFiles(trees, p)
	var stale []*candidate
	for i := range files {
		file := &files[i]
		stamp := x.stamp(file.tests)
		if file.document = x.documents[file.key()]; file.document == nil || file.stamp != stamp {
			file.document = &document{stamp: stamp}
			stale = append(stale, file)
		}
	}
	if err := readAll(ctx, stale); err != nil {
		return nil, err
	}
	for _, file := range stale {
		x.documents[file.key()] = file.document
	}
	if len(x.documents) > max(maxIndexedFiles, len(files)) {
		clear(x.documents)
		for _, file := range files {
			x.documents[file.key()] = file.document
		}
	}
	return files, nil
}

func (f File) key() documentKey { return documentKey{f.Tree.Root.Dir, f.Name} }

// stamp misses an edit that moves no test and renames none. That can cost only rank, as the best files are read on every call.
func (x *Index) stamp(tests []*scan.Test) uint64 {
	var stamp uint64
	for _, test := range tests {
		stamp = (stamp*31+maphash.String(x.seed, test.Name))*31 + uint64(test.Offset)<<20 + uint64(test.EndLine)
	}
	return stamp
}

func testFiles(trees []*scan.Tree, p platform.Platform) []candidate {
	var files []candidate
	for _, tree := range trees {
		for tests := tree.Tests; len(tests) > 0; {
			first, n := tests[0], 1
			for n < len(tests) && tests[n].File == first.File {
				n++
			}
			if ext := path.Ext(first.File); ext != ".m" && ext != ".mm" && slices.Contains(first.Platforms, p) {
				files = append(files, candidate{File: File{tree, first.File}, tests: tests[:n:n]})
			}
			tests = tests[n:]
		}
	}
	return files
}

// readAll fills in the files' documents, on all cores.
func readAll(ctx context.Context, files []*candidate) error {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(files)) {
		workers.Go(func() {
			var traits scan.TraitsReader
			counter := newCounter()
			for i := next.Add(1) - 1; i < int64(len(files)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				file := files[i]
				data := file.Read()
				file.traits = traits.Read(file.tests[0], data)
				counter.fill(file.document, file.tests, data)
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}
