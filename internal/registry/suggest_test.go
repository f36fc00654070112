package registry

import (
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

func TestAnIDIsFoundHoweverItIsTyped(t *testing.T) {
	s := snapshotOf(t, sampleSet())
	for _, id := range []string{"TC-AUTH-001-TC01", " tc-auth-001-tc01\n", `"TC‑AUTH–001—TC01"`, "`TC-AUTH-001-TC01`", "tc-old-7"} {
		if c, found, err := s.Find(id); err != nil || !found || c.ID != "TC-AUTH-001-TC01" || c.File != "MM/login.yaml" || c.Line != 3 {
			t.Errorf("%q finds %+v, %v", id, c, err)
		}
	}
	if _, found, _ := s.Find("TC-AUTH-1-TC1"); found {
		t.Error("a near miss was resolved")
	}
}

func TestSuggestions(t *testing.T) {
	s := snapshotOf(t, sampleSet())
	const auth = "TC-AUTH-001-TC01 TC-AUTH-001-TC02 TC-AUTH-001-TC03"
	var rows []string
	for typed, wantStart := range map[string]string{
		"TC-AUTH-001-TC99":       auth + ".",
		"TC-AUTH-001":            auth + ".",
		"TC-ATUH-001":            auth + ".",
		"TC-ATUH-001-TC77":       "TC-AUTH-001-TC01",
		"AUTH-001-TC2":           "TC-AUTH-001-TC02",
		"tc_auth_001_tc03":       "TC-AUTH-001-TC03",
		"TC-ATUH-001-TC02":       "TC-AUTH-001-TC02",
		"TC-AUTH-OO1-TC03":       "TC-AUTH-001-TC03",
		"TC-AUTH-010-TC02":       "TC-AUTH-001-TC02",
		"TC-MSG-FUNC-001-TC21":   "TC-MSG-FUNC-001-TC12",
		"TC-MSG-FUNC-001-TC99":   "TC-MSG-FUNC-001-TC01 TC-MSG-FUNC-001-TC02 TC-MSG-FUNC-001-TC09",
		"TC-FUNC-MSG-001-TC09":   "TC-MSG-FUNC-001-TC09",
		"TC-MSG-001-TC12":        "TC-MSG-FUNC-001-TC12",
		"TC-MSG-001-TC02":        "TC-MSG-FUNC-001-TC02.",
		"TC-MSG-INT-001-TC09":    "TC-MSG-FUNC-001-TC09.",
		"TC-PAYMENT-001-TC02":    "TC-PAY-001-TC02.",
		"TC-AUTH-OOl-TCO3":       "TC-AUTH-001-TC03.",
		"TC-AUT-H001-TC03":       "TC-AUTH-001-TC03 TC-AUTH-001-TC01",
		`@Id("TC-PAY-001-TC02")`: "TC-PAY-001-TC02.",
		"TC-PAY-001-TC02: Books": "TC-PAY-001-TC02.",
		"TC-NOPE-001-TC01":       ".",
		"PAY":                    "TC-PAY-001-TC01 TC-PAY-001-TC02.",
		"banana":                 ".",
		"---":                    ".",
	} {
		ids, err := s.Suggest(typed)
		if got := strings.Join(ids, " ") + "."; err != nil || !strings.HasPrefix(got, wantStart) {
			t.Errorf("%q suggests %q, want %q first; error %v", typed, got, wantStart, err)
		}
		rows = append(rows, typed+"\t"+strings.Join(ids, " ")+"\n")
	}
	slices.Sort(rows)
	testenv.Golden(t, "testdata/id-suggestions.tsv", strings.Join(rows, ""))
}
