package scan

import (
	"fmt"
	"slices"
	"testing"
)

func TestCallsThatDeclareTests(t *testing.T) {
	spec := func(code string) string { return "class S : FunSpec({\n" + code + "\n})" }
	check(t, "S.kt", []sample{
		{"a wrapper", spec(`§AtestWithDb("a", retries = 2) { x() }`), "A active a"},
		{"a marker inside a wrapper", spec("testWithDb(\"a\") { §Ax() }"), "A active a"},
		{"a wrapper's states", spec(`§AtestWithDb("a") {} §BtestWithDb("!b") { x() } §CxtestWithDb("c") { x() } §DxmlTest("d") { x() }`),
			"A placeholder a; B disabled !b; C disabled c; D active d"},
		{"a clue in a wrapper", spec(`§AtestWithDb("a") { withClue("why") { x() } }`), "A active a"},
		{"a wrapper around tests", spec(`§AwithDb("g") { §Btest("b") { x() } §CtestWithDb("c") { x() } }`), "A detached; B active b; C active c"},
		{"no name or no block", spec("§Arepeat(3) { x() } §Bregister(\"a\")\n§CbeforeTest { x() }"), "A detached; B detached; C detached"},
		{"other shapes", spec(`§AtestOn(db, title = "a") { x() } §B"b".withDb { x() } §C"c".withDb(2) { x() }`), "A active a; B active b; C active c"},
		{"a team's base spec", `class S : BaseTest() { init { §AtestWithDb("a") { x() } } }`, "A active a"},
		{"a helper of a JUnit class", `class S : BaseTest() { fun logIn() { §Astep("a") { x() } } }`, "A detached"},
		{"withData", spec(`§AwithData(1, 2) { n -> x(n) } §BwithData<Row>(nameFn = { it.name }, rows) { }`), "A active withData; B placeholder withData"},
		{"withData around tests", spec(`§AwithData(1, 2) { n -> §Btest("b") { x(n) } }`), "A detached; B active b"},
		{"@Theory", "class T { §A@Theory fun a(n: Int) { x() } }", "A active a"},
	})
	quick := func(code string) string {
		return "class S: QuickSpec { override class func spec() {\n" + code + "\n} }"
	}
	check(t, "S.swift", []sample{
		{"itBehavesLike", quick("§AitBehavesLike(\"a list\")\n§BitBehavesLike(Edible.self) { fish } §CxitBehavesLike(\"c\")"),
			"A active a list; B active Edible.self; C disabled c"},
		{"a pending group", quick(`pending("g") { §Ait("a") { x() } } §Bpending("b") { x() }`), "A disabled a; B disabled b"},
		{"a wrapper", quick(`§AitEventually("a") { x() }`), "A active a"},
		{"a team's base spec", `class S: BaseTests { override class func spec() { §AitEventually("a") { x() } } }`, "A active a"},
		{"a helper of an XCTestCase", "import Quick\nclass T: XCTestCase { func logIn() { §Astep(\"a\") { x() } } }", "A detached"},
	})
	if tests := File("S.kt", []byte(spec(`withDb("a") { x() }`)), Options{}).Tests; len(tests) != 0 {
		t.Errorf("an unmarked call is a test: %+v", tests[0])
	}
}

func TestATeamsOwnTestAnnotation(t *testing.T) {
	tree := treeOf(wholeRoot, map[string]string{
		"test/A.kt":   "@Target(FUNCTION) @Test annotation class UiTest\n@UiTest annotation class Smoke\n@Slow annotation class Slow",
		"test/B.java": `@Retention(RUNTIME) @ParameterizedTest @MethodSource("all") public @interface EachDevice { int n() default 1; }`,
		"test/T.kt":   "class T { §A@UiTest fun a() { x() } §B@Smoke fun b() {} §C@Slow fun c() { x() } §D@Unknown fun d() { x() } }",
		"test/U.java": "class U { §E@EachDevice(n = 2) void e(Device d) { x(); } }",
	})
	if got, want := outline(tree), "A active a; B placeholder b; C detached; D detached; E active e"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if len(tree.Tests) != 3 || tree.Tests[0].Generated || !tree.Tests[2].Generated {
		t.Errorf("want three tests, of which the last is generated: %+v", tree.Tests)
	}
}

func TestATestInsideAnother(t *testing.T) {
	class := func(code string) string { return "class T: XCTestCase { func testOuter() {\n" + code + "\n} }" }
	check(t, "T.swift", []sample{
		{"above it and in it", class("§A@MainActor func testInner() throws { §Bx() } §Cy()"), "A detached; B detached; C active testOuter"},
		{"a local helper", class("§Afunc check() { x() }\ncheck()"), "A active testOuter"},
		{"a helper named like a test", class("§Afunc testOne() { x() }\ntestOne()"), "A active testOuter"},
	})
	check(t, "T.kt", []sample{{"Kotlin", "class T { @Test fun outer() { §A@Test fun inner() { x() } } }", "A detached"}})
}

