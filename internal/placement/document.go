package placement

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"math"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"ctc-mcp/internal/registry/words"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/textfile"
)

// term is the hash of a word's stem. With hashes, the index needs no vocabulary.
type term uint32

func termOf(stem string) term { return term(crc32.ChecksumIEEE([]byte(stem))) }

// field is a part of a test file.
type field int

const (
	nameField   field = iota // the names of the file and its classes
	folderField              // its path
	titleField               // the names of its tests
	bodyField                // all its text but the imports
	fieldCount
)

// document is what is kept of a test file. It does not change once it is in the index.
type document struct {
	stamp  uint64
	traits scan.Traits
	// postings are in order of term. lengths counts the words of each field.
	postings []posting
	lengths  [fieldCount]int32
}

type posting struct {
	term   term
	counts [fieldCount]uint8
}

func (d *document) find(t term) *posting {
	// This is the hottest loop of a call, and slices.BinarySearchFunc takes twice as long.
	low, high := 0, len(d.postings)
	for low < high {
		if middle := (low + high) / 2; d.postings[middle].term < t {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low == len(d.postings) || d.postings[low].term != t {
		return nil
	}
	return &d.postings[low]
}

// counter turns text into terms. Identifiers repeat a great deal, so it splits and stems each only once.
type counter struct {
	identifiers map[string][]term
	stems       map[string]term
	counts      map[term][fieldCount]uint8
}

func newCounter() *counter {
	return &counter{map[string][]term{}, map[string]term{}, map[term][fieldCount]uint8{}}
}

// appendTerms adds the terms of text, in order.
func (c *counter) appendTerms(terms []term, text []byte) []term {
	for start := 0; start < len(text); start++ {
		end := start
		for end < len(text) && inIdentifier(text[end]) {
			end++
		}
		if end == start {
			continue
		}
		known, ok := c.identifiers[string(text[start:end])]
		if !ok {
			identifier := string(text[start:end])
			known = c.split(identifier)
			c.identifiers[identifier] = known
		}
		terms, start = append(terms, known...), end
	}
	return terms
}

func inIdentifier(b byte) bool {
	return b|0x20 >= 'a' && b|0x20 <= 'z' || b >= '0' && b <= '9' || b == '\'' || b >= utf8.RuneSelf
}

func (c *counter) split(identifier string) []term {
	var terms []term
	for _, word := range words.Split(identifier) {
		t, ok := c.stems[word]
		if !ok {
			t = termOf(words.Stem(word))
			c.stems[word] = t
		}
		if word != "test" && word != "tests" {
			terms = append(terms, t)
		}
	}
	return terms
}

func (c *counter) terms(text string) []term { return c.appendTerms(nil, []byte(text)) }

// title is all that names a test within its class.
func title(test *scan.Test) string {
	return strings.Join(append(slices.Clip(test.Containers), cmp.Or(test.DisplayName, test.Name)), " ")
}

func (c *counter) fill(d *document, tests []*scan.Test, data []byte) {
	clear(c.counts)
	var terms []term
	add := func(f field, text []byte) {
		terms = c.appendTerms(terms[:0], text)
		for _, t := range terms {
			counts := c.counts[t]
			counts[f] = min(counts[f], math.MaxUint8-1) + 1
			c.counts[t] = counts
		}
		d.lengths[f] += int32(len(terms))
	}
	folder, name := path.Split(tests[0].File)
	names := []string{strings.TrimSuffix(name, path.Ext(name))}
	for _, test := range tests {
		add(titleField, []byte(title(test)))
		if !slices.Contains(names, test.Class) {
			names = append(names, test.Class)
		}
	}
	add(nameField, []byte(strings.Join(names, " ")))
	add(folderField, []byte(folder))
	text, _ := textfile.Decode(data)
	// What stands above the last import is a licence and other files' names.
	if i := bytes.LastIndex(text[:min(tests[0].Offset, len(text))], []byte("\nimport ")); i >= 0 {
		_, text, _ = bytes.Cut(text[i+1:], []byte("\n"))
	}
	add(bodyField, text)
	d.postings = make([]posting, 0, len(c.counts))
	for t, counts := range c.counts {
		d.postings = append(d.postings, posting{t, counts})
	}
	slices.SortFunc(d.postings, func(a, b posting) int { return cmp.Compare(a.term, b.term) })
}
