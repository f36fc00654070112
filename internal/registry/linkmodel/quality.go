package linkmodel

import (
	"slices"
	"strings"
)

const (
	// Sure is the score from which a suggestion is meant to be right nine times in ten.
	Sure = 0.8
	// LeastSuggested is the score that a test's first case needs to be suggested at all.
	LeastSuggested = 0.05
	// LeastListed is the score that any other pair needs to be listed, as does a test of a case that was asked for.
	LeastListed = 0.005
	// MostListed is how many cases are listed for a test, and how many tests for a case on one platform.
	MostListed = 3
)

// IsSuggested says whether a pair is worth giving as its test's first. ofTest and ofCase sum the chances of its test's
// and its case's pairs. A low chance is worth a look when a few similar pairs share it, and not when it stands alone.
func IsSuggested(chance, ofTest, ofCase float64) bool {
	const leastShared = 0.18
	return chance >= LeastSuggested && max(ofTest, ofCase) >= leastShared
}

// Quality counts how well some weights find the true pairs.
type Quality struct {
	Links int
	// Sure counts the pairs that score Sure or more, and SureAndRight the true ones of those.
	Sure, SureAndRight int
	// First counts the true pairs whose case is its test's first suggestion, and Listed those whose test is listed for its case.
	First, Listed int
}

// Add counts one more sample.
func (q *Quality) Add(s *Sample, w *Weights) {
	q.Links += s.Links
	chances := s.Chances(w)
	for i, e := range s.Examples {
		if chances[i] >= Sure {
			q.Sure++
		}
		if !e.Linked {
			continue
		}
		betterCases, betterTests, ofTest, ofCase := 0, 0, 0.0, 0.0
		for j := range s.Examples {
			ofTest += chances[j] * float64(count(s.Examples[j].Test == e.Test))
			ofCase += chances[j] * float64(count(s.Examples[j].Case == e.Case))
			// A tie goes against the true pair.
			if other := &s.Examples[j]; j != i && chances[j] >= chances[i] {
				betterCases += count(other.Test == e.Test)
				betterTests += count(other.Case == e.Case)
			}
		}
		q.SureAndRight += count(chances[i] >= Sure)
		q.First += count(betterCases == 0 && IsSuggested(chances[i], ofTest, ofCase))
		q.Listed += count(betterTests < MostListed && chances[i] >= LeastListed)
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// SameApp says whether two samples are of one app. Its second set of labels is named like app+other.
func (s *Sample) SameApp(other *Sample) bool {
	app, _, _ := strings.Cut(s.App, "+")
	otherApp, _, _ := strings.Cut(other.App, "+")
	return app == otherApp
}

// FitWithout is Fit on the samples of all apps but that of heldOut.
func FitWithout(samples []Sample, heldOut *Sample) Weights {
	return Fit(slices.DeleteFunc(slices.Clone(samples), func(s Sample) bool { return s.SameApp(heldOut) }))
}
