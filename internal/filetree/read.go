package filetree

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

var errTooBig = errors.New("the file is too big")

// File is an entry that a walk has come to. It may be used only during the visit.
type File struct {
	Name string
	// Regular is false for a folder, a link or a pipe, which must not be read.
	Regular bool
	path    string
	buffer  *[]byte
}

// Read gives the file's bytes, which are valid until the worker's next Read.
func (f File) Read() (data []byte, err error) {
	*f.buffer, err = readSource(f.path, (*f.buffer)[:0])
	return *f.buffer, err
}

// WhySkipped gives the cause and the fix for an error of Read.
func WhySkipped(err error) string {
	if errors.Is(err, errTooBig) {
		return repo.SourceTooBig
	}
	return fmt.Sprintf("It cannot be read: %v. Make it readable, or add it to exclude in .ctc.json.", problem.Cause(err))
}

// readSource reads a file into buffer, and gives the buffer back even on an error.
// Most files fit the buffer as it is, and so cost no call to learn their size.
func readSource(path string, buffer []byte) ([]byte, error) {
	const usualSize = 256 << 10
	file, err := openFile(path)
	if err != nil {
		return buffer, err
	}
	defer file.Close()
	for buffer = slices.Grow(buffer, usualSize); ; {
		if len(buffer) == cap(buffer) {
			size, err := file.Seek(0, io.SeekEnd)
			if size > repo.MaxSourceSize || len(buffer) > repo.MaxSourceSize {
				return buffer, errTooBig
			}
			if _, backErr := file.Seek(int64(len(buffer)), io.SeekStart); err != nil || backErr != nil {
				return buffer, errors.Join(err, backErr)
			}
			buffer = slices.Grow(buffer, max(int(size)-len(buffer), 0)+1)
		}
		n, err := file.Read(buffer[len(buffer):cap(buffer)])
		if errors.Is(err, io.EOF) {
			return buffer, nil
		}
		if err != nil {
			return buffer, err
		}
		buffer = buffer[:len(buffer)+n]
	}
}
