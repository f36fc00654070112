package main

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"testing"

	"ctc-mcp/internal/testenv"
)

// A change to the scores shows in review as a change to this file.
func TestSuggestionsOnTheExamples(t *testing.T) {
	examples := filepath.Join(testenv.Root(t), "examples")
	reply := output(t, "suggest", "--demo", "--json", filepath.Join(examples, "android"), filepath.Join(examples, "ios"))
	var indented bytes.Buffer
	testenv.OK(t, json.Indent(&indented, []byte(reply), "", "  "))
	testenv.Golden(t, "testdata/suggest-examples.json", indented.String())
}
