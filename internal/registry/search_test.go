package registry

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/spec"
)

func TestWhatComesFirst(t *testing.T) {
	s := snapshotOf(t, sampleSet())
	for query, want := range map[string]string{
		"sending texts":                  "TC-MSG-FUNC-001-TC01",
		"testUserDeletesAMessage":        "TC-MSG-FUNC-001-TC02",
		"wrong_password_shows_error":     "TC-AUTH-001-TC02",
		"sign in":                        "TC-AUTH-001-TC01",
		"remove a message":               "TC-MSG-FUNC-001-TC02",
		"walk around":                    "TC-PAY-001-TC02",
		"cafe":                           "TC-MSG-FUNC-001-TC12",
		"送信":                             "TC-MSG-FUNC-001-TC09",
		"送":                              "TC-MSG-FUNC-001-TC09",
		"expi":                           "TC-AUTH-002-TC01",
		"paypal":                         "TC-PAY-001-TC01",
		"wish list":                      "TC-PAY-001-TC01",
		"darkmode":                       "TC-PAY-001-TC02",
		"chat-core":                      "TC-MSG-FUNC-001-TC02",
		"password tc–msg–func–001–tc12?": "TC-MSG-FUNC-001-TC12",
		"tests for TC-OLD-7":             "TC-AUTH-001-TC01",
		"AUTH-001 locked":                "TC-AUTH-001-TC03",
	} {
		if got := searchIDs(t, s, Search{Query: query}, 1); len(got) == 0 || got[0] != want {
			t.Errorf("%q finds %v first, want %s", query, got, want)
		}
	}
}

func TestExactlyWhatIsFound(t *testing.T) {
	s := snapshotOf(t, sampleSet())
	for query, want := range map[string]string{
		"TC-AUTH-001-TC02":                     "TC-AUTH-001-TC02",
		"auth-1-tc2":                           "TC-AUTH-001-TC02",
		"TC-PAY":                               "TC-PAY-001-TC01 TC-PAY-001-TC02",
		"TC-AUTH-002-T":                        "TC-AUTH-002-TC01",
		"MSG-4711":                             "TC-MSG-FUNC-001-TC01",
		"MSG-9999":                             "",
		"TC-AUTH-001-TC99":                     "",
		`"text message"`:                       "TC-MSG-FUNC-001-TC01",
		`“password reset”`:                     "TC-AUTH-001-TC03",
		`"message text"`:                       "",
		"xyzzy plugh":                          "",
		"tests for qwrtzp":                     "",
		"xyzzy4711":                            "",
		"qwrtzp 4711":                          "TC-MSG-FUNC-001-TC01",
		"TC-PAY-001-TC02,MSG-4711":             "TC-PAY-001-TC02 TC-MSG-FUNC-001-TC01",
		"testTC_AUTH_001_TC02_isRefused":       "TC-AUTH-001-TC02",
		"?!":                                   "",
		"What test cases exist for wishlists?": "TC-PAY-001-TC01",
		`an unclosed " quote before wishlist`:  "TC-PAY-001-TC01",
		"https://tracker.example.com/MSG-4711": "TC-MSG-FUNC-001-TC01",
	} {
		if got := strings.Join(searchIDs(t, s, Search{Query: query}, 99), " "); got != want {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}

func TestWordsThatMisleadOnTheDemoSpecs(t *testing.T) {
	s := snapshotOfFolder(t, demo.Specs())
	for query, wantStart := range map[string]string{"sign in": "TC-AUTH-001-TC01", "sign": "TC-RENT-001-TC07", "pass": "TC-AUTH-001-"} {
		if got := searchIDs(t, s, Search{Query: query}, 1); len(got) == 0 || !strings.HasPrefix(got[0], wantStart) {
			t.Errorf("%q finds %v first, want %s", query, got, wantStart)
		}
	}
}

func TestAnAbbreviationMeansItsLongFormFirst(t *testing.T) {
	set := &spec.Set{Cases: []spec.Case{
		{ID: "TC-1", Description: "Markdown is rendered"}, {ID: "TC-2", Description: "Promotion is applied"}, {ID: "TC-3", Description: "Promotion has ended"},
	}}
	if got := searchIDs(t, snapshotOf(t, set), Search{Query: "promo"}, 3); !slices.Equal(got, []string{"TC-2", "TC-3", "TC-1"}) {
		t.Errorf("got %v", got)
	}
}

func TestTyposAreCorrectedAndSaid(t *testing.T) {
	ranking, err := snapshotOf(t, sampleSet()).Rank(Search{Query: "wrnog pasword shows"}, 1)
	if want := map[string]string{"wrnog": "wrong", "pasword": "password"}; err != nil || !maps.Equal(ranking.Corrections, want) {
		t.Errorf("got %v, %v", ranking.Corrections, err)
	}
}

func TestRewordingsFindWhatTheQueryCannot(t *testing.T) {
	got := searchIDs(t, snapshotOf(t, sampleSet()), Search{Query: "brute force", Rewordings: []string{"account locked", ""}}, 1)
	if !slices.Equal(got, []string{"TC-AUTH-001-TC03"}) {
		t.Errorf("got %v", got)
	}
}

func TestAQuotedPhraseBindsTheRewordingsToo(t *testing.T) {
	got := searchIDs(t, snapshotOf(t, sampleSet()), Search{Query: `"text message"`, Rewordings: []string{"wrong password"}}, 99)
	if !slices.Equal(got, []string{"TC-MSG-FUNC-001-TC01"}) {
		t.Errorf("got %v", got)
	}
}

func TestAQueryForEverythingListsByID(t *testing.T) {
	s := snapshotOf(t, sampleSet())
	all := searchIDs(t, s, Search{}, 99)
	for query, want := range map[string]bool{"*": true, "all": true, "List all the test cases": true, "list": false, "all messages": false, `"all"`: false} {
		if got := searchIDs(t, s, Search{Query: query}, 99); slices.Equal(got, all) != want {
			t.Errorf("%q finds %v", query, got)
		}
	}
}

func TestOrderIsTheSameAtEveryDepth(t *testing.T) {
	s := snapshotOfFolder(t, demo.Specs())
	for _, query := range []string{"", "user", "message is sent", "TC-MSG"} {
		all := searchIDs(t, s, Search{Query: query}, math.MaxInt32)
		if len(all) < 5 {
			t.Fatalf("%q finds only %v", query, all)
		}
		for depth := range all {
			if got := searchIDs(t, s, Search{Query: query}, depth); !slices.Equal(got, all[:depth]) {
				t.Fatalf("%q to depth %d gives %v, want %v", query, depth, got, all[:depth])
			}
		}
	}
}

func FuzzQuery(f *testing.F) {
	s := snapshotOf(f, sampleSet())
	for _, seed := range []string{`"sign in" TC-AUTH-1`, "送信 pasword", `""`, "a-1 - 0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, query string) {
		ids := searchIDs(t, s, Search{Query: query}, 99)
		if len(slices.Compact(slices.Sorted(slices.Values(ids)))) != len(ids) {
			t.Errorf("%q finds a case twice: %v", query, ids)
		}
		if suggested, err := s.Suggest(query); err != nil || len(suggested) > maxSuggestions {
			t.Errorf("%q suggests %v, %v", query, suggested, err)
		}
	})
}
