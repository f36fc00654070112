package words

import "testing"

func TestOppositeTones(t *testing.T) {
	toneOf := func(text string) (tone Tone) {
		for _, stem := range Stems(text) {
			tone |= ToneOf(stem)
		}
		return tone
	}
	for texts, want := range map[[2]string]bool{
		{"enablesSync", "Sync is disabled"}:           true,
		{"unmuteThread", "User mutes a thread"}:       true,
		{"enablesSync", "Sync is enabled"}:            false,
		{"enableThenDisable", "Sync is disabled"}:     false,
		{"enablesSync", "An invalid name is refused"}: false,
	} {
		if got := toneOf(texts[0]).Opposes(toneOf(texts[1])); got != want {
			t.Errorf("%q: got %v", texts, got)
		}
	}
}
