// Package sample makes the benchmark's data from a seed: test cases, queries for them, and app source that links to them.
package sample

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"
)

//go:embed words.txt
var wordLists string

// coinedNouns stand for the long tail of a product's own names, after the everyday nouns.
const coinedNouns = 8000

// language draws words as text uses them: a few all the time, and most seldom.
type language struct {
	*rand.Rand
	lists map[string][]string
	// weights[i] is the sum of the Zipf-Mandelbrot weights of ranks 0 to i.
	weights []float64
}

// Each kind of data has a stream of its own, so that a change to one leaves the others as they were.
type stream uint64

const (
	coinStream stream = iota
	caseStream
	queryStream
	sourceStream
)

func newLanguage(seed uint64, s stream) *language {
	l := &language{Rand: rand.New(rand.NewPCG(seed, uint64(coinStream))), lists: map[string][]string{}}
	for line := range strings.Lines(wordLists) {
		if name, words, _ := strings.Cut(line, ":"); !strings.HasPrefix(name, "#") {
			l.lists[name] = append(l.lists[name], strings.Fields(words)...)
		}
	}
	l.coinNouns()
	sum := 0.0
	for rank := range l.lists["noun"] {
		sum += 1 / (float64(rank) + 2.7)
		l.weights = append(l.weights, sum)
	}
	l.Rand = rand.New(rand.NewPCG(seed, uint64(s)))
	return l
}

func (l *language) coinNouns() {
	for seen := map[string]bool{}; len(seen) < coinedNouns; {
		word := l.evenly("syllable") + l.evenly("syllable") + l.evenly("syllable")
		if !seen[word] {
			seen[word] = true
			l.lists["noun"] = append(l.lists["noun"], word)
		}
	}
}

// word draws from a list by rank.
func (l *language) word(list string) string {
	words := l.lists[list]
	rank, _ := slices.BinarySearch(l.weights, l.Float64()*l.weights[len(words)-1])
	return words[rank]
}

func (l *language) evenly(list string) string { return l.oneOf(l.lists[list]...) }

func (l *language) oneOf(choices ...string) string { return choices[l.IntN(len(choices))] }

func (l *language) between(low, high int) int { return low + l.IntN(high-low+1) }

// fill replaces each <list> of a pattern with a word of that list, and <topic> with topic. <List> capitalises it.
func (l *language) fill(pattern, topic string) string {
	var text strings.Builder
	for {
		before, rest, found := strings.Cut(pattern, "<")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		var slot string
		slot, pattern, _ = strings.Cut(rest, ">")
		list, word := strings.ToLower(slot), topic
		if list != "topic" {
			word = l.word(list)
		}
		if list != slot {
			word = capital(word)
		}
		text.WriteString(word)
	}
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func camelCase(words []string) string {
	name := strings.ToLower(words[0])
	for _, word := range words[1:] {
		name += capital(word)
	}
	return name
}
