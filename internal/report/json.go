package report

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
)

// writeJSON streams the report: the figures on the first line, then one line for each case, link and
// problem. The text of a large report is never held whole, and two reports can be compared with diff.
func writeJSON(out *bufio.Writer, r *coverage.Report, d Details) error {
	// The outer fields hide the lists from the encoder, while any other field of Report still gets through.
	head, err := json.Marshal(struct {
		*coverage.Report
		Cases      struct{}     `json:"cases,omitzero"`
		Links      struct{}     `json:"links,omitzero"`
		Problems   struct{}     `json:"problems,omitzero"`
		NextOffset int          `json:"nextOffset,omitempty"`
		Delta      *delta.Delta `json:"delta,omitempty"`
	}{Report: r, NextOffset: d.NextOffset, Delta: d.Delta})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s", bytes.TrimSuffix(head, []byte("}")))
	return cmp.Or(
		writeList(out, `,"cases":`, r.Select(r.Selection), ""),
		writeList(out, `,"links":`, r.Links, ""),
		writeList(out, `,"problems":`, r.Problems, "}\n"),
	)
}

// itemsPerChunk is enough work to be worth a goroutine, and little memory.
const itemsPerChunk = 512

// writeList writes an array, an item a line, between two pieces of text. Encoding is the slow part,
// so each round gives every core a chunk, and then writes those in order.
func writeList[T any](out *bufio.Writer, before string, items []T, after string) error {
	fmt.Fprint(out, before+"[")
	buffers := make([]bytes.Buffer, runtime.GOMAXPROCS(0))
	separator := "\n"
	for round := range slices.Chunk(items, itemsPerChunk*len(buffers)) {
		var encoding errgroup.Group
		chunks := slices.Collect(slices.Chunk(round, itemsPerChunk))
		for i, chunk := range chunks {
			encoding.Go(func() error { return encodeLines(&buffers[i], chunk) })
		}
		if err := encoding.Wait(); err != nil {
			return err
		}
		for i := range chunks {
			fmt.Fprint(out, separator)
			if _, err := buffers[i].WriteTo(out); err != nil {
				return err
			}
			separator = ",\n"
		}
	}
	if len(items) > 0 {
		fmt.Fprintln(out)
	}
	fmt.Fprint(out, "]"+after)
	return nil
}

// encodeLines refills buffer with the items, parted by a comma and a line feed.
func encodeLines[T any](buffer *bytes.Buffer, items []T) error {
	buffer.Reset()
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	for i := range items {
		if i > 0 {
			buffer.WriteString(",\n")
		}
		if err := encoder.Encode(&items[i]); err != nil {
			return err
		}
		buffer.Truncate(buffer.Len() - len("\n")) // Encode ends the line before the comma can follow.
	}
	return nil
}
