package registry

import (
	"slices"

	"ctc-mcp/internal/spec"
)

const (
	// rerankDepth is how many of a query's best cases are reranked. It does not depend on the
	// page asked for, so the order is the same on every page.
	rerankDepth = 40
	// describedBonus is what a case gains when the query accounts for the whole of its description.
	describedBonus = 0.4
)

// Search is what to look for.
type Search struct {
	Query string
	// Rewordings say the same in other words. Each is scored alone, and the scores are summed.
	Rewordings []string
	// AllWords keeps only the cases that hold every word but stop words, of the query or of one rewording.
	AllWords bool
	Scope    Scope
}

// Ranking is the cases that a search found.
type Ranking struct {
	// Corrections maps each word of the query that is not known to the word used for it.
	Corrections map[string]string
	// UnknownKeys are the ids and ticket keys of the query that no case has.
	UnknownKeys []string
	// UnmatchedWords are the query's words that find no case in any form, by a synonym or as a typo.
	UnmatchedWords []string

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
	texts := slices.DeleteFunc(append([]string{search.Query}, search.Rewordings...), asksForAll)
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
	scorer := s.takeScorer()
	var hits []hit
	for i, text := range texts {
		q, scope := l.parse(text), search.Scope
		for _, phrase := range slices.Compact(slices.Sorted(slices.Values(q.phrases))) {
			scope = l.narrowToPhrase(scope, phrase)
		}
		if text == search.Query {
			// What the query quotes must hold whichever rewording finds the case.
			search.Scope, ranking.UnknownKeys = scope, q.unknownKeys
		}
		scope = l.narrowToPhrase(scope, q.loneKey)
		w := l.interpret(q.text, true)
		if text == search.Query {
			ranking.UnmatchedWords = w.unmatchedWords()
		}
		if search.AllWords {
			scope = l.narrowToAllWords(scope, q, w)
		}
		hits = scorer.score(l, w, scope)
		l.reranker(w).addBonuses(hits)
		if i == 0 && len(q.named) == 0 && ((len(q.phrases) == 0 && q.loneKey == "") || len(hits) > 0) {
			ranking.Corrections = w.corrections
		}
		if len(texts) > 1 || len(q.named) > 0 {
			scorer.add(hits)
			scorer.add(slices.DeleteFunc(q.named, func(h hit) bool { return !scope.has(h.number) }))
		}
	}
	if len(scorer.summed) > 0 {
		hits = scorer.total()
	}
	ranking.total, ranking.top = len(hits), best(hits, depth)
	s.release(scorer)
	return ranking, l.err
}

// addBonuses raises the scores of the best hits by what the reranker finds.
func (r *reranker) addBonuses(hits []hit) {
	leaders := best(hits, rerankDepth)
	if len(leaders) == 0 {
		return
	}
	last := leaders[len(leaders)-1]
	for i, h := range hits {
		if h.score >= last.score && better(h, last) <= 0 {
			found := r.read(h.number)
			hits[i].score += found.together + describedBonus*found.described*h.score
		}
	}
}
