package scan

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/repo"
)

func findingsOf(files map[string]string) []*Findings {
	var all []*Findings
	s := NewScanner(Options{})
	for _, file := range slices.Sorted(maps.Keys(files)) {
		if found := s.Scan(file, []byte(expand(files[file]))); found != nil {
			all = append(all, found)
		}
	}
	return all
}

func treeOf(root repo.Root, files map[string]string) *Tree {
	all := findingsOf(files)
	return NewTree(root, Options{}, all, all)
}

var wholeRoot = repo.Root{Dir: "/app"}

// wantReason checks the link of the marker A: active with no reason, or else disabled with this one.
func wantReason(t *testing.T, tree *Tree, reason string) {
	t.Helper()
	i := slices.IndexFunc(tree.Links, func(l Link) bool { return l.ID == "A" })
	if i < 0 {
		t.Fatalf("no link: %s", outline(tree))
	}
	state := Disabled
	if reason == "" {
		state = Active
	}
	if link := tree.Links[i]; link.State != state || link.Reason != reason {
		t.Errorf("got %s (%s), want %s (%s)", link.State, link.Reason, state, reason)
	}
}

func TestABodyThatAlwaysSkips(t *testing.T) {
	for file, c := range map[string]struct {
		asTest, asSetUp string
		skips, runs     []string
	}{
		"T.swift": {
			"class T: XCTestCase { §Afunc testA() throws {\n%\ny() } }",
			"class T: XCTestCase { §Afunc testA() { y() }\noverride func setUpWithError() throws {\n%\n} }",
			[]string{
				`throw XCTSkip("off")`, `try XCTSkipIf(true, "off")`, "try XCTSkipUnless(false)", "let a = b()\nthrow XCTSkip()",
				"x(); try XCTSkipIf(true)", "#if true\nthrow XCTSkip()\n#endif", "#if false\nreturn\n#else\nthrow XCTSkip()\n#endif",
			},
			[]string{
				"try XCTSkipIf(false)", "try XCTSkipUnless(true)", "try? XCTSkipIf(true)", "try XCTSkipIf(true && slow)", "try XCTSkipIf(a == true)",
				"if a { throw XCTSkip() }", "guard a else {\nthrow XCTSkip()\n}", "if a { return }\nthrow XCTSkip()", "try XCTSkipIf(f(true))",
				"#if !targetEnvironment(simulator)\nthrow XCTSkip()\n#endif", "#if DEBUG\nx()\n#else\nthrow XCTSkip()\n#endif",
				"#if false\nthrow XCTSkip()\n#endif", "do {\nthrow XCTSkip()\n} catch {}", "// throw XCTSkip()",
			},
		},
		"T.m": {
			"@interface T : XCTestCase\n@end\n@implementation T\n§A- (void)testA {\n%\ny(); }\n@end",
			"@interface T : XCTestCase\n@end\n@implementation T\n- (BOOL)setUpWithError:(NSError **)e {\n%\nreturn YES; }\n§A- (void)testA { y(); }\n@end",
			[]string{`XCTSkip(@"off");`, "XCTSkipIf(YES);", `x(); XCTSkipUnless(NO, @"off");`},
			[]string{"XCTSkipIf(NO);", "if (a)\nXCTSkip();", "if (a) x();\nelse\nXCTSkip();", "#ifdef A\nXCTSkip();\n#endif"},
		},
		"T.kt": {
			"class T { §A@Test fun a() = runTest {\n%\ny() } }",
			"class T { §A@Test fun a() { y() }\n@Before fun before() {\n%\n} }",
			[]string{
				"assumeTrue(false)", `Assume.assumeTrue("off", false)`, `org.junit.jupiter.api.Assumptions.assumeFalse(true, "off")`,
				`Assumptions.abort<Unit>("off")`, `throw AssumptionViolatedException("off")`, "val a = b()\nassumeTrue(false)",
			},
			[]string{
				"assumeTrue(true)", "assumeFalse(false)", `assumeTrue(on("a", false))`, "if (a) assumeTrue(false)", "if (a)\nassumeTrue(false)",
				"if (a) x() else\nassumeTrue(false)", "a ?:\nthrow SkipException()", "a ?: return\nassumeTrue(false)", "mine.assumeTrue(false)",
				"a.let {\nassumeTrue(false)\n}", "val f =\nassumeTrue(false)", "assumeTrue(false == a)", "job.abort()",
			},
		},
		"T.java": {
			"class T { §A@Test public void a() {\n%\ny(); } }",
			"class T { @BeforeAll static void before() {\n%\n} §A@Test void a() { y(); } }",
			[]string{"assumeTrue(false);", `throw new SkipException("off");`, "throw new TestAbortedException();"},
			[]string{"while (a)\nassumeTrue(false);", "throw new IllegalStateException();"},
		},
	} {
		for shape, reason := range map[string]string{c.asTest: reasonSkipsItself, c.asSetUp: reasonSetUpSkips} {
			for _, code := range slices.Concat(c.skips, c.runs) {
				t.Run(file+" "+reason+" "+code, func(t *testing.T) {
					tree := treeOf(wholeRoot, map[string]string{file: strings.Replace(shape, "%", code, 1)})
					if slices.Contains(c.runs, code) {
						wantReason(t, tree, "")
					} else if wantReason(t, tree, reason); !tree.Tests[0].SkipsWhenRun {
						t.Error("SkipsWhenRun is not set")
					}
				})
			}
		}
	}
}

