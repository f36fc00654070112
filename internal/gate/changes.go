package gate

import (
	"fmt"
	"strings"

	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/near"
)

// ParseEffects reads the value of --fail-on for changes of the specs.
func ParseEffects(typed string) ([]delta.Effect, error) {
	var effects []delta.Effect
	for word := range strings.SplitSeq(typed, ",") {
		effect, err := near.ParseWord(word, "an effect on a test", []delta.Effect{delta.Orphaned, delta.Stale, delta.Review})
		if err != nil {
			return nil, fmt.Errorf("--fail-on: %w", err)
		}
		effects = append(effects, effect)
	}
	return effects, nil
}

// CheckChanges fails if a change leaves a test with one of the banned effects.
func CheckChanges(changes []delta.SpecChange, banned []delta.Effect) (outcome Outcome) {
	for _, effect := range banned {
		var ids []string
		for i := range changes {
			if delta.Count(changes[i:i+1], effect) > 0 {
				ids = append(ids, changes[i].ID)
			}
		}
		if len(ids) > 0 {
			outcome.Failures = append(outcome.Failures,
				fmt.Sprintf("--fail-on %s found %s, of %s.", effect, english.Count(delta.Count(changes, effect), "test"), english.ListSome(ids)))
		}
	}
	return outcome
}
