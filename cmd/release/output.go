package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const checksumsFile = "checksums.txt"

// earlierRelease lists the files in dir, if a release put them all there. Any other file is an
// error: it would be published with the release, and is not ours to delete.
func earlierRelease(dir string) ([]string, error) {
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	checksums, _ := os.ReadFile(filepath.Join(dir, checksumsFile)) // Without it, every file is a stray.
	var files []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("cannot read the folder %s: %w; give another --out", dir, err)
		}
		if entry.IsDir() {
			return nil
		}
		path := filepath.Join(dir, name)
		if name != checksumsFile && name != ".DS_Store" && !strings.Contains(string(checksums), "  "+name+"\n") {
			return fmt.Errorf("%s is a stray file, not part of an earlier release; move it away, or give another --out", path)
		}
		files = append(files, path)
		return nil
	})
	return files, err
}

// writeRelease replaces the release in dir. The checksums come first, so that a run that is cut
// short leaves only files that the next one recognises.
func writeRelease(dir string, files []file, out io.Writer) error {
	earlier, err := earlierRelease(dir)
	if err != nil {
		return err
	}
	for _, path := range earlier {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	checksums := file{name: checksumsFile}
	for _, f := range files {
		checksums.data = fmt.Appendf(checksums.data, "%x  %s\n", sha256.Sum256(f.data), f.name)
	}
	for _, f := range append([]file{checksums}, files...) {
		path := filepath.Join(dir, f.name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.data, f.mode()); err != nil {
			return err
		}
		fmt.Fprintln(out, "Wrote", path)
	}
	return nil
}
