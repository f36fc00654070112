package registry

import (
	"cmp"
	"math"
	"slices"
)

// hit is a case and its score.
type hit struct {
	number caseNumber
	score  float32
}

// better orders hits, with ties in order of id, so that pages never overlap.
func better(a, b hit) int {
	switch {
	case a.score > b.score:
		return -1
	case a.score < b.score:
		return 1
	default:
		return cmp.Compare(a.number, b.number)
	}
}

// best gives the first n hits in order, without sorting the rest.
func best(hits []hit, n int) []hit {
	if n <= 0 {
		return nil
	}
	// Past this many, keeping them in order as they come costs more than sorting all.
	const mostKeptInOrder = 1000
	if len(hits) <= n || n > mostKeptInOrder {
		return slices.SortedFunc(slices.Values(hits), better)[:min(n, len(hits))]
	}
	kept := slices.SortedFunc(slices.Values(hits[:n]), better)
	for _, h := range hits[n:] {
		if h.score >= kept[n-1].score {
			if place, _ := slices.BinarySearchFunc(kept, h, better); place < n {
				copy(kept[place+1:], kept[place:])
				kept[place] = h
			}
		}
	}
	return kept
}

// tally is one case's running score for one query.
type tally struct {
	score float32
	// gain is what the concept numbered stamp has added so far; matched is how many concepts have added.
	gain           float32
	stamp, matched uint16
}

// scorer is scratch space as large as the snapshot, reused between searches. It is all zero between uses.
type scorer struct {
	tallies []tally
	touched []caseNumber
	hits    []hit
	// sums adds up several queries; summed lists the cases that it has.
	sums   []float32
	summed []hit
}

func (s *Snapshot) takeScorer() *scorer {
	select {
	case idle := <-s.idleScorers:
		return idle
	default:
	}
	// Memory that is never written costs nothing, and growing by steps would write it twice.
	n := s.Len()
	return &scorer{tallies: make([]tally, n), touched: make([]caseNumber, 0, n), hits: make([]hit, 0, n), sums: make([]float32, n)}
}

func (s *Snapshot) release(used *scorer) {
	select {
	case s.idleScorers <- used:
	default:
	}
}

// score gives BM25F's score for every case in scope that a query finds, in no order.
// The result is valid until the next call.
func (s *scorer) score(l *lexicon, w parsedQuery, scope Scope) []hit {
	finders := 0
	for _, framing := range []bool{false, true} {
		for i := range w.concepts {
			if c := &w.concepts[i]; c.framing == framing {
				s.addConcept(l, c, uint16(i+1), scope)
				if !framing {
					finders++
				}
			}
		}
	}
	// Holding more of the query's words beats holding one of them often.
	shares := make([]float32, finders+1)
	for matched := range shares {
		shares[matched] = float32(math.Sqrt(float64(matched) / float64(finders)))
	}
	s.hits = s.hits[:0]
	for _, number := range s.touched {
		t := &s.tallies[number]
		s.hits = append(s.hits, hit{number, t.score * shares[t.matched]})
		*t = tally{}
	}
	s.touched = s.touched[:0]
	return s.hits
}

func (s *scorer) addConcept(l *lexicon, c *concept, stamp uint16, scope Scope) {
	tallies, touched, finds := s.tallies, s.touched, !c.framing
	for _, f := range c.forms {
		perImpact := c.weight * f.trust * f.idf / fullImpact
		for number, impact := range l.casesWith(f.term) {
			t, gain := &tallies[number], perImpact*float32(impact)
			switch {
			case t.stamp == 0:
				if finds && scope.has(number) {
					*t, touched = tally{gain, gain, stamp, 1}, append(touched, number)
				}
			case t.stamp != stamp:
				t.score, t.gain, t.stamp = t.score+gain, gain, stamp
				if finds {
					t.matched++
				}
			case gain > t.gain:
				t.score, t.gain = t.score+gain-t.gain, gain
			}
		}
	}
	s.touched = touched
}

// add puts scores into the sum over queries.
func (s *scorer) add(hits []hit) {
	const trace = 1e-30 // Zero would mean that the case is not listed yet.
	for _, h := range hits {
		if s.sums[h.number] == 0 {
			s.summed = append(s.summed, hit{number: h.number})
		}
		s.sums[h.number] += h.score + trace
	}
}

// total gives the sums, and clears them. The result is valid until the next add.
func (s *scorer) total() []hit {
	hits := s.summed
	for i := range hits {
		hits[i].score, s.sums[hits[i].number] = s.sums[hits[i].number], 0
	}
	s.summed = s.summed[:0]
	return hits
}
