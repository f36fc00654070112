package specfile_test

import (
	"slices"
	"testing"

	"ctc-mcp/internal/spec"
)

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
