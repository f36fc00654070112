package testmatch_test

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/coverage/coveragetest"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/testmatch"
)

// account gives each link as "ID=result", with ~ if flaky and ! if an unmatched failure may be its test's;
// then the ledger as linked/unlinked/outside/unmatched; then the kinds of the problems that stand at no marker.
func account(t *testing.T, e coverage.Evidence) string {
	t.Helper()
	var rows []string
	for _, link := range e.Links {
		row := link.ID + "=" + string(cmp.Or(link.Result, "-"))
		hasError := false
		for _, p := range e.Problems {
			hasError = hasError || p.Kind == testmatch.KindUnmatchedResult && p.ID == link.ID && p.Severity == problem.Error
		}
		testenv.Equal(t, link.ID+" has an unmatched-result error", hasError, link.UnmatchedFailure)
		rows = append(rows, row+map[bool]string{true: "~"}[link.Flaky]+map[bool]string{true: "!"}[link.UnmatchedFailure])
	}
	l := e.Results
	rows = append(rows, fmt.Sprintf("%d/%d/%d/%d", l.Linked, l.Unlinked, l.Outside, l.Unmatched))
	for _, p := range e.Problems {
		if p.File == "" {
			rows = append(rows, coveragetest.Kinds([]problem.Problem{p}))
		}
	}
	return strings.Join(rows, " ")
}

func writeRoot(t *testing.T, content files) string {
	t.Helper()
	dir, all := t.TempDir(), files{".ctc.json": "{}"}
	maps.Copy(all, content)
	testenv.WriteFiles(t, dir, all)
	return dir
}

func checkAccounts(t *testing.T, cases []joinCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			dir := writeRoot(t, c.files)
			testenv.Equal(t, "account", account(t, gatherFolder(t, dir, dir)), c.want)
		})
	}
}

const fromMaven = `<properties><property name="java.version" value="17"/></properties>`

func TestFailuresUnderOtherSpellings(t *testing.T) {
	plain := kotlinClass("#A @Test fun addsItem() {x}", "@Test fun addsItem_twice() {x}")
	beside := func(row string) files {
		return files{kotlinFile: plain, "r.xml": junit("com.app.LoginTest | addsItem", row+" | failure")}
	}
	nested := source("package com.app", `@DisplayName("The cart") class CartTest {`, `@Nested @DisplayName("when empty") inner class Empty {`,
		"#A @Test fun a() {x}", "}", "}")
	swift := source("import Testing", "struct Cart {", `#A @Test("Adds an item", arguments: [1]) func adds(n: Int) {x}`, "}")
	checkAccounts(t, []joinCase{
		{"a module before the package", beside("shop.com.app.LoginTest | addsItem"), "A=failed 2/0/0/0"},
		{"an index after the class", beside("com.app.LoginTest[2] | addsItem()[2]"), "A=failed 2/0/0/0"},
		{"another package", beside("org.old.LoginTest | addsItem"), "A=passed! 1/0/0/1"},
		{"a project before the class", beside(":shop:app:LoginTest | addsItem"), "A=passed! 1/0/0/1"},
		{"a variant of the class", beside("com.app.LoginTest_Dark_Large | addsItem"), "A=passed! 1/0/0/1"},
		{"a variant of the function", beside("com.app.LoginTest | addsItem_Large"), "A=passed! 1/0/0/1"},
		{"case and punctuation", beside("login-test | Adds item."), "A=passed! 1/0/0/1"},
		{"a leading test", beside("com.app.LoginTest | testAddsItem"), "A=passed! 1/0/0/1"},
		{"only a parameter", beside("com.app.LoginTest | [1] x"), "A=passed! 1/0/0/1"},
		{"a variant's whole class", beside("com.app.LoginTest_Dark | initializationError"), "A=passed! 1/0/0/1"},
		{"an unmarked test with a longer name", beside("com.app.LoginTest | addsItem_twice"), "A=passed 1/1/0/0"},
		{"a variant of that test", beside("com.app.LoginTest | addsItem_twice_Large"), "A=passed 1/0/0/1 other-failure"},
		{"another function", beside("com.app.LoginTest | addsItemLater"), "A=passed 1/0/0/1 other-failure"},
		{"another class", beside("com.app.LoginTestKit | addsItem"), "A=passed 1/0/0/1 other-failure"},
		{"joined display names", files{kotlinFile: nested, "r.xml": junit(fromMaven, "The cart when empty | a | failure")}, "A=failed 1/0/0/0"},
		{"a nested class with no package", files{kotlinFile: nested, "r.xml": junit("CartTest$Empty | a | failure")}, "A=failed 1/0/0/0"},
		{"a nested class of another", files{kotlinFile: nested, "r.xml": junit("com.app.ListTest$Empty | a | failure")}, "A=- 0/0/0/1 other-failure"},
		{"xcbeautify's count", files{swiftFile: swift, "r.xml": junit(`SwiftTesting | "Adds an item" with 3 test cases | failure`)}, "A=failed 1/0/0/0"},
		{"XCTest without its prefix", files{swiftFile: swiftClass("#A func testAddsItem() {x}"), "r.xml": junit("AppTests.LoginTest | Adds item | failure")}, "A=-! 0/0/0/1"},
		{"a Swift module in lower case", files{swiftFile: swiftClass("#A func testA() {x}"), "r.xml": junit("shop.LoginTest | testA | failure")}, "A=-! 0/0/0/1"},
		{"a flow named like a class", files{swiftFile: swiftClass("#A func testA() {x}"), "r.xml": junit("LoginTest | LoginTest | failure")}, "A=- 0/0/0/1 other-failure"},
		{"Xcode's issues of no test", files{swiftFile: swift, "r.json": xcresult("AppTests",
			"Cart/adds(n:) | Passed", "Issues recorded without an associated test or suite | Failed")}, "A=passed 1/0/0/1 other-failure"},
		{"overloads by label", files{
			swiftFile: source("struct Cart {", "#A @Test(arguments: [1]) func adds(n: Int) {x}", "#B @Test(arguments: [1]) func adds(m: Int) {x}", "}"),
			"r.json":  xcresult("AppTests", "Cart/adds(n:) | Passed", "Cart/adds(m:) | Failed"),
		}, "A=passed B=failed 2/0/0/0"},
	})
}

