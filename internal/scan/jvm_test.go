package scan

import (
	"strings"
	"testing"
)

func TestKotlinFunctions(t *testing.T) {
	check(t, "A.kt", []sample{
		{"annotations", `§A@org.junit.Test fun a() { x() } §B@TestTemplate fun b() { x() } §C@Tests fun c() { x() }`, "A active a; B active b; C detached"},
		{"annotation list", `§A@[Test Ignore] fun a() { x() } @[Test TestCaseId("B")] fun b() { x() }`, "A disabled a; B active b"},
		{"glued annotations", `§A@Test@Ignore fun a() { x() }`, "A disabled a"},
		{"rule before", "class T { @get:Rule val r = rule()\n§A@Test fun a() { x() } }", "A active a"},
		{"generic extension", `§A@Test fun <T : List<(Int) -> T>> Map<T, T>?.a(): Unit where T : B { x() }`, "A active a"},
		{"backticks", "§A@Test fun ´it's \"a\" {b} (c) //´() { x() }", `A active it's "a" {b} (c) //`},
		{"among modifiers", `@Test internal §A suspend fun a() { x() }`, "A active a"},
		{"local declarations", `@Test fun a() { §A fun local() {} object : R { §B @Test fun b() {} } }`, "A active a; B detached"},
		{"in a helper", `fun h() { §A x() } @Test fun a() { x() }`, "A detached"},
		{"end of a class", `class T { §A } @Test fun a() { x() }`, "A detached"},
		{"above imports", "§Aimport a.b\n@Test fun a() { x() }", "A detached"},
		{"label", `@Test fun a() { return@TestCaseId }`, ""},
		{"class reference", "val k = A::class\n§A@Test fun a() { x() }", "A active a"},
		{"class with no body", "@Ignore class B(val x: Int) : C()\n§A@Test fun a() { x() }", "A active a"},
		{"long class header", "@Ignore class B<T>\n@Inject\nconstructor(x: Int) :\n C(),\n D where T : E {\n§A@Test fun a() { x() } }", "A disabled a"},
		{"nested", `@Disabled class A { object B { class C { §A@Test fun a() { x() } } } } class D { §B@Test fun b() { x() } }`, "A disabled a; B active b"},
		{"ignore of a neighbour", "class A { @Ignore val v = 1\n§A@Test fun a() { x() } }", "A active a"},
		{"commented-out ignore", "§A// @Ignore\n@Test fun a() { x() }", "A active a"},
		{"enabled", `§A@Test(enabled = false) fun a() { x() } §B@Test(enabled = false || y) fun b() { x() } §C@Config(enabled = false) @Test fun c() { x() }`, "A disabled a; B active b; C active c"},
		{"conditions", `§A@DisabledOnOs(OS.MAC) @Test fun a() { assumeTrue(online) }`, "A active a"},
		{"JUnit 3", `class T : Serializable, TestCase() { §A fun testA() { x() } §B private fun testB() { x() } §C fun testC(n: Int) { x() } }`, "A active testA; B detached; C detached"},
		{"import aliases", "import org.junit.Ignore as Skip\nimport org.junit.Test as T\nimport a.TestCaseId as Id\nimport a.Flaky as Ignore\n" +
			`§A@Skip @T fun a() { x() } @Id("B") @Ignore @T fun b() { x() } §C@org.junit.Ignore @T fun c() { x() }`, "A disabled a; B active b; C disabled c"},
		{"another TestCase", "import com.kaspersky.kaspresso.testcases.api.testcase.TestCase\nclass T : TestCase() { §A fun testA() { x() } }", "A detached"},
	})
}

