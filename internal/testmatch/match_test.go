package testmatch_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/coverage/coveragetest"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/testmatch"
	"ctc-mcp/internal/workspace"
)

type files = map[string]string

// junit writes a suite from rows of "class | name", with "| failure" or "| skipped" where it did not pass.
// A row that starts with < is taken as it is.
func junit(rows ...string) string {
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", `"`, "&quot;").Replace
	text := "<testsuite name='suite'>"
	for _, row := range rows {
		if strings.HasPrefix(row, "<") {
			text += row
			continue
		}
		fields := append(strings.Split(row, " | "), "system-out")
		text += fmt.Sprintf(`<testcase classname="%s" name="%s"><%s/></testcase>`, escape(fields[0]), escape(fields[1]), fields[2])
	}
	return text + "</testsuite>"
}

// xcresult writes one bundle from rows of "identifier | result".
func xcresult(bundle string, rows ...string) string {
	var nodes []string
	for _, row := range rows {
		identifier, result, _ := strings.Cut(row, " | ")
		nodes = append(nodes, fmt.Sprintf(`{"nodeType":"Test Case","nodeIdentifier":%q,"result":%q}`, identifier, result))
	}
	return fmt.Sprintf(`{"testNodes":[{"nodeType":"Unit test bundle","name":%q,"children":[%s]}]}`, bundle, strings.Join(nodes, ","))
}

// In source, a line that starts "#A " stands for a marker of A above it, and "{x}" for a real body.
func source(lines ...string) string {
	for i, line := range lines {
		if id, rest, _ := strings.Cut(line, " "); strings.HasPrefix(id, "#") {
			lines[i] = fmt.Sprintf("// @TestCaseId(%q)\n%s", id[1:], rest)
		}
	}
	return strings.ReplaceAll(strings.Join(lines, "\n"), "{x}", "{ check(true); }") + "\n"
}

func kotlinClass(lines ...string) string {
	return source(slices.Concat([]string{"package com.app", "class LoginTest {"}, lines, []string{"}"})...)
}

func swiftClass(lines ...string) string {
	return source(slices.Concat([]string{"import XCTest", "final class LoginTest: XCTestCase {"}, lines, []string{"}"})...)
}

const (
	kotlinFile = "app/src/test/kotlin/LoginTest.kt"
	swiftFile  = "AppTests/LoginTest.swift"
	sharedFile = "shared/src/commonTest/kotlin/LoginTest.kt"
)

func gatherFolder(t testing.TB, dir string, patterns ...string) coverage.Evidence {
	t.Helper()
	roots, _, err := repo.Find([]string{dir})
	if err != nil {
		t.Fatal(err)
	}
	tree, err := workspace.Root(t.Context(), roots[0], scan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	runs, _, err := results.Load(t.Context(), patterns)
	if err != nil {
		t.Fatal(err)
	}
	return coverage.Gather([]*scan.Tree{tree}, runs)
}

// verdictOn gives "ID=result" for each link in order of id, - for no result, and ? if one is unmatched.
func verdictOn(e coverage.Evidence) string {
	var rows []string
	for _, link := range e.Links {
		row := link.ID + "=" + string(cmp.Or(link.Result, "-"))
		for _, p := range e.Problems {
			if p.Kind == testmatch.KindUnmatchedResult && p.ID == link.ID {
				row += "?"
			}
		}
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, func(a, b string) int { return cmp.Compare(a[0], b[0]) })
	return strings.Join(rows, " ")
}

type joinCase struct {
	name  string
	files files
	want  string
}

func checkJoins(t *testing.T, cases []joinCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			all := files{".ctc.json": "{}"}
			maps.Copy(all, c.files)
			testenv.WriteFiles(t, dir, all)
			e := gatherFolder(t, dir, dir)
			testenv.Equal(t, "results", verdictOn(e), c.want)
			in := coveragetest.Input(nil)
			in.Evidence = e
			if report := coveragetest.JSON(t, coveragetest.Compute(t, in)); strings.Contains(report, filepath.Dir(dir)) {
				t.Errorf("the report holds an absolute path:\n%s", report)
			}
		})
	}
}

func TestJoinJUnitNames(t *testing.T) {
	checkJoins(t, []joinCase{
		{"plain, nested and absent", files{
			kotlinFile: kotlinClass("#A @Test fun a() {x}", "#B @Test fun `b (twice)`() {x}", "@Test fun b() {x}", "#D @Test fun absent() {x}",
				"@Nested inner class Inner {", "#C @Test fun a() {x}", "}"),
			"r.xml": junit("com.app.LoginTest | a", "com.app.LoginTest | b (twice)() | skipped", "com.app.LoginTest | b() | failure",
				"com.app.LoginTest$Inner | a() | error", "com.app.LoginTest | deleted"),
		}, "A=passed B=skipped C=failed D=-"},
		{"the worst parameter wins", files{
			kotlinFile: kotlinClass("#A @Test fun a() {x}", "#B @Test fun b() {x}", "#C @Test fun c() {x}", "#D @Test fun d() {x}", "#E @Test fun ab() {x}"),
			"r.xml": junit("com.app.LoginTest | a[0: x[y]] | failure", "com.app.LoginTest | a[1: :-)]", "com.app.LoginTest | b(a, (b) [0] | skipped",
				"com.app.LoginTest | b(c) [1]", "com.app.LoginTest | c(String)[1] | failure", "com.app.LoginTest | d{String}[1] | skipped"),
		}, "A=failed B=passed C=failed D=skipped E=-"},
		{"internal functions", files{
			kotlinFile: kotlinClass("#A @Test internal fun a() {x}", "#B @Test internal fun `b c`() {x}"),
			"r.xml":    junit("com.app.LoginTest | a$app_debugUnitTest", "com.app.LoginTest | b c$app_test() | failure"),
		}, "A=passed B=failed"},
		{"display names", files{
			kotlinFile: source("package com.app", `@DisplayName("Signing in, v2.0") class LoginTest {`,
				`#A @Test @DisplayName("Signs in (at once)") fun a() {x}`, `#B @Test @DisplayName("Signs out") fun b() {x}`, "}"),
			"r.xml": junit("com.app.LoginTest | Signs in (at once)", "Signing in, v2.0 | Signs out | failure"),
		}, "A=passed B=failed"},
		{"nameless results of the one generated test", files{
			kotlinFile: kotlinClass("#A @ParameterizedTest fun a(s: String) {x}", "#B @Test fun add() {x}"),
			"r.xml":    junit("com.app.LoginTest | [1] ho", "com.app.LoginTest | repetition 1 of 3", "com.app.LoginTest | add(1, 2) | failure", "com.app.LoginTest | add(TestInfo)"),
		}, "A=failed B=passed"},
		{"another function's result is not a generated one's", files{
			kotlinFile: kotlinClass("#A @TestFactory fun a() {x}"),
			"r.xml":    junit("com.app.LoginTest | deleted()", "com.app.LoginTest | gone(String)[1]"),
		}, "A=-"},
		{"nameless results of two generated tests", files{
			kotlinFile: kotlinClass("#A @ParameterizedTest fun a(s: String) {x}", "@ParameterizedTest fun b(s: String) {x}", "#C @Test fun c() {x}"),
			"r.xml":    junit("com.app.LoginTest | [3] hi"),
		}, "A=-? C=-"},
		{"a name that may be a plain test's", files{
			kotlinFile: kotlinClass("#A @TestFactory fun a() {x}", "#B @Test @DisplayName(TITLE) fun b() {x}"), "r.xml": junit("com.app.LoginTest | Signs in | failure"),
		}, "A=-? B=-?"},
		{"a class that could not start", files{
			kotlinFile: kotlinClass("#A @Test fun a() {x}", "#B @Ignore @Test fun b() {x}"),
			"r.xml":    junit("com.app.LoginTest | initializationError | failure"),
		}, "A=failed B=-"},
		{"a name made by a generator", files{
			kotlinFile: kotlinClass("#A @Test fun signsIn() {x}", "#B @Test fun signs_out() {x}"),
			"r.xml":    junit("com.app.LoginTest | Signs in", "com.app.LoginTest | signs out"),
		}, "A=passed B=passed"},
		{"name patterns", files{
			kotlinFile: kotlinClass("#A @ParameterizedTest fun a(s: String) {x}", `#B @ParameterizedTest(name = "can''t add {0} to {1}") fun b(m: Int, n: Int) {x}`,
				"#C @RepeatedTest(2) fun c() {x}", `#D @RepeatedTest(2, "try {currentRepetition}") fun d() {x}`),
			"r.xml": junit("com.app.LoginTest | [1] ", "com.app.LoginTest | can't add 1 to 2 | failure", "com.app.LoginTest | repetition 1 of 2 | skipped", "com.app.LoginTest | try 1"),
		}, "A=passed B=failed C=skipped D=passed"},
		{"name patterns that overlap", files{
			kotlinFile: kotlinClass("#A @ParameterizedTest fun a(s: String) {x}", "#B @ParameterizedTest(name = PATTERN) fun b(s: String) {x}", "#C @RepeatedTest(2) fun c() {x}"),
			"r.xml":    junit("com.app.LoginTest | [1] x"),
		}, "A=-? B=-? C=-"},
		{"a parameter added to the name", files{
			kotlinFile: kotlinClass("#A @Test fun a(on: Boolean) {x}", "#B @Test fun b() {x}"), "r.xml": junit("com.app.LoginTest | a_true | failure"),
		}, "A=-? B=-"},
		{"primitive parameters", files{
			kotlinFile: kotlinClass("#A @Test fun a(n: IntArray, s: Long) {x}", "#B @TestFactory fun b() {x}"), "r.xml": junit("com.app.LoginTest | a(int[], long) | failure"),
		}, "A=failed B=-"},
		{"Maven's report name suffix", files{kotlinFile: kotlinClass("#A @Test fun a() {x}"), "r.xml": junit("com.app.LoginTest(linux) | a")}, "A=passed"},
		{"a class that could not end", files{
			kotlinFile: kotlinClass("#A @Test fun a() {x}"), "r.xml": junit("com.app.LoginTest | a", "com.app.LoginTest | classMethod | failure"),
		}, "A=failed"},
		{"a subclass that was not scanned", files{kotlinFile: kotlinClass("#A @Test fun a() {x}"), "r.xml": junit("com.app.FastLoginTest | a")}, "A=-?"},
		{"overloads", files{
			kotlinFile: kotlinClass("#A @Test fun a() {x}", "#B @ParameterizedTest fun a(s: String) {x}"),
			"r.xml":    junit("com.app.LoginTest | a()", "com.app.LoginTest | a(String)[1] | failure"),
		}, "A=passed B=failed"},
		{"one test for two cases", files{
			kotlinFile: kotlinClass(`@TestCaseId("A", "B") @Test fun a() {x}`), "r.xml": junit("com.app.LoginTest | a"),
		}, "A=passed B=passed"},
	})
}

