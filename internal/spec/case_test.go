package spec_test

import (
	"slices"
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
	checkOrder(t, spec.ComparePriorities, "P0", "P1", "P3", "P10", "Blocker", "")
}

func TestDiff(t *testing.T) {
	read := func(path, text string) *spec.Case { return &load(t, input(path, "feature: f\n"+text)).Cases[0] }
	before := read("MM/a.yaml", "id: A\npriority: P1\ntags: [x, y]\nthen: [a, b c, d]\nmeta: {a: 1, b: 2}")
	rows := []struct {
		after  string
		fields []string
		text   string
	}{
		{"\nID: A\nPriority: High\ntags: y, x\nstatus: Active\nplatforms: both\nexpected: |\n  - a\n  - b   c\n  - d\nmeta:\n  b: '2'\n  a: 1", nil, ""},
		{"id: A\npriority: P1\ntags: [x, y]\nthen: [a, new, d]\nmeta: {a: 1, b: 2}", []string{"then"}, "-then: b c\n+then: new\n"},
		{"id: A\ntags: [x, y]\nthen: [a, b c, d]\nplatforms: ios", []string{"priority", "platforms", "extra"}, "-priority: P1\n+platforms: ios\n" + `-extra.meta: {"a":"1","b":"2"}` + "\n"},
	}
	for _, row := range rows {
		if got := spec.Diff(before, read("MM/moved.yaml", row.after)); !slices.Equal(got.Fields, row.fields) || got.Text != row.text {
			t.Errorf("got %q and %q, want %q and %q", got.Fields, got.Text, row.fields, row.text)
		}
	}
	if got := spec.Diff(nil, &spec.Case{ID: "A"}).Text; got != "+id: A\n" {
		t.Errorf("a new case gave %q", got)
	}
}
