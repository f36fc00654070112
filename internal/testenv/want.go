package testenv

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// OK stops the test at an error.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Must gives the value of a step that only prepares a test, and panics if it failed.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// WantText fails the test for each phrase that text lacks.
func WantText(t testing.TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("want %q in\n%.4000s", phrase, text)
		}
	}
}

// WantError fails the test unless there is an error, and it has each phrase.
func WantError(t testing.TB, err error, phrases ...string) {
	t.Helper()
	if err == nil {
		t.Errorf("got no error, want one with %q", phrases)
		return
	}
	WantText(t, err.Error(), phrases...)
}

// Decode reads JSON that the program wrote.
func Decode[T any](t testing.TB, text string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in\n%.4000s", err, text)
	}
	return value
}

// WantRows fails the test unless the two lists are the same.
func WantRows(t testing.TB, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n  %s\nwant\n  %s", strings.Join(got, "\n  "), strings.Join(want, "\n  "))
	}
}

// Equal fails the test unless got is want. what names the value.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
