package registry

import (
	"errors"
	"iter"
	"math"
	"strings"

	"ctc-mcp/internal/registry/blockfile"
	"ctc-mcp/internal/registry/words"
)

// lexicon answers what the index knows about words, for one search. Its first failed read is kept in
// err, and later ones give nothing.
type lexicon struct {
	*Snapshot
	list            blockfile.List
	counts, weights numbers
	window          blockfile.Window
	err             error
}

func (s *Snapshot) lexicon() (*lexicon, error) {
	list, listErr := s.terms.Cached()
	counts, countsErr := s.termCounts()
	weights, weightsErr := s.termWeights()
	return &lexicon{Snapshot: s, list: list, counts: counts, weights: weights}, errors.Join(listErr, countsErr, weightsErr)
}

func (l *lexicon) fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

func (l *lexicon) find(text string) (termNumber, bool) {
	place, found := l.list.Find(text)
	return termNumber(place), found
}

// findUsed is find, for terms that some case holds.
func (l *lexicon) findUsed(text string) (termNumber, bool) {
	t, found := l.find(text)
	return t, found && l.count(t) > 0
}

func (l *lexicon) count(t termNumber) int { return int(l.counts.at(int(t))) }

func (l *lexicon) idf(t termNumber) float32 { return idfAmong(l.Len(), l.count(t)) }

// termWeight is a word's IDF, or 0 for a stop word.
func (l *lexicon) termWeight(t termNumber) float32 { return math.Float32frombits(l.weights.at(int(t))) }

// idfAmong is BM25's inverse document frequency.
func idfAmong(cases, containing int) float32 {
	return float32(math.Log(1 + (float64(cases-containing)+0.5)/(float64(containing)+0.5)))
}

// wordsOf gives the words of a phrase, or the word itself.
func (l *lexicon) wordsOf(t termNumber) []termNumber {
	text := l.list.At(int(t))
	if !strings.Contains(text, " ") {
		return []termNumber{t}
	}
	var parts []termNumber
	for part := range strings.SplitSeq(text, " ") {
		if number, found := l.find(part); found && words.RoleOf(part) != words.Stop {
			parts = append(parts, number)
		}
	}
	return parts
}

type synonym struct {
	term termNumber
	kind synonymKind
}

func (l *lexicon) synonymsOf(t termNumber) []synonym {
	var found []synonym
	for d := (decoder[[]byte]{l.record(l.synonyms, t)}); d.more(); {
		packed := d.number()
		found = append(found, synonym{packed / 2, synonymKind(packed % 2)})
	}
	return found
}

func (l *lexicon) record(table *blockfile.Kept, number uint32) []byte {
	if l.err != nil {
		return nil
	}
	var record []byte
	record, l.err = table.Record(&l.window, int(number))
	return record
}

// casesWith yields each case that holds a term, with the term's impact there.
func (l *lexicon) casesWith(t termNumber) iter.Seq2[caseNumber, byte] {
	return func(yield func(caseNumber, byte) bool) {
		postings := l.record(l.postings, t)
		for number, at := caseNumber(0), 0; at < len(postings); at++ {
			var gap uint32
			gap, at = numberAt(postings, at)
			if number += gap; !yield(number, postings[at]) {
				return
			}
		}
	}
}
