package specfile_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/spectest"
	"ctc-mcp/internal/testenv"
)

func TestExampleFilesReadAsExpected(t *testing.T) {
	var expected map[string]struct {
		Cases    map[string]json.RawMessage
		Problems []problem.Problem
	}
	data, err := os.ReadFile("testdata/expected.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &expected); err != nil {
		t.Fatal(err)
	}
	set := load(t, spectest.Inputs(t, os.DirFS("testdata/specs"))...)
	if set.Files != len(expected) {
		t.Errorf("met %d files, want %d", set.Files, len(expected))
	}
	for file, want := range expected {
		t.Run(file, func(t *testing.T) {
			cases := slices.DeleteFunc(slices.Clone(set.Cases), func(c spec.Case) bool { return c.File != file })
			problems := slices.DeleteFunc(slices.Clone(set.Problems), func(p problem.Problem) bool { return p.File != file })
			if len(cases) != len(want.Cases) {
				t.Fatalf("got %d cases, want %d; problems: %v", len(cases), len(want.Cases), problems)
			}
			for _, c := range cases {
				checkFields(t, c, string(want.Cases[c.ID]))
			}
			for _, w := range want.Problems {
				if !slices.ContainsFunc(problems, func(p problem.Problem) bool { return p.Severity == w.Severity && (w.Line == 0 || p.Line == w.Line) }) {
					t.Errorf("no %s on line %d among %v", w.Severity, w.Line, problems)
				}
			}
			if got, want := problem.Count(problems, problem.Error), problem.Count(want.Problems, problem.Error); got != want {
				t.Errorf("got %d errors, want %d: %v", got, want, problems)
			}
		})
	}
}

func TestCorpusLoadsWhole(t *testing.T) {
	set := load(t, spectest.Inputs(t, os.DirFS(testenv.Shared(t, "corpus/specs")))...)
	if len(set.Cases) != 2783 || set.Files != 907 || len(set.LeftOut) != 0 {
		t.Errorf("got %d cases in %d files, and %d left out", len(set.Cases), set.Files, len(set.LeftOut))
	}
	if got := listProblems(set, "same-steps", "missing-field"); got != "" {
		t.Errorf("problems: %s", got)
	}
}

// Users commit revisions in pins, so the same file must give the same revision in every release.
func TestRevisionsOfExampleFilesNeverChange(t *testing.T) {
	var rows strings.Builder
	for _, c := range load(t, spectest.Inputs(t, os.DirFS("testdata/specs"))...).Cases {
		fmt.Fprintf(&rows, "%s\t%s\t%s\n", c.File, c.ID, c.Revision)
	}
	testenv.Golden(t, "testdata/revisions.tsv", rows.String())
}
