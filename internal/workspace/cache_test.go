package workspace

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/filetree"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
)

func TestAWarmScanReadsOnlyWhatChanged(t *testing.T) {
	dir := project(t, markedFiles("A.kt", "B.kt", "C.kt"))
	cache := &Cache{}
	scanned := func() (string, map[string]*scannedFile) {
		trees, _, err := Paths(t.Context(), cache, []string{dir}, scan.Options{})
		testenv.OK(t, err)
		return outline(trees[0]), cache.walks[0].files
	}
	// A file is kept once it is older than its file system's clock tick.
	_, first := scanned()
	for len(first) < 3 {
		time.Sleep(20 * time.Millisecond)
		_, first = scanned()
	}
	owner := func() *scan.Test {
		trees, _, _ := Paths(t.Context(), cache, []string{dir}, scan.Options{})
		return trees[0].Links[0].Owner
	}
	unchanged := owner()
	testenv.Equal(t, "with no change, the tree is reused", owner(), unchanged)
	testenv.WriteFiles(t, dir, map[string]string{".ctc.json": `{"platforms": ["android"]}`})
	testenv.Equal(t, "but not for other settings", owner() == unchanged, false)
	edited := filepath.Join(dir, "B.kt")
	info := testenv.Must(os.Stat(edited))
	testenv.WriteFiles(t, dir, map[string]string{"B.kt": strings.Replace(marked, `"A"`, `"B"`, 1), "D.kt": strings.Replace(marked, `"A"`, `"D"`, 1)})
	if runtime.GOOS != "windows" {
		testenv.OK(t, os.Chtimes(edited, info.ModTime(), info.ModTime()))
	}
	testenv.OK(t, os.Remove(filepath.Join(dir, "C.kt")))
	links, second := scanned()
	testenv.Equal(t, "after an edit of the same size and time", links, "A active a; B active a; D active a")
	testenv.Equal(t, "the unchanged file's scan is reused", second["A.kt"], first["A.kt"])
	testenv.Equal(t, "the deleted file is dropped", second["C.kt"], nil)
}

func TestTheCacheIsBounded(t *testing.T) {
	dir := project(t, markedFiles("A.kt"))
	var stamp filetree.Stamp
	cache := &Cache{}
	for stamp == (filetree.Stamp{}) {
		stamp = testenv.Must(walk(t.Context(), cache, repo.Root{Dir: dir}, scan.Options{})).files[0].stamp
	}
	long := strings.Repeat("x", cacheSize/8)
	for _, root := range []string{"one", "two", "three"} {
		var files []*scannedFile
		for i := range 10 {
			files = append(files, &scannedFile{name: long[i:], stamp: stamp})
		}
		cache.put(walkKey{dir: root}, files)
		size := 0
		for _, w := range cache.walks {
			size += w.size
		}
		if size > cacheSize || len(cache.get(walkKey{dir: root})) != 7 {
			t.Errorf("after %s, %d bytes and %d of its files are kept", root, size, len(cache.get(walkKey{dir: root})))
		}
	}
}
