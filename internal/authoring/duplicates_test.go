package authoring

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/spec"
)

func original() spec.Case {
	return spec.Case{
		ID: "A", Description: "User resends a failed message",
		Given: []string{"User is signed in", "A conversation is open", "A message failed to send 2 times"},
		When:  []string{"User taps the retry button beside the message"},
		Then:  []string{"The message appears in the thread as delivered", "The error banner disappears"},
	}
}

func TestWhatCountsAsANearDuplicate(t *testing.T) {
	for _, test := range []struct {
		name   string
		change func(*spec.Case)
		want   int
	}{
		{"a copy", func(*spec.Case) {}, 1},
		{"other grammar", func(c *spec.Case) { c.Description = "Resending failed messages" }, 1},
		{"one synonym", func(c *spec.Case) { c.When = []string{"The user presses the retry button beside a message"} }, 1},
		{"another writer's words", func(c *spec.Case) {
			c.Description = "Verify that the user can resend a failed message successfully"
			c.When, c.Then[0] = []string{"User clicks the retry button beside the message"}, "The message is displayed in the thread as delivered"
		}, 1},
		{"a negation", func(c *spec.Case) { c.Then[1] = "The error banner doesn't disappear" }, 0},
		{"another number", func(c *spec.Case) { c.Given[2] = "A message failed to send 3 times" }, 0},
		{"another subject", func(c *spec.Case) {
			c.Description, c.Given[2] = "User resends a failed photo", "A photo failed to send 2 times"
		}, 0},
		{"another thing in the same steps", func(c *spec.Case) { c.Description = "User resends a message in the thread" }, 0},
		{"another action", func(c *spec.Case) { c.When = []string{"User reconnects"} }, 0},
		{"deprecated", func(c *spec.Case) { c.Status = spec.Deprecated }, 0},
		{"the other platform", func(c *spec.Case) { c.Platforms = []platform.Platform{platform.IOS} }, 0},
	} {
		first, second := original(), original()
		first.Platforms, second.ID = []platform.Platform{platform.Android}, "B"
		test.change(&second)
		got := NearDuplicates([]spec.Case{first, second})
		if len(got) != test.want || test.want == 1 && (got[0].ID != "B" || got[0].Suggestions[0] != "A") {
			t.Errorf("%s: got %v", test.name, got)
		}
	}
}

// generated gives cases that share a background, of which every hundredth repeats a much earlier one with a word added.
func generated(count int) []spec.Case {
	random := rand.New(rand.NewPCG(1, 2))
	sentence := func() string {
		var text strings.Builder
		for range 6 {
			fmt.Fprintf(&text, "w%c%cx ", 'a'+random.IntN(26), 'a'+random.IntN(26))
		}
		return text.String()
	}
	cases := make([]spec.Case, count)
	for i := range cases {
		cases[i] = spec.Case{Description: sentence(), Given: original().Given, When: []string{sentence()}, Then: []string{sentence()}}
		if i%100 == 99 {
			cases[i] = cases[i/2]
			cases[i].Description += "again"
		}
		cases[i].ID = fmt.Sprint("C", i)
	}
	return cases
}

func TestEveryPlantedDuplicateIsFound(t *testing.T) {
	if got := NearDuplicates(generated(3000)); len(got) != 30 {
		t.Errorf("found %d, want 30", len(got))
	}
}

func BenchmarkNearDuplicates(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			cases := generated(count)
			for b.Loop() {
				NearDuplicates(cases)
			}
		})
	}
}
