package linkmodel

import "slices"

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
		betterCases, betterTests := 0, 0
		for j := range s.Examples {
			// A tie goes against the true pair.
			if other := &s.Examples[j]; j != i && chances[j] >= chances[i] {
				betterCases += count(other.Test == e.Test)
				betterTests += count(other.Case == e.Case)
			}
		}
		q.SureAndRight += count(chances[i] >= Sure)
		q.First += count(betterCases == 0 && chances[i] >= LeastSuggested)
		q.Listed += count(betterTests < MostListed && chances[i] >= LeastListed)
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Without gives the samples of all apps but one.
func Without(samples []Sample, app string) []Sample {
	return slices.DeleteFunc(slices.Clone(samples), func(s Sample) bool { return s.App == app })
}
