package demo_test

import (
	"testing"

	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/specfile/spectest"
)

func TestSpecsAreClean(t *testing.T) {
	set := spectest.Load(t, demo.Specs())
	if len(set.Cases) != 40 || len(set.Problems) > 0 || len(set.Glossary) == 0 {
		t.Errorf("got %d cases, %d glossary groups and the problems %v", len(set.Cases), len(set.Glossary), set.Problems)
	}
}

func TestTheCaseThatTheDocsQuoteKeepsItsRevision(t *testing.T) {
	for _, c := range spectest.Load(t, demo.Specs()).Cases {
		if c.ID == "TC-MSG-FUNC-001-TC01" && c.Revision == "c39418c9" {
			return
		}
	}
	t.Error("TC-MSG-FUNC-001-TC01 is missing, or its revision is not c39418c9")
}
