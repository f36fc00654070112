package sample

import (
	"fmt"
	"slices"
	"strings"
)

// Query is a search for a case drawn at random.
type Query struct {
	// Text is as typed, and Words the same split up, for an engine that does not split names.
	Text  string
	Words []string
	terms []string
}

// AnsweredBy says whether c's description has every term that was meant, as that of the case drawn does.
func (q Query) AnsweredBy(c Case) bool {
	return !slices.ContainsFunc(q.terms, func(term string) bool { return !slices.Contains(c.terms, term) })
}

// Queries takes turns among keywords, a question, other word forms, a typo and a test's name.
func (s *Specs) Queries(count int) []Query {
	l := newLanguage(s.seed, queryStream)
	kinds := []func(terms []string) Query{l.keywords, question, inflected, l.mistyped, testName}
	queries := make([]Query, count)
	for i := range queries {
		queries[i] = kinds[i%len(kinds)](s.Cases[l.IntN(len(s.Cases))].terms)
	}
	return queries
}

func typed(text string, terms []string) Query {
	return Query{Text: text, Words: strings.Fields(strings.TrimSuffix(text, "?")), terms: terms}
}

func (l *language) keywords(terms []string) Query {
	terms = slices.Clone(terms)
	for keep := l.between(2, 4); len(terms) > keep; {
		drop := l.IntN(len(terms))
		terms = slices.Delete(terms, drop, drop+1)
	}
	return typed(strings.Join(terms, " "), terms)
}

func question(terms []string) Query {
	return typed(fmt.Sprintf("What happens when someone %ss a %s %s in %s?", terms[0], terms[1], terms[2], terms[3]), terms[:4])
}

func inflected(terms []string) Query {
	return typed(fmt.Sprintf("%sing %s %ss", strings.TrimSuffix(terms[0], "e"), terms[1], terms[2]), terms[:3])
}

// mistyped swaps two letters inside the longest word.
func (l *language) mistyped(terms []string) Query {
	words := slices.Clone(terms[:4])
	longest := slices.Index(words, slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) }))
	letters := []byte(words[longest])
	at := l.between(1, len(letters)-2)
	letters[at], letters[at+1] = letters[at+1], letters[at]
	words[longest] = string(letters)
	return typed(strings.Join(words, " "), terms[:4])
}

func testName(terms []string) Query {
	words := append([]string{"test"}, terms[:4]...)
	return Query{Text: camelCase(words), Words: words, terms: terms[:4]}
}
