package scan

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ctc-mcp/internal/textfile"
)

var fileNames = []string{"A.kt", "A.java", "A.swift", "A.m"}

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// checkInvariants holds for any bytes at all.
func checkInvariants(t interface{ Fatalf(string, ...any) }, file string, data []byte) {
	tree := File(file, data, Options{Excerpts: true, Bodies: true})
	text, _ := textfile.Decode(data)
	lines := strings.Split(string(textfile.UnixLines(text)), "\n")
	for _, l := range tree.Links {
		if !strings.Contains(lines[l.Line-1], "@") && !strings.Contains(lines[l.Line-1], DefaultMarker) || strings.TrimSpace(l.ID) == "" {
			t.Fatalf("%+v is not on a marker", l)
		}
		if (l.Owner == nil) != (l.State == Detached) || l.Owner != nil && !slices.Contains(tree.Tests, l.Owner) {
			t.Fatalf("%+v has the wrong owner", l)
		}
	}
	if !slices.IsSortedFunc(tree.Tests, func(a, b *Test) int { return a.Offset - b.Offset }) {
		t.Fatalf("the tests are out of order")
	}
	for _, site := range Sites(file, text, nil) {
		if site.Start >= site.LineEnd || site.LineEnd > len(text) || site.PinStart > site.PinEnd || site.PinEnd > len(text) {
			t.Fatalf("%+v is not in the text", site)
		}
	}
	IDsInLine(lines[0], nil)
}

func FuzzFile(f *testing.F) {
	for _, seed := range []string{
		"abstract class C : D(), E { @Before fun b() { assumeTrue(false) } inner class I { §A@Own private fun a() { §B@Test fun c() = x } } }\n@Test annotation class Own typealias F = C",
		"class S : FunSpec({ §Aw(\"a\") { §BwithData<A>(1) { \"c\".d(1) { } } } itBehavesLike(\"e\") beforeEach { throw XCTSkip() } })",
		"/**\n * a\n *\n *     @TestCaseId(\"A\")\n * ´´´\n */\n/// <pre>\n///\n@Ids(TestCaseId(a = \"A\", b = 1)) @Test @interface A {}",
	} {
		f.Add([]byte(expand(seed)))
	}
	samples := os.DirFS("../workspace/testdata/chat")
	err := fs.WalkDir(samples, ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(samples, name); err == nil && languageOf(name) != notSource {
			f.Add(data)
		}
		return nil
	})
	if err != nil {
		f.Fatal(err)
	}
	f.Add([]byte(expand(strings.Join(fragments, " "))))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range fileNames {
			checkInvariants(t, file, data)
		}
	})
}

var fragments = strings.Split(`§A|@TestCaseId|("A")|// @SpecRevision|// @TestCaseId: |@Test |@Ignore |@[|@|class T |: FunSpec(|: XCTestCase |extends TestCase |object |extension T |`+
	`fun |func |public void |- (void)|@implementation T |testA|()|it("a") |"a" |.config|.|:|,|;|=|-|<|>|{|}|(|)|[|]|"|"""|'|´|#|$|${|\(|\|/|//|/*|*/|#if false|#else|`+
	"\n|\n  |\r| |fail|return |import |private |where |in |é", "|")

func TestAnyJumbleOfFragmentsKeepsTheInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(fragments), 8, 60).Draw(t, "fragments"), "")
			checkInvariants(t, rapid.SampledFrom(fileNames).Draw(t, "file"), []byte(expand(text)))
		}
	})
}

func TestGeneratedTestsReadBack(t *testing.T) {
	dialects := []struct{ file, class, test, off, fail string }{
		{"A.kt", "class T {", "@Test fun %s()", "@Ignore @Test fun %s()", "TODO()"},
		{"A.kt", "class T : FunSpec() { init {", `test("%s")`, `xtest("%s")`, `fail("x")`},
		{"A.java", "class T {", "@Test void %s()", "@Test(enabled = false) void %s()", `fail("x");`},
		{"A.swift", "struct T {", "@Test func %s()", "@Test(.disabled()) func %s()", `Issue.record("x")`},
	}
	rapid.Check(t, func(t *rapid.T) {
		dialect := rapid.SampledFrom(dialects).Draw(t, "dialect")
		gap := rapid.SampledFrom([]string{" ", "\n", "\r\n\t", ` /* } " */ `, " // { it's\n", "\n/** See @TestCaseId(\"Z\"). */\n"})
		inert := rapid.StringOf(rapid.RuneFrom([]rune(`{}()/*'"\$@#é `)))
		text, want := dialect.class, []string{}
		for i := range rapid.IntRange(0, 8).Draw(t, "tests") {
			name, id := fmt.Sprint("t", i), fmt.Sprint("ID", inert.Draw(t, "id"), i)
			state := rapid.SampledFrom([]State{Active, Disabled, Placeholder, Detached}).Draw(t, "state")
			head, body := dialect.test, fmt.Sprintf("x(%q);", strings.ReplaceAll(inert.Draw(t, "string"), "$", ""))
			switch state {
			case Disabled:
				head = dialect.off
			case Placeholder:
				body = rapid.SampledFrom([]string{"", dialect.fail}).Draw(t, "body")
			}
			test := fmt.Sprintf(head, name) + " {" + gap.Draw(t, "gap") + body + gap.Draw(t, "gap") + "}"
			if state == Detached {
				test, name = "// "+fmt.Sprintf(head, name)+" { x(); }", ""
			}
			text += fmt.Sprintf("\n// @TestCaseId(%q)\n%s%s\n", id, gap.Draw(t, "gap"), test)
			want = append(want, strings.TrimSpace(fmt.Sprint(id, " ", state, " ", name)))
		}
		text += strings.Repeat("}", strings.Count(dialect.class, "{"))
		if got := outline(File(dialect.file, []byte(text), Options{})); got != strings.Join(want, "; ") {
			t.Fatalf("got %s\nwant %s\n%s", got, want, text)
		}
	})
}
