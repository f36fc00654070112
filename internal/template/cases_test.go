package template

import (
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// hostile holds text that means something to a compiler, a file system, a template or the scanner.
var hostile = []string{
	`say "hi"`, `"""`, "`tick`", `C:\users\`, `\u000a`, "*/ x /*", "/*/", "$x ${y} $", `\(x) \#(y)`, "it's 'quoted'", "{{.ID}} %s", "} fun x() {",
	"a\nb\r\nc\rd", "a\u2028b\u2029c\u0085d\ve\ff", "nul\x00 esc\x1b[31m del\x7f\ttab", "\u202eevil\u2066 \u200f\ufeffx", "🎉 👨‍👩‍👧 ❤️ 1️⃣",
	"ユーザーがログインする", "Вход", "שלום עולם", "संदेश भेजें", "ผู้ใช้", "𝒳 𠮷", "İı ß ǅ ÿ ſ", "\u0301", "٣", "...", "_", "a.b;c[d]/<e>:f?*|%", "<#placeholder#>",
	"class", "init", "self", "Run", "wait", "toString", "fail", "paparazzi", "9 lives", "007",
	strings.Repeat("long words ", 46), strings.Repeat("x", 500), strings.Repeat("語", 500),
	`@TestCaseId("OTHER")`, "x\n@TestCaseId: OTHER", `// @SpecRevision("00000000")`, `* @TestCaseId OTHER`, "CTC-TODO X", "@Ignore", "#if false", "A, B)",
}

// hostileCases has each hostile text in every field at once, and a case with nothing but an id.
func hostileCases() []spec.Case {
	cases := []spec.Case{{ID: "BARE-1"}}
	for i, text := range hostile {
		texts := []string{text, text}
		cases = append(cases, spec.Case{
			ID: text, Feature: text, Team: text, Description: text, Given: texts, When: texts, Then: texts, Tags: texts, DesignURL: text,
		}, spec.Case{ID: fmt.Sprintf("PLAIN-%d", i), Description: text + " " + text})
	}
	for i := range cases {
		cases[i].Revision = spec.Revision(&cases[i])
	}
	return cases
}

// finish replaces the skeleton's last statement with an assertion that passes.
func finish(code string, p profile) string {
	assertion := "check(listOf(1).all { it > 0 })"
	switch {
	case p.framework == SwiftTesting:
		assertion = "#expect([1].count == 1)"
	case p.language().extension == ".swift":
		assertion = "XCTAssertEqual([1].count, 1)"
	}
	lines := strings.Split(code, "\n")
	for i, line := range slices.Backward(lines) {
		if strings.Contains(line, scan.UnfinishedTag) {
			lines[i] = assertion
			break
		}
	}
	return strings.Join(lines, "\n")
}

func wantOneLink(t fataler, fileName, code string, c *spec.Case, p profile, state scan.State) scan.Link {
	t.Helper()
	tree := scan.File(fileName, []byte(code), scan.Options{})
	if len(tree.Links) != 1 || len(tree.Tests) != 1 || len(tree.Problems) != 0 {
		t.Fatalf("links %+v, %d tests, problems %v in:\n%s", tree.Links, len(tree.Tests), tree.Problems, code)
	}
	link := tree.Links[0]
	if link.ID != c.ID || link.State != state || link.Platform != p.platform || strings.Join(link.Pins, ",") != c.Revision {
		t.Fatalf("got %+v, want %q, %s, pinned to %s, in:\n%s", link, c.ID, state, c.Revision, code)
	}
	return link
}
