package marker

import (
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

func TestLinkWritesAnAnnotationOnlyWhereItCompiles(t *testing.T) {
	const imported, plain = "import qa.TestCaseId\n", "class T {\n  %s@Test fun a() { go() }\n}\n"
	besides := func(marker string) string {
		return "class T {\n  " + marker + "\n  @Test fun b() { go() }\n  %s@Test fun a() { go() }\n}\n"
	}
	for name, tc := range map[string]struct {
		file, source string
		ids          []string
		want         string
	}{
		"imported":           {"T.kt", imported + plain, []string{"A"}, `@TestCaseId("A")`},
		"not imported":       {"T.kt", "// import qa.TestCaseId\n" + plain, []string{"A"}, `// @TestCaseId("A")`},
		"alias":              {"T.kt", "import qa.TestCaseId as Case\n" + plain, []string{"A"}, `@Case("A")`},
		"Java":               {"T.java", "import qa.TestCaseId;\nclass T {\n  %s@Test void a() { go(); }\n}\n", []string{"A"}, `@TestCaseId("A")`},
		"two ids":            {"T.kt", imported + plain, []string{"A", "B"}, "@TestCaseId(\"A\")\n  // @TestCaseId(\"B\")"},
		"marked":             {"T.kt", imported + "class T {\n  %s@TestCaseId(\"B\") @Test fun a() { go() }\n}\n", []string{"A"}, `// @TestCaseId("A")`},
		"used plainly":       {"T.kt", imported + besides(`@TestCaseId("B")`), []string{"A"}, `@TestCaseId("A")`},
		"used with an array": {"T.kt", imported + besides(`@TestCaseId(["B"])`), []string{"A"}, `// @TestCaseId("A")`},
		"used with a name":   {"T.kt", imported + besides(`@TestCaseId(id = "B")`), []string{"A"}, `// @TestCaseId("A")`},
		"used with more": {
			"T.kt", imported + besides("// @TestCaseId(\"C\")\n  @TestCaseId(\"B\", team = QA)"), []string{"A"}, `// @TestCaseId("A")`,
		},
		"Kotest": {
			"T.kt", imported + "import io.kotest.core.spec.style.FunSpec\nclass T : FunSpec({\n  %stest(\"a\") { go() }\n})\n",
			[]string{"A"}, `// @TestCaseId("A")`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			root := project(t, map[string]string{tc.file: strings.Replace(tc.source, "%s", "", 1)})
			var requests []Request
			for _, id := range tc.ids {
				requests = append(requests, Request{File: tc.file, Test: "a", ID: id})
			}
			apply(t, testenv.Must(Link(root, scanFor(t), requests)))
			expectFile(t, root, tc.file, strings.Replace(tc.source, "%s", tc.want+"\n  ", 1))
		})
	}
}
