package registry

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/registry/blockfile"
	"ctc-mcp/internal/registry/words"
)

// lexicon answers what the index knows about words, for one search. Its first failed read is kept in
// err, and later ones give nothing.
type lexicon struct {
	*Snapshot
	list           blockfile.List
	counts, worths numbers
	window         blockfile.Window
	err            error
}

func (s *Snapshot) lexicon() (*lexicon, error) {
	list, listErr := s.terms.Cached()
	counts, countsErr := s.termCounts()
	worths, worthsErr := s.termWorths()
	return &lexicon{Snapshot: s, list: list, counts: counts, worths: worths}, errors.Join(listErr, countsErr, worthsErr)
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

func (l *lexicon) rarity(t termNumber) float32 { return rarityAmong(l.Len(), l.count(t)) }

// worth is a word's rarity, or 0 for a stop word.
func (l *lexicon) worth(t termNumber) float32 { return math.Float32frombits(l.worths.at(int(t))) }

// rarityAmong is BM25's inverse document frequency.
func rarityAmong(cases, holders int) float32 {
	return float32(math.Log(1 + (float64(cases-holders)+0.5)/(float64(holders)+0.5)))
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
func (l *lexicon) casesWith(t termNumber) func(func(caseNumber, byte) bool) {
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

// guesses gives the known words that an unknown one may stand for, likeliest first:
// those that it is the start of, else those that it is a typo for.
func (l *lexicon) guesses(word string) []string {
	const shortestPrefix, shortestTypo, longTypo, mostGuesses = 3, 4, 8, 3
	spellings, listErr := l.spellings.Cached()
	counts, countsErr := l.spellingCounts()
	if l.fail(errors.Join(listErr, countsErr)); l.err != nil || strings.ContainsFunc(word, isNeverGuessed) {
		return nil
	}
	type guess struct{ place, edits int }
	var guesses []guess
	length := utf8.RuneCountInString(word)
	if length >= shortestPrefix {
		for place, end := spellings.WithPrefix(word); place < end; place++ {
			guesses = append(guesses, guess{place, 0})
		}
	}
	for limit := 1; len(guesses) == 0 && length >= shortestTypo && (limit == 1 || (limit == 2 && length >= longTypo)); limit++ {
		for place, edits := range near.Within(word, spellings, limit) {
			guesses = append(guesses, guess{place, edits})
		}
	}
	slices.SortFunc(guesses, func(a, b guess) int {
		// People rarely get the first letter wrong.
		startsAlike := func(g guess) bool { return spellings.At(g.place)[0] == word[0] }
		if startsAlike(a) != startsAlike(b) {
			if startsAlike(a) {
				return -1
			}
			return 1
		}
		return cmp.Or(cmp.Compare(counts.at(b.place), counts.at(a.place)), cmp.Compare(a.place, b.place))
	})
	var found, stems []string
	for _, g := range guesses {
		guess := spellings.At(g.place)
		if stem := words.Stem(guess); !slices.Contains(stems, stem) && !strings.ContainsFunc(guess, isNeverGuessed) {
			if found, stems = append(found, guess), append(stems, stem); len(found) == mostGuesses {
				break
			}
		}
	}
	return found
}

// isNeverGuessed is true of characters for which a near miss is another thing altogether.
func isNeverGuessed(r rune) bool {
	return unicode.IsDigit(r) || (r > unicode.MaxASCII && (words.IsUnspaced(r) || unicode.IsSymbol(r)))
}

// halves splits a word that is two known words run together, such as "darkmode".
func (l *lexicon) halves(word string) []string {
	const shortestHalf = 3
	var best []string
	bestCount := 0
	for at := shortestHalf; at <= len(word)-shortestHalf; at++ {
		first, foundFirst := l.findUsed(words.Stem(word[:at]))
		second, foundSecond := l.findUsed(words.Stem(word[at:]))
		if foundFirst && foundSecond && min(l.count(first), l.count(second)) > bestCount {
			best, bestCount = []string{word[:at], word[at:]}, min(l.count(first), l.count(second))
		}
	}
	return best
}
