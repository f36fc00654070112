package report

import (
	"bufio"
	"bytes"
	"encoding/json"

	"ctc-mcp/internal/coverage"
)

// writeJSON streams the report: the figures on the first line, then one line for each case, link and
// problem. No second copy of a large report is held, and two reports can be compared with diff.
func writeJSON(out *bufio.Writer, r *coverage.Report) error {
	// The outer fields hide the lists from the encoder, while any other field of Report still gets through.
	head := struct {
		*coverage.Report
		Cases    struct{} `json:"cases,omitzero"`
		Links    struct{} `json:"links,omitzero"`
		Problems struct{} `json:"problems,omitzero"`
	}{Report: r}
	stream := newJSONStream(out)
	out.Write(bytes.TrimSuffix(stream.encode(head), []byte("}")))
	out.WriteString(`,"cases":`)
	writeList(stream, r.Select(r.Selection))
	out.WriteString(`,"links":`)
	writeList(stream, r.Links)
	out.WriteString(`,"problems":`)
	writeList(stream, r.Problems)
	out.WriteString("}\n")
	return stream.err
}

// jsonStream encodes one value at a time into a buffer that it reuses. It keeps its first error.
type jsonStream struct {
	out     *bufio.Writer
	scratch bytes.Buffer
	encoder *json.Encoder
	err     error
}

func newJSONStream(out *bufio.Writer) *jsonStream {
	s := &jsonStream{out: out}
	s.encoder = json.NewEncoder(&s.scratch)
	s.encoder.SetEscapeHTML(false)
	return s
}

// encode gives bytes that are good until the next call.
func (s *jsonStream) encode(value any) []byte {
	s.scratch.Reset()
	if s.err == nil {
		s.err = s.encoder.Encode(value)
	}
	return bytes.TrimSuffix(s.scratch.Bytes(), []byte("\n"))
}

func writeList[T any](s *jsonStream, items []T) {
	if len(items) == 0 {
		s.out.WriteString("[]")
		return
	}
	separator := "[\n"
	for i := range items {
		s.out.WriteString(separator)
		s.out.Write(s.encode(&items[i]))
		separator = ",\n"
	}
	s.out.WriteString("\n]")
}
