package registry

import (
	"encoding/binary"
	"fmt"
	"sync"

	"ctc-mcp/internal/registry/blockfile"
	"ctc-mcp/internal/registry/words"
	"ctc-mcp/internal/spec"
)

// formatVersion must rise whenever the same cases would give another file: a new layout, field weight or way to split words.
const formatVersion = 3

// ErrDamaged means that the index must be rebuilt. Blocks are checked when read, so any method may return it.
var ErrDamaged = blockfile.ErrDamaged

var buildID = sync.OnceValue(func() string {
	return fmt.Sprintf("%02x%02x%08x", formatVersion, spec.ReaderVersion, words.Fingerprint())
})

// BuildID names the way that this binary builds an index, so that two versions can share a cache.
func BuildID() string { return buildID() }

func label(digest string) string { return BuildID() + " " + digest }

// caseNumber is a case's place in order of id.
type caseNumber = uint32

// termNumber is a term's place in the sorted list of terms.
type termNumber = uint32

// directory says where everything lies. It has a fixed size, so that opening decodes next to nothing.
type directory struct {
	Cases, Files, Problems, LeftOutFiles, LeftOutCases int64

	// By case number: the case as JSON, less its place; its summary; its id as idShape gives it;
	// and its text, as lines of term numbers.
	Records, Summaries, IDShapes, Texts blockfile.TableSpans
	// IDKeys is sorted, and has former ids too. IDOwners has 4 bytes for each: twice the case number, plus 1 if former.
	IDKeys   blockfile.TableSpans
	IDOwners blockfile.Span
	// FacetKeys is sorted. FacetValues has the spelling to show for each, then its cases.
	FacetKeys, FacetValues blockfile.TableSpans
	// Terms is sorted, and has the thesaurus's entries too. For each: its cases, each with a byte of
	// impact; its synonyms; and 4 bytes for its number of cases.
	Terms, Postings, Synonyms blockfile.TableSpans
	TermCounts                blockfile.Span
	// TermWeights has a 4-byte float for each: its IDF, or 0 for a stop word.
	TermWeights blockfile.Span
	// Spellings is the sorted words as typed, for typos and prefixes. SpellingCounts has 4 bytes for each.
	Spellings      blockfile.TableSpans
	SpellingCounts blockfile.Span
	// These are JSON.
	Features, ProblemList, LeftOut, Templates blockfile.Span
}

// numbers is a packed array of 4-byte numbers.
type numbers []byte

func (n numbers) at(i int) uint32 { return binary.LittleEndian.Uint32(n[4*i:]) }

func (n numbers) with(value uint32) numbers { return binary.LittleEndian.AppendUint32(n, value) }

func appendNumber(record []byte, n uint32) []byte { return binary.AppendUvarint(record, uint64(n)) }

func appendText(record []byte, text string) []byte {
	return append(appendNumber(record, uint32(len(text))), text...)
}

// numberAt reads the number that starts at a place, and gives the place after it.
func numberAt[T string | []byte](record T, at int) (n uint32, next int) {
	for shift := uint(0); ; shift += 7 {
		b := record[at]
		at++
		if n |= uint32(b&0x7f) << (shift & 31); b < 0x80 {
			return n, at
		}
	}
}

// decoder takes apart a record whose checksum has passed.
type decoder[T string | []byte] struct{ rest T }

func (d *decoder[T]) more() bool { return len(d.rest) > 0 }

func (d *decoder[T]) number() uint32 {
	n, next := numberAt(d.rest, 0)
	d.rest = d.rest[next:]
	return n
}

func (d *decoder[T]) text() T {
	length := d.number()
	text := d.rest[:length]
	d.rest = d.rest[length:]
	return text
}
