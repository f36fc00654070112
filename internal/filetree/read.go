package filetree

import (
	"errors"
	"io"
	"slices"

	"ctc-mcp/internal/repo"
)

var errTooBig = errors.New("the file is too big")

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