func TestFailuresThatNameOnlyAParameter(t *testing.T) {
	two := kotlinClass("#A @ParameterizedTest fun a(n: Int) {x}", "@ParameterizedTest fun b(n: Int) {x}", "#C @Test fun c() {x}")
	thrownIn := func(function string) string {
		return `<testcase classname="com.app.LoginTest" name="[1] 1"><failure>boom
			at app//org.junit.Assert.fail(Assert.java:9)
			at app//com.app.LoginTest.` + function + `(LoginTest.kt:5)</failure></testcase>`
	}
	checkAccounts(t, []joinCase{
		{"two tests fit", files{kotlinFile: two, "r.xml": junit("com.app.LoginTest | [1] 1 | failure", "com.app.LoginTest | [1] 1", "com.app.LoginTest | c")}, "A=-! C=passed 1/0/0/2"},
		{"the trace shows the marked one", files{kotlinFile: two, "r.xml": junit(thrownIn("a"), "com.app.LoginTest | [1] 1")}, "A=failed C=- 1/0/0/1"},
		{"the trace shows the other", files{kotlinFile: two, "r.xml": junit(thrownIn("b"))}, "A=- C=- 0/1/0/0"},
		{"the trace shows a lambda in it", files{kotlinFile: two, "r.xml": junit(thrownIn("lambda$a$0"))}, "A=failed C=- 1/0/0/0"},
		{"the trace shows neither", files{kotlinFile: two, "r.xml": junit(thrownIn("c"))}, "A=-! C=- 0/0/0/1"},
		{"the trace shows a leaf's line", files{
			kotlinFile: source("package com.app", "class LoginTest : FunSpec({", `context("a") {`, `#A test("t") {x} }`, `context("b") {`, `#B test("t") {x} } })`),
			"r.xml": junit(`<testcase classname="com.app.LoginTest" name="t"><failure>boom
				at com.app.LoginTest$1$2$1.invokeSuspend(LoginTest.kt:8)</failure></testcase>`, "com.app.LoginTest | t"),
		}, "A=- B=failed 1/0/0/1"},
		{"neither has a marker", files{
			kotlinFile: kotlinClass("@ParameterizedTest fun a(n: Int) {x}", "@ParameterizedTest fun b(n: Int) {x}", "#C @Test fun c() {x}"),
			"r.xml":    junit("com.app.LoginTest | [1] 1 | failure"),
		}, "C=- 0/1/0/0"},
		{"the other is switched off", files{
			kotlinFile: kotlinClass("#A @ParameterizedTest fun a(n: Int) {x}", "#B @Disabled @ParameterizedTest fun b(n: Int) {x}"),
			"r.xml":    junit("com.app.LoginTest | [1] 1 | failure", "com.app.LoginTest | b(int) | skipped"),
		}, "A=failed B=skipped 2/0/0/0"},
		{"patterns and a factory", files{
			kotlinFile: kotlinClass("#A @ParameterizedTest fun a(n: Int) {x}", `#B @ParameterizedTest(name = "[{index}] {displayName}") fun b(n: Int) {x}`,
				"#C @TestFactory fun c() {x}"),
			"r.xml": junit("com.app.LoginTest | [1] 1", "com.app.LoginTest | [1] b(int) | skipped", "com.app.LoginTest | one and one | failure"),
		}, "A=passed B=skipped C=failed 3/0/0/0"},
	})
}

