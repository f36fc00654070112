package specfile_test

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

func input(path, text string) spec.Input {
	return spec.Input{Path: path, Size: int64(len(text)), Read: func() ([]byte, error) { return []byte(text), nil }}
}

func load(t interface{ Fatal(...any) }, inputs ...spec.Input) *spec.Set {
	set, err := specfile.Load(context.Background(), inputs)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// checkFields compares the named fields of a case's JSON; null means absent.
func checkFields(t *testing.T, c spec.Case, wantJSON string) {
	t.Helper()
	var got, want map[string]any
	data, err := json.Marshal(c)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &got); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(wantJSON), &want); err != nil {
		t.Fatal(err)
	}
	for field, value := range want {
		if !reflect.DeepEqual(got[field], value) {
			t.Errorf("%s: %s = %#v, want %#v", c.ID, field, got[field], value)
		}
	}
}

// listProblems gives "kind@line" for each problem, less the kinds to ignore.
func listProblems(set *spec.Set, ignored ...string) string {
	list := ""
next:
	for _, p := range set.Problems {
		for _, kind := range ignored {
			if string(p.Kind) == kind {
				continue next
			}
		}
		list += fmt.Sprintf(" %s@%d", p.Kind, p.Line)
	}
	return list[min(1, len(list)):]
}
