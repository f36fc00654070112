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
