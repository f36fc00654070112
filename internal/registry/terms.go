package registry

import (
	"cmp"
	"maps"
	"slices"

	"ctc-mcp/internal/registry/words"
	"ctc-mcp/internal/spec"
)

// Terms is a bag of stemmed words, each with a weight.
type Terms map[string]float64

// Add splits text, which may be source code or a path, and adds weight to each of its words but stop words.
func (t Terms) Add(text string, weight float64) {
	for _, word := range words.Split(text) {
		if words.RoleOf(word) != words.Stop {
			t[words.Stem(word)] += weight
		}
	}
}

// TermHit is a case that holds some of the terms.
type TermHit struct {
	spec.Summary
	Score float64
	// Words are the few stems that added most to the score, most first.
	Words []string
}

// RankTerms gives the depth cases of scope with the highest BM25F score for terms, best first. The weights are used
// as they are, so the caller dampens repeated words. Unlike Rank, it uses no synonyms and corrects no typos.
func (s *Snapshot) RankTerms(terms Terms, scope Scope, depth int) ([]TermHit, error) {
	const mostWords = 5
	l, err := s.lexicon()
	if err != nil {
		return nil, err
	}
	type gain struct {
		stem  string
		score float32
	}
	// The terms are sorted so that the sums, and thus ties, are the same on every run.
	stems := slices.Sorted(maps.Keys(terms))
	eachGain := func(visit func(caseNumber, gain)) {
		for _, stem := range stems {
			if t, found := l.findUsed(stem); found && terms[stem] > 0 {
				perImpact := float32(terms[stem]) * l.idf(t) / fullImpact
				for number, impact := range l.casesWith(t) {
					visit(number, gain{stem, perImpact * float32(impact)})
				}
			}
		}
	}
	scores := make([]float32, s.Len())
	eachGain(func(number caseNumber, g gain) { scores[number] += g.score })
	var hits []hit
	for number := range scope.each(s.Len()) {
		if scores[number] > 0 {
			hits = append(hits, hit{number, scores[number]})
		}
	}
	hits = best(hits, depth)

	chosen, gains := s.emptyScope(), map[caseNumber][]gain{}
	for _, h := range hits {
		chosen.add(h.number)
	}
	eachGain(func(number caseNumber, g gain) {
		if chosen.has(number) {
			gains[number] = append(gains[number], g)
		}
	})
	ranked, cases := make([]TermHit, len(hits)), caseReader{Snapshot: s}
	for i, h := range hits {
		summary, err := cases.summary(h.number)
		l.fail(err)
		ranked[i] = TermHit{Summary: summary, Score: float64(h.score)}
		own := gains[h.number]
		slices.SortStableFunc(own, func(a, b gain) int { return cmp.Compare(b.score, a.score) })
		for _, g := range own[:min(len(own), mostWords)] {
			ranked[i].Words = append(ranked[i].Words, g.stem)
		}
	}
	return ranked, l.err
}
