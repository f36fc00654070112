package registry

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"ctc-mcp/internal/registry/linkmodel"
	"ctc-mcp/internal/spec"
)

const (
	// markedLogOdds is added for a case that has a marked test on the platform. It is assumed, not fitted:
	// that a case is a twentieth as likely to have a second test as a first.
	markedLogOdds = -3
	// markedShare is all that the case's other tests may share. The marked test no longer competes, so without this
	// its nearest neighbour would score higher after it is linked than before.
	markedShare = 1.0 / 3
)

// Match is a case that a test may be for.
type Match struct {
	// Test is a place in the indexed tests.
	Test int
	Case spec.Summary
	// Score estimates the chance, from 0 to 1, that the test is for the case.
	Score float64
}

// Scores is the chance of each likely pair of a test and a case. Like a TestIndex, it serves any snapshot of the same specs.
type Scores struct {
	// pairs is in order of chance, highest first.
	pairs []scoredPair
}

type scoredPair struct {
	test, slot int
	chance     float64
}

func (p scoredPair) caseNumber() caseNumber { return caseNumber(p.slot / platformCount) }

// ScoreTests scores every test against its likeliest cases.
func (s *Snapshot) ScoreTests(ctx context.Context, index *TestIndex) (Scores, error) {
	return s.scorePairs(ctx, index, index.allTests(), nil)
}

// ScoreCases scores only the likeliest tests of some cases, against those and their other likely cases.
// For a few cases it is much quicker than ScoreTests, and gives nearly the same scores.
func (s *Snapshot) ScoreCases(ctx context.Context, index *TestIndex, cases Scope) (Scores, error) {
	l, err := s.lexicon()
	if err != nil {
		return Scores{}, err
	}
	extractor, wanted := l.featureExtractor(index, make(caseTexts, s.Len())), map[int][]caseNumber{}
	for number := range cases.each(s.Len()) {
		for _, test := range extractor.likelyTests(number) {
			wanted[test] = append(wanted[test], number)
		}
		if err := cmp.Or(ctx.Err(), l.err); err != nil {
			return Scores{}, err
		}
	}
	return s.scorePairs(ctx, index, slices.Sorted(maps.Keys(wanted)), wanted)
}

func (s *Snapshot) scorePairs(ctx context.Context, index *TestIndex, tests []int, also map[int][]caseNumber) (Scores, error) {
	pairs, err := compareAll(ctx, s, index, tests, also, func(c *Candidate) (linkmodel.Pair, bool) {
		pair := linkmodel.Pair{Test: c.Test, Case: c.Slot, LogOdds: c.Features.LogOdds()}
		if slices.Contains(index.tests[c.Test].quoted, caseNumber(c.Case)) {
			pair.LogOdds = linkmodel.Certain
		} else if index.isMarked(c.Slot) {
			pair.LogOdds += markedLogOdds
		}
		return pair, pair.LogOdds >= linkmodel.LeastLogOdds
	})
	if err != nil {
		return Scores{}, err
	}
	var scores Scores
	for i, chance := range linkmodel.Chances(pairs) {
		// An id in the test is believed, however many tests have it.
		// Words alone are never certain. Only an id that the test quotes is.
		p := scoredPair{pairs[i].Test, pairs[i].Case, min(chance, math.Nextafter(1, 0))}
		if quoted := index.tests[p.test].quoted; slices.Contains(quoted, p.caseNumber()) {
			p.chance = 1 / float64(len(quoted))
		} else if index.isMarked(p.slot) {
			p.chance *= markedShare
		}
		if p.chance >= linkmodel.LeastListed {
			scores.pairs = append(scores.pairs, p)
		}
	}
	slices.SortStableFunc(scores.pairs, func(a, b scoredPair) int { return cmp.Compare(b.chance, a.chance) })
	return scores, nil
}

// isMarked says whether a slot's case has a marked test on the slot's platform.
func (x *TestIndex) isMarked(slot int) bool {
	return x.cases[slot/platformCount].marked&(1<<(slot%platformCount)) != 0
}

// BestCases gives the few likeliest cases in scope for each test that has a fair chance of one, surest first.
func (s *Snapshot) BestCases(scores Scores, scope Scope, wanted func(test int) bool) ([]Match, error) {
	listed, ofTest, ofCase := map[int]int{}, map[int]float64{}, map[int]float64{}
	for _, p := range scores.pairs {
		ofTest[p.test] += p.chance
		ofCase[p.slot] += p.chance
	}
	return s.matchesOf(scores, func(p scoredPair) bool {
		n := listed[p.test]
		hasRoom := n < linkmodel.MostListed && (n > 0 || linkmodel.IsSuggested(p.chance, ofTest[p.test], ofCase[p.slot]))
		if !hasRoom || !scope.has(p.caseNumber()) || !wanted(p.test) {
			return false
		}
		listed[p.test]++
		return true
	})
}

// BestTests gives the few likeliest tests on each platform for each case in scope, surest first, even if they are unlikely.
func (s *Snapshot) BestTests(scores Scores, scope Scope, wanted func(test int) bool) ([]Match, error) {
	listed := map[int]int{}
	return s.matchesOf(scores, func(p scoredPair) bool {
		if !scope.has(p.caseNumber()) || !wanted(p.test) || listed[p.slot] == linkmodel.MostListed {
			return false
		}
		listed[p.slot]++
		return true
	})
}

func (s *Snapshot) matchesOf(scores Scores, keep func(scoredPair) bool) ([]Match, error) {
	var matches []Match
	var cases []caseNumber
	for _, p := range scores.pairs {
		if keep(p) {
			matches, cases = append(matches, Match{Test: p.test, Score: roundChance(p.chance)}), append(cases, p.caseNumber())
		}
	}
	summaries, err := s.summariesOf(cases)
	for i := range summaries {
		matches[i].Case = summaries[i]
	}
	return matches, err
}

// roundChance keeps two decimals, and never rounds up to certainty.
func roundChance(chance float64) float64 {
	if chance == 1 {
		return 1
	}
	return min(math.Round(100*chance)/100, 0.99)
}
