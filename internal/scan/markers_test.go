package scan

import (
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

const aTest = "\n@Test fun t() { x() }"

func TestMarkerForms(t *testing.T) {
	var samples []sample
	for marker, ids := range map[string]string{
		`//@TestCaseId ( "A" , "B", )`: "A|B", `/// @TestCaseId: A-1,B-2.`: "A-1|B-2", `/*@TestCaseId A-1*/`: "A-1", `// @TestCaseId "a, b"`: "a, b",
		"/**\n ** @TestCaseId(\"A\",\n *   \"B\")\n **/": "A|B", "// @TestCaseId(\n//   \"A\"\n// )": "A", "// @TestCaseId: A-1,\n//   A-2": "A-1|A-2",
		"// @TestCaseId: A-1,\n// More words": "A-1", "// @TestCaseId A-1 - signs in": "A-1", "// @TestCaseId: login works well": "login",
		"//\u00a0@TestCaseId(\"é \\\"x\\\" )\")": `é "x" )`, `// @TestCaseId("A", "A")`: "A", `// @TestCaseId({"A", "B"})`: "A|B", `// @TestCaseId("$a")`: "$a",
		`@a.b.TestCaseId(value = ["A", "B"])`: "A|B", `@TestCaseId(*arrayOf("A"))`: "A", `@TestCaseId(12, 1_000L)`: "12|1000", `@TestCaseId("""A""")`: "A",
		"@TestCaseId(\n \"A\", // \"Z\"\n \"B\"\n)": "A|B", `@TestCaseId("A", why = "flaky", level = Level.HIGH)`: "A", `@TestCaseId(key = "A")`: "A",
		`@TestCaseId(level = Level.HIGH, id = "A")`: "A", `@TestCaseId(flaky = true, id = "A")`: "A", `@TestCaseId("\$a")`: "$a",
	} {
		samples = append(samples, sample{marker, marker + aTest, strings.ReplaceAll(ids, "|", " active t; ") + " active t"})
	}
	for _, none := range []string{
		`// see @TestCaseId("A")`, `// @TestCaseIds("A")`, `// @MyTestCaseId("A")`, `// TestCaseId("A")`, `// @TestCaseId-like`,
		`// // @TestCaseId("A")`, `val s = "@TestCaseId(\"A\")"`, `import a.TestCaseId`, `annotation class TestCaseId(val id: String)`, `@TestCaseId.List("A")`,
	} {
		samples = append(samples, sample{none, none + aTest, ""})
	}
	for _, bad := range []string{
		`// @TestCaseId`, `// @TestCaseId:`, `// @TestCaseId()`, `// @TestCaseId(" ")`, `// @TestCaseId("A`, `// @TestCaseId("A"`, `// @TestCaseId(TC-1)`,
		`// @TestCaseId(“A”)`, `// @TestCaseId('A')`, `// @TestCaseId is the marker`, `@TestCaseId`, `@TestCaseId(Ids.A)`, `@TestCaseId("A", B)`,
		`@TestCaseId("A" + "B")`, `@TestCaseId("$P-1")`, `@TestCaseId(key = "A" + B)`, `@TestCaseId(key = P + "1")`,
	} {
		samples = append(samples, sample{bad, bad + aTest, "1 bad-marker"})
	}
	check(t, "A.kt", append(samples,
		sample{"no comma", "// @TestCaseId TC-1 TC-2" + aTest, "TC-1 active t; 1 bad-marker"},
		sample{"second in a comment", `// @TestCaseId("A") @TestCaseId("B")` + aTest, "A active t; 1 bad-marker"},
		sample{"open one hides no other", "// @TestCaseId(\"A\"\n§B" + aTest, "B active t; 1 bad-marker"},
	))
}

func TestMarkerNamesReplaceTheDefault(t *testing.T) {
	tree := File("A.kt", []byte(expand("§A@io.qameta.allure.AllureId(\"12\")\n// @Case 7"+aTest)), Options{Markers: []string{"@AllureId", "com.example.Case"}})
	testenv.WantRows(t, []string{outline(tree)}, []string{"12 active t; 7 active t"})
}

func TestCommentedOutTestKeepsItsMarker(t *testing.T) {
	check(t, "A.kt", []sample{
		{"own comment", "/*\n@TestCaseId(\"A\")\n@Test\nfun old() {\n}\n*/" + aTest, "A detached"},
		{"own line", `// @TestCaseId("A") @Test fun old() { x() }` + aTest, "A detached"},
		{"annotation", "@TestCaseId(\"A\")\n// @Test internal fun ´old one´() = runTest {" + aTest, "A detached"},
		{"its body", "// fun old() {\n§A//   x()\n// }" + aTest, "A detached"},
		{"only the first", "§A// fun old() {}\n§B" + aTest, "A detached; B active t"},
		{"comes before", "// fun old() {}\n§A" + aTest, "A active t"},
		{"prose", "§A// fun fact (really): test(\"x\") is { fine }\n// {\n// }" + aTest, "A active t"},
		{"in a live body", "@Test fun t() { §A// fun old() {}\n x() }", "A active t"},
	})
}

func TestPins(t *testing.T) {
	const pin = `@SpecRevision("1a2b3c4d")`
	check(t, "A.kt", []sample{
		{"each id has all", "// @TestCaseId: A, B\n// @SpecRevision(\"1A2B3C4D\", \"00000000\")" + aTest, "A active t [1a2b3c4d 00000000]; B active t [1a2b3c4d 00000000]"},
		{"stacked", "§A§B// " + pin + aTest, "A active t; B active t [1a2b3c4d]"},
		{"long annotation", "@TestCaseId(\n\"A\"\n)\n// " + pin + aTest, "A active t [1a2b3c4d]"},
		{"in KDoc", "/**\n * @TestCaseId A\n * " + pin + "\n */" + aTest, "A active t [1a2b3c4d]"},
		{"below KDoc", "/**\n * @TestCaseId A\n */\n// " + pin + aTest, "A active t [1a2b3c4d]"},
		{"too far", "§A\n// " + pin + aTest, "A active t; 3 bad-marker"},
		{"above", "// " + pin + "\n§A" + aTest, "A active t; 1 bad-marker"},
		{"twice", "§A// " + pin + "\n// " + pin + aTest, "A active t [1a2b3c4d]; 3 bad-marker"},
		{"not a revision", "§A// @SpecRevision(\"v2\")" + aTest, "A active t [v2]; 2 bad-marker"},
		{"unreadable", "§A// @SpecRevision(\"1a2b" + aTest, "A active t; 2 bad-marker"},
	})
}

func TestIDsInLine(t *testing.T) {
	for line, want := range map[string][]string{
		`app/A.kt:12:    // @TestCaseId("A", "B")`:   {"A", "B"},
		`  @Test @TestCaseId("A") @TestCaseId("B") `: {"A", "B"},
		"/* @TestCaseId: A-1, A-2*/\r":               {"A-1", "A-2"},
		` * Write it as @TestCaseId("A") above.`:     nil,
		`import com.example.TestCaseId`:              nil,
		`@TestCaseIds("A") @`:                        nil,
	} {
		testenv.WantRows(t, IDsInLine(line, nil), want)
	}
}

func TestLikelySlipsAreReported(t *testing.T) {
	const test = "@Test fun a() { x() }"
	check(t, "A.kt", []sample{
		{"letter case", "// @TestCaseID(\"A\")\n§B// @specRevision(\"1a2b3c4d\")\n" + test, "B active a; 1 bad-marker; 3 bad-marker"},
		{"another name", "// @TestCaseIdea(\"A\")\n" + test, ""},
		{"after a test's end", test + " // @TestCaseId(\"A\")\n@Test fun b() { x() }", "A active b; 1 bad-marker"},
		{"between two tests on one line", test + ` @TestCaseId("A") @Test fun b() { x() }`, "A active b"},
	})
}
