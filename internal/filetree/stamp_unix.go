//go:build unix

package filetree

import "golang.org/x/sys/unix"

// stampOf includes the change time, which no tool can set back, so an edit shows even if it keeps size and modification time.
func stampOf(path string) (Stamp, bool) {
	var info unix.Stat_t
	err := unix.Lstat(path, &info)
	return Stamp{size: info.Size, modified: info.Mtim.Nano(), changed: info.Ctim.Nano(), inode: info.Ino}, err == nil
}
