package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// MaxSize is the limit for a file or stream that has no lower one of its own.
const MaxSize = 256 << 20

// TooLargeError is the cause when input is over its limit.
type TooLargeError struct{ Limit int64 }

func (e *TooLargeError) Error() string {
	size := fmt.Sprintf("%d bytes", e.Limit)
	if e.Limit%(1<<20) == 0 {
		size = fmt.Sprintf("%d MiB", e.Limit>>20)
	}
	return "it is larger than the limit of " + size
}

// ReadFile is os.ReadFile for at most limit bytes. Its error is an *fs.PathError.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := ReadAll(file, limit)
	if _, tooLarge := errors.AsType[*TooLargeError](err); tooLarge {
		err = &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return data, err
}

// ReadAll is io.ReadAll for at most limit bytes. A regular file that is too large is refused unread.
func ReadAll(r io.Reader, limit int64) ([]byte, error) {
	size := regularSize(r)
	if size > limit {
		return nil, &TooLargeError{limit}
	}
	// Chunks are joined only at the end, so that a stream which proves too large is never copied.
	var chunks [][]byte
	for total, next := int64(0), max(size+1, 4<<10); ; next = min(total, 4<<20) {
		chunk := bytes.NewBuffer(make([]byte, 0, next+bytes.MinRead))
		n, err := chunk.ReadFrom(io.LimitReader(r, min(next, limit+1-total)))
		total, chunks = total+n, append(chunks, chunk.Bytes())
		switch {
		case err != nil:
			return nil, err
		case total > limit:
			return nil, &TooLargeError{limit}
		case n < next && len(chunks) == 1:
			return chunks[0], nil
		case n < next:
			return bytes.Join(chunks, nil), nil
		}
	}
}

// regularSize is 0 unless r is a regular file.
func regularSize(r io.Reader) int64 {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}
