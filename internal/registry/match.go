package registry

import (
	"math"
	"slices"

	"ctc-mcp/internal/spec"
)

const (
	mostMatches = 3
	// leastScore is what a match after the first needs.
	leastScore = 0.03
)

// Match is a case that a test may be for.
type Match struct {
	spec.Summary
	// Score estimates the chance, from 0 to 1, that this is the test's case.
	Score float64
}

// Match gives the few likeliest cases for a test, best first; none when it is likelier that no case fits.
func (s *Snapshot) Match(testText TestText, scope Scope) ([]Match, error) {
	l, err := s.lexicon()
	if err != nil {
		return nil, err
	}
	var quoted []hit
	for _, number := range l.quotedCases(testText) {
		if scope.has(number) {
			quoted = append(quoted, hit{number, 1})
		}
	}
	matches, _ := l.eligible(quoted, testText)
	oddsOfAll := float64(len(matches))
	if len(matches) == 0 {
		// The odds are against there being no case, whose own are then 1.
		if matches, oddsOfAll = l.eligible(l.likelyCases(testText, scope), testText); oddsOfAll < 1 {
			return nil, l.err
		}
		oddsOfAll++
	}
	for i := range matches {
		matches[i].Score = math.Round(100*matches[i].Score/oddsOfAll) / 100
		if i > 0 && matches[i].Score < leastScore {
			return matches[:i], l.err
		}
	}
	return matches, l.err
}

// likelyCases gives the cases that a search for the test's words finds first, scored by their odds, best first.
func (l *lexicon) likelyCases(testText TestText, scope Scope) []hit {
	// mostLogOdds keeps a very long name's odds within a float32.
	const mostLogOdds = 80
	test := l.parseTest(testText)
	scorer := l.takeScorer()
	hits := best(scorer.score(l, test.parsedQuery, scope), rerankDepth)
	l.release(scorer)
	if len(hits) == 0 {
		return nil
	}
	extractor, none := l.featureExtractor(test), logOddsOfNone(l.Len(), len(test.concepts)-test.contextEnd)
	for i, h := range hits {
		hits[i].score = extractor.extract(h).logOdds() - none
	}
	slices.SortFunc(hits, better)
	excess := max(0, hits[0].score-mostLogOdds)
	for i, h := range hits {
		hits[i].score = float32(math.Exp(float64(h.score - excess)))
	}
	return hits
}

// eligible gives the first hits that the test could be linked to, and the sum of all scores but those passed over.
func (l *lexicon) eligible(hits []hit, testText TestText) (matches []Match, sum float64) {
	cases := caseReader{Snapshot: l.Snapshot}
	for _, h := range hits {
		if len(matches) < mostMatches {
			summary, err := cases.summary(h.number)
			l.fail(err)
			if summary.Status == spec.Deprecated || !slices.ContainsFunc(testText.Platforms, summary.AppliesTo) {
				continue
			}
			matches = append(matches, Match{summary, float64(h.score)})
		}
		sum += float64(h.score)
	}
	return matches, sum
}
