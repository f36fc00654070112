package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sys/windows"
)

// tryLock opens a lock file that nobody else may open, and that Windows deletes when it is closed or the process ends.
func tryLock(dir string) (unlock func(), err error) {
	name, err := windows.UTF16PtrFromString(filepath.Join(dir, TempPrefix+"lock"))
	if err != nil {
		return nil, err
	}
	var handle windows.Handle
	// Access is denied for a moment while the last holder's file is being deleted.
	err = retryWhile(func() (err error) {
		handle, err = windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_ALWAYS, windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
		return err
	}, windows.ERROR_ACCESS_DENIED, windows.ERROR_DELETE_PENDING)
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return nil, errLocked
	}
	if err != nil {
		return nil, err
	}
	return func() { _ = windows.CloseHandle(handle) }, nil
}

// copyOwner does nothing: a new file inherits its folder's access rules.
func copyOwner(*os.File, fs.FileInfo) error { return nil }

// mayWrite adds nothing to the read-only attribute, which the file's mode shows.
func mayWrite(string) bool { return true }

// rename waits for a reader, such as a virus scanner, since Windows cannot replace an open file.
func rename(from, to string) error {
	return retryWhile(func() error { return os.Rename(from, to) }, windows.ERROR_ACCESS_DENIED, windows.ERROR_SHARING_VIOLATION)
}

// retryWhile repeats try for up to a second while it fails with one of the given errors.
func retryWhile(try func() error, transient ...error) error {
	for deadline := time.Now().Add(time.Second); ; time.Sleep(lockRetry) {
		err := try()
		if !slices.ContainsFunc(transient, func(e error) bool { return errors.Is(err, e) }) || time.Now().After(deadline) {
			return err
		}
	}
}