func TestJoinInheritedTests(t *testing.T) {
	base := kotlinClass("#A @Test open fun a() {x}", "#B @Test open fun b() {x}", "#C @Test open fun c() {x}")
	checkJoins(t, []joinCase{
		{"the worst subclass wins", files{
			kotlinFile: base, "lib/src/test/Subs.kt": source("package com.lib", "open class Fast : LoginTest()", "class Faster : Fast()"),
			"r.xml": junit("com.app.LoginTest | a", "com.lib.Fast | b"), "lib/build/test-results/test/r.xml": junit("com.lib.Faster | a | failure"),
		}, "A=failed B=passed C=-"},
		{"overrides", files{
			kotlinFile:               base,
			"app/src/test/Fast.kt":   source("package com.app", "open class Fast : LoginTest() {", "#D @Test override fun a() {x}", "override fun b() {x}", "}"),
			"app/src/test/Last.java": source("package com.app;", "class Last extends Fast { @Override public void c() {x} }"),
			"r.xml":                  junit("com.app.Last | a | failure", "com.app.Last | b | failure", "com.app.Last | c | failure", "com.app.Fast | c"),
		}, "A=- B=-? C=passed D=failed"},
		{"base classes of one name", files{
			kotlinFile: base, "core/src/test/Base.kt": strings.Replace(kotlinClass("@Test fun a() {x}"), "com.app", "com.core", 1),
			"app/src/test/sub/Fast.kt": source("package com.app", "class Fast : com.core.LoginTest()"), "r.xml": junit("com.app.Fast | a"),
		}, "A=-? B=- C=-"},
		{"a shared base with a subclass on each platform", files{
			sharedFile:                          kotlinClass("#A @Test fun a() {x}"),
			"shared/src/androidUnitTest/Sub.kt": source("package com.app", "class OnAndroid : LoginTest()"),
			"shared/src/iosTest/Sub.kt":         source("package com.app", "class OnIos : LoginTest()"),
			"r.xml":                             junit("com.app.OnAndroid | a", "com.app.OnIos | a[iosX64] | failure"),
		}, "A=passed A=failed"},
		{"XCTest", files{
			swiftFile: swiftClass("#A func testA() {x}"), "AppTests/More.swift": source("class Dark: LoginTest {}", "extension LoginTest {", "#B func testB() {x}", "}"),
			"r.json": xcresult("AppTests", "LoginTest/testA() | Passed", "Dark/testA() | Failed", "Dark/testB() | Passed"),
		}, "A=failed B=passed"},
	})
}

