//go:build unix

package filetree

import (
	"errors"
	"io"
	"syscall"
)

// descriptor is a file without os.File's poller and finalizer, which double the cost of reading a small one.
type descriptor int

// openFile does not wait, even if a pipe has taken the file's place since it was listed.
func openFile(path string) (descriptor, error) {
	for {
		fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC|syscall.O_NONBLOCK, 0)
		if !errors.Is(err, syscall.EINTR) {
			return descriptor(fd), err
		}
	}
}

func (d descriptor) Read(into []byte) (int, error) {
	for {
		n, err := syscall.Read(int(d), into)
		if n == 0 && err == nil {
			return 0, io.EOF
		}
		if !errors.Is(err, syscall.EINTR) {
			return max(n, 0), err
		}
	}
}

func (d descriptor) Seek(offset int64, whence int) (int64, error) {
	return syscall.Seek(int(d), offset, whence)
}

func (d descriptor) Close() error { return syscall.Close(int(d)) }
