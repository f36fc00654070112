// Package atomicfile replaces files so that a reader, or a crash, sees the old bytes or the new, never a mix.
// [Write] and [Update] are for users' files, and [Stream] is for the cache.
// It stands in for renameio, which does not build for Windows.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// TempPrefix starts the name of each file being written, so that a sweep can find what a crash left.
const TempPrefix = ".ctc-tmp-"

// Stream replaces one of ctc-mcp's own files with what fill writes, and gives it exactly perm. If fill fails, nothing changes.
func Stream(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	return replace(path, 0o600, func(temp *os.File) error {
		buffered := bufio.NewWriterSize(temp, 64<<10)
		if err := fill(buffered); err != nil {
			return err
		}
		return errors.Join(buffered.Flush(), temp.Chmod(perm))
	})
}

// replace fills a temporary file, created with perm less the umask, and renames it to path.
func replace(path string, perm fs.FileMode, fill func(*os.File) error) error {
	dir := filepath.Dir(path)
	temp, err := os.OpenFile(filepath.Join(dir, TempPrefix+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if err = fill(temp); err == nil {
		err = temp.Sync()
	}
	if closeErr := temp.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
		return err
	}
	syncFolder(dir)
	return nil
}

// syncFolder makes the rename survive a power cut, where the OS allows it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