func TestJoinRetries(t *testing.T) {
	class := kotlinClass("#A @Test fun a() {x}", "#B @ParameterizedTest fun b(s: String) {x}")
	checkJoins(t, []joinCase{
		{"in one suite", files{kotlinFile: class, "r.xml": junit(
			"com.app.LoginTest | a | failure", "com.app.LoginTest | [1] x | failure", "com.app.LoginTest | a", "com.app.LoginTest | [1] x",
		)}, "A=passed B=passed"},
		{"parameters that share a name", files{kotlinFile: class, "r.xml": junit(
			"com.app.LoginTest | a", "com.app.LoginTest | works | failure", "com.app.LoginTest | works",
		)}, "A=passed B=failed"},
		{"another file", files{kotlinFile: class, "1.xml": junit("com.app.LoginTest | a | failure"), "2.xml": junit("com.app.LoginTest | a")}, "A=failed B=-"},
	})
}

func TestJoinSpecs(t *testing.T) {
	kotest := source("package com.app", "class LoginTest : DescribeSpec({", `describe("a guest") {`, `#A it("signs in") {x}`, `#B it("sees a (short) list") {x}`, "}",
		`describe("a member") {`, `it("signs in") {x}`, "}", "})")
	quick := source("import Quick", "class LoginSpec: QuickSpec { override class func spec() {", `describe("a guest") { context("at 1/2") {`,
		`#A it("signs in") {x}`, `#B it("signs in") {x}`, `#C it("signs out!") {x}`, "} }", "} }")
	checkJoins(t, []joinCase{
		{"Kotest leaves repeat", files{kotlinFile: kotest, "r.xml": junit(
			"com.app.LoginTest | signs in | failure", "com.app.LoginTest | signs in", "com.app.LoginTest | It: sees a (short) list",
		)}, "A=-? B=passed"},
		{"Kotest with containers", files{sharedFile: kotest, "r.xml": junit(
			"com.app.LoginTest | a guest -- signs in", "com.app.LoginTest | a guest.signs in[iosX64] | failure", "com.app.LoginTest | a member signs in | failure",
		)}, "A=passed A=failed B=- B=-"},
		{"Quick", files{swiftFile: quick, "r.xml": junit(
			"AppTests.LoginSpec | a guest, at 1/2, signs in", "AppTests.LoginSpec | a guest, at 1/2, signs in (2) | failure", "LoginSpec | a guest, at 1/2, signs out!() | skipped",
		)}, "A=passed B=failed C=skipped"},
		{"Quick, under a name that the scan cannot know", files{swiftFile: quick, "r.json": xcresult("AppTests", "LoginSpec/a_host__signs_in() | Failed")}, "A=-? B=-? C=-?"},
		{"Quick, encoded", files{swiftFile: quick, "r.json": xcresult("AppTests",
			"LoginSpec/a_guest__at_1_2__signs_in() | Failed", "LoginSpec/a_guest__at_1_2__signs_in_2() | Passed", "LoginSpec/a_guest__at_1_2__signs_out_() | Passed",
		)}, "A=failed B=passed C=passed"},
	})
}

