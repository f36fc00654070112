//go:build unix

package cache

import (
	"errors"

	"golang.org/x/sys/unix"
)

const openWithoutWaiting = unix.O_NONBLOCK

// StampOf costs one stat. It does not follow a link.
func StampOf(path string) (Stamp, error) {
	var stat unix.Stat_t
	err := unix.Lstat(path, &stat)
	for errors.Is(err, unix.EINTR) {
		err = unix.Lstat(path, &stat)
	}
	return Stamp{Size: stat.Size, Modified: stat.Mtim.Nano(), Changed: stat.Ctim.Nano(), Inode: stat.Ino}, err
}