func TestClassesWhoseTestsNeverRun(t *testing.T) {
	const (
		jupiter      = "import org.junit.jupiter.api.Test\n"
		kotlinTest   = "§A@Test fun a() { x() }\n"
		javaTest     = "§A@Test void a() { x(); }\n"
		swiftTest    = "§Afunc testA() { x() }\n"
		swiftSkips   = "override func setUpWithError() throws { throw XCTSkip() }\n"
		kotlinSkips  = "@Before open fun setUp() { assumeTrue(false) }\n"
		contract     = "abstract class C { " + kotlinTest + "}\n"
		skippingBase = "class B: XCTestCase { " + swiftSkips + "}\n"
	)
	for _, c := range []struct{ name, ext, text, other, want string }{
		{"inherited set-up", ".swift", "class T: B { " + swiftTest + "}", skippingBase, reasonSetUpSkips},
		{"set-up replaced", ".swift", "class T: B { override func setUpWithError() throws { y() } " + swiftTest + "}", skippingBase, ""},
		{"set-up calls super", ".swift", "class T: B { override func setUpWithError() throws { try super.setUpWithError() } " + swiftTest + "}", skippingBase, reasonSetUpSkips},
		{"super's error is dropped", ".swift", "class T: B { override func setUpWithError() throws { try? super.setUpWithError() } " + swiftTest + "}", skippingBase, ""},
		{"test in an extension", ".swift", "extension B { " + swiftTest + "}", skippingBase, reasonSetUpSkips},
		{"a subclass runs it", ".swift", "class T: XCTestCase { " + swiftSkips + swiftTest + "}", "class S: T { override func setUpWithError() throws {} }", ""},
		{"the subclass skips too", ".swift", "class T: XCTestCase { " + swiftSkips + swiftTest + "}", "class S: T {}", reasonSetUpSkips},
		{"set-up under #if", ".swift", "class T: XCTestCase {\n#if CI\n" + swiftSkips + "#endif\n" + swiftTest + "}", "", ""},
		{"all under #if", ".swift", "#if os(iOS)\nclass T: XCTestCase {\n" + swiftSkips + swiftTest + "}\n#endif", "", reasonSetUpSkips},
		{"another class's set-up", ".swift", skippingBase + "class T: XCTestCase { " + swiftTest + "}", "", ""},
		{"Quick's beforeEach", ".swift", "class S: QuickSpec { func spec() { describe(\"d\") { §Ait(\"a\") { x() }\nbeforeEach { throw XCTSkip() } } } }", "", reasonSetUpSkips},
		{"beforeEach in a branch", ".swift", "class S: QuickSpec { func spec() { describe(\"d\") { if a { beforeEach { throw XCTSkip() } } §Ait(\"a\") { x() } } } }", "", ""},
		{"another group's beforeEach", ".swift", "class S: QuickSpec { func spec() { describe(\"d\") { §Ait(\"a\") { x() }\ncontext(\"c\") { beforeEach { throw XCTSkip() } } } } }", "", ""},

		{"inherited @Before", ".kt", "class T : B() { " + kotlinTest + "}", "open class B { " + kotlinSkips + "}", reasonSetUpSkips},
		{"@Before overridden", ".kt", "class T : B() { override fun setUp() {} " + kotlinTest + "}", "open class B { " + kotlinSkips + "}", ""},
		{"@BeforeClass", ".kt", "class T { companion object { @JvmStatic @BeforeClass fun b() { assumeTrue(false) } } " + kotlinTest + "}", "", reasonSetUpSkips},
		{"@Before under JUnit 5", ".kt", jupiter + "class T { " + kotlinSkips + kotlinTest + "}", "", ""},
		{"set-up of the outer class", ".kt", jupiter + "class T { @BeforeEach fun b() { assumeTrue(false) } @Nested inner class I { " + kotlinTest + "} }", "", reasonSetUpSkips},
		{"a static class has its own set-up", ".kt", "class T { " + kotlinSkips + "class I { " + kotlinTest + "} }", "", ""},
		{"a lambda that may not run", ".kt", "class T { §A@Test fun a() = onTablets { assumeTrue(false) } }", "", ""},

		{"private", ".kt", "class T { §A@Test private fun a() { x() } }", "", reasonPrivate},
		{"protected", ".java", "class T { §A@Test protected void a() { x(); } }", "", ""},
		{"private in Swift Testing", ".swift", "struct T { §A@Test private func a() { x() } }", "", ""},
		{"static", ".java", "class T { §A@Test static void a() { x(); } }", "", reasonStatic},
		{"static in TestNG", ".java", "import org.testng.annotations.*;\nclass T { §A@Test public static void a() { x(); } }", "", ""},
		{"private nested class", ".kt", jupiter + "class T { @Nested private inner class I { " + kotlinTest + "} }", "", reasonPrivateClass},
		{"private top-level class", ".kt", jupiter + "private class T { " + kotlinTest + "}", "", ""},

		{"no @Nested", ".kt", jupiter + "class T { inner class I { " + kotlinTest + "} }", "", reasonNotNested},
		{"no @Nested in Java", ".java", "import org.junit.jupiter.api.*;\nclass T { class I { " + javaTest + "} }", "", reasonNotNested},
		{"no @Nested further out", ".kt", jupiter + "class T { inner class O { @Nested inner class I { " + kotlinTest + "} } }", "", reasonNotNested},
		{"@Nested", ".kt", jupiter + "class T { @Nested inner class I { " + kotlinTest + "} }", "", ""},
		{"not inner", ".kt", jupiter + "class T { class I { " + kotlinTest + "} }", "", ""},
		{"static nested", ".java", "class T { static class I { " + javaTest + "} }", "", ""},
		{"a @Nested subclass", ".kt", jupiter + "class T { open inner class I { " + kotlinTest + "} @Nested inner class S : I() }", "", ""},
		{"a team's @Nested", ".kt", jupiter + "class T { @Group inner class I { " + kotlinTest + "} }", "@Nested annotation class Group", ""},
		{"a runner for inner classes", ".java", "@RunWith(Hierarchical.class) class T { class O { class I { " + javaTest + "} } }", "", ""},
		{"a runner that may be inherited", ".java", "class T extends B { class I { " + javaTest + "} }", "", ""},

		{"no subclass", ".kt", contract, "", reasonNoSubclass},
		{"only an abstract one", ".kt", contract, "abstract class D : C()", reasonNoSubclass},
		{"a subclass two steps down", ".kt", contract, "abstract class D : C()\nclass E : D()", ""},
		{"a subclass with an interface first", ".kt", contract, "class E : Closeable, a.b.C<Int>()", ""},
		{"an import alias", ".kt", contract, "import a.C as Other\nclass E : Other()", ""},
		{"a type alias", ".kt", contract, "typealias Other = C\nclass E : Other()", ""},
		{"the subclass always skips", ".kt", contract, "class E : C() { " + kotlinSkips + "}", reasonSetUpSkips},
		{"an interface", ".java", "interface C { §A@Test default void a() { x(); } }", "", reasonNoSubclass},
		{"an implemented interface", ".java", "interface C { §A@Test default void a() { x(); } }", "class E extends B implements D, C {}", ""},
		{"nested in an abstract class", ".kt", jupiter + "abstract class C { @Nested inner class I { " + kotlinTest + "} }", "", reasonNoSubclass},
		{"nested in an extended class", ".kt", jupiter + "abstract class C { @Nested inner class I { " + kotlinTest + "} }", "class E : C()", ""},
		{"enclosed in an abstract class", ".java", "abstract class C { static class I { " + javaTest + "} }", "", ""},
		{"an abstract spec", ".kt", "abstract class C : FunSpec({ §Atest(\"a\") { x() } })", "", reasonNoSubclass},
		{"a circle", ".kt", "abstract class C : D() { " + kotlinTest + "}", "abstract class D : C()", ""},

		{"a team's @Disabled", ".kt", "class T { @Flaky " + kotlinTest + "}", "@Disabled annotation class Flaky", reasonSwitchedOff},
		{"a team's @Disabled on a class", ".java", "@Flaky class T { " + javaTest + "}", "@Disabled public @interface Flaky {}", reasonGroupSwitchedOff},
		{"@Ignore is no meta-annotation", ".kt", "class T { @Flaky " + kotlinTest + "}", "@Ignore annotation class Flaky", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantReason(t, treeOf(wholeRoot, map[string]string{"test/T" + c.ext: c.text, "test/U" + c.ext: c.other}), c.want)
		})
	}
}

