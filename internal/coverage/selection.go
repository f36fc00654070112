package coverage

import (
	"slices"

	"ctc-mcp/internal/near"
)

// Condition is something that a case may be: a status on any platform in the run, or one of the words below.
type Condition string

// The conditions that are not statuses. Covered and uncovered split the cases that count, as the figures of all do,
// and verified and unverified split the covered.
const (
	IsCovered    Condition = "covered"
	IsUncovered  Condition = "uncovered"
	IsVerified   Condition = "verified"
	IsUnverified Condition = "unverified"
	IsStale      Condition = "stale"
	IsUnpinned   Condition = "unpinned"
	IsFlaky      Condition = "flaky"
	IsNotRun     Condition = "notRun"
	// MayHaveFailed is a case that an unmatched failure may belong to.
	MayHaveFailed Condition = "unmatchedFailure"
	// IsNotReady is a case that keeps the report from being ready.
	IsNotReady Condition = "notReady"
)

// The conditions of manual cases.
const (
	IsPending      Condition = "pending"
	IsManualPassed Condition = "manualPassed"
	IsManualFailed Condition = "manualFailed"
)

// The conditions of parity, which split the cases that count on both platforms by where they are covered.
const (
	OnBoth        Condition = "both"
	OnAndroidOnly Condition = "androidOnly"
	OnIOSOnly     Condition = "iosOnly"
	OnNeither     Condition = "neither"
)

// ParityConditions are those that need both platforms in the run.
func ParityConditions() []Condition { return []Condition{OnBoth, OnAndroidOnly, OnIOSOnly, OnNeither} }

// AllConditions lists the words that select cases.
func AllConditions() []Condition {
	var all []Condition
	for _, status := range Statuses() {
		all = append(all, Condition(status))
	}
	return slices.Concat(all, []Condition{
		IsCovered, IsUncovered, IsVerified, IsUnverified, IsStale, IsUnpinned, IsFlaky, IsNotRun, MayHaveFailed, IsNotReady,
		IsPending, IsManualPassed, IsManualFailed,
	}, ParityConditions())
}

// Holds says whether a case meets the condition.
func (w Condition) Holds(c *Case) bool {
	switch w {
	case IsCovered:
		return c.Covered()
	case IsUncovered:
		return c.Counts() && !c.Covered()
	case IsVerified:
		return c.Verified()
	case IsUnverified:
		return c.Covered() && !c.Verified()
	case IsStale:
		return c.Stale()
	case IsUnpinned:
		return c.Unpinned()
	case IsFlaky:
		return c.Flaky()
	case IsNotRun:
		return c.NotRun()
	case MayHaveFailed:
		return c.MayHaveFailed()
	case IsNotReady:
		return !c.ready()
	case IsPending:
		return c.HasManual(ManualPending)
	case IsManualPassed:
		return c.HasManual(ManualPassed)
	case IsManualFailed:
		return c.HasManual(ManualFailed)
	case OnBoth, OnAndroidOnly, OnIOSOnly, OnNeither:
		return c.parity() == w
	default:
		return c.Has(Status(w))
	}
}

// Conditions lists all that the case meets.
func (c *Case) Conditions() []Condition {
	return slices.DeleteFunc(AllConditions(), func(w Condition) bool { return !w.Holds(c) })
}

// parity is empty unless the case counts on both platforms.
func (c *Case) parity() Condition {
	switch android, ios := c.ByPlatform.Android.Status, c.ByPlatform.IOS.Status; {
	case !android.Counts() || !ios.Counts():
		return ""
	case android.Covered() && ios.Covered():
		return OnBoth
	case android.Covered():
		return OnAndroidOnly
	case ios.Covered():
		return OnIOSOnly
	default:
		return OnNeither
	}
}

// Selection picks the cases that meet any of its conditions. An empty one picks all.
type Selection []Condition

// ParseSelection reads conditions, whatever their letter case and dashes. Whoever asks for what failed means manual runs too.
func ParseSelection(words ...string) (Selection, error) {
	var selection Selection
	for _, word := range words {
		condition, err := near.ParseWord(word, "a status", AllConditions())
		if err != nil {
			return nil, err
		}
		selection = append(selection, condition)
		if condition == Condition(Failed) {
			selection = append(selection, IsManualFailed)
		}
	}
	return selection, nil
}

func (s Selection) picks(c *Case) bool {
	return len(s) == 0 || slices.ContainsFunc(s, func(w Condition) bool { return w.Holds(c) })
}

// Select gives the chosen cases, by id, in a slice that is never nil. The caller must not change it.
func (r *Report) Select(selection Selection) []Case {
	if len(selection) == 0 && r.Cases != nil {
		return r.Cases
	}
	chosen := []Case{}
	for i := range r.Cases {
		if c := &r.Cases[i]; selection.picks(c) {
			chosen = append(chosen, *c)
		}
	}
	return chosen
}
