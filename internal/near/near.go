// Package near finds the known words that a mistyped one may have meant.
package near

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sahilm/fuzzy"
)

// Fold drops what never tells two names apart: letter case, dashes, underscores and space.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// Typo gives the known word that typed is most likely a typo of, if any is close enough to say so.
func Typo(typed string, known []string) (string, bool) {
	folded := Fold(typed)
	allowed := 1
	if utf8.RuneCountInString(folded) >= 7 {
		allowed = 2
	}
	best, bestDistance := "", allowed+1
	for _, word := range known {
		if d := Distance(folded, Fold(word), allowed); d < bestDistance {
			best, bestDistance = word, d
		}
	}
	return best, best != ""
}

// Nearest gives up to limit known words, best first, however far they are from typed:
// close typos, then words that hold typed as a fragment, then the rest by edit distance.
func Nearest(typed string, known []string, limit int) []string {
	const longestCompared = 64
	folded := Fold(typed)
	foldedKnown := make([]string, len(known))
	for i, word := range known {
		foldedKnown[i] = Fold(word)
	}
	const typo, fragment, other = 0, 1, 2
	type ranked struct{ index, class, cost int }
	ranks := make([]ranked, len(known))
	for i, word := range foldedKnown {
		ranks[i] = ranked{i, other, Distance(folded, word, longestCompared)}
		if ranks[i].cost <= len(folded)/4 {
			ranks[i].class = typo
		}
	}
	for place, index := range Fragments(folded, foldedKnown) {
		if ranks[index].class != typo {
			ranks[index] = ranked{index, fragment, place}
		}
	}
	slices.SortStableFunc(ranks, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.cost, b.cost))
	})
	nearest := make([]string, min(limit, len(ranks)))
	for i := range nearest {
		nearest[i] = known[ranks[i].index]
	}
	return nearest
}

// Fragments gives the indexes of the words that hold typed's characters in order, tightest match first.
func Fragments(typed string, words []string) []int {
	// The matcher takes NUL for the end of its input, and then reads past it.
	if strings.ContainsRune(typed, 0) || slices.ContainsFunc(words, func(w string) bool { return strings.ContainsRune(w, 0) }) {
		return nil
	}
	matches := fuzzy.Find(typed, words)
	indexes := make([]int, len(matches))
	for i, match := range matches {
		indexes[i] = match.Index
	}
	return indexes
}
