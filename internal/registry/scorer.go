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
	return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.number, b.number))
}

// best gives the first n hits in order, without sorting the rest.
func best(hits []hit, n int) []hit {
	if n <= 0 {
		return nil
	}
	kept := make([]hit, 0, min(len(hits), 2*min(n, len(hits))))
	floor := float32(0)
	for _, h := range hits {
		if h.score < floor {
			continue
		}
		if kept = append(kept, h); len(kept) == cap(kept) && len(kept) > n {
			slices.SortFunc(kept, better)
			kept, floor = kept[:n], kept[n-1].score
		}
	}
	slices.SortFunc(kept, better)
	return kept[:min(n, len(kept))]
}

// tally is one case's running score for one wording.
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
	// sums adds up several wordings; summed lists the cases that it has.
	sums   []float32
	summed []hit
}

func (s *Snapshot) takeScorer() *scorer {
	if reused, ok := s.scorers.Get().(*scorer); ok {
		return reused
	}
	return &scorer{tallies: make([]tally, s.Len()), sums: make([]float32, s.Len())}
}

// score gives BM25F's score for every case in scope that a wording finds, in no order.
// The result is valid until the next call.
func (s *scorer) score(l *lexicon, w wording, scope Scope) []hit {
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
	s.hits = slices.Grow(s.hits[:0], len(s.touched))
	for _, number := range s.touched {
		t := &s.tallies[number]
		s.hits = append(s.hits, hit{number, t.score * shares[t.matched]})
		*t = tally{}
	}
	s.touched = s.touched[:0]
	return s.hits
}

func (s *scorer) addConcept(l *lexicon, c *concept, stamp uint16, scope Scope) {
	for _, f := range c.forms {
		perImpact := c.weight * f.trust * f.rarity / fullImpact
		for number, impact := range l.casesWith(f.term) {
			t := &s.tallies[number]
			if t.stamp == 0 {
				if c.framing || !scope.has(number) {
					continue
				}
				s.touched = append(s.touched, number)
			}
			if t.stamp != stamp {
				t.stamp, t.gain = stamp, 0
				if !c.framing {
					t.matched++
				}
			}
			if gain := perImpact * float32(impact); gain > t.gain {
				t.score, t.gain = t.score+gain-t.gain, gain
			}
		}
	}
}

// add puts a positive score into the sum over wordings.
func (s *scorer) add(number caseNumber, score float32) {
	if s.sums[number] == 0 {
		s.summed = append(s.summed, hit{number: number})
	}
	s.sums[number] += max(score, math.SmallestNonzeroFloat32)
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