func TestASubclassMayBeInWhatWasNotScanned(t *testing.T) {
	files := map[string]string{"test/C.kt": "abstract class C { §A@Test fun a() { x() } }"}
	for _, root := range []repo.Root{
		{Dir: "/app", Partial: true}, {Dir: "/app", Settings: repo.Settings{Exclude: []string{"old"}}}, {Dir: "/app/src/test"},
	} {
		wantReason(t, treeOf(root, files), "")
	}
	files["test/D.kt"] = strings.Repeat("\x00", 100)
	wantReason(t, treeOf(wholeRoot, files), "")
}

func TestASubclassCountsThoughNothingInItSaysTest(t *testing.T) {
	wantReason(t, treeOf(wholeRoot, map[string]string{
		"src/it/kotlin/C.kt": "abstract class C { §A@Test fun a() { x() } }", "src/it/kotlin/StoreIT.kt": "class StoreIT : C()",
	}), "")
}

func TestOnlyAnInferenceCanBeOverruled(t *testing.T) {
	tree := File("T.kt", []byte("class T { @Ignore @Test private fun a() { x() } @Test private fun b() { x() } @Test private fun c() {} }"), Options{})
	for i, want := range []State{"", Active, Placeholder} {
		if test := tree.Tests[i]; test.State != Disabled || test.StateIfRun != want {
			t.Errorf("%s is %s, and %q if it ran; want disabled and %q", test.Name, test.State, test.StateIfRun, want)
		}
	}
}

