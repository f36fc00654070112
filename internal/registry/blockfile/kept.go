package blockfile

import (
	"slices"
	"sync/atomic"
)

// Kept is a table whose records stay in memory once they have been read and checked. It is safe for concurrent use.
type Kept struct {
	table *Table
	// Each of runs holds perRun neighbouring records, which are read together.
	runs   []atomic.Pointer[[]byte]
	perRun int
}

// Kept opens a table that is read perRun records at a time. Nothing is read yet.
func (r *Reader) Kept(spans TableSpans, perRun int) *Kept {
	records := int(spans.Ends.Length / 4)
	return &Kept{r.Table(spans), make([]atomic.Pointer[[]byte], (records+perRun-1)/perRun), perRun}
}

// Record gives one record, which must not be changed. The window is only scratch space.
func (k *Kept) Record(window *Window, i int) ([]byte, error) {
	ends, err := k.table.ends()
	if err != nil {
		return nil, err
	}
	place := i / k.perRun
	start, _ := bounds(ends, place*k.perRun)
	run := k.runs[place].Load()
	if run == nil {
		_, end := bounds(ends, min((place+1)*k.perRun, len(ends)/4)-1)
		data, err := k.table.file.readThrough(window, Span{k.table.records.Offset + int64(start), int64(end - start)})
		if err != nil {
			return nil, err
		}
		run = new(slices.Clone(data))
		k.runs[place].Store(run)
	}
	from, to := bounds(ends, i)
	return (*run)[from-start : to-start], nil
}
