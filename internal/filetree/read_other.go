//go:build !unix

package filetree

import "os"

func openFile(path string) (*os.File, error) { return os.Open(path) }
