package main

import (
	"testing"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func TestOnlyTheTrueLinksAreLabelledSo(t *testing.T) {
	test := func(name, id string) labelledTest {
		return labelledTest{registry.TestText{Name: name, File: "ChatTest.kt", Platforms: platform.All()}, id}
	}
	tests := []labelledTest{test("mutesThread", "A-10"), test("mutesThreadTwice", ""), test("unrelated", "A-2")}
	// The index orders these by id.
	cases := []spec.Case{{ID: "A-10", Description: "Mutes a thread"}, {ID: "A-2", Description: "Sends a photo"}}
	variants := variantsOf(tests, cases, nil)
	sample := testenv.Must(variants[0].sample())
	if sample.Variant != asLabelled || sample.Links != 2 || len(sample.Examples) != 2 {
		t.Fatalf("got %+v", sample)
	}
	for _, e := range sample.Examples {
		if e.Linked != (e.Test == 0) {
			t.Errorf("test %d is labelled %v", e.Test, e.Linked)
		}
	}
	for _, v := range variants[1:] {
		if _, err := v.sample(); err != nil {
			t.Errorf("%s: %v", v.name, err)
		}
	}
}
