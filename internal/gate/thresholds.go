package gate

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testmatch"
)

// Thresholds are the conditions of --fail-under and --fail-on. The zero value has none.
type Thresholds struct {
	floors []floor
	// banned holds problem kinds and conditions. stale is both.
	banned []string
}

// floor is the least percentage of one platform, or of all if that is empty.
type floor struct {
	platform platform.Platform
	// percent is exact: in floating point, 57 of 100 is under 57%.
	percent *big.Rat
	typed   string
}

var errNoCases = errors.New("no case counts, so a gate would prove nothing; check the filters, and teams, platforms and waivers in " + repo.SettingsFile)

// ParseThresholds reads the values of --fail-under and --fail-on, each of which may hold several with commas.
func ParseThresholds(failUnder, failOn []string) (Thresholds, error) {
	var g Thresholds
	for _, value := range failUnder {
		floors, err := parseFloors(value)
		if err != nil {
			return Thresholds{}, fmt.Errorf("--fail-under: %w", err)
		}
		g.floors = append(g.floors, floors...)
	}
	for _, value := range failOn {
		for typed := range strings.SplitSeq(value, ",") {
			word, err := near.ParseWord(typed, "a problem kind or a status", FailOnWords())
			if err != nil {
				return Thresholds{}, fmt.Errorf("--fail-on: %w", err)
			}
			if !slices.Contains(g.banned, word) {
				g.banned = append(g.banned, word)
			}
		}
	}
	return g, nil
}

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
	return words
}

func parseFloors(value string) ([]floor, error) {
	var floors []floor
	for item := range strings.SplitSeq(value, ",") {
		f, err := parseFloor(item)
		if err != nil {
			return nil, err
		}
		// 60,5 is a decimal comma, not two gates.
		if len(floors) > 0 && !strings.Contains(item, "=") {
			return nil, fmt.Errorf("%q has a comma before a bare number; write a decimal with a point, as in 60.5", value)
		}
		floors = append(floors, f)
	}
	return floors, nil
}

func parseFloor(item string) (f floor, err error) {
	name, number, named := strings.Cut(item, "=")
	if !named {
		number = item
	} else if near.Fold(name) != "all" {
		if f.platform, err = platform.Parse(name); err != nil {
			return floor{}, err
		}
	}
	f.typed = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(number), "%"))
	valid := strings.Trim(f.typed, "0123456789.") == ""
	if valid {
		f.percent, valid = new(big.Rat).SetString(f.typed)
	}
	if !valid || f.percent.Cmp(big.NewRat(100, 1)) > 0 {
		return floor{}, fmt.Errorf("%q is not a percentage; give a number from 0 to 100, as in 60 or android=62.5", strings.TrimSpace(number))
	}
	return f, nil
}

// Any says whether there is a gate to check.
func (g Thresholds) Any() bool { return len(g.floors)+len(g.banned) > 0 }

// Check gives a sentence for each gate that fails. It is an error for a gate to have nothing to check.
func (g Thresholds) Check(r *coverage.Report) (failures []string, err error) {
	if g.Any() && r.Summary.All.Total == 0 {
		return nil, errNoCases
	}
	for _, f := range g.floors {
		failure, err := f.check(r)
		if err != nil {
			return nil, err
		}
		failures = append(failures, failure)
	}
	for _, word := range g.banned {
		if r.Parity == nil && slices.Contains(coverage.ParityConditions(), coverage.Condition(word)) {
			return nil, fmt.Errorf("--fail-on %s compares the platforms, but only one is in this run; add the other's folder or report, or drop that gate", word)
		}
		failures = append(failures, checkBanned(word, r))
	}
	return slices.DeleteFunc(failures, func(failure string) bool { return failure == "" }), nil
}

// Warnings gives a sentence for each gate that cannot fail, since it rests on results and there are none.
func (g Thresholds) Warnings(r *coverage.Report) (sentences []string) {
	if slices.ContainsFunc(r.Links, func(link coverage.Link) bool { return link.Result != "" }) {
		return nil
	}
	for _, word := range g.banned {
		if status := coverage.Status(word); status == coverage.Failed || status == coverage.Skipped {
			sentences = append(sentences, fmt.Sprintf("--fail-on %s cannot fail, since no linked test has a result. Give the test run's files with --results.", word))
		}
	}
	return sentences
}

func (f floor) check(r *coverage.Report) (failure string, err error) {
	figures, subject := &r.Summary.All, "Coverage"
	if f.platform != "" {
		figures, subject = r.Summary.On(f.platform), f.platform.Title()+" coverage"
	}
	switch {
	case figures == nil:
		return "", fmt.Errorf("--fail-under names %s, which is not in this run; add its folder or its report, or drop that gate", f.platform)
	case figures.Total == 0:
		return "", fmt.Errorf("on %s, %w", f.platform.Title(), errNoCases)
	case big.NewRat(100*int64(figures.Covered), int64(figures.Total)).Cmp(f.percent) >= 0:
		return "", nil
	}
	return fmt.Sprintf("%s is %.1f%% (%d of %d; %d failed, %d stale, %d waived), under the %s%% of --fail-under.",
		subject, *figures.Percent, figures.Covered, figures.Total, figures.Failed, figures.Stale, figures.Waived, f.typed), nil
}

// checkBanned looks at problems before cases: each stale case has a stale problem, but not the reverse.
func checkBanned(word string, r *coverage.Report) (failure string) {
	var found []string
	noun := "problem"
	for _, p := range r.Problems {
		if p.Kind == problem.Kind(word) {
			found = append(found, strings.TrimSpace(p.ID+" "+placeOf(p)))
		}
	}
	if len(found) == 0 {
		noun = "case"
		for _, c := range r.Select(coverage.Selection{coverage.Condition(word)}) {
			found = append(found, c.ID)
		}
	}
	if len(found) == 0 {
		return ""
	}
	return fmt.Sprintf("--fail-on %s found %s: %s.", word, english.Count(len(found), noun), english.ListSome(found))
}

func placeOf(p problem.Problem) string {
	if p.File == "" {
		return strings.TrimSuffix(p.Message, ".")
	}
	return "in " + p.Place()
}

// gatedKinds lists the kinds of problem that a gate can name.
func gatedKinds() []problem.Kind {
	return append(coverage.ComputedKinds(), testmatch.KindUnmatchedResult, results.KindIncomplete,
		scan.KindBadMarker, scan.KindDetached, scan.KindSkippedFile, scan.KindBrokenSource, problem.UnknownKey, repo.KindUnusedSettings)
}
