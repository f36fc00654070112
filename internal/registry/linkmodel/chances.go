package linkmodel

import "math"

const (
	// Certain is log odds that nothing outweighs. Higher ones count as this, which keeps the sums exact enough.
	Certain = 30
	// LeastLogOdds is what a pair needs to take part. Fitting and scoring both drop the others.
	LeastLogOdds = -7.5
	// Many more rounds would make too much of a small lead where two tests and two cases are all alike.
	rounds = 6
)

// Pair is a test and a case that may belong together. Both are numbered from 0.
type Pair struct {
	Test, Case int
	LogOdds    float64
}

// lead holds a pair's LeadInCase and LeadInTest.
type lead struct{ inCase, inTest float64 }

// Chances gives each pair's chance, when a test and a case may each be in one true pair at most. The chances of one
// test's pairs add up to at most 1, and so do those of one case. It takes linear time.
func Chances(pairs []Pair) []float64 {
	chances, _ := fitted.chances(pairs)
	return chances
}

func (w *Weights) chances(pairs []Pair) ([]float64, []lead) {
	tests, cases := 0, 0
	for _, p := range pairs {
		tests, cases = max(tests, p.Test+1), max(cases, p.Case+1)
	}
	odds, byTest, byCase := make([]float64, len(pairs)), make([]float64, tests), make([]float64, cases)
	for i, p := range pairs {
		odds[i] = math.Exp(min(p.LogOdds, Certain))
		byTest[p.Test] += odds[i] * odds[i]
		byCase[p.Case] += odds[i] * odds[i]
	}
	leads := make([]lead, len(pairs))
	for i, p := range pairs {
		// A lead is the pair's share of the squared odds.
		leads[i] = lead{odds[i] * odds[i] / byCase[p.Case], odds[i] * odds[i] / byTest[p.Test]}
		odds[i] *= math.Exp(w[LeadInCase]*leads[i].inCase + w[LeadInTest]*leads[i].inTest)
	}
	return propagate(pairs, odds, byTest, byCase), leads
}

// propagate is belief propagation for a bipartite matching. byTest and byCase are scratch space.
func propagate(pairs []Pair, odds, byTest, byCase []float64) []float64 {
	// A pair's claim is its odds, given the test's other pairs. caseFree is the chance that no other test takes its case.
	claims, caseFree := make([]float64, len(pairs)), make([]float64, len(pairs))
	for i := range caseFree {
		caseFree[i] = 1
	}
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
