package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// ErrReadOnly is the cause when a file is left alone because it may not be written.
var ErrReadOnly = errors.New("the file is read-only")

// errOwner means that a new file cannot be given the owner or group of the one that it would replace.
var errOwner = errors.New("cannot keep the owner")

// Write replaces a user's file with data. An existing file keeps its mode, owner and group; a new one gets perm less the umask.
// A symbolic link is written through, a read-only file is refused, and a pipe or device, such as /dev/stdout, is appended to.
// The error is an *fs.PathError that names path.
func Write(path string, data []byte, perm fs.FileMode) error {
	return pathError(path, write(path, data, perm))
}

func write(path string, data []byte, perm fs.FileMode) error {
	if IsStream(path) {
		return appendTo(path, data)
	}
	target, err := Resolve(path)
	if err != nil {
		return err
	}
	old, err := os.Stat(target)
	if errors.Is(err, fs.ErrNotExist) {
		return replace(target, perm, func(temp *os.File) error {
			_, err := temp.Write(data)
			return err
		})
	}
	if err != nil {
		return err
	}
	if err := CheckWritable(target); err != nil {
		return err
	}
	err = replace(target, 0o600, func(temp *os.File) error {
		if copyOwner(temp, old) != nil {
			return errOwner
		}
		if _, err := temp.Write(data); err != nil {
			return err
		}
		return temp.Chmod(old.Mode())
	})
	// EBUSY: the file is a mount point, as when it alone is mounted into a container.
	if errors.Is(err, errOwner) || errors.Is(err, syscall.EBUSY) {
		return overwrite(target, data, old.Size())
	}
	return err
}

// CheckWritable returns the error that Write would give for a folder or a read-only file. A missing file passes.
func CheckWritable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return pathError(path, err)
	case info.IsDir():
		return pathError(path, syscall.EISDIR)
	case IsStream(path):
		return nil
	// The mode is checked too, since root may open anything.
	case info.Mode().Perm()&0o222 == 0 || !mayWrite(path):
		return pathError(path, ErrReadOnly)
	}
	return nil
}

// overwrite changes a file in place. The part that grows goes first, so that a full disk leaves the old content.
func overwrite(path string, data []byte, oldSize int64) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	kept := min(oldSize, int64(len(data)))
	if _, err := file.WriteAt(data[kept:], kept); err != nil {
		return errors.Join(err, file.Truncate(oldSize), file.Close())
	}
	_, err = file.WriteAt(data[:kept], 0)
	return errors.Join(err, file.Truncate(int64(len(data))), file.Sync(), file.Close())
}

// IsStream says whether path is a pipe, a device or an open descriptor, which Write appends to and never replaces.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return false
	}
	if !info.Mode().IsRegular() || standardStream(info) != nil {
		return true
	}
	return strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/")
}

// standardStream returns stdout or stderr if info describes it.
func standardStream(info fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if open, err := stream.Stat(); err == nil && os.SameFile(info, open) {
			return stream
		}
	}
	return nil
}

func appendTo(path string, data []byte) error {
	// Opening /dev/stdout again would give it a second offset, and later output would overwrite data.
	if info, err := os.Stat(path); err == nil {
		if stream := standardStream(info); stream != nil {
			_, err := stream.Write(data)
			return err
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

// Resolve returns the file that writing to path would change. Unlike filepath.EvalSymlinks, it follows a link to a missing file.
// The file's folder must exist.
func Resolve(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(dir + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		next, err := os.Readlink(path)
		if err != nil {
			return path, nil //nolint:nilerr // It is not a link.
		}
		// Not filepath.Join, which would cancel a ".." against a linked folder.
		if path = next; !filepath.IsAbs(next) {
			path = dir + string(filepath.Separator) + next
		}
	}
	return "", syscall.ELOOP
}

// pathError names the user's file, not a temporary one.
func pathError(path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}
