// Package blockfile is a write-once file that is read in pieces, each checked as it is read.
//
// The layout is the data, then a trailer, then a footer:
//
//	trailer  a CRC-32 for each 4 KiB block of data, then the writer's directory
//	footer   the data's length (8 bytes), then a CRC-32 of the file's label, the trailer and that length
//
// The label is not stored, so a file opens only for a reader that expects exactly this file.
// It is read with ReadAt, not mapped: a mapped file that is cut short kills the process.
package blockfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
)

const (
	blockSize  = 4 << 10
	footerSize = 12
	// maxTrailer keeps a garbled length from becoming a huge allocation.
	maxTrailer = 64 << 20
)

// ErrDamaged means that the file is cut, garbled or not the one expected.
var ErrDamaged = errors.New("the search index is damaged")

// Span is a range of the data.
type Span struct{ Offset, Length int64 }

// Writer writes a file. After a failed write it discards the rest, and Finish reports the failure.
type Writer struct {
	out     io.Writer
	written int64
	sums    []byte
	sum     uint32
	err     error
}

// NewWriter starts a file.
func NewWriter(out io.Writer) *Writer { return &Writer{out: out} }

// Append adds data, and says where it lies.
func (w *Writer) Append(data []byte) Span {
	span := Span{w.written, int64(len(data))}
	if w.err == nil {
		_, w.err = w.out.Write(data)
	}
	for len(data) > 0 {
		n := min(len(data), blockSize-int(w.written%blockSize))
		w.sum = crc32.Update(w.sum, crc32.IEEETable, data[:n])
		w.written += int64(n)
		data = data[n:]
		if w.written%blockSize == 0 {
			w.sums, w.sum = binary.LittleEndian.AppendUint32(w.sums, w.sum), 0
		}
	}
	return span
}

// Finish ends the file. Open gives directory back to a reader with the same label.
func (w *Writer) Finish(label string, directory []byte) error {
	if w.err != nil {
		return w.err
	}
	tail := w.sums
	if w.written%blockSize != 0 {
		tail = binary.LittleEndian.AppendUint32(tail, w.sum)
	}
	tail = binary.LittleEndian.AppendUint64(append(tail, directory...), uint64(w.written))
	_, err := w.out.Write(binary.LittleEndian.AppendUint32(tail, labelledSum(label, tail)))
	return err
}

func labelledSum(label string, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(label)), crc32.IEEETable, data)
}

// Reader reads a file. It is safe for concurrent use.
type Reader struct {
	in     io.ReaderAt
	length int64
	sums   []byte
}

// Open checks the trailer, and gives the directory. It reads none of the data.
func Open(in io.ReaderAt, size int64, label string) (*Reader, []byte, error) {
	var footer [footerSize]byte
	if size < footerSize {
		return nil, nil, fmt.Errorf("%w: it is too short", ErrDamaged)
	}
	if err := readFull(in, footer[:], size-footerSize); err != nil {
		return nil, nil, err
	}
	length := int64(binary.LittleEndian.Uint64(footer[:]))
	if length < 0 || length > size-footerSize || size-length > maxTrailer {
		return nil, nil, fmt.Errorf("%w: its end is missing", ErrDamaged)
	}
	tail := make([]byte, size-length-4)
	if err := readFull(in, tail, length); err != nil {
		return nil, nil, err
	}
	sumsSize := 4 * int((length+blockSize-1)/blockSize)
	if labelledSum(label, tail) != binary.LittleEndian.Uint32(footer[8:]) || sumsSize > len(tail)-8 {
		return nil, nil, fmt.Errorf("%w: it is garbled, or was built for other specs or by another version", ErrDamaged)
	}
	return &Reader{in, length, tail[:sumsSize]}, tail[sumsSize : len(tail)-8], nil
}

// Read gives the bytes of span, for the caller to keep.
func (r *Reader) Read(span Span) ([]byte, error) {
	var window Window
	return r.readThrough(&window, span)
}

// Window is a reusable buffer that remembers which blocks it holds. It serves one Reader.
type Window struct {
	// ReadAhead is the least that a read fetches; set it when reading in order.
	ReadAhead int64
	start     int64
	data      []byte
}

// readThrough gives the bytes of span, which stay valid until the window is used again.
func (r *Reader) readThrough(window *Window, span Span) ([]byte, error) {
	end := span.Offset + span.Length
	if span.Offset < 0 || span.Length < 0 || end > r.length {
		return nil, fmt.Errorf("%w: it points past its own end", ErrDamaged)
	}
	if span.Length == 0 {
		return nil, nil
	}
	if span.Offset < window.start || end > window.start+int64(len(window.data)) {
		if err := r.fill(window, span.Offset, max(end, span.Offset+window.ReadAhead)); err != nil {
			return nil, err
		}
	}
	return window.data[span.Offset-window.start : end-window.start], nil
}

func (r *Reader) fill(window *Window, from, to int64) error {
	from, to = from/blockSize*blockSize, min(r.length, (to+blockSize-1)/blockSize*blockSize)
	window.data = window.data[:0] // A read that fails must leave nothing unchecked in it.
	data := slices.Grow(window.data, int(to-from))[:to-from]
	if err := readFull(r.in, data, from); err != nil {
		return err
	}
	block := from / blockSize
	for chunk := range slices.Chunk(data, blockSize) {
		if crc32.ChecksumIEEE(chunk) != binary.LittleEndian.Uint32(r.sums[4*block:]) {
			return fmt.Errorf("%w: block %d fails its checksum", ErrDamaged, block)
		}
		block++
	}
	window.start, window.data = from, data
	return nil
}

// Verify checks every block.
func (r *Reader) Verify() error {
	const step = 1 << 20
	var window Window
	for from := int64(0); from < r.length; from += step {
		if err := r.fill(&window, from, from+step); err != nil {
			return err
		}
	}
	return nil
}

func readFull(in io.ReaderAt, into []byte, offset int64) error {
	if n, err := in.ReadAt(into, offset); n < len(into) {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}
