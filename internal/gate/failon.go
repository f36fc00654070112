package gate

import (
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testmatch"
)

// FailOnWords lists the problem kinds and conditions that a gate can ban.
func FailOnWords() []string {
	var words []string
	for _, kind := range gatedKinds() {
		words = append(words, string(kind))
	}
	for _, condition := range coverage.AllConditions() {
		if !slices.Contains(words, string(condition)) {
			words = append(words, string(condition))
		}
	}
	return append(words, lostWord)
}

// lostWord is the --fail-on word for the cases that a comparison finds lost.
const lostWord = "lost"

// gatedKinds lists the kinds of problem that a gate can name.
func gatedKinds() []problem.Kind {
	return append(coverage.ComputedKinds(), coverage.KindMixedSources,
		testmatch.KindUnmatchedResult, testmatch.KindOtherFailure, testmatch.KindOldResults, results.KindIncomplete, results.KindUnread,
		results.KindBadRow, scan.KindBadMarker, scan.KindDetached, scan.KindSkippedFile, scan.KindBrokenSource, scan.KindUnreadMarker,
		scan.KindIgnoredFile, problem.UnknownKey, repo.KindUnusedSettings)
}

// checkWord gives a sentence for each way in which a --fail-on word fails.
func (g *Gate) checkWord(word string, r *coverage.Report, d *delta.Delta) (failures []string) {
	found := func(noun string, items []string) {
		if len(items) > 0 {
			failures = append(failures, fmt.Sprintf("--fail-on %s found %s: %s.", word, noun, english.ListSome(items)))
		}
	}
	foundCases := func(condition coverage.Condition, what string) {
		var ids []string
		for i := range r.Cases {
			if condition.Holds(&r.Cases[i]) {
				ids = append(ids, r.Cases[i].ID)
			}
		}
		found(english.Count(len(ids), "case")+what, ids)
	}
	// Problems come before cases: each stale case has a stale problem, but not the reverse.
	switch places := placesOf(r.Problems, problem.Kind(word)); {
	case word == lostWord:
		lost := lostCases(d)
		found(english.Count(len(lost), "case")+" with no active test any more", lost)
	case len(places) > 0:
		found(english.Count(len(places), "problem"), places)
	default:
		foundCases(coverage.Condition(word), "")
	}
	switch coverage.Condition(word) {
	case coverage.Condition(coverage.Failed):
		foundCases(coverage.MayHaveFailed, " that an unmatched failure may belong to")
		foundCases(coverage.IsManualFailed, " whose manual run failed")
		fallthrough
	case coverage.IsFlaky, coverage.IsUnverified:
		if places := placesOf(r.Problems, results.KindIncomplete); len(places) > 0 && !g.AllowPartial {
			failures = append(failures, fmt.Sprintf("--fail-on %s cannot pass on incomplete results (%s). "+
				"Run the tests again, or add --allow-partial.",
				word, english.Clip(english.ListSome(places), 400)))
		}
	case coverage.IsNotReady:
		if !g.AllowPartial {
			found("incomplete input", r.Incomplete())
		}
	}
	return failures
}

func lostCases(d *delta.Delta) (cases []string) {
	if d == nil {
		return nil
	}
	for _, change := range d.Lost {
		cases = append(cases, fmt.Sprintf("%s on %s (%s)", change.ID, change.Platform.Title(), change.Now))
	}
	return cases
}

func placesOf(problems []problem.Problem, kind problem.Kind) (places []string) {
	for _, p := range problems {
		if p.Kind != kind {
			continue
		}
		place := "in " + p.Place()
		if p.File == "" {
			place = strings.TrimSuffix(p.Message, ".")
		}
		places = append(places, strings.TrimSpace(p.ID+" "+place))
	}
	return places
}