func TestAPartialScanAsksForWhatItsTestsDependOn(t *testing.T) {
	for text, want := range map[string]bool{
		"class T { @Test fun a() { x() } }":       false,
		"class T : B() { @Test fun a() { x() } }": true,
		"class T { @Smoke fun a() { x() } }":      true,
	} {
		if got := NeedsOtherFiles(findingsOf(map[string]string{"test/T.kt": text})); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestASwitchOnAClassIsNotInherited(t *testing.T) {
	const test = " { §A@Test fun a() { y() } }"
	for _, c := range []struct{ base, subclass, reason string }{
		{"@Ignore open class Base" + test, "class Sub : Base()", ""},
		{"@Disabled abstract class Base" + test, "abstract class Middle : Base()\nclass Sub : Middle()", ""},
		{"@Ignore open class Base" + test, "class Other", reasonGroupSwitchedOff},
		{"@Ignore open class Base" + test, "@Ignore class Sub : Base()", reasonGroupSwitchedOff},
		{"@Ignore open class Base" + test, "open class Base\nclass Sub : Base()", reasonGroupSwitchedOff},
		{"@Disabled interface Base" + test, "class Sub : Base", reasonGroupSwitchedOff},
		{"import org.testng.annotations.*\n@Ignore open class Base" + test, "class Sub : Base()", reasonGroupSwitchedOff},
		{"abstract class Base" + test, "@Disabled class Sub : Base()", reasonSubclassesOff},
		{"abstract class Base" + test, "@Disabled class Sub : Base()\nclass Other : Base()", ""},
		{"abstract class Base" + test, "@Disabled open class Middle : Base()\nclass Sub : Middle()", ""},
	} {
		t.Run(c.base+c.subclass, func(t *testing.T) {
			wantReason(t, treeOf(wholeRoot, map[string]string{"test/a/Base.kt": c.base, "test/b/Sub.kt": c.subclass}), c.reason)
		})
	}
	files := map[string]string{"test/Base.kt": "@Ignore open class Base" + test}
	part := findingsOf(files)
	if !NeedsOtherFiles(part) {
		t.Error("a scan of the base class alone would miss its subclasses")
	}
	files["test/Sub.kt"] = "class Sub : Base()"
	wantReason(t, NewTree(wholeRoot, Options{}, part, findingsOf(files)), "")
}
