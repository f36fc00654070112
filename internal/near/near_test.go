package near

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestDistance(t *testing.T) {
	for _, tc := range []struct {
		a, b        string
		limit, want int
	}{
		{"", "", 2, 0}, {"send", "send", 2, 0}, {"sned", "send", 2, 1}, {"send", "sen", 2, 1},
		{"café", "cafe", 2, 1}, {"kitten", "sitting", 5, 3}, {"kitten", "sitting", 2, 3}, {"a", "abcdef", 2, 3},
	} {
		if got := Distance(tc.a, tc.b, tc.limit); got != tc.want {
			t.Errorf("Distance(%q, %q, %d) = %d, want %d", tc.a, tc.b, tc.limit, got, tc.want)
		}
	}
}

func TestTypoNamesOnlyACloseWord(t *testing.T) {
	known := []string{"priority", "testType", "team"}
	for typed, want := range map[string]string{"priorty": "priority", "test_typ": "testType", "owner": ""} {
		if got, _ := Typo(typed, known); got != want {
			t.Errorf("Typo(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestNearestPutsTyposBeforeFragments(t *testing.T) {
	got := Nearest("mesaging", []string{"rentals", "group-messaging", "messaging"}, 2)
	if want := []string{"messaging", "group-messaging"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := Nearest("a\x00", []string{"a\x00b"}, 1); len(got) != 1 {
		t.Errorf("with a NUL: got %v", got)
	}
}

type sortedWords []string

func (w sortedWords) Len() int        { return len(w) }
func (w sortedWords) At(i int) string { return w[i] }

func TestWithinFindsWhatComparingEachWordFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	word := func() string {
		runes := make([]rune, random.IntN(7))
		for i := range runes {
			runes[i] = []rune("abcé")[random.IntN(4)]
		}
		return string(runes)
	}
	for range 200 {
		words, typed, limit := make(sortedWords, 60), word(), random.IntN(3)
		for i := range words {
			words[i] = word()
		}
		slices.Sort(words)
		want := map[int]int{}
		for i, w := range words {
			if d := Distance(typed, w, 99); d <= limit {
				want[i] = d
			}
		}
		if got := maps.Collect(Within(typed, words, limit)); !maps.Equal(got, want) {
			t.Fatalf("within %d of %q in %q: got %v, want %v", limit, typed, words, got, want)
		}
	}
}
