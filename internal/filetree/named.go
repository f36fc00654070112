package filetree

import "path/filepath"

// Named gives a file that an earlier walk found under dir. Read uses buffer, which files may share.
func Named(dir, name string, buffer *[]byte) File {
	return File{Name: name, Regular: true, path: dir + string(filepath.Separator) + filepath.FromSlash(name), buffer: buffer}
}
