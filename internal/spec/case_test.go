package spec_test

import (
	"testing"

	"ctc-mcp/internal/spec"
)

func TestRevisionNeverChanges(t *testing.T) {
	example := spec.Case{
		Description: "User sends text message successfully",
		Given:       []string{"User is signed in", " A conversation\u00a0is\n open "},
		When:        []string{"User sends a text"},
		Then:        []string{"The text appears in the thread"},
	}
	if got := spec.Revision(&example); got != "c39418c9" {
		t.Errorf("got %s", got)
	}
	// printf 'description:café\n' | sha256sum
	if got := spec.Revision(&spec.Case{Description: "cafe\u0301"}); got != "8fe00718" {
		t.Errorf("with no steps, got %s", got)
	}
}

func TestIDKey(t *testing.T) {
	for _, typed := range []string{"tc-a-1", " TC-A-1\n", `"TC-A-1"`, "“TC–A—1”", "`TC−A‑1`", "\u200bTC-A-1"} {
		if got := spec.IDKey(typed); got != "TC-A-1" {
			t.Errorf("IDKey(%q) = %q", typed, got)
		}
	}
	if spec.IDKey("TC-A-01") == spec.IDKey("TC-A-1") {
		t.Error("a near miss must stay a different id")
	}
}

func checkOrder[T comparable](t *testing.T, compare func(a, b T) int, ordered ...T) {
	t.Helper()
	for i, a := range ordered {
		for j, b := range ordered {
			if got := compare(a, b); (got < 0) != (i < j) || (got == 0) != (i == j) {
				t.Errorf("comparing %v with %v gave %d", a, b, got)
			}
		}
	}
}

func TestOrders(t *testing.T) {
	checkOrder(t, spec.CompareIDs, "", "TC-A", "TC-A-02", "TC-A-2", "tc-a-9", "TC-A-10", "TC-A-99999999999999999999", "TC-B-1")
	checkOrder(t, spec.ComparePriorities, "P0", "blocker", "Critical", "Highest", "P1", "P3", "P10", "Minor", "")
}

func TestAboveP1(t *testing.T) {
	for priority, want := range map[spec.Priority]bool{"p0": true, "BLOCKER": true, "Highest": true, "P1": false, "Minor": false, "": false} {
		if priority.AboveP1() != want {
			t.Errorf("%q: want %v", priority, want)
		}
	}
}
