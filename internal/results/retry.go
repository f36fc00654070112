package results

import (
	"slices"
	"strings"
)

// attempt is a testcase element. Its repetition is trainer's label, such as "Retry 1".
type attempt struct {
	Run
	repetition string
}

// passedOnRetry says whether outcomes read as retries do: failures, and then the one pass that ends them.
// Devices and configurations go on after a pass.
func passedOnRetry(outcomes []Outcome) bool {
	last := len(outcomes) - 1
	return last > 0 && outcomes[last] == Passed && !slices.ContainsFunc(outcomes[:last], func(o Outcome) bool { return o != Failed })
}

// markRetries finds, among the attempts of one testsuite element, the failures that a retry made good.
// Another element or file is another device, flavour or shard, and never a retry.
func markRetries(attempts []attempt) {
	if !slices.ContainsFunc(attempts, func(a attempt) bool { return a.Outcome == Failed }) {
		return
	}
	all := seriesOf(attempts)
	repeating := map[string]bool{}
	for _, s := range all {
		repeating[s[0].Class] = repeating[s[0].Class] || s.repeatsRegardless()
	}
	for _, s := range all {
		evidence := RetryRecorded
		if s[0].repetition == "" {
			evidence = RetryInferred
		}
		if passedOnRetry(s.outcomes()) && (evidence == RetryRecorded || !repeating[s[0].Class]) {
			for _, failure := range s[:len(s)-1] {
				failure.Retry = evidence
			}
		}
	}
}

// series is the attempts of one name, in order.
type series []*attempt

// seriesOf starts a new series where a label starts again, as it does on the next device.
func seriesOf(attempts []attempt) []series {
	type name struct{ class, test string }
	var all []series
	latest := map[name]int{}
	for i := range attempts {
		a := &attempts[i]
		index, seen := latest[name{a.Class, a.Name}]
		if !seen || a.repetition != "" && a.repetition == all[index][0].repetition {
			index, all = len(all), append(all, nil)
			latest[name{a.Class, a.Name}] = index
		}
		all[index] = append(all[index], a)
	}
	return all
}

func (s series) outcomes() []Outcome {
	outcomes := make([]Outcome, len(s))
	for i, a := range s {
		outcomes[i] = a.Outcome
	}
	return outcomes
}

// repeatsRegardless says that the class runs once for each configuration: this test ran again after
// a pass, or is the launch test that Xcode's template runs in every orientation and appearance.
func (s series) repeatsRegardless() bool {
	return slices.Contains(s.outcomes()[:len(s)-1], Passed) ||
		strings.HasSuffix(s[0].Class, "LaunchTests") && strings.TrimSuffix(s[0].Name, "()") == "testLaunch"
}