func TestJoinSwift(t *testing.T) {
	suites := source("import Testing", "struct Login {", "#A @Test func a() {x}", `#B @Test("Signs out (fast)", arguments: [1]) func b(n: Int) {x}`,
		"struct Inner {", "#C @Test func a() {x}", "}", "}", "#D @Test func free() {x}")
	checkJoins(t, []joinCase{
		{"XCTest", files{
			swiftFile: swiftClass("#A func testA() {x}", "#B func testB() {x}", "#C func testC() {x}"),
			"r.xml":   junit("AppTests.LoginTest | testA", "LoginTest | testB() | failure"), "r.json": xcresult("AppTests", "LoginTest/testC() | Skipped"),
		}, "A=passed B=failed C=skipped"},
		{"Objective-C", files{
			"AppTests/LoginTest.m": source("@interface LoginTest : XCTestCase", "@end", "@implementation LoginTest", "#A - (void)testA {x}", "@end"),
			"r.json":               xcresult("AppTests", "LoginTest/testA | Passed"),
		}, "A=passed"},
		{"swift test", files{swiftFile: suites, "r-swift-testing.xml": junit(
			"AppTests.Login | a()", "AppTests.Login | b(n:) | failure", "AppTests.Login.Inner | a() | skipped", "AppTests | free()",
		)}, "A=passed B=failed C=skipped D=passed"},
		{"xcresult", files{swiftFile: suites, "r.json": xcresult("AppTests",
			"Login/a() | Passed", "Login/b(n:) | Failed", "Login/Inner/a() | Skipped", "free() | Expected Failure",
		)}, "A=passed B=failed C=skipped D=passed"},
		{"trainer", files{swiftFile: suites, "report.junit": junit("Login.Inner | a() | failure", "Login | Signs out (fast) (1)",
			`<testcase classname="Login" name="Signs out (fast) (a (b)"><properties><property name="testname" value="Signs out (fast)"/></properties><failure/></testcase>`,
			`<testcase classname="Login" name="a()"><properties><property name="repetition" value="First Run"/></properties><failure/></testcase>`,
			`<testcase classname="Login" name="a()"><properties><property name="repetition" value="Retry 1"/></properties></testcase>`,
		)}, "A=passed B=failed C=failed D=-"},
		{"xcbeautify", files{swiftFile: suites, "r.xml": junit(
			"SwiftTesting | a() | failure", "SwiftTesting | a()", `SwiftTesting | "Signs out (fast)"`, "SwiftTesting | free() | failure",
		)}, "A=-? B=passed C=-? D=failed"},
	})
}

