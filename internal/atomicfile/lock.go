package atomicfile

import (
	"errors"
	"io/fs"
	"path/filepath"
	"time"
)

const (
	lockTimeout = 30 * time.Second
	lockRetry   = 5 * time.Millisecond
)

var errLocked = errors.New("another process has held a lock on its folder for 30 s")

// Update replaces a user's file with what change returns, while no other Update in that folder runs, in any process.
// change must read the file itself, and must not call Update. If it returns nil or fails, nothing is written,
// and its error is returned as it is. Otherwise Update is [Write].
func Update(path string, perm fs.FileMode, change func() ([]byte, error)) error {
	unlock, err := lock(path)
	if err != nil {
		return pathError(path, err)
	}
	defer unlock()
	data, err := change()
	if err != nil || data == nil {
		return err
	}
	return Write(path, data, perm)
}

// lock locks the file's folder: the file itself may not exist yet, and each write replaces it.
func lock(path string) (unlock func(), err error) {
	target, err := Resolve(path)
	if err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(lockTimeout); ; time.Sleep(lockRetry) {
		unlock, err := tryLock(filepath.Dir(target))
		if !errors.Is(err, errLocked) || time.Now().After(deadline) {
			return unlock, err
		}
	}
}