func TestCodeSamplesHoldNoMarker(t *testing.T) {
	const marker, test = `@TestCaseId("S")`, "§A@Test fun a() { x() }"
	check(t, "T.kt", []sample{
		{"fenced", "/**\n * ´´´kotlin\n * " + marker + "\n * ´´´\n * @TestCaseId(\"B\")\n */\n" + test, "B active a; A active a"},
		{"in /// lines", "/// ~~~\n/// " + marker + "\n/// ~~~\n" + test, "A active a"},
		{"pre", "/** Like this: <pre>\n * " + marker + "\n * </pre> */\n" + test, "A active a"},
		{"Javadoc's code tag", "/** {@code\n * void b() {\n * }\n * " + marker + "\n * }\n */\n" + test, "A active a"},
		{"a function in a sample is no commented-out test", "§B/**\n * ´´´\n * fun b() {\n * }\n * ´´´\n */\n" + test, "B active a; A active a"},
		{"never closed", "/**\n * ´´´\n * " + marker + "\n */\n" + test, "A active a; 3 bad-marker"},
		{"indented", "/**\n * Like this:\n *\n *     " + marker + "\n */\n" + test, "A active a; 4 bad-marker"},
		{"after a blank line", "/**\n * Text.\n *\n * " + marker + "\n */\n" + test, "S active a; A active a"},
		{"inline code", "/**\n * Uses ´´´x´´´ and <code>y</code>.\n * " + marker + "\n */\n" + test, "S active a; A active a"},
	})
}

func TestContainersAndNamedArguments(t *testing.T) {
	const test = "\n@Test fun a() { x() }"
	check(t, "T.kt", []sample{
		{"container", `@TestCaseIds(TestCaseId("A"), a.TestCaseId("B"))` + test, "A active a; B active a"},
		{"container with an array", `@TestCaseId.List(value = [TestCaseId("A"), TestCaseId(B)])` + test, "A active a; 1 bad-marker"},
		{"container in a comment", `// @TestCaseIds(TestCaseId("A"))` + test, "1 bad-marker"},
		{"a note", `@TestCaseId(note = "slow", caseId = "A")` + test, "A active a"},
		{"another id", `@TestCaseId(issueId = "BUG-1", testCaseIds = ["A", "B"])` + test, "A active a; B active a"},
		{"unnamed wins", `@TestCaseId("A", issueId = "BUG-1")` + test, "A active a"},
		{"the only argument", `@TestCaseId(ref = "A")` + test, "A active a"},
		{"unclear", `@TestCaseId(ref = "A", owner = "me")` + test, "1 bad-marker"},
		{"only a reason", `@TestCaseId(reason = "slow")` + test, "1 bad-marker"},
		{"a constant beside a note", `@TestCaseId(caseId = Ids.A, note = "slow")` + test, "1 bad-marker"},
	})
	check(t, "T.java", []sample{
		{"container", `class T { @TestCaseIds({@TestCaseId("A"), @TestCaseId("B")}) @Test void a() { x(); } }`, "A active a; B active a"},
	})
}

func TestWhatMatchingResultsNeeds(t *testing.T) {
	tree := treeOf(wholeRoot, map[string]string{
		"test/A.kt": `@ParameterizedClass open class B { @Test fun a() { x() } }
			@DisplayName("Cart") class T : B() { @Nested inner class I { @Test fun b() { x() } } }
			class S : FunSpec({ test("c $n") { x() }; test("d \$n") { x() }; withData(1) { x() } })`,
		"test/L.swift": "class L: XCTestCase { override class var runsForEachTargetApplicationUIConfiguration: Bool { true }\nfunc testE() { x() } }",
	})
	var got []string
	for _, test := range tree.Tests {
		got = append(got, fmt.Sprintf("%s %q repeats=%t base=%t generated=%t", test.Name, test.ClassDisplayNames, test.ClassRepeats, test.InBaseClass, test.Generated))
	}
	want := []string{
		"a [] repeats=true base=true generated=false", `b ["Cart" ""] repeats=true base=false generated=false`,
		"c $n [] repeats=false base=false generated=true", "d $n [] repeats=false base=false generated=false",
		"withData [] repeats=false base=false generated=true", "testE [] repeats=true base=false generated=false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTestsAreInheritedThroughInterfaces(t *testing.T) {
	tree := treeOf(wholeRoot, map[string]string{
		"test/C.java": "interface C { @Test default void a() { x(); } @Test default void b() { x(); } }",
		"test/D.java": "class D extends Unknown implements Closeable, C { @Override public void b() {} }",
		"test/E.kt":   "class E : Closeable, C { @Test internal fun c() { x() } }",
	})
	var got []string
	for _, test := range tree.Inherited() {
		got = append(got, fmt.Sprint(test.Class, ".", test.Name, " ", test.Abstract, " ", test.Declared.Abstract))
	}
	if want := []string{"D.a false true", "E.a false true", "E.b false true"}; !slices.Equal(got, want) || !tree.Tests[2].Internal {
		t.Errorf("got %q, want %q, and c to be internal", got, want)
	}
}

func TestWhatRunsOnceForEachRow(t *testing.T) {
	const testNG = "import org.testng.annotations.*\n"
	for text, want := range map[string]bool{
		`class S : FunSpec({ context("c") { test("a") { x() } } })`:                                   false,
		`class S : FunSpec({ context("c $row") { context("d") { test("a") { x() } } } })`:             true,
		`class S : FunSpec({ withData(rows) { test("a") { x() } } })`:                                 true,
		testNG + `class T @Factory(dataProvider = "d") constructor(n: Int) { @Test fun a() { x() } }`: true,
		testNG + `class T { @Test fun a() { x() } companion object { @Factory fun all() = rows() } }`: true,
	} {
		if got := File("T.kt", []byte(text), Options{}).Tests[0].ClassRepeats; got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}
