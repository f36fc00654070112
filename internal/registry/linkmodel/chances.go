package linkmodel

import "math"

const (
	// Certain is log odds that nothing outweighs. Higher ones count as this, which keeps the sums exact enough.
	Certain = 30
	// More rounds would make too much of a small lead where two tests and two cases are all alike.
	rounds = 3
)

// Pair is a test and a case that may belong together. Both are numbered from 0.
type Pair struct {
	Test, Case int
	LogOdds    float64
}

// Chances gives each pair's chance, when a test and a case may each be in one true pair at most. The chances of one
// test's pairs add up to at most 1, and so do those of one case. It is belief propagation for a bipartite
// matching, and takes linear time.
func Chances(pairs []Pair) []float64 {
	tests, cases := 0, 0
	odds, caseFree := make([]float64, len(pairs)), make([]float64, len(pairs))
	for i, p := range pairs {
		tests, cases = max(tests, p.Test+1), max(cases, p.Case+1)
		odds[i], caseFree[i] = math.Exp(min(p.LogOdds, Certain)), 1
	}
	// A pair's claim is its odds, given the test's other pairs. caseFree is the chance that no other test takes its case.
	claims := make([]float64, len(pairs))
	byTest, byCase := make([]float64, tests), make([]float64, cases)
	for range rounds {
		clear(byTest)
		clear(byCase)
		for i, p := range pairs {
			byTest[p.Test] += odds[i] * caseFree[i]
		}
		for i, p := range pairs {
			claims[i] = odds[i] / (1 + max(0, byTest[p.Test]-odds[i]*caseFree[i]))
			byCase[p.Case] += claims[i]
		}
		for i, p := range pairs {
			caseFree[i] = 1 / (1 + max(0, byCase[p.Case]-claims[i]))
		}
	}
	clear(byTest)
	for i, p := range pairs {
		byTest[p.Test] += odds[i] * caseFree[i]
	}
	// The two sides agree only in the limit, and the lower one keeps both sums within 1.
	chances := make([]float64, len(pairs))
	for i, p := range pairs {
		chances[i] = min(odds[i]*caseFree[i]/(1+byTest[p.Test]), claims[i]/(1+byCase[p.Case]))
	}
	return chances
}
