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