func TestEntriesOfAWholeClass(t *testing.T) {
	class := kotlinClass("#A @Test fun a() {x}", "@Nested inner class Inner {", "#B @Test fun b() {x}", "}")
	rows := kotlinClass("#A @Test fun a() {x}", "#B @ParameterizedTest fun b(n: Int) {x}")
	spec := source("package com.app", "class LoginTest : FunSpec({", `context("with a database") {`, `#A test("reads") {x}`, "}", `#B test("adds") {x}`, "})")
	checkAccounts(t, []joinCase{
		{"Maven's set-up", files{kotlinFile: class, "r.xml": junit("com.app.LoginTest |  | error")}, "A=failed B=failed 1/0/0/0"},
		{"a tear-down", files{kotlinFile: class, "r.xml": junit("com.app.LoginTest | a", "com.app.LoginTest | executionError | failure")}, "A=failed B=- 2/0/0/0"},
		{"an assumption", files{kotlinFile: class, "r.xml": junit("com.app.LoginTest | classMethod | skipped")}, "A=skipped B=skipped 1/0/0/0"},
		{"a set-up that was retried", files{kotlinFile: rows, "r.xml": junit(
			"com.app.LoginTest | classMethod | failure", "com.app.LoginTest | a", "com.app.LoginTest | classMethod")}, "A=passed~ B=- 3/0/0/0"},
		{"arguments that could not be made", files{kotlinFile: rows, "r.xml": junit(
			"com.app.LoginTest | a", "com.app.LoginTest | initializationError | failure")}, "A=passed B=failed 2/0/0/0"},
		{"another flavour's set-up", files{kotlinFile: kotlinClass("#A @Test fun a() {x}"),
			"1.xml": junit("com.app.LoginTest | a"), "2.xml": junit("com.app.LoginTest | initializationError | failure")}, "A=passed! 1/0/0/1"},
		{"twins", files{kotlinFile: kotlinClass("#A @Test fun a() {x}"), "lib/src/test/T.kt": kotlinClass("@Test fun b() {x}"),
			"r.xml": junit("com.app.LoginTest | classMethod | failure")}, "A=-! 0/0/0/1"},
		{"a container", files{kotlinFile: spec, "r.xml": junit("com.app.LoginTest | with a database | failure", "com.app.LoginTest | adds")}, "A=failed B=passed 2/0/0/0"},
	})
}

