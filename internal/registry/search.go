package registry

import (
	"slices"
	"strings"

	"ctc-mcp/internal/spec"
)

const (
	// closelyRead is how many of a wording's best cases get a close reading. It does not depend on the
	// page asked for, so the order is the same on every page.
	closelyRead = 40
	// describedBonus is what a case gains when the query accounts for the whole of its description.
	describedBonus = 0.4
)

// Search is what to look for.
type Search struct {
	Query string
	// Rewordings say the same in other words. Each is scored alone, and the scores are summed.
	Rewordings []string
	Scope      Scope
}

// Ranking is the cases that a search found.
type Ranking struct {
	// Corrections maps each word of the query that is not known to the word used for it.
	Corrections map[string]string

	snapshot *Snapshot
	total    int
	top      []hit
}

// Total is how many cases were found.
func (r Ranking) Total() int { return r.total }

// From gives the summaries of the ranked cases, from offset on.
func (r Ranking) From(offset int) ([]spec.Summary, error) {
	var cases []caseNumber
	for _, h := range r.top[min(offset, len(r.top)):] {
		cases = append(cases, h.number)
	}
	return r.snapshot.summariesOf(cases)
}

// Scope gives the ranked cases as a set.
func (r Ranking) Scope() Scope {
	scope := r.snapshot.emptyScope()
	for _, h := range r.top {
		scope.add(h.number)
	}
	return scope
}

// Rank counts the cases that a search finds, and orders the first depth of them: best first,
// or by id when there is nothing to look for.
func (s *Snapshot) Rank(search Search, depth int) (Ranking, error) {
	ranking := Ranking{snapshot: s}
	texts := slices.DeleteFunc(append([]string{search.Query}, search.Rewordings...), func(text string) bool { return strings.TrimSpace(text) == "" })
	if len(texts) == 0 {
		for number := range search.Scope.each(s.Len()) {
			if ranking.total++; ranking.total <= depth {
				ranking.top = append(ranking.top, hit{number: number})
			}
		}
		return ranking, nil
	}
	l, err := s.lexicon()
	if err != nil {
		return ranking, err
	}
	scorer, scope := s.takeScorer(), search.Scope
	for i, text := range texts {
		q := l.parse(text)
		narrowed := scope
		for _, phrase := range q.phrases {
			narrowed = l.narrowToPhrase(narrowed, phrase)
		}
		for _, h := range q.named {
			if narrowed.has(h.number) {
				scorer.add(h.number, h.score)
			}
		}
		w := l.interpret(q.text, true)
		scorer.addWording(l, w, narrowed)
		if i == 0 && len(q.named) == 0 && (len(q.phrases) == 0 || len(scorer.summed) > 0) {
			ranking.Corrections = w.corrections
		}
	}
	hits := scorer.total()
	ranking.total, ranking.top = len(hits), best(hits, depth)
	s.scorers.Put(scorer)
	return ranking, l.err
}

func (s *scorer) addWording(l *lexicon, w wording, scope Scope) {
	hits := s.score(l, w, scope)
	for _, h := range hits {
		s.add(h.number, h.score)
	}
	reader := l.closeReader(w)
	for _, h := range best(hits, closelyRead) {
		found := reader.read(h.number)
		s.add(h.number, found.together+describedBonus*found.described*h.score)
	}
}