func TestKotlinBodies(t *testing.T) {
	var samples []sample
	for body, state := range map[string]State{
		"{ ; }": Placeholder, `{ TODO("x"); }`: Placeholder, "= TODO()": Placeholder, ": Unit = fail<Unit>(\"x\")": Placeholder, "= Unit": Placeholder,
		"= runTest { }": Placeholder, "=\n runTest(timeout = 1.s) {\n // later\n }": Placeholder, "= runBlocking<Unit> { TODO() }": Placeholder,
		"= scope.runTest { x -> }": Placeholder, `{ org.junit.Assert.fail("x") }`: Placeholder, `{ fail { "x" } }`: Placeholder,
		`{ x(); log("CTC-TODO A") }`: Placeholder, "= runTest {\n x()\n fail(\"\"\"CTC-TODO\"\"\") }": Placeholder,
		"{ runBlocking { } }": Placeholder, "{ scope.runTest { TODO() } }": Placeholder, "{ runTest { }; x() }": Active, `{ runScenario("a") { } }`: Active,
		"{ x() // CTC-TODO\n }": Active, "{ server.fail() }": Active, "{ fail(); x() }": Active, "= x()": Active,
		"= verify(screen) { }": Active, "= items\n .map { }": Active, "= runTest { x() }": Active, "{ TODO().x }": Active,
	} {
		samples = append(samples, sample{
			body, "class T {\n§A@Test fun a() " + body + "\n§B@Test fun b() { x() }\n private val s = \"CTC-TODO\" }",
			"A " + string(state) + " a; B active b",
		})
	}
	check(t, "A.kt", samples)
}

func TestKotest(t *testing.T) {
	check(t, "A.kt", []sample{
		{"init block", `class S : FunSpec() { init { §A test("a") { x() } } }`, "A active a"},
		{"own base", `class S : Base({ §A test("a") { x() } })`, "A active a"},
		{"factory", "import io.kotest.core.spec.style.funSpec\nfun shared() = funSpec { §A test(\"a\") { x() } }", "A active a"},
		{"no spec", `class S { init { §A test("a") { x() } } }`, "A detached"},
		{"off", `class S : DescribeSpec({ xdescribe("d") { context("c") { §A it("a") { x() } } } describe("!e") { §B it("b") { x() } } §C it("c") { x() } })`, "A disabled a; B disabled b; C active c"},
		{"config", `class S : FunSpec({ context("c").config(enabled = false) { §A test("a") { x() } } §B test("b").config(enabled = ci) { x() } })`, "A disabled a; B active b"},
		{"string config", "class S : StringSpec({ §A \"a\"\n.config(tags = t, enabled = false) { x() } })", "A disabled a"},
		{"free and word", `class S : FreeSpec({ §A "c" - { §B "b" { x() } } §C "d" should { §D "e" { } } })`, "A detached; B active b; C detached; D placeholder e"},
		{"behaviour", `class S : BehaviorSpec({ Given("g") { ´when´("w") { §A Then("t") { x() } §B xthen("u") { x() } } } })`, "A active t; B disabled u"},
		{"other words", `class S : ShouldSpec({ §A should("a") { x() } feature("f") { §B scenario("b") { x() } } §C expect("c") { x() } })`, "A active a; B active b; C active c"},
		{"inside", `class S : FunSpec({ test("a \"b\" ${c("d")}") { §A x() } })`, `A active a "b" ${c("d")}`},
		{"in a loop", `class S : StringSpec({ items.forEach { n -> §A "a $n" { x() } } })`, "A active a $n"},
		{"joined strings", "class S : FunSpec({ §A test(\"a \" +\n\"b\") { x() }\n§B test(\"c \" + f(1, 2)) { x() } })", `A active a b; B active "c " + f(1, 2)`},
		{"computed name", "class S : DescribeSpec({ describe(NAME) { §A it(row.name) { x() }\n§B xit(N) { x() }\n§C expect(y) { x() } } })", "A active row.name; B disabled N; C detached"},
		{"after a helper", "class S : FunSpec({ fun h() = 1\n§A test(\"a\") { x() } })", "A active a"},
		{"ignored", `@Ignored class S : FunSpec({ §A test("a") { x() } })`, "A disabled a"},
		{"hook", `class S : FunSpec({ §A beforeTest { } test("a") { x() } })`, "A detached"},
		{"commented out", "class S : FunSpec({ §A// test(\"a\") {\n test(\"b\") { x() } §B// \"c\" { x() }\n \"d\" { x() } })", "A detached; B detached"},
	})
}

