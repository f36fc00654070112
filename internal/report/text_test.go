package report_test

import (
	"regexp"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
	"ctc-mcp/internal/testenv"
)

var gitLabCoverage = regexp.MustCompile(`CTC coverage: \d+(?:\.\d+)?%`)

func onAndroid() coverage.Evidence {
	return coverage.Evidence{Roots: []coverage.Root{rootOn(platform.Android)}}
}

func TestOnlyTheLastLineGivesGitLabAPercentage(t *testing.T) {
	for _, colour := range []bool{false, true} {
		out := everywhere(t, awkward).text(t, report.TextOptions{Style: terminal.Style{Colour: colour}, AllCases: true})
		if !strings.HasSuffix(out, "\nCTC coverage: 0.0%\n") || len(gitLabCoverage.FindAllString(out, -1)) != 1 {
			t.Errorf("colour %v:\n%s", colour, out)
		}
		if strings.ContainsAny(out, "\r\a\u202e") || strings.Contains(out, "\x1b[31mred") || strings.Contains(out, "\x1b") != colour {
			t.Errorf("colour %v: control characters in %q", colour, out)
		}
	}
}

func TestFieldsSideBySideCannotSpellTheCoverageLine(t *testing.T) {
	var out strings.Builder
	if err := report.Problems(&out, []problem.Problem{{File: "CTC coverage", Severity: "100%"}}, terminal.Style{}); err != nil {
		t.Fatal(err)
	}
	if gitLabCoverage.MatchString(out.String()) {
		t.Errorf("got %s", out.String())
	}
}

func TestNoPercentageWhenNoCaseCounts(t *testing.T) {
	f := evaluate(t, []spec.Case{{ID: "TC-1", Team: "MM", Status: spec.Draft}}, coverage.Input{Evidence: onAndroid()})
	for _, out := range []string{f.text(t, report.TextOptions{}), f.render(t, report.FormatMarkdown)} {
		if strings.Contains(out, "%") || !strings.Contains(out, "No case counts") {
			t.Errorf("got\n%s", out)
		}
	}
}

func TestWarningsAreShown(t *testing.T) {
	f := everywhere(t, "GitLab is down")
	for _, out := range []string{f.text(t, report.TextOptions{}), f.render(t, report.FormatMarkdown)} {
		testenv.WantText(t, strings.ReplaceAll(out, "**", ""), "Warning: GitLab is down", "gaps may be false", "(in part)")
	}
}

func TestLongListsSayWhatIsLeftOut(t *testing.T) {
	f := generated(t, 1200, false)
	f.Problems = append(f.Problems, problem.Problem{Kind: "last", Severity: problem.Error, Message: "An error after many warnings."})
	testenv.WantText(t, f.text(t, report.TextOptions{}), "Worst gaps (10 of ", "An error after many warnings.", " more. --json lists them all.")
	testenv.WantText(t, f.text(t, report.TextOptions{AllCases: true}), "1200 cases", f.Cases[0].ID, f.Cases[1199].ID)
}

func TestGroupByAddsATable(t *testing.T) {
	cases := []spec.Case{{ID: "TC-1", Team: "MM", Feature: "消息"}, {ID: "TC-2", Team: "MM", Feature: "login"}}
	if out := evaluate(t, cases, coverage.Input{Evidence: onAndroid()}).text(t, report.TextOptions{}); strings.Contains(out, "Feature") {
		t.Errorf("features were not asked for:\n%s", out)
	}
	out := evaluate(t, cases, coverage.Input{Evidence: onAndroid(), GroupBy: coverage.ByFeature}).text(t, report.TextOptions{})
	testenv.WantText(t, out, "\nFeature ", "\nlogin     ░", "\n消息      ░")
}

func TestProblems(t *testing.T) {
	var out strings.Builder
	err := report.Problems(&out, []problem.Problem{
		{Kind: "syntax", Severity: problem.Error, File: "a.yaml", Line: 3, Message: "Quote it:\nthen: 'a: b'", Excerpt: "then: a: b\x1b"},
		{Kind: "empty", Severity: problem.Warning, Message: "No case."},
	}, terminal.Style{})
	const want = "a.yaml:3: error [syntax]: Quote it:\n    then: 'a: b'\n    | then: a: b\\x1b\nwarning [empty]: No case.\n"
	if err != nil || out.String() != want {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestTextLeavesOutGroupsInWhichNothingCounts(t *testing.T) {
	in := coverage.Input{Evidence: onAndroid()}
	in.Evidence.Roots[0].Settings.Teams = []string{"Ours"}
	text := evaluate(t, []spec.Case{{ID: "A", Team: "Ours"}, {ID: "B", Team: "Theirs"}}, in).text(t, report.TextOptions{})
	if !strings.Contains(text, "\nOurs ") || strings.Contains(text, "Theirs") {
		t.Errorf("got\n%s", text)
	}
}
