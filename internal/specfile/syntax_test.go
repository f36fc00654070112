package specfile_test

import (
	"strings"
	"testing"
)

const (
	caseStart = "testCases:\n  - id: TC-A-001-TC01\n"
	caseEnd   = "\n    testType: UI\n  - id: TC-A-001-TC02\n    description: \"Other\"\n    then: [It's shown]\n"
)

// Each row's text starts on line 3.
func TestSyntaxErrors(t *testing.T) {
	rows := []struct {
		text         string
		line         int
		cause, fixed string
	}{
		{"    description: Rent: monthly # note", 3, "colon", `description: "Rent: monthly" # note`},
		{"    description: Shows this:", 3, "colon", `description: "Shows this:"`},
		{"    description: Rent: by the\n      month", 3, "colon", ""},
		{"    description: Shows the\n      monthly rent: 5", 4, "colon", ""},
		{"    then:\n      - Error: code: 5", 4, "colon", `- "Error: code: 5"`},
		{"    then:\n      - \"Apply\" isn't on", 4, "quote", `- '"Apply" isn''t on'`},
		{"    then:\n      - Label: 'OK' is on", 4, "quote", `- "Label: 'OK' is on"`},
		{"    then:\n      - Name: Kim, Age: 30", 4, "colon", `- "Name: Kim, Age: 30"`},
		{"  - Title: Rent: monthly", 3, "colon", `- Title: "Rent: monthly"`},
		{"    description: 'Kim's name'", 3, "quote", `description: "Kim's name"`},
		{"    description: 'OK' or 'No'", 3, "quote", `description: "'OK' or 'No'"`},
		{"    then:\n      - a\n\t- id: B", 5, "with 2 spaces", "- id: B"},
		{"    then:\n      - 'tis on", 4, "quote", `- "'tis on"`},
		{"    description: \"Sends a text", 3, "never closed", `description: "Sends a text"`},
		{`    description: "C:\Users"`, 3, "backslash", `description: 'C:\Users'`},
		{"    then:\n      - @kim is told", 4, "start with @", `- "@kim is told"`},
		{"    then:\n      - `code` is shown", 4, "start with `", "- \"`code` is shown\""},
		{"    then:\n      - % is shown", 4, "start with %", `- "% is shown"`},
		{"    then:\n      - > 5 are shown", 4, "start with >", `- "> 5 are shown"`},
		{"    description: - none", 3, "start with -", `description: "- none"`},
		{"    description: [Beta] Sends", 3, "start with [", `description: "[Beta] Sends"`},
		{"    then:\n      - *Required* is shown", 4, "alias", `- "*Required* is shown"`},
		{"    given: *missing", 3, "alias", `given: "*missing"`},
		{"    then: [a, Order #4 paid, #b]", 3, "#", `then: [a, "Order #4 paid", "#b"]`},
		{"    then: [a # b]", 3, "#", ""},
		{"    then: [a, b", 3, "never closed", "then: [a, b]"},
		{"    then: [a, b,", 3, "never closed", "then: [a, b,]"},
		{"    then: [\n      a,\n      \"OK\" is on,\n    ]", 5, "quote", `'"OK" is on',`},
		{"    then: [Taps [x] once, b]", 3, "brackets", `then: ["Taps [x] once", b]`},
		{"    then: [@kim]", 3, "start with @", `then: ["@kim"]`},
		{"    then: [a}", 3, "does not match", ""},
		{"    description: a\n\tpriority: P1", 4, "tab", "priority: P1"},
		{"    then:\n\t\t- a", 4, "tab", "- a"},
		{"    description: a\n\u00a0\u00a0priority: P1", 4, "no-break", ""},
		{"    description: a\n   priority: P1", 4, "4 spaces", "priority: P1"},
		{"    description: a\n      priority: P1", 4, "4 spaces", "priority: P1"},
		{"    then:\n      - a\n     - b", 5, "6 spaces", "- b"},
		{"    then:\n      - a\n      Shows b", 5, "dash", "- Shows b"},
		{"    then:\n      - a\n      -b", 5, "space", "- b"},
		{"    description: a\n    priority:P1", 4, "space", "priority: P1"},
		{"  -\u00a0id: B\n    priority: P1", 3, "space", "- id: B"},
		{"    steps: \u00a0\n      - action: a", 3, "no-break", "steps:"},
		{"  - id:B\n\n    priority: P1", 3, "space", "- id: B"},
		{"  - id:\u00a0B\n    priority: P1", 3, "ordinary space", "- id: B"},
		{"    description: a\n    priority：P1", 4, "plain colon", "priority: P1"},
		{"    description: a\n    then\n      - b", 4, "no colon", "then:"},
		{"```", 3, "code fence", ""},
		{"    description: a\n    priority P1", 4, "no colon", "priority: P1"},
		{"    description: a\x1b[0m", 3, "U+001B", ""},
		{"    description: |\n      a\n<<<<<<< HEAD\n      b\n||||||| base\n=======\n      c\n>>>>>>> topic", 5, "merge conflict", ""},
		{strings.Repeat("    # note\n", 60) + "    then:\n      - a\n    - b", 65, "6 spaces", "- b"},
	}
	for _, row := range rows {
		set := load(t, input("MM/a.yaml", caseStart+row.text+caseEnd))
		if len(set.Problems) != 1 || len(set.Cases) != 0 || len(set.LeftOut) != 1 || !set.LeftOut[0].WholeFile {
			t.Errorf("%q: want one error and the file left out, got %v", row.text, set.Problems)
			continue
		}
		p, ending := set.Problems[0], "."
		if row.fixed != "" {
			ending = ": " + row.fixed
		}
		if p.Kind != "syntax" || p.Line != row.line || !strings.Contains(p.Message, row.cause) || !strings.HasSuffix(p.Message, ending) {
			t.Errorf("%q: got %v, want line %d, %q and %q", row.text, p, row.line, row.cause, ending)
		}
		if want := strings.Split(caseStart+row.text, "\n")[row.line-1]; p.Excerpt != want {
			t.Errorf("excerpt = %q, want %q", p.Excerpt, want)
		}
	}
}

func TestProseAboveTheCasesIsTheLineReported(t *testing.T) {
	set := load(t, input("MM/a.yaml", "Here are the cases.\n\n"+caseStart))
	if got := listProblems(set); got != "syntax@1" || !strings.HasSuffix(set.Problems[0].Message, ": # Here are the cases.") {
		t.Errorf("got %v", set.Problems)
	}
}

func TestNestingIsRefusedWhereItPassesTheLimit(t *testing.T) {
	var text strings.Builder
	for level := range 200 {
		text.WriteString(strings.Repeat(" ", level) + "key:\n")
	}
	if got := listProblems(load(t, input("MM/a.yaml", text.String()))); got != "over-limit@65" {
		t.Errorf("got %s", got)
	}
}

func TestAllProblemsOfABrokenFileComeInOneRun(t *testing.T) {
	set := load(t, input("MM/a.yaml", caseStart+`    description: Rent: monthly
	priority: P0
    given: [Order #4]
    when:
      - "OK" is tapped
     - Waits
      - @kim replies
<<<<<<< HEAD
    then: [a]
=======
    then: [b]
>>>>>>> topic
    lastUpdated: 03/04/2025
`))
	want := "syntax@3 syntax@4 syntax@5 syntax@7 syntax@8 syntax@9 syntax@10 bad-date@15"
	if got := listProblems(set); got != want {
		t.Errorf("got %s, want %s: %v", got, want, set.Problems)
	}
}
