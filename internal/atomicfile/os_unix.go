//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// tryLock takes flock on the folder itself, which needs no lock file and ends with the process.
// Where a folder cannot be opened or locked, as on some network file systems, the write goes ahead unlocked.
func tryLock(dir string) (unlock func(), err error) {
	folder, err := os.Open(dir)
	if err != nil {
		return func() {}, nil //nolint:nilerr // See above.
	}
	unlock = func() { _ = folder.Close() }
	if err := unix.Flock(int(folder.Fd()), unix.LOCK_EX|unix.LOCK_NB); errors.Is(err, unix.EWOULDBLOCK) || errors.Is(err, unix.EINTR) {
		unlock()
		return nil, errLocked
	}
	return unlock, nil
}

func copyOwner(file *os.File, from fs.FileInfo) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	have, want := info.Sys().(*syscall.Stat_t), from.Sys().(*syscall.Stat_t)
	if have.Uid == want.Uid && have.Gid == want.Gid {
		return nil
	}
	return file.Chown(int(want.Uid), int(want.Gid))
}

func mayWrite(path string) bool { return unix.Access(path, unix.W_OK) == nil }

func rename(from, to string) error { return os.Rename(from, to) }
