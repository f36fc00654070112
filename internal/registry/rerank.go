package registry

import (
	"math"
	"slices"
)

const (
	// nearby is how many words apart two may be and still stand together.
	nearby = 4
	// togetherBonus is the share of the commoner word's value that two neighbours add.
	togetherBonus, reversedShare, outsideDescriptionShare = 0.15, 0.6, 0.5
)

// reranker looks at the text of the few best cases, for what counting words cannot see.
type reranker struct {
	*lexicon
	parsedQuery parsedQuery
	// meanings says which concepts each word of a case's text stands for.
	meanings map[termNumber][]meaning
	// mayMean spares most words the map: it is false for any word with no meaning.
	mayMean  [1024]bool
	line     []termNumber
	found    []placedMeaning
	together []float32
}

type meaning struct {
	concept int
	trust   float32
}

type placedMeaning struct {
	meaning
	place int
}

// rerankResult is what the text of one case adds to its score.
type rerankResult struct {
	// together is the bonus for neighbours in the query that are neighbours in the case.
	together float32
	// described is the share of the description, by IDF, that the query accounts for.
	described float32
}

func (l *lexicon) reranker(w parsedQuery) *reranker {
	r := &reranker{lexicon: l, parsedQuery: w, meanings: map[termNumber][]meaning{}, together: make([]float32, len(w.concepts))}
	for i, c := range w.concepts {
		for _, f := range c.forms {
			for _, word := range l.wordsOf(f.term) {
				r.meanings[word] = append(r.meanings[word], meaning{i, f.trust})
				r.mayMean[int(word)%len(r.mayMean)] = true
			}
		}
	}
	return r
}

func (r *reranker) meaningsOf(word termNumber) []meaning {
	if !r.mayMean[int(word)%len(r.mayMean)] {
		return nil
	}
	return r.meanings[word]
}

// trustIn is how surely a word of a case stands for any concept.
func (r *reranker) trustIn(word termNumber) (trust float32) {
	for _, m := range r.meaningsOf(word) {
		trust = max(trust, m.trust)
	}
	return trust
}

func (r *reranker) read(number caseNumber) rerankResult {
	var result rerankResult
	clear(r.together)
	for f, line := range readLines(r.record(r.texts, number), &r.line) {
		r.found = r.found[:0]
		for place, word := range line {
			for _, m := range r.meaningsOf(word) {
				r.found = append(r.found, placedMeaning{m, place})
			}
		}
		r.noteNeighbours(f)
		if f == inDescription {
			result.described = r.shareAccountedFor(line)
		}
	}
	for i := 1; i < len(r.together); i++ {
		if r.together[i] > 0 {
			result.together += togetherBonus * r.together[i] * min(r.parsedQuery.concepts[i-1].value(), r.parsedQuery.concepts[i].value())
		}
	}
	return result
}

// noteNeighbours keeps, for each concept, how closely it has been seen to follow the one before it.
func (r *reranker) noteNeighbours(f field) {
	for i, first := range r.found {
		for _, second := range r.found[i+1:] {
			gap, step := second.place-first.place, second.concept-first.concept
			if gap > nearby {
				break
			}
			if gap == 0 || (step != 1 && step != -1) {
				continue
			}
			closeness := min(first.trust, second.trust) / float32(math.Sqrt(float64(gap)))
			if step < 0 {
				closeness *= reversedShare
			}
			if f != inDescription {
				closeness *= outsideDescriptionShare
			}
			later := max(first.concept, second.concept)
			r.together[later] = max(r.together[later], closeness)
		}
	}
}

func (r *reranker) shareAccountedFor(line []termNumber) float32 {
	var accounted, total float32
	for place, word := range line {
		if termWeight := r.termWeight(word); termWeight > 0 && !slices.Contains(line[:place], word) {
			accounted, total = accounted+r.trustIn(word)*termWeight, total+termWeight
		}
	}
	if total == 0 {
		return 0
	}
	return accounted / total
}