func TestJoinKeepsPlatformsApart(t *testing.T) {
	kotlin, swift := kotlinClass("#A @Test fun testA() {x}"), swiftClass("#I func testA() {x}")
	noPackage := strings.TrimPrefix(kotlin, "package com.app")
	checkJoins(t, []joinCase{
		{"both", files{kotlinFile: kotlin, swiftFile: swift, "r.xml": junit("com.app.LoginTest | testA", "LoginTest | testA() | failure")}, "A=passed I=failed"},
		{"Android's result alone", files{swiftFile: swift, "r.xml": junit("com.app.LoginTest | testA", "app.LoginTest | testA")}, "I=-"},
		{"iOS's result alone", files{kotlinFile: kotlin, "r.xml": junit("AppTests.LoginTest | testA"), "r.json": xcresult("AppTests", "LoginTest/testA() | Passed")}, "A=-"},
		{"a bare class", files{kotlinFile: kotlin, "r.xml": junit("LoginTest | testA")}, "A=-?"},
		{"no package, told by the file", files{
			kotlinFile: noPackage, swiftFile: swift, "TEST-LoginTest.xml": junit("LoginTest | testA"), "report.junit": junit("LoginTest | testA() | failure"),
		}, "A=passed I=failed"},
		{"no package, and trainer's file alone", files{kotlinFile: noPackage, "report.junit": junit("LoginTest | testA()")}, "A=-"},
		{"no package, and Gradle's file alone", files{
			swiftFile: swift, "app/src/main/A.kt": "", "app/build/test-results/test/TEST-LoginTest.xml": junit("LoginTest | testA"),
		}, "I=-"},
		{"no package, and nothing to tell by", files{kotlinFile: noPackage, swiftFile: swift, "r.xml": junit("LoginTest | testA")}, "A=-? I=-?"},
		{"shared tests", files{
			sharedFile: kotlinClass("#A @Test fun a() {x}", "#B @Test fun b() {x}", "#C @Test fun c() {x}", "#D @Test fun d() {x}"),
			"r.xml": junit("com.app.LoginTest | a[jvm]", "com.app.LoginTest | a[iosSimulatorArm64] | failure", "com.app.LoginTest | b",
				"iosX64Test.com.app.LoginTest | c", "com.app.LoginTest | d[js, node] | failure", "com.app.LoginTest | d[macosArm64] | failure"),
			"shared/build/test-results/iosArm64Test/TEST-a.xml": junit("com.app.LoginTest | d | skipped"),
		}, "A=passed A=failed B=passed B=- C=- C=passed D=- D=skipped"},
		{"shared tests in a root for iOS", files{".ctc.json": `{"platforms": ["ios"]}`, sharedFile: kotlin, "r.xml": junit("com.app.LoginTest | testA")}, "A=-"},
		{"twins in two source sets", files{
			"s/src/androidUnitTest/T.kt": kotlin, "s/src/iosTest/T.kt": kotlinClass("#I @Test fun testA() {x}"),
			"r.xml": junit("com.app.LoginTest | testA", "com.app.LoginTest | testA[iosX64] | failure"),
		}, "A=passed I=failed"},
		{"a parameter named like a target", files{kotlinFile: kotlin, "r.xml": junit("com.app.LoginTest | testA[android]", "com.app.LoginTest | testA[ios] | failure")}, "A=failed"},
	})
}

