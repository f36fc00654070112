package report_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

type finding struct {
	Description, Fingerprint, Severity string
	CheckName                          string `json:"check_name"`
	Location                           struct {
		Path  string
		Lines struct{ Begin int }
	}
}

// findings reads a report, and checks what GitLab requires of each entry.
func findings(t *testing.T, text string) []finding {
	t.Helper()
	all, seen := testenv.Decode[[]finding](t, text), map[string]bool{"": true}
	for _, f := range all {
		path := f.Location.Path
		if f.Description == "" || f.CheckName == "" || seen[f.Fingerprint] || f.Location.Lines.Begin < 1 ||
			!slices.Contains([]string{"info", "minor", "major", "critical"}, f.Severity) ||
			path == "" || strings.HasPrefix(path, "/") || strings.HasPrefix(path, "./") {
			t.Errorf("GitLab would drop %+v", f)
		}
		seen[f.Fingerprint] = true
	}
	return all
}

func codeQuality(t *testing.T, problems ...problem.Problem) string {
	t.Helper()
	var out strings.Builder
	if err := report.CodeQuality(&out, problems); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestCodeQualityOfNoProblems(t *testing.T) {
	if got := codeQuality(t); got != "[]\n" {
		t.Errorf("got %q", got)
	}
}

func TestCodeQualityPathsAreRelative(t *testing.T) {
	absolute, err := filepath.Abs("specs/a.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{"./specs/a.yaml": "specs/a.yaml", absolute: "specs/a.yaml", "": "."} {
		if got := findings(t, codeQuality(t, problem.Problem{Kind: "k", File: file}))[0].Location.Path; got != want {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}

func TestFingerprintsAreUniqueAndSurviveMovedLines(t *testing.T) {
	at := func(line int) problem.Problem {
		return problem.Problem{Kind: "k", File: "a.yaml", Line: line, Message: fmt.Sprintf("Also on line %d.", line+1)}
	}
	other := problem.Problem{Kind: "k", File: "a.yaml", Line: 1, Message: "Something else."}
	before, after := findings(t, codeQuality(t, at(1), at(2))), findings(t, codeQuality(t, other, at(50), at(500)))
	if before[0].Fingerprint != after[1].Fingerprint || before[1].Fingerprint != after[2].Fingerprint {
		t.Errorf("before %+v, after %+v", before, after)
	}
}

func TestCodeQualityOfAVerdict(t *testing.T) {
	f := evaluate(t, []spec.Case{{ID: "TC-1", Priority: spec.P1, File: "MM/a.yaml", Line: 4}}, coverage.Input{
		Evidence: onAndroid(),
		LeftOut:  []spec.LeftOut{{Problem: problem.Problem{File: "MM/broken.yaml", Line: 2, Message: "Not YAML."}, WholeFile: true}},
	})
	var got []string
	for _, found := range findings(t, f.render(t, report.FormatCodeQuality)) {
		got = append(got, fmt.Sprintf("%s %s %s:%d", found.CheckName, found.Severity, found.Location.Path, found.Location.Lines.Begin))
	}
	if want := []string{"uncovered-case major specs/MM/a.yaml:4", "unreadable-spec major specs/MM/broken.yaml:2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCodeQualityKeepsTextInert(t *testing.T) {
	all := findings(t, everywhere(t, awkward).render(t, report.FormatCodeQuality))
	if all[0].CheckName != "failed-test" || !strings.Contains(all[0].Description, "</script>") || strings.ContainsAny(all[0].Description, "\x1b\n") {
		t.Errorf("got %+v", all[0])
	}
}

func TestCodeQualityPathsStartAtTheTopOfTheRepository(t *testing.T) {
	f := everywhere(t, "x")
	f.Roots[0].Prefix = "apps/phone"
	var got []string
	for _, found := range findings(t, f.render(t, report.FormatCodeQuality)) {
		got = append(got, found.CheckName+" "+found.Location.Path)
	}
	want := []string{"failed-test apps/phone/x", "stale apps/phone/x", "uncovered-case specs/x", "x apps/phone/x"}
	if got = slices.Compact(slices.Sorted(slices.Values(got))); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
