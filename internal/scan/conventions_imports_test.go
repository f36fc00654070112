package scan

import "testing"

func TestImportedMarker(t *testing.T) {
	for _, tc := range []struct {
		file, source string
		markers      []string
		want         string
	}{
		{"A.kt", "@file:OptIn(X::class)\npackage a\nimport b.*\nimport qa.TestCaseId\nclass A", nil, "TestCaseId"},
		{"A.kt", "\ufeffimport qa.TestCaseId as Covers\r\n", nil, "Covers"},
		{"A.java", "package a; import static b.C.*; import qa.TmsLink; class A {}", []string{"TestCaseId", "TmsLink"}, "TmsLink"},
		{"A.kt", "// import qa.TestCaseId\nval s = \"\"\"\nimport qa.TestCaseId\n\"\"\"", nil, ""},
		{"A.kt", "import qa.TestCaseIds\nimport qa.Other as TestCaseId", nil, ""},
		{"A.swift", "import TestCaseId", nil, ""},
	} {
		if got, ok := ImportedMarker(tc.file, []byte(tc.source), tc.markers); got != tc.want || ok != (tc.want != "") {
			t.Errorf("%q: got %q, %v; want %q", tc.source, got, ok, tc.want)
		}
	}
}
