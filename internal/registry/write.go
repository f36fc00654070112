package registry

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"maps"
	"slices"

	"ctc-mcp/internal/registry/blockfile"
	"ctc-mcp/internal/spec"
)

// Write writes the index of set. Only an Open with the same digest, by the same build, accepts it.
func Write(out io.Writer, digest string, set *spec.Set) error {
	cases := make([]*spec.Case, len(set.Cases))
	for i := range set.Cases {
		cases[i] = &set.Cases[i]
	}
	slices.SortFunc(cases, func(a, b *spec.Case) int { return spec.CompareIDs(a.ID, b.ID) })

	// Analysing the text takes about as long as writing all the rest.
	analysed := make(chan *textIndex, 1)
	go func() { analysed <- analyse(cases, set.Glossary) }()

	w := indexWriter{Writer: blockfile.NewWriter(out)}
	w.writeCounts(set)
	w.writeCases(cases)
	w.writeIDs(cases)
	w.writeFacets(cases)
	w.dir.Features = w.appendJSON(json.Marshal(countFeatures(cases)))
	w.dir.ProblemList = w.appendJSON(json.Marshal(set.Problems))
	w.dir.LeftOut = w.appendJSON(json.Marshal(set.LeftOut))
	w.dir.Templates = w.appendJSON(json.Marshal(set.Templates))
	(<-analysed).write(&w)

	packed, err := binary.Append(nil, binary.LittleEndian, &w.dir)
	if err = errors.Join(err, w.err); err != nil {
		return err
	}
	return w.Finish(label(digest), packed)
}

type indexWriter struct {
	*blockfile.Writer
	dir directory
	err error
}

func (w *indexWriter) appendJSON(data []byte, err error) blockfile.Span {
	w.err = errors.Join(w.err, err)
	return w.Append(data)
}

func (w *indexWriter) writeCounts(set *spec.Set) {
	w.dir.Cases, w.dir.Files, w.dir.Problems = int64(len(set.Cases)), int64(set.Files), int64(len(set.Problems))
	for _, lost := range set.LeftOut {
		if lost.WholeFile {
			w.dir.LeftOutFiles++
		} else {
			w.dir.LeftOutCases++
		}
	}
}

func (w *indexWriter) writeCases(cases []*spec.Case) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	w.dir.Records = w.AppendTable(records(cases, func(_ []byte, c *spec.Case) []byte {
		// The place is in the summary, so that a case that only moved keeps the same record.
		placeless := *c
		placeless.File, placeless.Line = "", 0
		buffer.Reset()
		if err := encoder.Encode(&placeless); err != nil {
			w.err = err
		}
		return buffer.Bytes()
	}))
	w.dir.Summaries = w.AppendTable(records(cases, func(record []byte, c *spec.Case) []byte { return appendSummary(record, c.Summary()) }))
}

func (w *indexWriter) writeIDs(cases []*spec.Case) {
	owners := make(map[string]idOwner, len(cases))
	for number, c := range cases {
		owners[spec.IDKey(c.ID)] = idOwner(2 * number)
	}
	for number, c := range cases {
		for _, former := range c.FormerIDs {
			key := spec.IDKey(former)
			if _, taken := owners[key]; !taken && key != "" {
				owners[key] = idOwner(2*number + 1)
			}
		}
	}
	keys := slices.Sorted(maps.Keys(owners))
	var packed numbers
	for _, key := range keys {
		packed = packed.with(uint32(owners[key]))
	}
	w.dir.IDKeys, w.dir.IDOwners = w.appendStrings(keys), w.Append(packed)
	w.dir.IDShapes = w.AppendTable(records(cases, func(record []byte, c *spec.Case) []byte { return append(record, idShape(c.ID)...) }))
}

func (w *indexWriter) writeFacets(cases []*spec.Case) {
	values := map[string]*caseList{}
	for number, c := range cases {
		for _, facet := range Facets() {
			for _, name := range facet.valuesOf(c) {
				key := facet.key(name)
				if values[key] == nil {
					values[key] = &caseList{packed: appendText(nil, name)}
				}
				values[key].add(caseNumber(number))
			}
		}
	}
	keys := slices.Sorted(maps.Keys(values))
	w.dir.FacetKeys = w.appendStrings(keys)
	w.dir.FacetValues = w.AppendTable(records(keys, func(record []byte, key string) []byte {
		return append(record, values[key].packed...)
	}))
}

func (w *indexWriter) appendStrings(texts []string) blockfile.TableSpans {
	return w.AppendTable(records(texts, func(record []byte, text string) []byte { return append(record, text...) }))
}

// records encodes each item into one reused buffer.
func records[T any](items []T, encode func(record []byte, item T) []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		var record []byte
		for _, item := range items {
			if record = encode(record[:0], item); !yield(record) {
				return
			}
		}
	}
}

// caseList packs rising case numbers as the gaps between them.
type caseList struct {
	packed []byte
	last   caseNumber
	count  uint32
}

func (l *caseList) add(number caseNumber) {
	l.packed = appendNumber(l.packed, number-l.last)
	l.last = number
	l.count++
}
