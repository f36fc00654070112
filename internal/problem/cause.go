package problem

import (
	"errors"
	"io/fs"
)

// Cause drops the operation and the path from a file system's error, for a message that names the place itself.
// That path may be absolute, or a temporary file's.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
