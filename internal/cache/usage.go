package cache

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"ctc-mcp/internal/atomicfile"
)

// Size is the bytes that the store takes on disk.
func (s *Store) Size() int64 {
	var size int64
	for _, file := range s.files() {
		size += file.Size()
	}
	return size
}

// Exposed are the paths of the store that other users have rights to. Windows has no such bits.
func (s *Store) Exposed() []string {
	folder, err := os.Stat(s.dir)
	if err != nil || !folder.IsDir() || runtime.GOOS == "windows" {
		return nil
	}
	var paths []string
	note := func(path string, info fs.FileInfo) {
		if info.Mode()&fs.ModeSymlink == 0 && info.Mode().Perm()&^folderMode != 0 {
			paths = append(paths, path)
		}
	}
	note(s.dir, folder)
	for _, file := range s.files() {
		note(s.path(file.Name()), file)
	}
	return paths
}

// Protect leaves the store to its owner alone.
func (s *Store) Protect() error {
	var errs []error
	for _, path := range s.Exposed() {
		info, err := os.Stat(path)
		if err == nil {
			err = os.Chmod(path, info.Mode().Perm()&folderMode)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// Writable says why the store could not be written, if so. It leaves nothing behind.
func (s *Store) Writable() error {
	if s.dir == "" {
		return errNoFolder
	}
	dir := s.dir
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		dir = filepath.Dir(dir)
	}
	probe, err := os.CreateTemp(dir, atomicfile.TempPrefix+"*")
	if err != nil {
		return err
	}
	_, err = probe.WriteString("probe")
	return errors.Join(err, probe.Close(), os.Remove(probe.Name()))
}
