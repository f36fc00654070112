//go:build !unix

package filetree

import "os"

func stampOf(path string) (Stamp, bool) {
	info, err := os.Lstat(path)
	if err != nil {
		return Stamp{}, false
	}
	return Stamp{size: info.Size(), modified: info.ModTime().UnixNano()}, true
}
