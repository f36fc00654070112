package scan

import (
	"fmt"
	"strings"
	"testing"
)

func benchmarkFile(n, tests int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "package com.example.m%d\n\nimport org.junit.Assert.assertEquals\nimport org.junit.Test\n\nclass Screen%dTest {\n", n/50, n)
	for i := range tests {
		if i < 3 {
			fmt.Fprintf(&text, "    // @TestCaseId(\"TC-APP-%04d-TC%02d\")\n    // @SpecRevision(\"1a2b3c4d\")\n", n, i)
		}
		fmt.Fprintf(&text, "    @Test\n    fun `user sends message number %d`() = runTest {\n        // Given an open conversation\n", i)
		text.WriteString(strings.Repeat("        val sent = outbox.send(Message(text = \"hello ${user.name}\", retries = 3))\n        assertEquals(State.Sent, sent.state)\n", 3))
		text.WriteString("    }\n\n")
	}
	return text.String() + "}\n"
}

func BenchmarkRoot(b *testing.B) {
	files, size := map[string]string{}, 0
	for n := range 6000 {
		text := benchmarkFile(n, 6)
		files[fmt.Sprintf("m%d/src/test/kotlin/Screen%dTest.kt", n/50, n)] = text
		size += len(text)
	}
	dir := project(b, files)
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		scanDir(b, dir, Options{})
	}
}

// BenchmarkRepetition repeats what might make a scan look ahead again and again. Every rate should be
// in megabytes a second, and the same at both sizes.
func BenchmarkRepetition(b *testing.B) {
	for _, unit := range []string{
		"(", "{\n", ")", `"${`, "\"${\n", "\"\\(\n", "\"\"\"${\n", "/*", "\"${/*\n", "(/\\/", "#/\n", "#", "$", "´\n", "@[", "@A(", "a.", "<", "§A", "§A// fun a() {\n",
		"// @TestCaseId(\n", "// @TestCaseId: A-1,\n", "@TestCaseId(", "@TestCaseId(\"A\") ", "// @SpecRevision(\"1\")\n", "@Test fun a() = x<", "class A : ", "class A {", "object ",
		"fun a() ", "fun a() = ", "func a() ", "void a() ", "- (void)a ", "#if false\n", "public ", `it("a") `, "@Test fun a() {}", "extends A ",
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

func BenchmarkFile(b *testing.B) {
	text, scanner := []byte(benchmarkFile(1, 6)), newFileScanner(Options{})
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		scanner.scan("Screen.kt", text)
	}
}
