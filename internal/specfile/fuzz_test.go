package specfile_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
	"ctc-mcp/internal/specfile/spectest"
)

func FuzzLoad(f *testing.F) {
	for _, in := range spectest.Inputs(f, os.DirFS("testdata/specs")) {
		data, _ := in.Read()
		f.Add(string(data))
	}
	f.Add("- id: A\n  then: [{a}, \"b\\ud83d\", c #1, {k: 'v'}]\n  when:\n  - ? x\n  - &a !b c\n  - É: {a: [1]}\n  x: >\n   - y\n")
	f.Fuzz(func(t *testing.T, text string) {
		set := load(t, input("MM/a.yaml", text), input(".ctc/glossary.yaml", text))
		if len(set.Cases) == 0 && len(set.Problems) == 0 {
			t.Error("the file vanished in silence")
		}
		for _, c := range set.Cases {
			if _, err := json.Marshal(c); err != nil || c.ID == "" || c.Team == "" || c.CollectionID == "" || c.Line < 1 || c.Revision != spec.Revision(&c) {
				t.Errorf("a malformed case: %+v, %v", c, err)
			}
		}
		for _, p := range set.Problems {
			if p.Line > strings.Count(text, "\n")+strings.Count(text, "\r")+1 || !utf8.ValidString(p.Message+p.Excerpt) {
				t.Errorf("a malformed problem: %+v", p)
			}
			if p.Kind == specfile.KindUnreadableFile {
				t.Errorf("the reader panicked: %v", p)
			}
			if p.Severity == problem.Error && p.File == "MM/a.yaml" && len(set.LeftOut) == 0 {
				t.Errorf("an error, yet nothing is left out: %v", p)
			}
		}
	})
}
