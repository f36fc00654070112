package gate

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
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
	// hasSign says that it was typed with %, and so is surely a percentage.
	hasSign bool
}

var errNoCases = errors.New("no case counts, so a gate would prove nothing; check the filters, and teams, platforms and waivers in " +
	repo.SettingsFile)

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
	f.hasSign = strings.Contains(number, "%")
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

// checkThresholds gives a sentence for each gate that fails. It is an error for a gate to have no case to check.
func (g *Gate) checkThresholds(r *coverage.Report, d *delta.Delta) (failures []string, err error) {
	if g.thresholds.Any() && r.Summary.All.Total == 0 && (r.Manual == nil || len(g.thresholds.floors) > 0) {
		return nil, errNoCases
	}
	for _, f := range g.thresholds.floors {
		failure, err := f.check(r)
		if err != nil {
			return nil, err
		}
		if failure != "" {
			failures = append(failures, failure)
		}
	}
	for _, word := range g.thresholds.banned {
		if r.Parity == nil && slices.Contains(coverage.ParityConditions(), coverage.Condition(word)) {
			return nil, fmt.Errorf("--fail-on %s compares the platforms, but only one is in this run; "+
				"add the other's folder or report, or drop that gate", word)
		}
		failures = append(failures, g.checkWord(word, r, d)...)
	}
	return failures, nil
}

// Warnings gives a sentence for each gate that checks less than it seems to.
func (g Thresholds) Warnings(r *coverage.Report) (sentences []string) {
	for _, f := range g.floors {
		if f.percent.Sign() > 0 && f.percent.Cmp(big.NewRat(1, 1)) < 0 && !f.hasSign {
			meant, _ := new(big.Rat).Mul(f.percent, big.NewRat(100, 1)).Float64()
			sentences = append(sentences, fmt.Sprintf("--fail-under %s is %[1]s%%, under one percent. If you mean %g%%, write %[2]g.",
				f.typed, meant))
		}
	}
	needsResults := []string{string(coverage.Failed), string(coverage.Skipped), string(coverage.IsFlaky), string(coverage.IsNotRun)}
	hasResults := slices.ContainsFunc(r.Links, func(link coverage.Link) bool { return link.Result != "" || link.UnmatchedFailure })
	for _, word := range g.banned {
		if slices.Contains(needsResults, word) && !hasResults && (word != string(coverage.IsNotRun) || r.Results == nil) {
			sentences = append(sentences, fmt.Sprintf("--fail-on %s cannot fail for a test, since no linked test has a result. "+
				"Give the test run's files with --results.", word))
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
