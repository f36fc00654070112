package registry

import (
	"slices"
	"testing"

	"ctc-mcp/internal/testenv"
)

func TestRankTermsFollowsTheWeightsAndTheScope(t *testing.T) {
	s := snapshotOf(t, sampleSet())
	rank := func(pathWeight float64, filter Filter) []TermHit {
		terms := Terms{}
		terms.Add("pay/PayPalButton.kt", pathWeight)
		terms.Add("if (the.account.isLocked) zzz()", 1)
		scope, err := s.Select(filter)
		testenv.OK(t, err)
		hits, err := s.RankTerms(terms, scope, 2)
		testenv.OK(t, err)
		return hits
	}
	if hits := rank(4, nil); len(hits) != 2 || hits[0].ID != "TC-PAY-001-TC01" {
		t.Errorf("with a heavy path: %+v", hits)
	}
	if hits := rank(0.1, nil); hits[0].ID != "TC-AUTH-001-TC03" || !slices.Equal(hits[0].Words, []string{"account", "lock"}) {
		t.Errorf("with a light path: %+v", hits)
	}
	if hits := rank(4, Filter{FeatureOf: "messaging"}); len(hits) != 0 {
		t.Errorf("outside the scope: %+v", hits)
	}
}
