package blockfile

import (
	"encoding/binary"
	"errors"
	"iter"
	"math"
	"sort"
	"strings"
	"sync"
)

// TableSpans says where a table lies: its records one after another, then where each ends (4 bytes).
type TableSpans struct{ Records, Ends Span }

// AppendTable writes records as a table. Each record may reuse the buffer of the one before.
func (w *Writer) AppendTable(records iter.Seq[[]byte]) TableSpans {
	start := w.written
	var ends []byte
	for record := range records {
		w.Append(record)
		ends = binary.LittleEndian.AppendUint32(ends, uint32(w.written-start))
	}
	spans := TableSpans{Records: Span{start, w.written - start}}
	if spans.Records.Length > math.MaxUint32 && w.err == nil {
		w.err = errors.New("the specs expand to more than 4 GiB; look for a large default or alias that many cases share")
	}
	spans.Ends = w.Append(ends)
	return spans
}

// Table is a numbered list of records, read one at a time or all at once.
type Table struct {
	file    *Reader
	records Span
	ends    func() ([]byte, error)
	// Cached is Load, done once.
	Cached func() (List, error)
}

// Table opens a table. Nothing is read yet.
func (r *Reader) Table(spans TableSpans) *Table {
	t := &Table{file: r, records: spans.Records}
	t.ends = sync.OnceValues(func() ([]byte, error) { return r.Read(spans.Ends) })
	t.Cached = sync.OnceValues(t.Load)
	return t
}

// Record reads one record, which stays valid until the window is used again.
func (t *Table) Record(window *Window, i int) ([]byte, error) {
	ends, err := t.ends()
	if err != nil {
		return nil, err
	}
	from, to := bounds(ends, i)
	return t.file.readThrough(window, Span{t.records.Offset + int64(from), int64(to - from)})
}

// Load reads the whole table.
func (t *Table) Load() (List, error) {
	const step = 64 << 10
	ends, err := t.ends()
	if err != nil {
		return List{}, err
	}
	var text strings.Builder
	text.Grow(int(t.records.Length))
	var window Window
	for done := int64(0); done < t.records.Length; done += step {
		piece, err := t.file.readThrough(&window, Span{t.records.Offset + done, min(step, t.records.Length-done)})
		if err != nil {
			return List{}, err
		}
		text.Write(piece)
	}
	return List{text.String(), ends}, nil
}

func bounds(ends []byte, i int) (from, to int) {
	if i > 0 {
		from = int(binary.LittleEndian.Uint32(ends[4*i-4:]))
	}
	return from, int(binary.LittleEndian.Uint32(ends[4*i:]))
}

// List is a table in memory. It costs no decoding: its records are slices of one string.
type List struct {
	text string
	ends []byte
}

// Len is the number of records.
func (l List) Len() int { return len(l.ends) / 4 }

// At gives a record.
func (l List) At(i int) string {
	from, to := bounds(l.ends, i)
	return l.text[from:to]
}

// Find gives the place of key in a sorted list.
func (l List) Find(key string) (int, bool) {
	return sort.Find(l.Len(), func(i int) int { return strings.Compare(key, l.At(i)) })
}

// WithPrefix gives the range of a sorted list's records that start with prefix.
func (l List) WithPrefix(prefix string) (from, to int) {
	from, _ = l.Find(prefix)
	return from, from + sort.Search(l.Len()-from, func(i int) bool { return !strings.HasPrefix(l.At(from+i), prefix) })
}

// Containing gives, in order, the records that hold part, which must not be empty.
func (l List) Containing(part string) []int {
	var found []int
	for at, i := 0, 0; ; {
		skipped := strings.Index(l.text[at:], part)
		if skipped < 0 {
			return found
		}
		at += skipped
		_, end := bounds(l.ends, i)
		for end <= at {
			i++
			_, end = bounds(l.ends, i)
		}
		if at+len(part) <= end {
			found = append(found, i)
		}
		at = end
	}
}
