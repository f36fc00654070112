package scan

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"ctc-mcp/internal/testenv"
)

// sample is a source file, and what it gives: "id state test" for each link, then "line kind" for each problem
// other than a detached link's.
type sample struct{ name, text, want string }

func outline(tree *Tree) string {
	var parts []string
	for _, l := range tree.Links {
		parts = append(parts, strings.TrimSpace(fmt.Sprintf("%s %s %s", l.ID, l.State, l.Test)))
		if l.Pins != nil {
			parts[len(parts)-1] += fmt.Sprint(" ", l.Pins)
		}
	}
	for _, p := range tree.Problems {
		if p.Kind != KindDetached {
			parts = append(parts, fmt.Sprint(p.Line, " ", p.Kind))
		}
	}
	return strings.Join(parts, "; ")
}

// expand writes §A as a comment marker for A on a line of its own, and ´ as a backtick.
func expand(text string) string {
	parts := strings.Split(strings.NewReplacer("´", "`", "} §", "}\n§", "}) §", "})\n§").Replace(text), "§")
	for i, part := range parts[1:] {
		parts[i+1] = `// @TestCaseId("` + part[:1] + "\")\n" + part[1:]
	}
	return strings.Join(parts, "")
}

func check(t *testing.T, file string, samples []sample) {
	t.Helper()
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
				text := strings.ReplaceAll(expand(s.text), "\n", lineEnd)
				if got := outline(File(file, []byte(text), Options{})); got != s.want {
					t.Fatalf("with line end %q\n got %s\nwant %s\n%s", lineEnd, got, s.want, expand(s.text))
				}
			}
		})
	}
}

func TestWhatIsKnownOfEachTest(t *testing.T) {
	for file, c := range map[string]struct {
		text string
		want []string
	}{
		"A.kt": {`package com.example.´in´
			@DisplayName("Outer things") class Outer {
			  @Test @DisplayName("says \"hi\"")
			  fun a() { x() }
			  @Nested inner class Inner { @ParameterizedTest fun b(n: Int) { x() } }
			  companion object { @Test fun c() { x() } }
			  fun helper() { expect("x") { y() } }
			}
			class S : DescribeSpec({ describe("one") { context("two") { it("three") { x() } } } })`, []string{
			`4 com.example.in Outer(Outer things) [] a(says "hi")`,
			`5 com.example.in Outer.Inner() [] b() generated`,
			`6 com.example.in Outer.Companion() [] c()`,
			`9 com.example.in S() [one two] three() leaf`,
		}},
		"A.java": {`package a.b; class A { @DisplayName(value = "Nice") @Test(dataProvider = "d") <T> void a(T t) { x(); } }`, []string{
			`1 a.b A() [] a(Nice) generated`,
		}},
		"A.swift": {`@Suite("All") struct A { @Test("Nice", arguments: [1]) func a(n: Int) { x() } }
			extension A.B { @Test func b() { x() } }
			class Client: SomeProtocol { func testConnection() { x() } }
			class C: XCTestCase { func testC() { x() } }`, []string{
			`1  A(All) [] a(Nice) generated swift-testing`,
			`2  A.B() [] b() swift-testing`,
			`3  Client() [] testConnection()`,
			`4  C() [] testC()`,
		}},
		"App.swift": {`class Client: SomeProtocol { func testConnection() { x() } }`, nil},
	} {
		var got []string
		for _, test := range File(file, []byte(expand(c.text)), Options{}).Tests {
			row := fmt.Sprintf("%d %s %s(%s) %v %s(%s)", test.Line, test.Package, test.Class, test.ClassDisplayName, test.Containers, test.Name, test.DisplayName)
			for i, set := range []bool{test.Generated, test.Leaf, test.SwiftTesting} {
				if set {
					row += []string{" generated", " leaf", " swift-testing"}[i]
				}
			}
			got = append(got, row)
		}
		testenv.WantRows(t, got, c.want)
	}
}

func TestExcerptsAndBodies(t *testing.T) {
	text := expand("class A {\n  val v = state.value\n§A  @Test\n  fun a() {\n    x()\n  }\n  @Test fun b() = run { /* why */ y() }\n  val z = 1\n}")
	tree := File("A.kt", []byte(text), Options{Excerpts: true, Bodies: true})
	testenv.WantRows(t, []string{tree.Links[0].Excerpt, tree.Tests[0].Body, tree.Tests[1].Body},
		[]string{"@Test\nfun a() {\n  x()\n}", "", "@Test fun b() = run { /* why */ y() }"})
	if tree.Links[0].Owner != tree.Tests[0] || !tree.Tests[0].Linked || tree.Tests[1].Linked {
		t.Errorf("the link's owner is %+v", tree.Links[0].Owner)
	}
}

func TestDetachedProblemSaysWhy(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"A.kt", "§A// fun a() {\n@Test fun b() {}", "commented out"},
		{"A.kt", "§A fun a() {}", "has no @Test"},
		{"A.kt", "class A { §A fun testA() {} }", "JUnit 3"},
		{"A.kt", "§A @get:Rule val a = 1", "a property"},
		{"A.kt", "§A @RunWith(X::class) class A", "a type"},
		{"A.kt", `class A : FunSpec({ §A context("c") { test("t") {} } })`, "a group of tests"},
		{"A.kt", "class A { §A }", "no test follows"},
		{"A.swift", "class A: XCTestCase { §A private func testA() {} }", "not private"},
		{"A.swift", "struct A { §A func testA() {} }", "no subclass of XCTestCase"},
	} {
		problems := File(c.file, []byte(expand(c.text)), Options{}).Problems
		if len(problems) != 1 || problems[0].ID != "A" || !strings.Contains(problems[0].Message, c.want) || !strings.Contains(problems[0].Excerpt, "@TestCaseId") {
			t.Errorf("%s gives %+v", c.text, problems)
		}
	}
}

func TestByteClasses(t *testing.T) {
	for c := range 256 {
		want := byte('.')
		switch {
		case c == '\n':
			want = newlineByte
		case c <= ' ':
			want = blankByte
		case c > unicode.MaxASCII || strings.ContainsRune("\"'`#$/", rune(c)):
			want = specialByte
		case c == '_' || unicode.IsLetter(rune(c)) || unicode.IsDigit(rune(c)):
			want = wordByte
		}
		if byteClasses[c] != want {
			t.Errorf("%q has the class %q, want %q", rune(c), byteClasses[c], want)
		}
	}
}
