package scan

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkRepetition repeats what might make a scan look ahead again and again. Every rate should be
// in megabytes a second, and the same at both sizes.
func BenchmarkRepetition(b *testing.B) {
	for _, unit := range []string{
		"(", "{\n", ")", `"${`, "\"${\n", "\"\\(\n", "\"\"\"${\n", "/*", "\"${/*\n", "(/\\/", "#/\n", "#", "$", "´\n", "@[", "@A(", "a.", "<", "§A", "§A// fun a() {\n",
		"// @TestCaseId(\n", "// @TestCaseId: A-1,\n", "@TestCaseId(", "@TestCaseId(\"A\") ", "// @SpecRevision(\"1\")\n", "@Test fun a() = x<", "class A : ", "class A {", "object ",
		"fun a() ", "fun a() = ", "func a() ", "void a() ", "- (void)a ", "#if false\n", "public ", `it("a") `, "@Test fun a() {}", "extends A ",
		`w("a") {`, "§Aw(\"a\") {}\n", "/// ```\n", "/// <pre>\n///\n", "abstract class A : A() { @Test fun a() {} }\n", "assumeTrue(false)\n", "@A(TestCaseId(", "@A ",
		"class A : A() { @Before fun b() { assumeTrue(false) } @Test fun a() {} }\n", "@A annotation class A\n@A @Test fun a() {}\n",
	} {
		for _, size := range []int{1 << 17, 1 << 20} {
			text := []byte(expand("class T : FunSpec() { §A" + strings.Repeat(unit, size/len(expand(unit)))))
			b.Run(fmt.Sprintf("%+q/%d", strings.ReplaceAll(unit, "/", "|"), size), func(b *testing.B) {
				b.SetBytes(int64(len(text) * len(fileNames)))
				for b.Loop() {
					for _, file := range fileNames {
						File(file, text, Options{Excerpts: true, Bodies: true})
					}
				}
			})
		}
	}
}
