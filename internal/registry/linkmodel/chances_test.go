package linkmodel

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestChancesAreExactWhereNothingLoops(t *testing.T) {
	// Two tests for one case, with odds of 3 and 1 against no link, and a pair on its own.
	got, _ := new(Weights).chances([]Pair{{0, 0, math.Log(3)}, {1, 0, 0}, {2, 1, 0}})
	for i, want := range []float64{0.6, 0.2, 0.5} {
		if math.Abs(got[i]-want) > 1e-9 {
			t.Errorf("pair %d: got %v, want %v", i, got[i], want)
		}
	}
}

func TestATestGetsItsSecondChoiceWhenABetterTestTakesTheFirst(t *testing.T) {
	got := Chances([]Pair{{0, 0, 10}, {1, 0, 4}, {1, 1, 3}})
	if got[0] < 0.9 || got[1] > 0.1 || got[2] < 0.9 {
		t.Errorf("got %v", got)
	}
}

func TestNoTestOrCaseHasMoreThanOneChanceInAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pairs := rapid.SliceOfDistinct(rapid.Custom(func(t *rapid.T) Pair {
			return Pair{rapid.IntRange(0, 4).Draw(t, "test"), rapid.IntRange(0, 4).Draw(t, "case"), rapid.Float64Range(-20, 100).Draw(t, "odds")}
		}), func(p Pair) [2]int { return [2]int{p.Test, p.Case} }).Draw(t, "pairs")
		var byTest, byCase [5]float64
		for i, chance := range Chances(pairs) {
			byTest[pairs[i].Test] += chance
			byCase[pairs[i].Case] += chance
			if !(chance >= 0) || max(byTest[pairs[i].Test], byCase[pairs[i].Case]) > 1+1e-9 {
				t.Fatalf("pair %d has %v, and the sums are %v and %v", i, chance, byTest, byCase)
			}
		}
	})
}
