package registry

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/spectest"
)

func TestEveryCaseReadsBackWhole(t *testing.T) {
	set := spectest.Load(t, demo.Specs())
	s := snapshotOf(t, set)
	summaries, err := s.Summaries()
	if err != nil || s.Len() != len(set.Cases) {
		t.Fatalf("%d cases, %v", s.Len(), err)
	}
	for _, want := range set.Cases {
		got, _, err := s.Find(want.ID)
		summary, _, _ := summaries.Resolve(want.ID)
		if err != nil || !reflect.DeepEqual(got, want) || !reflect.DeepEqual(summary, want.Summary()) {
			t.Errorf("got %+v and %+v, want %+v; error %v", got, summary, want, err)
		}
	}
}

func TestTheSameCasesGiveTheSameFile(t *testing.T) {
	if first, second := indexOf(t, sampleSet()), indexOf(t, sampleSet()); !bytes.Equal(first, second) {
		t.Error("two builds differ")
	}
}

func TestAnEmptySetIsServed(t *testing.T) {
	if got := searchIDs(t, snapshotOf(t, &spec.Set{}), Search{Query: "sign in pasword TC-1"}, 5); got != nil {
		t.Errorf("got %v", got)
	}
}

// everyAnswer uses each part of the file.
func everyAnswer(data []byte) (string, error) {
	s, err := Open(bytes.NewReader(data), int64(len(data)), "digest")
	if err != nil {
		return "", err
	}
	scope, scopeErr := s.Select(Filter{Team: "MM"})
	ranking, rankErr := s.Rank(Search{Query: `"text message" snedd sign in MSG-FUNC`, Scope: scope}, 5)
	var results []spec.Summary
	if rankErr == nil {
		results, rankErr = ranking.From(0)
	}
	c, _, findErr := s.Find("TC-AUTH-001-TC01")
	suggested, suggestErr := s.Suggest("TC-ATUH-001-TC01")
	features, featuresErr := s.Features()
	matches, matchErr := bestCases(s, Scope{}, nil, TestText{Name: "sendsTextMessage", Platforms: c.Platforms})
	return fmt.Sprint(results, c, suggested, features, matches), errors.Join(scopeErr, rankErr, findErr, suggestErr, featuresErr, matchErr)
}

func TestDamageGivesAnErrorOrTheRightAnswer(t *testing.T) {
	data := indexOf(t, spectest.Load(t, demo.Specs()))
	want, err := everyAnswer(data)
	if err != nil {
		t.Fatal(err)
	}
	noticed := 0
	for at := 0; at < len(data); at += 509 {
		garbled := slices.Clone(data)
		garbled[at] ^= 0xff
		if got, err := everyAnswer(garbled); errors.Is(err, ErrDamaged) {
			noticed++
		} else if err != nil || got != want {
			t.Fatalf("with byte %d garbled: %s, %v", at, got, err)
		}
	}
	if _, err := Open(bytes.NewReader(data), int64(len(data)), "another digest"); !errors.Is(err, ErrDamaged) || noticed == 0 {
		t.Errorf("a foreign index gave %v; damage was noticed %d times", err, noticed)
	}
}

func TestDifferingPairsRenamesAndSkipsMoves(t *testing.T) {
	after := sampleSet()
	after.Cases[0].Then = []string{"A new outcome"}
	after.Cases[1].File, after.Cases[1].Line = "elsewhere.yaml", 40
	after.Cases[2].FormerIDs, after.Cases[2].ID = []string{after.Cases[2].ID}, "TC-NEW-1"
	after.Cases[3].ID = "TC-NEW-2"
	pairs, err := Differing(snapshotOf(t, sampleSet()), snapshotOf(t, after))
	var got []string
	for _, pair := range pairs {
		ids := [2]string{}
		for i, c := range []*spec.Case{pair.Before, pair.After} {
			if c != nil {
				ids[i] = c.ID
			}
		}
		got = append(got, ids[0]+">"+ids[1])
	}
	want := []string{"TC-MSG-FUNC-001-TC12>TC-NEW-1", ">TC-NEW-2", "TC-PAY-001-TC02>TC-PAY-001-TC02", "TC-MSG-FUNC-001-TC09>"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
