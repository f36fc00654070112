//go:build !unix

package cache

import "os"

const openWithoutWaiting = 0

// StampOf costs one stat. It does not follow a link.
func StampOf(path string) (Stamp, error) {
	info, err := os.Lstat(path)
	if err != nil {
		return Stamp{}, err
	}
	modified := info.ModTime().UnixNano()
	return Stamp{Size: info.Size(), Modified: modified, Changed: modified}, nil
}
