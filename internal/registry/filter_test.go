package registry

import (
	"errors"
	"testing"
)

func TestFilters(t *testing.T) {
	set := sampleSet()
	s := snapshotOf(t, set)
	for _, tc := range []struct {
		filter Filter
		want   int
	}{
		{Filter{}, 10}, {Filter{Team: " "}, 10}, {Filter{Team: "mm"}, 9}, {Filter{Priority: "p1, none"}, 2},
		{Filter{TestType: "bare_integration"}, 10}, {Filter{Platform: "Android"}, 9}, {Filter{Tag: "SMOKE"}, 1},
		{Filter{FeatureOf: "pay, later"}, 2}, {Filter{Collection: "tc auth 001"}, 3}, {Filter{Team: "GTM", Priority: "P1"}, 0},
	} {
		scope, err := s.Select(tc.filter)
		admitted := 0
		for i := range set.Cases {
			if tc.filter.Admits(&set.Cases[i]) {
				admitted++
			}
		}
		if got := searchIDs(t, s, Search{Scope: scope}, 99); err != nil || len(got) != tc.want || admitted != tc.want {
			t.Errorf("%v selects %v and admits %d, want %d; error %v", tc.filter, got, admitted, tc.want, err)
		}
	}
}

func TestAnUnknownValueNamesTheNearest(t *testing.T) {
	_, err := snapshotOf(t, sampleSet()).Select(Filter{FeatureOf: "login,mesaging"})
	var unknown *UnknownValueError
	if !errors.As(err, &unknown) || unknown.Value != "mesaging" || unknown.Nearest[0] != "messaging" {
		t.Errorf("got %v", err)
	}
}
