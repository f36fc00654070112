package demo_test

import (
	"io/fs"
	"testing"

	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/spec"
)

func load(t *testing.T) *spec.Set {
	t.Helper()
	var inputs []spec.Input
	err := fs.WalkDir(demo.Specs(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			inputs = append(inputs, spec.Input{Path: path, Read: func() ([]byte, error) { return fs.ReadFile(demo.Specs(), path) }})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	set, err := spec.Load(t.Context(), inputs)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestSpecsAreClean(t *testing.T) {
	set := load(t)
	if len(set.Cases) != 40 || len(set.Problems) > 0 || len(set.Glossary) == 0 {
		t.Errorf("got %d cases, %d glossary groups and the problems %v", len(set.Cases), len(set.Glossary), set.Problems)
	}
}

func TestTheCaseThatTheDocsQuoteKeepsItsRevision(t *testing.T) {
	for _, c := range load(t).Cases {
		if c.ID == "TC-MSG-FUNC-001-TC01" && c.Revision == "c39418c9" {
			return
		}
	}
	t.Error("TC-MSG-FUNC-001-TC01 is missing, or its revision is not c39418c9")
}
