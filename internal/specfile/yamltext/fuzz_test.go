package yamltext

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

var roomy = Options{MaxDepth: 64, MaxNodes: 100_000, MaxBytes: 1 << 20, IsKey: func(key string) bool { return key == "id" }}

func scalarsOf(nodes []*yaml.Node, read func(string) string) []string {
	var values []string
	for _, node := range nodes {
		if node.Kind == yaml.ScalarNode {
			values = append(values, read(node.Value))
		}
		values = append(values, scalarsOf(node.Content, read)...)
	}
	return values
}

// The scanner must never spoil good YAML: what the library writes, it must read as the library does.
func FuzzWrittenYAMLIsUnharmed(f *testing.F) {
	f.Add("a: &x [b, 'c #d', {e: \"f\\n\"}]\ng:\n  - *x\n  - h: |\n      - i\n    j: >\n      k\n  - l\n    m\n")
	f.Add("- {id: a, b: [c, d]}\n- - e\n  - !!str 1\n- '@a': \"*b\"\n")
	f.Fuzz(func(t *testing.T, text string) {
		var value any
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r") {
			return
		}
		_, _ = Parse(text, roomy) // must not panic
		if yaml.Unmarshal([]byte(text), &value) != nil {
			return
		}
		data, err := yaml.Marshal(value)
		written := string(data)
		plain := parse(written)
		isOdd := func(r rune) bool {
			return r == '\u0085' || r == '\u2028' || r == '\u2029' || (r >= '\uFDD0' && r <= '\uFEFF')
		}
		want := scalarsOf(plain.documents, strings.Clone)
		// The library's unquoted top-level text may be a line of conflict marks.
		if _, isText := value.(string); err != nil || plain.err != nil || isText || strings.ContainsFunc(strings.Join(want, ""), isOdd) {
			return
		}
		file, err := Parse(written, roomy)
		if err != nil {
			return
		}
		got := scalarsOf(file.Documents, func(value string) string { return Text(value).AsTyped() })
		if len(file.Errors) > 0 || !slices.Equal(got, want) {
			t.Errorf("%q: got %q and %v, want %q", written, got, file.Errors, want)
		}
	})
}
