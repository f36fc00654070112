package weblink

import "testing"

func TestFileURL(t *testing.T) {
	const project = "https://gitlab.example.com/qa/specs"
	tests := []struct {
		name, project, commit, path string
		line                        int
		want                        string
	}{
		{"a line", project, "abc", "specs/MM/a.yaml", 7, project + "/-/blob/abc/specs/MM/a.yaml#L7"},
		{"the whole file", project + "/", "abc", "/a.yaml", 0, project + "/-/blob/abc/a.yaml"},
		{"odd names", project, "abc", "a b/50% (#1)?é.yaml", 1, project + "/-/blob/abc/a%20b/50%25%20%28%231%29%3F%C3%A9.yaml#L1"},
		{"GitHub", "https://github.com/qa/app", "abc", "A.kt", 7, "https://github.com/qa/app/blob/abc/A.kt#L7"},
		{"GitHub Enterprise", "https://github.example.com/qa/app", "abc", "A.kt", 0, "https://github.example.com/qa/app/blob/abc/A.kt"},
		{"a mirror on GitLab", "https://git.example.com/github.com/app", "abc", "A.kt", 0, "https://git.example.com/github.com/app/-/blob/abc/A.kt"},
		{"no project", "", "abc", "a.yaml", 1, ""},
		{"no commit", project, "", "a.yaml", 1, ""},
	}
	for _, test := range tests {
		if got := FileURL(test.project, test.commit, test.path, test.line); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
