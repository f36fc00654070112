package terminal

import "testing"

func TestCleanSpellsOutWhatWouldSteerTheTerminal(t *testing.T) {
	if got, want := Clean("a\x1b[2J\nb\u202e\u009bé"), `a\x1b[2J b\u202e\x9bé`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := CleanLines("a\r\n\tb\x07\n"), "a\n\tb\\x07\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWidthCountsColumns(t *testing.T) {
	for text, want := range map[string]int{"abc": 3, "送信": 4, "e\u0301": 1} {
		if got := Width(text); got != want {
			t.Errorf("Width(%q) = %d, want %d", text, got, want)
		}
	}
}
