package workspace

import (
	"fmt"
	"strings"
	"testing"

	"ctc-mcp/internal/scan"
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
		scanDir(b, dir, scan.Options{})
	}
}

func BenchmarkFile(b *testing.B) {
	text, scanner := []byte(benchmarkFile(1, 6)), scan.NewScanner(scan.Options{})
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		scanner.Scan("Screen.kt", text)
	}
}
