// Package results reads the outcomes of test runs from the files that build tools write.
// It knows nothing of specs.
package results

// Outcome is how a test ended.
type Outcome string

// The outcomes.
const (
	Passed  Outcome = "passed"
	Failed  Outcome = "failed"
	Skipped Outcome = "skipped"
)

// Worst is the outcome of a test that ran twice: a failure beats a pass, and a pass beats a skip,
// since a test that ran for one parameter or device did run. Either may be empty, for no result.
func Worst(a, b Outcome) Outcome {
	if a == "" || b == Failed || b == Passed && a == Skipped {
		return b
	}
	return a
}
