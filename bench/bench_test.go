package main

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

// The benchmark checks each answer that it times, so a small run also shows that it still fits the product.
func TestSmallRunPrintsEveryTable(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs Linux, for the memory figures")
	}
	testenv.Program(t, "python3")
	var out strings.Builder
	if err := run([]string{"-sizes", "60", "-app-cases", "60", "-runs", "1"}, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	if tables := strings.Count(out.String(), "\n### "); tables != len(allParts()) {
		t.Errorf("got %d tables, want %d:\n%s", tables, len(allParts()), &out)
	}
}

func TestAFolderOfOtherFilesIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{"notes.txt": "mine"})
	_, err := newBench(options{data: dir}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "did not make") {
		t.Errorf("got %v, want a refusal", err)
	}
	if _, err := os.Stat(filepath.Join(dir, ownedMark)); err == nil {
		t.Error("the folder was marked as the benchmark's")
	}
}