func TestJava(t *testing.T) {
	check(t, "A.java", []sample{
		{"methods", `class T { §A @Test public <E extends List<E>> java.util.List<E>[] a(E e) throws a.B, C { x(); } §B public @Test void b() { x(); } }`, "A active a; B active b"},
		{"fields", `class T { §A Runnable r = new Runnable() { public void run() {} }; Class<?> c = T.class; §B @Test void b() { x(); } }`, "A detached; B active b"},
		{"nested", `@Disabled class T { record R(int a) {} enum E { A, B } @Nested class N { §A @Test void a() { x(); } } }`, "A disabled a"},
		{"JUnit 3", `class T<E extends A> extends junit.framework.TestCase implements I { §A public void testA() { x(); } §B void testB() { x(); }
			§C public static void testC() { x(); } §D public int testD() { x(); } class In { §E public void testE() { x(); } } }`,
			"A active testA; B detached; C detached; D detached; E detached"},
		{"through a base", `class B extends ActivityInstrumentationTestCase2<A> {} class T extends B { §A public void testA() { x(); } }`, "A active testA"},
		{"not JUnit 3", `class T extends Base { §A public void testA() { x(); } }`, "A detached"},
		{"bases in a circle", `class B extends T {} class T extends B { §A public void testA() { x(); } }`, "A detached"},
		{"class is no test", `@Test class T { §A public void a() { x(); } }`, "A detached"},
		{"arrays", `class T { @TestCaseId(value = {"A", "B"}) @TestCaseIds({@TestCaseId("C")}) @Test void a() { Assert.fail(); } }`, "A placeholder a; B placeholder a; C placeholder a"},
		{"declaration", `import a.TestCaseId; public @interface TestCaseId { String[] value(); }`, ""},
		{"commented out", "class T { §A/* @Test public void a() throws E {\n} */ @Test void b() { x(); } }", "A detached"},
		{"Javadoc", "class T { /** @TestCaseId A\n * Calls send() {@link X}\n * @see Y send() {@code z}\n */ @Test void a() { x(); } }", "A active a"},
		{"comments do not nest", `class T { /* /* */ §A @Test void a() { x(); } }`, "A active a"},
		{"literals", "class T { String s = \"\"\"\n \\\"\"\" { ${\n§Z\"\"\"; char c = '\"', d = '\\'', e = '{'; String u = \"${\"; §A @Test void a() { x(); } }", "A active a"},
	})
}

func TestKotlinLiterals(t *testing.T) {
	var samples []sample
	for _, literal := range []string{
		`"}\"// /*"`, `'"'`, `'{'`, `'\''`, `"\\"`, `"${f("}", '}') { "${g()}" }}"`, `"\${"`, `"$"`, `""`, `""""""`,
		"\"\"\"\n§Z\\\"\"\"", `""""quoted""""`, "\"\"\"${\"\"\"\n§Z\"\"\"}\"\"\"", `$$"${ $${"}"}"`, `$$"""${"""`,
		"\"${ /* } */ 1\n}\"", "1 /* /* } */ \n \" */",
	} {
		samples = append(samples, sample{literal, "class T { val v = " + literal + "\n§A@Test fun a() { x(" + literal + ") } §B }", "A active a; B detached"})
	}
	check(t, "A.kt", samples)
}

func TestCodeThatDoesNotCompile(t *testing.T) {
	file := func(fault string) string {
		return "@Ignore\nclass T :\n    Base() {\n§A    @Test fun a() {\n        " + fault + "\n    }\n§B    @Test fun b() {\n    }\n}\nclass U {\n§C    @Test fun c() {\n        x()\n    }\n}\n"
	}
	const links = "A disabled a; B disabled b; C active c; "
	var samples []sample
	for _, fault := range []string{"if (x) {", "x(", "x())", "}", "x(]", `x("open)`, `x("""open)`, `x("${open)`, "x(´open"} {
		samples = append(samples, sample{fault, file(fault), links + "6 broken-source"})
	}
	check(t, "A.kt", append(samples,
		sample{"open comment", file("/* open"), "A disabled a; 6 broken-source"},
		sample{"cut short", "class T {\n§A  @Test fun a() {\n    x(", "A active a; 4 broken-source"},
		sample{"too deep", "§A@Test fun a() { x() }\n" + strings.Repeat("{", 500) + strings.Repeat("}", 500), "A active a; 3 broken-source"},
		sample{"too deep and open", "§A@Test fun a() { x() }\n" + strings.Repeat("(", 500), "A active a; 3 broken-source"},
		sample{"nothing of interest", "class Latest {", ""},
	))
}
