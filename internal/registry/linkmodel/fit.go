package linkmodel

import "math"

const (
	// ridge is the L2 penalty. Several samples are made from one set of labels, so it is more than their size suggests.
	ridge = 1.0
	steps = 50
	// longestStep bounds the change of any weight in one step, since the first ones would overshoot.
	longestStep = 1.0
)

type matrix [featureCount]Weights

// Fit gives the weights, to two decimal places, under which each feature's expected sum over the true pairs is its
// actual sum, less a penalty on large weights. That is logistic regression, with [Chances] in place of the logistic
// function. It takes damped Newton steps from a fixed start, so the same samples always give the same weights.
func Fit(samples []Sample) Weights {
	w := Weights{Bias: -5}
	for range steps {
		step := solve(derivatives(samples, &w))
		longest := longestStep
		for _, change := range step {
			longest = max(longest, math.Abs(change))
		}
		for i := range w {
			w[i] += step[i] * longestStep / longest
		}
	}
	for i := range w {
		// Going through an integer turns -0 into 0.
		w[i] = float64(int(math.Round(100*w[i]))) / 100
	}
	return w
}

// derivatives gives the gradient of the penalised log likelihood, and its curvature as if the pairs did not compete,
// which is more than the true one. Only the lower triangle is filled.
func derivatives(samples []Sample, w *Weights) (curvature *matrix, gradient Weights) {
	const negligible = 1e-3
	curvature = new(matrix)
	for i := range w {
		penalty := ridge
		if Feature(i) == Bias {
			penalty = negligible
		}
		gradient[i], curvature[i][i] = -penalty*w[i], penalty
	}
	for _, s := range samples {
		chances, leads := w.chances(s.pairs(w))
		for n, chance := range chances {
			residual, variance := float64(count(s.Examples[n].Linked))-chance, chance*(1-chance)
			values := Weights{LeadInCase: leads[n].inCase, LeadInTest: leads[n].inTest}
			for i, value := range s.Examples[n].Features {
				values[i] = float64(value)
			}
			for i, value := range values {
				gradient[i] += residual * value
				for j := 0; j <= i && variance > negligible; j++ {
					curvature[i][j] += variance * value * values[j]
				}
			}
		}
	}
	return curvature, gradient
}

// solve gives x for which a·x = b, by Cholesky's method. It reads and overwrites the lower triangle of a.
func solve(a *matrix, b Weights) Weights {
	for i := range b {
		for j := range i + 1 {
			for k := range j {
				a[i][j] -= a[i][k] * a[j][k]
			}
			if j < i {
				a[i][j] /= a[j][j]
				b[i] -= a[i][j] * b[j]
			}
		}
		a[i][i] = math.Sqrt(a[i][i])
		b[i] /= a[i][i]
	}
	for i := len(b) - 1; i >= 0; i-- {
		for j := i + 1; j < len(b); j++ {
			b[i] -= a[j][i] * b[j]
		}
		b[i] /= a[i][i]
	}
	return b
}
