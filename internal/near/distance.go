package near

import (
	"iter"
	"sort"
	"strings"
	"unicode/utf8"
)

// Sorted is a list of words in byte order.
type Sorted interface {
	Len() int
	At(i int) string
}

// Within yields the place and Distance of each word that is at most limit edits from typed.
// Neighbours share the work for their common start, and a start that is already too far is skipped
// whole, so the cost grows far more slowly than the list.
func Within(typed string, words Sorted, limit int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		edits := newEditTable(typed)
		for i := 0; i < words.Len(); {
			word := words.At(i)
			if deadStart := edits.advance(word, limit); deadStart != "" {
				i += sort.Search(words.Len()-i, func(j int) bool { return !strings.HasPrefix(words.At(i+j), deadStart) })
				continue
			}
			if distance := edits.distance(); distance <= limit && !yield(i, distance) {
				return
			}
			i++
		}
	}
}

// Distance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
// Past limit it gives limit+1. Libraries offer neither that cut-off nor the sharing that Within needs.
func Distance(a, b string, limit int) int {
	edits := newEditTable(a)
	if edits.advance(b, limit) != "" {
		return limit + 1
	}
	return min(edits.distance(), limit+1)
}

// editTable has one row of distances to the starts of typed for each start of word.
type editTable struct {
	typed, word []rune
	cells       []int
}

func newEditTable(typed string) *editTable {
	t := &editTable{typed: []rune(typed)}
	t.cells = make([]int, len(t.typed)+1, 8*(len(t.typed)+1))
	for j := range t.cells {
		t.cells[j] = j
	}
	return t
}

// advance makes word the table's word, keeping the rows that still hold.
// It stops at the first start of word that is beyond limit, and returns that start.
func (t *editTable) advance(word string, limit int) string {
	depth := 0
	for at := 0; at < len(word); depth++ {
		r, size := utf8.DecodeRuneInString(word[at:])
		at += size
		if depth < len(t.word) && t.word[depth] == r {
			continue
		}
		t.truncate(depth)
		if t.addRow(r) > limit {
			t.truncate(depth)
			return word[:at]
		}
	}
	t.truncate(depth)
	return ""
}

func (t *editTable) truncate(depth int) {
	t.word, t.cells = t.word[:depth], t.cells[:(depth+1)*(len(t.typed)+1)]
}

// addRow extends the word by r, and returns the least distance in the new row.
func (t *editTable) addRow(r rune) int {
	width, depth := len(t.typed)+1, len(t.word)+1
	above := len(t.cells) - width
	t.word, t.cells = append(t.word, r), append(t.cells, depth)
	least := depth
	for j := 1; j < width; j++ {
		cost := t.cells[above+j-1]
		if r != t.typed[j-1] {
			cost = 1 + min(cost, t.cells[above+j], t.cells[above+width+j-1])
			if depth > 1 && j > 1 && r == t.typed[j-2] && t.word[depth-2] == t.typed[j-1] {
				cost = min(cost, t.cells[above-width+j-2]+1)
			}
		}
		t.cells = append(t.cells, cost)
		least = min(least, cost)
	}
	return least
}

func (t *editTable) distance() int { return t.cells[len(t.cells)-1] }