func TestAttempts(t *testing.T) {
	of := func(class string, outcomes ...string) string {
		for i := range outcomes {
			outcomes[i] = class + " | " + outcomes[i]
		}
		return junit(outcomes...)
	}
	const login = "com.app.LoginTest"
	plain, xctest := kotlinClass("#A @Test fun a() {x}", "#B @Test fun b() {x}"), swiftClass("#A func testA() {x}", "#B func testB() {x}")
	leafIn := func(opening string) string {
		return source("package com.app", "import io.kotest.core.spec.style.FunSpec", "class LoginTest : FunSpec({", opening, `#A test("t") {x}`, "}", "})")
	}
	repeated := strings.Replace(plain, "class ", "@ParameterizedClass class ", 1)
	checkAccounts(t, []joinCase{
		{"a skip between", files{kotlinFile: plain, "r.xml": of(login, "a | failure", "a | skipped", "a", "b")}, "A=passed~ B=passed 4/0/0/0"},
		{"a skip after", files{kotlinFile: plain, "r.xml": of(login, "a | failure", "a | skipped")}, "A=failed B=- 2/0/0/0"},
		{"the whole class again", files{kotlinFile: plain, "r.xml": of(login, "a[0]", "a[1] | failure", "b[0]", "a[0]", "a[1]", "b[0]")}, "A=passed~ B=passed 6/0/0/0"},
		{"parameters with no index", files{kotlinFile: plain, "r.xml": of(login, "a[null] | failure", "a[null]")}, "A=failed B=- 2/0/0/0"},
		{"a parameterized class", files{kotlinFile: repeated, "r.xml": of(login, "a() | failure", "a()")}, "A=failed B=- 2/0/0/0"},
		{"flaky here, and failed there", files{kotlinFile: plain, "1.xml": of(login, "a | failure", "a"), "2.xml": of(login, "a | failure")}, "A=failed B=- 3/0/0/0"},
		{"a leaf", files{kotlinFile: leafIn(`context("a cart") {`), "r.xml": of(login, "t | failure", "t")}, "A=passed~ 2/0/0/0"},
		{"a leaf in a templated container", files{kotlinFile: leafIn(`for (n in ns) context("$n") {`), "r.xml": of(login, "t | failure", "t")}, "A=failed 2/0/0/0"},
		{"a leaf in a computed container", files{kotlinFile: leafIn(`for (n in ns) context(n.name) {`), "r.xml": of(login, "t | failure", "t")}, "A=failed 2/0/0/0"},
		{"a leaf in rows of data", files{kotlinFile: leafIn(`withData(1, 2) {`), "r.xml": of(login, "t | failure", "t")}, "A=failed 2/0/0/0"},
		{"the same, with its row", files{kotlinFile: leafIn(`withData(1, 2) {`), "r.xml": of(login, "1/t | failure", "2 -- t")}, "A=failed 2/0/0/0"},
		{"XCTest", files{swiftFile: xctest, "r.xml": of("AppTests.LoginTest", "testA | failure", "testA", "testB")}, "A=passed~ B=passed 3/0/0/0"},
		{"XCTest in two configurations", files{swiftFile: xctest, "r.xml": of("AppTests.LoginTest", "testA | failure", "testB", "testA", "testB")}, "A=failed B=passed 4/0/0/0"},
		{"an outcome that is not understood", files{kotlinFile: plain, "r.xml": of(login, "a[0]", "a[1] | inconclusive")}, "A=- B=- 2/0/0/0"},
	})
}

func TestEntriesOutsideTheRun(t *testing.T) {
	class := kotlinClass("#A @Test fun a() {x}")
	checkAccounts(t, []joinCase{
		{"the other platform", files{kotlinFile: class, "r.json": xcresult("AppTests", "Cart/testA() | Failed"),
			"r.xml": junit("AppTests.Cart | testA | failure", "SwiftTesting | a()", "com.app.LoginTest | a")}, "A=passed 1/0/3/0"},
		{"another Kotlin target", files{sharedFile: class, "r.xml": junit("com.app.LoginTest | a[js, node] | failure")}, "A=- A=- 0/0/1/0"},
		{"a stranger", files{kotlinFile: class, "r.xml": junit("net.vendor.Check | boots", "Signs in | Signs in")}, "A=- 0/0/0/2"},
	})
	dir := writeRoot(t, files{
		kotlinFile: class, "lib/src/test/T.kt": "", "lib/build/test-results/test/r.xml": junit("com.lib.T | b | failure"),
		"app/build/test-results/test/r.xml": junit("com.app.Generated | b | failure"),
	})
	testenv.Equal(t, "a partial scan", account(t, gatherFolder(t, filepath.Join(dir, "app"), dir)), "A=- 0/0/1/1 other-failure")
}

func TestManyOtherFailuresAreCounted(t *testing.T) {
	var rows []string
	for i := range 60 {
		rows = append(rows, fmt.Sprintf("net.vendor.Check | check%d | failure", i))
	}
	dir := writeRoot(t, files{kotlinFile: kotlinClass("#A @Test fun a() {x}"), "r.xml": junit(rows...)})
	problems := gatherFolder(t, dir, dir).Problems
	testenv.Equal(t, "problems", len(problems), 51)
	testenv.WantText(t, problems[50].Message, "10 more failures")
}
