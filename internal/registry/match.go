package registry

import (
	"math"
	"slices"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/spec"
)

// Clues are what a test says about the case that it is for.
type Clues struct {
	// Context is its class and the blocks around it.
	Name, Context, Body string
	Platforms           []platform.Platform
}

// Match is a case that a test may be for.
type Match struct {
	spec.Summary
	// Score runs from 0 to 1.
	Score float64
}

// Match gives the few likeliest cases for a test, best first; none when nothing fits.
func (s *Snapshot) Match(clues Clues, scope Scope) ([]Match, error) {
	ranking, err := s.Rank(Search{Query: clues.Name, Scope: scope}, 3)
	if err != nil {
		return nil, err
	}
	summaries, err := ranking.From(0)
	var matches []Match
	for i, summary := range summaries {
		if slices.ContainsFunc(clues.Platforms, summary.AppliesTo) {
			matches = append(matches, Match{summary, math.Min(1, float64(ranking.top[i].score)/20)})
		}
	}
	return matches, err
}