func TestJoinKeepsTwinsApart(t *testing.T) {
	linked, twin := kotlinClass("#A @Test fun a() {x}"), kotlinClass("@Test fun a() {x}")
	passed, failed := junit("com.app.LoginTest | a"), junit("com.app.LoginTest | a | failure")
	onDevice := func(project string) string {
		return junit(`<properties><property name="flavor" value=""/><property name="project" value="`+project+`"/></properties>`, "com.app.LoginTest | a")
	}
	linkedSwift, twinSwift := swiftClass("#A func testA() {x}"), swiftClass("func testA() {x}")
	checkJoins(t, []joinCase{
		{"another package", files{kotlinFile: linked, "app/src/test/T.kt": strings.Replace(twin, "com.app", "com.other", 1), "r.xml": junit("com.other.LoginTest | a")}, "A=-"},
		{"another package, not scanned", files{kotlinFile: linked, "r.xml": junit("com.other.LoginTest | a")}, "A=-?"},
		{"another package, beside its own", files{kotlinFile: linked, "r.xml": junit("com.other.LoginTest | a | failure", "com.app.LoginTest | a")}, "A=passed?"},
		{"another module", files{
			kotlinFile: linked, "lib/app/src/test/T.kt": twin, "app/build/test-results/test/r.xml": passed, "lib/app/build/test-results/test/r.xml": failed,
		}, "A=passed"},
		{"modules below src", files{
			"src/app/src/test/com/src/T.kt": linked, "src/lib/src/test/T.kt": twin,
			"src/app/build/test-results/test/r.xml": passed, "src/lib/build/test-results/test/r.xml": failed,
		}, "A=passed"},
		{"another module, copied", files{
			kotlinFile: linked, "lib/src/test/T.kt": twin, "kept/app/build/test-results/test/r.xml": passed, "kept/lib/build/test-results/test/r.xml": failed,
		}, "A=passed"},
		{"another module, not scanned", files{kotlinFile: linked, "lib/src/main/A.kt": "", "lib/build/test-results/test/r.xml": passed}, "A=-?"},
		{"another module, and nothing to tell by", files{kotlinFile: linked, "lib/src/test/T.kt": twin, "r.xml": passed}, "A=-?"},
		{"another Gradle project", files{"app/src/androidTest/T.kt": linked, "core/ui/src/androidTest/T.kt": twin, "r.xml": onDevice(":core:ui")}, "A=-"},
		{"unit and instrumented", files{
			kotlinFile: linked, "app/src/androidTest/T.kt": twin, "r.xml": onDevice(":app"), "app/build/test-results/testDebugUnitTest/r.xml": failed,
		}, "A=failed"},
		{"flavours", files{
			"app/src/testFree/T.kt": linked, "app/src/testPaid/T.kt": twin,
			"app/build/test-results/testFreeDebugUnitTest/r.xml": passed, "app/build/test-results/testPaidDebugUnitTest/r.xml": failed,
		}, "A=passed"},
		{"another Swift module", files{
			swiftFile: linkedSwift, "App UITests/T.swift": twinSwift, "r.xml": junit("AppTests.LoginTest | testA", "App_UITests.LoginTest | testA | failure"),
			"r.json": xcresult("App UITests", "LoginTest/testA() | Failed"),
		}, "A=passed"},
		{"another Swift module, not scanned", files{
			swiftFile: linkedSwift, "r.xml": junit("AppTests.LoginTest | testA", "AppUITests.LoginTest | testA | failure"),
		}, "A=passed?"},
		{"a Swift file in another target's folder", files{
			swiftFile: linkedSwift, "AppUITests/T.swift": strings.ReplaceAll(twinSwift, "Login", "Other"), "r.xml": junit("AppUITests.LoginTest | testA"),
		}, "A=passed"},
		{"a Swift twin that has lost the test", files{
			swiftFile: linkedSwift, "AppUITests/T.swift": swiftClass("func testB() {x}"), "r.xml": junit("AppUITests.LoginTest | testA"),
		}, "A=-?"},
		{"free functions of two modules", files{
			swiftFile: source("#A @Test func a() {x}"), "KitTests/T.swift": source("@Test func a() {x}"), "r.xml": junit("AppTests | a()", "KitTests | a() | failure"),
		}, "A=passed"},
		{"a Swift module unlike its folder", files{swiftFile: linkedSwift, "r.xml": junit("Unit.LoginTest | testA")}, "A=passed"},
		{"another Swift module, and nothing to tell by", files{swiftFile: linkedSwift, "AppUITests/T.swift": twinSwift, "r.xml": junit("LoginTest | testA()")}, "A=-?"},
	})
}

