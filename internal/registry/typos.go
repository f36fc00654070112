package registry

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/registry/blockfile"
	"ctc-mcp/internal/registry/words"
)

// guesses gives the known words that an unknown one may stand for, likeliest first.
func (l *lexicon) guesses(word string) []string {
	const mostGuesses = 3
	spellings, listErr := l.spellings.Cached()
	counts, countsErr := l.spellingCounts()
	if l.fail(errors.Join(listErr, countsErr)); l.err != nil || strings.ContainsFunc(word, isNeverGuessed) {
		return nil
	}
	places := spellingsNear(word, spellings)
	// People rarely get the first letter wrong.
	startsAlike := func(place int) bool { return spellings.At(place)[0] == word[0] }
	slices.SortFunc(places, func(a, b int) int {
		if startsAlike(a) != startsAlike(b) {
			if startsAlike(a) {
				return -1
			}
			return 1
		}
		return cmp.Or(cmp.Compare(counts.at(b), counts.at(a)), cmp.Compare(a, b))
	})
	var found, stems []string
	for _, place := range places {
		guess := spellings.At(place)
		if stem := words.Stem(guess); !slices.Contains(stems, stem) && !strings.ContainsFunc(guess, isNeverGuessed) {
			if found, stems = append(found, guess), append(stems, stem); len(found) == mostGuesses {
				break
			}
		}
	}
	return found
}

// spellingsNear gives the places of the words that word is the start of, else of those that it is a typo for.
func spellingsNear(word string, spellings blockfile.List) (places []int) {
	const shortestPrefix, shortestTypo, longTypo = 3, 4, 8
	length := utf8.RuneCountInString(word)
	if length >= shortestPrefix {
		for place, end := spellings.WithPrefix(word); place < end; place++ {
			places = append(places, place)
		}
	}
	for limit := 1; len(places) == 0 && length >= shortestTypo && (limit == 1 || (limit == 2 && length >= longTypo)); limit++ {
		for place := range near.Within(word, spellings, limit) {
			places = append(places, place)
		}
	}
	return places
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
