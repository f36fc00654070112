package marker

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

func TestLinkMarksTests(t *testing.T) {
	marker := func(indent string) string {
		return "// @TestCaseId(\"A\")\n" + indent
	}
	for name, c := range map[string]struct {
		file, text string
		line       int
		test       string
	}{
		"above annotations": {"A.kt", "class A {\n  /** Doc. */\n  «" + marker("  ") + "»@Ignore\n  @Test\n  fun `a b`() {}\n}", 5, "a b"},
		"moved":             {"A.kt", "class A {\n\t«" + marker("\t") + "»@Test fun a() {}\n}", 40, "a"},
		"shared line":       {"A.kt", "class A { «\n" + marker("") + "»@Test fun a() {} }", 1, "a"},
		"another id":        {"A.kt", "«" + marker("") + "»@TestCaseId(\"B\")\n@Test fun a() {}", 2, "a"},
		"has the id":        {"A.kt", "// @TestCaseId(\"a\")\n@Test fun a() {}", 2, "a"},
		"same name":         {"A.kt", "class A { @Test fun a() {} }\nclass B {\n«" + marker("") + "»@Test fun a() {} }", 3, "a"},
		"leaf":              {"A.kt", "class A : StringSpec({\n  «" + marker("  ") + "»\"it works\" { x() }\n})", 2, "it works"},
		"base elsewhere":    {"A.java", "class A extends Base {\n  «" + marker("  ") + "»public void testA() {}\n}", 2, "testA"},
		"swift":             {"A.swift", "class A: XCTestCase {\n  «" + marker("  ") + "»@MainActor func testA() {}\n}", 2, "testA"},
		"objective-c":       {"A.m", "@implementation ATests\n«" + marker("") + "»- (void)testA {}\n@end", 2, "testA"},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := beforeAndAfter(c.text)
			root := project(t, map[string]string{c.file: before, "lib/Base.java": "class Base extends TestCase {}"})
			request := Request{c.file, c.line, c.test, "A", ""}
			apply(t, testenv.Must(Link(root, scanFor(t), []Request{request, request})))
			expectFile(t, root, c.file, after)
			if again := testenv.Must(Link(root, scanFor(t), []Request{request})); len(again) > 0 {
				t.Errorf("a second run changes\n%s", again[0].Diff("ATest.kt"))
			}
		})
	}
}

func TestLinkUsesTheRootsFirstMarkerAndKeepsAnyIDText(t *testing.T) {
	const id = `a "b" \u00 */ $c`
	root := project(t, map[string]string{".ctc.json": `{"markers": ["TestId", "AllureId"]}`, "A.kt": "@Test fun a() {}\r\n"})
	apply(t, testenv.Must(Link(root, scanFor(t), []Request{{"A.kt", 1, "a", id, ""}, {"./A.kt", 1, "a", "B", ""}})))
	expectFile(t, root, "A.kt", `// @TestId("a \"b\" \\u00 */ $c")`+"\r\n// @TestId(\"B\")\r\n@Test fun a() {}\r\n")
	if links := scanned(t, root).Links; links[0].ID != id {
		t.Errorf("it reads back as %q", links[0].ID)
	}
}

func TestLinkRefusesAllIfOneRequestCannotBeMet(t *testing.T) {
	root := project(t, map[string]string{
		"A.kt":     "@Test fun a() {}\nclass B { @Test fun twin() {} }\nclass C { @Test fun twin() {} }\nfun helper() {}",
		"Old.kt":   "@Test\n// fun old() {\nfun a() {}",
		"Latin.kt": "// caf\xe9\n@Test fun a() {}",
		"notes.md": "",
	})
	elsewhere := t.TempDir()
	testenv.WriteFiles(t, elsewhere, map[string]string{"A.kt": "@Test fun a() {}"})
	if err := os.Symlink(elsewhere, root.Abs("out")); err != nil {
		t.Skip("needs symbolic links")
	}
	for _, c := range []struct {
		request Request
		want    string
	}{
		{Request{"A.kt", 1, "gone", "A", ""}, `A.kt:1: the test "gone" is no longer there`},
		{Request{"A.kt", 4, "helper", "A", ""}, "no longer there"},
		{Request{"Gone.kt", 1, "a", "A", ""}, "no longer there"},
		{Request{"A.kt", 9, "twin", "A", ""}, `2 tests are named "twin"`},
		{Request{"../A.kt", 1, "a", "A", ""}, "not a path inside the root"},
		{Request{filepath.Join(elsewhere, "A.kt"), 1, "a", "A", ""}, "not a path inside the root"},
		{Request{"out/A.kt", 1, "a", "A", ""}, "not a path inside the root"},
		{Request{"notes.md", 1, "a", "A", ""}, "not a Kotlin"},
		{Request{"A.kt", 1, "a", "A\nfun x()", ""}, "cannot be written in a marker"},
		{Request{"Old.kt", 3, "a", "A", ""}, "would not be read as meant"},
		{Request{"Latin.kt", 2, "a", "試験", ""}, "save the file as UTF-8"},
	} {
		edits, err := Link(root, scanFor(t), []Request{{"A.kt", 1, "a", "B", ""}, c.request})
		if edits != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gives %d edits and %v", c.request, len(edits), err)
		}
	}
}

func TestLinkTellsNamesakesApartByWhatIsAroundThem(t *testing.T) {
	before, after := beforeAndAfter("class S : DescribeSpec({\n describe(\"online\") {\n  it(\"sends\") { x() }\n }\n" +
		" describe(\"offline\") {\n  «// @Case(\"A\")\n  »it(\"sends\") { x() }\n }\n})")
	root := project(t, map[string]string{"A.kt": before})
	if _, err := Link(root, scanFor(t), []Request{{"A.kt", 3, "sends", "A", "S > roaming"}}); err == nil || !strings.Contains(err.Error(), "no longer there") {
		t.Errorf("a namesake on the line of a deleted test gives %v", err)
	}
	apply(t, testenv.Must(Link(root, scanFor(t, "Case"), []Request{{"A.kt", 3, "sends", "A", "S > offline"}})))
	expectFile(t, root, "A.kt", after)
}

func TestDiffOfManyEditsShowsOnlyAddedLines(t *testing.T) {
	const tests = 400
	var source strings.Builder
	var requests []Request
	for i := range tests {
		fmt.Fprintf(&source, "  @Test\r\n  fun t%d() {\r\n    é()\r\n  }\r\n", i)
		requests = append(requests, Request{File: "A.kt", Test: fmt.Sprint("t", i), ID: "A"})
	}
	root := project(t, map[string]string{"A.kt": source.String()})
	expectAdded := func(edits []Edit, lines string) {
		t.Helper()
		if diff := edits[0].Diff("A.kt"); strings.Count(diff, lines) != tests || strings.Contains(diff, "\n-") {
			t.Errorf("the diff starts\n%.300s", diff)
		}
		apply(t, edits)
	}
	expectAdded(testenv.Must(Link(root, scanFor(t), requests)), "\n+  // @TestCaseId(\"A\")\n   @Test\n")
	expectAdded(testenv.Must(Pin(scanned(t, root), revisionOf, all)).Edits, "\n+  // @SpecRevision(\"aaaaaaaa\")\n   @Test\n")
}
