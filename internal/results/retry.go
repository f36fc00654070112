package results

import (
	"slices"
	"strings"
)

// attempt is a testcase element.
type attempt struct {
	Run
	// repetition is trainer's label, such as "Retry 1". environment is its device and configuration, if it names them.
	repetition, environment string
}

// endsInPass says whether the last attempt that was not skipped passed.
func endsInPass(outcomes []Outcome) bool {
	for _, outcome := range slices.Backward(outcomes) {
		if outcome != Skipped {
			return outcome == Passed
		}
	}
	return false
}

// markRetries finds, among the attempts of one testsuite element, the failures that a retry may have made good.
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
		if !endsInPass(s.outcomes()) {
			continue
		}
		evidence := RetryInferred
		if s[0].repetition != "" {
			evidence = RetryRecorded
		} else if repeating[s[0].Class] {
			evidence = RetryOfClass
		}
		for _, a := range s {
			if a.Outcome == Failed {
				a.Retry = evidence
			}
		}
	}
}

// series is the attempts of one name, in order.
type series []*attempt

// seriesOf starts a new series where a label starts again, as it does on the next device.
func seriesOf(attempts []attempt) []series {
	type name struct{ class, test, environment string }
	var all []series
	latest := map[name]int{}
	for i := range attempts {
		a := &attempts[i]
		key := name{a.Class, a.Name, a.environment}
		index, seen := latest[key]
		if !seen || a.repetition != "" && a.repetition == all[index][0].repetition {
			index, all = len(all), append(all, nil)
			latest[key] = index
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

// repeatsRegardless says that the test ran again after a pass, or is the launch test that Xcode's template
// runs in every orientation and appearance.
func (s series) repeatsRegardless() bool {
	return slices.Contains(s.outcomes()[:len(s)-1], Passed) ||
		strings.HasSuffix(s[0].Class, "LaunchTests") && strings.TrimSuffix(s[0].Name, "()") == "testLaunch"
}
