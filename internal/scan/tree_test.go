package scan

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"ctc-mcp/internal/repo"
)

func TestATreeLeavesItsFindingsUnchanged(t *testing.T) {
	scanAll := func() []*Findings {
		s := NewScanner(Options{Excerpts: true})
		return []*Findings{
			s.Scan("A.swift", []byte(expand("@Suite(.disabled()) struct S {}\nextension S { §A@Test func a() { x() } }\nstruct P { §Bfunc testB() { x() } }"))),
			s.Scan("src/commonTest/B.kt", []byte(expand("class B { §C@Test fun c() { x() } §Dfun d() {} }"))),
			s.Scan("src/jsTest/C.kt", []byte(expand("class C { §E@Test fun e() { x() } }"))),
		}
	}
	files := scanAll()
	first := NewTree(repo.Root{}, Options{}, files, files)
	want := outline(first)
	first.Disable(func(*Test) string { return "of the test" })
	first.Inherited()
	if !reflect.DeepEqual(files, scanAll()) {
		t.Error("the findings changed")
	}
	if got := outline(NewTree(repo.Root{}, Options{}, files, files)); got != want || strings.Contains(outline(first), "active") {
		t.Errorf("the second tree has %s, want %s; the disabled one has %s", got, want, outline(first))
	}
}

func TestSizeGrowsWithWhatIsKept(t *testing.T) {
	text := []byte("class A { @Test fun a() { " + strings.Repeat("x(); ", 1000) + "} }")
	plain, withBodies := NewScanner(Options{}).Scan("A.kt", text).Size(), NewScanner(Options{Bodies: true}).Scan("A.kt", text).Size()
	if plain < 200 || plain > 2000 || withBodies < plain+5000 {
		t.Errorf("%d bytes, and %d with bodies", plain, withBodies)
	}
}

func TestEndLineComesWithTheExcerpt(t *testing.T) {
	text := []byte(expand("class A {\n§A@Test fun a() {\nx()\n}\n}"))
	plain, full := File("A.kt", text, Options{}).Links[0], File("A.kt", text, Options{Excerpts: true}).Links[0]
	if plain.EndLine != 0 || plain.Owner.EndLine != 5 || full.EndLine != 5 {
		t.Errorf("end lines: link %d, test %d, link with an excerpt %d", plain.EndLine, plain.Owner.EndLine, full.EndLine)
	}
}

func TestSwiftOverloadsDifferByLabel(t *testing.T) {
	var got []string
	for _, test := range File("A.swift", []byte(`struct S {
		@Test func f() {}
		@Test(arguments: a) func f(_ n: Int) {}
		@Test(arguments: a, b) func f(from: Dictionary<String, Int>, to end: (a: Int, b: Int)) {} }`), Options{}).Tests {
		got = append(got, test.Labels)
	}
	if want := []string{"", "_:", "from:to:"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMarkerLinesInAnyLanguage(t *testing.T) {
	var got []string
	for _, line := range MarkerLines([]byte(`# @TestCaseId("A")
  // @TestCaseId: B-1, C-1
test('x', () { /* @TestCaseId("D") */
@TestCaseId("E")
// Write @TestCaseId("no") above it.
print('// @TestCaseId("no")')
// @TestCaseIds("no")`), nil) {
		got = append(got, fmt.Sprint(line.Line, line.IDs))
	}
	if want := "1 [A]; 2 [B-1 C-1]; 3 [D]; 4 [E]"; strings.Join(got, "; ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}
