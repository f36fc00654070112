package registry

import (
	"slices"
	"testing"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func wordsSet() *spec.Set {
	return &spec.Set{Cases: []spec.Case{
		{ID: "A-1", Description: "User sends a photo", RequirementsURL: "https://tracker.example.com/MSG-7"},
		{ID: "A-2", Description: "User sends a text", RequirementsURL: "https://tracker.example.com/MSG-7"},
		{ID: "A-3", Description: "A picture is deleted", Then: []string{"It was never sent"}},
		{ID: "A-4", Description: "Logout clears the photo list"},
	}}
}

func TestAllWordsKeepsOnlyCasesWithEveryWord(t *testing.T) {
	s := snapshotOf(t, wordsSet())
	for query, want := range map[string][]string{
		"sending the photos": {"A-1", "A-3"},
		"send photo zebra":   nil,
		"photo list":         {"A-4"},
		"sign out photo":     {"A-4"},
		"MSG-7 photo":        {"A-1"},
		"MSG-7":              {"A-1", "A-2"},
		"":                   {"A-1", "A-2", "A-3", "A-4"},
	} {
		if got := searchIDs(t, s, Search{Query: query, AllWords: true}, 10); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", query, got, want)
		}
	}
	got := searchIDs(t, s, Search{Query: "send zebra", Rewordings: []string{"send deleted"}, AllWords: true}, 10)
	if !slices.Equal(got, []string{"A-3"}) {
		t.Errorf("with a rewording: got %v", got)
	}
}

func TestUnmatchedWordsAreThoseThatFindNothing(t *testing.T) {
	s := snapshotOf(t, wordsSet())
	for query, want := range map[string][]string{
		"sending the Zebras an image by drone": {"zebras", "drone"},
		"send phoot":                           nil,
		"sign out":                             nil,
		"qqqq":                                 {"qqqq"},
	} {
		ranking, err := s.Rank(Search{Query: query, Rewordings: []string{"walrus"}}, 10)
		testenv.OK(t, err)
		if !slices.Equal(ranking.UnmatchedWords, want) {
			t.Errorf("%q: got %v, want %v", query, ranking.UnmatchedWords, want)
		}
	}
}
