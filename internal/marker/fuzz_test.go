package marker

import (
	"bytes"
	"flag"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ctc-mcp/internal/scan"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var fragments = []string{
	`@TestCaseId("A")`, `// @TestCaseId: B, C`, `@TestCaseId(`, `"B"`, `)`, `// @SpecRevision("11111111")`, `@SpecRevision(`, "@Test ", "fun a() { x() }",
	"/*", " * ", "*/", "//", `"""`, "\n", "\n", "\r\n", "\r", "\t", "é", "\xff",
}

// checkPinning asks that pinning any bytes is refused, or else keeps their links' states and has nothing left to do.
func checkPinning(t interface{ Fatalf(string, ...any) }, before []byte) {
	pin := func(data []byte) *document {
		d := newDocument(Edit{File: "A.kt", before: data}, nil)
		pinner{only("A", "B", "C"), revisionOf}.pinAll(d, nil)
		return d
	}
	states := func(data []byte) (list string) {
		for _, link := range scan.File("A.kt", data, scan.Options{}).Links {
			list += link.ID + string(link.State)
		}
		return list
	}
	first := pin(before)
	edit, err := first.finish()
	if err != nil || bytes.IndexByte(before, 0) >= 0 {
		return
	}
	if len(pin(edit.after).changes) > 0 || states(before) != states(edit.after) || len(first.changes) == 0 && !bytes.Equal(before, edit.after) {
		t.Fatalf("%q became %q", before, edit.after)
	}
}

func TestPinningAnyJumbleIsSafe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			checkPinning(t, []byte(strings.Join(rapid.SliceOfN(rapid.SampledFrom(fragments), 4, 20).Draw(t, "fragments"), "")))
		}
	})
}

func FuzzPin(f *testing.F) {
	f.Add([]byte(strings.Join(fragments, "\n")))
	f.Fuzz(func(t *testing.T, data []byte) { checkPinning(t, data) })
}