func TestPartialScanDoesNotTieOtherSwiftModules(t *testing.T) {
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, files{".ctc.json": "{}", swiftFile: swiftClass("#A func testA() {x}"), "r.xml": junit("AppUITests.LoginTest | testA")})
	e := gatherFolder(t, filepath.Join(dir, "AppTests"), dir)
	testenv.Equal(t, "results", verdictOn(e), "A=-?")
	testenv.WantText(t, e.Problems[0].Message, `The passed result "AppUITests.LoginTest.testA" in r.xml may belong to "testA", but is not counted: it comes from another module`)
}

// Each real file is joined to source made from its own names, so every result must find its test.
func TestRealFilesJoin(t *testing.T) {
	shared := testenv.Shared(t, "cases/results")
	entries, err := os.ReadDir(shared)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range entries {
		if file.Name() == "SOURCES.tsv" {
			continue
		}
		path := filepath.Join(shared, file.Name())
		runs, _, err := results.Load(t.Context(), []string{path})
		if err != nil {
			t.Fatal(err)
		}
		sources, want := files{".ctc.json": "{}"}, map[string]results.Outcome{}
		for _, run := range runs.Runs {
			name, _, _ := strings.Cut(strings.ReplaceAll(run.Name, "[", "("), "(")
			id := strings.ReplaceAll(run.Class+"."+name, " ", "_")
			want[id] = results.Worst(want[id], run.Outcome)
			extension, text := sourceFor(id, run.Class, name)
			sources[id+extension] = text
		}
		dir := t.TempDir()
		testenv.WriteFiles(t, dir, sources)
		e := gatherFolder(t, dir, path)
		testenv.Equal(t, file.Name()+" links and problems", [2]int{len(e.Links), len(e.Problems)}, [2]int{len(want), 0})
		for _, link := range e.Links {
			testenv.Equal(t, link.ID, link.Result, want[link.ID])
		}
	}
}

func sourceFor(id, class, name string) (extension, text string) {
	simple := testmatch.LastPart(class)
	switch {
	case testmatch.HasPackage(class):
		opening := "class " + strings.ReplaceAll(simple, "$", " { class ") + " {"
		return ".kt", source("package "+strings.TrimSuffix(class, "."+simple), opening, "#"+id+" @Test fun `"+name+"`() {x}", strings.Repeat("}", strings.Count(opening, "{")))
	case class == testmatch.SwiftTestingClass:
		return ".swift", source("struct AnySuite {", "#"+id+" @Test func "+name+"() {x}", "}")
	default:
		return ".swift", source("class "+simple+": XCTestCase {", "#"+id+" func "+name+"() {x}", "}")
	}
}

func BenchmarkGather(b *testing.B) {
	for _, size := range []int{14_000, 140_000} {
		tree, file := &scan.Tree{}, &results.File{}
		var runs []results.Run
		for i := range size {
			link := coveragetest.Link("A", android, "").Link
			link.Owner = &scan.Test{File: kotlinFile, Package: "com.app", Class: fmt.Sprint("Test", i/5), Name: fmt.Sprint("case ", i%5), Linked: true}
			link.Owner.Platforms = append(link.Owner.Platforms, android)
			tree.Links, tree.Tests = append(tree.Links, link), append(tree.Tests, link.Owner)
			runs = append(runs, results.Run{File: file, Class: "com.app." + link.Owner.Class, Name: link.Owner.Name + "()", Outcome: results.Passed})
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				coverage.Gather([]*scan.Tree{tree}, &results.Set{Runs: runs})
			}
		})
	}
}

const android = platform.Android
