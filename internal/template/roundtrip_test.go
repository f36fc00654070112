package template

import (
	"cmp"
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/spectest"
	"ctc-mcp/internal/testenv"
)

// TestMain fixes rapid's seed; -rapid.seed=0 gives a random one.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var (
	legalFile   = regexp.MustCompile(`^[A-Z][A-Za-z0-9_]{1,120}\.(kt|swift)$`)
	legalPlain  = regexp.MustCompile(`^\pL[\pL0-9_]*$`)
	legalQuoted = regexp.MustCompile(`^[\pL\pN]([\pL\pM\pN' -]*[\pL\pM\pN])?$`)
	rawControls = regexp.MustCompile(`[\x00-\x09\x0b-\x1f\x7f-\x9f\x{2028}-\x{202e}\x{2066}-\x{2069}]`)
)

func checkRoundTrip(t fataler, c *spec.Case, p profile) Skeleton {
	t.Helper()
	s := mustRender(t, c, p)
	link := wantOneLink(t, s.FileName, s.Code, c, p, scan.Placeholder)
	wantOneLink(t, s.FileName, finish(s.Code, p), c, p, scan.Active)
	host := map[Framework]string{Kotest: "FunSpec()", Quick: "QuickSpec"}[p.framework]
	wantOneLink(t, s.FileName, "class Host: "+cmp.Or(host, "XCTestCase")+" {\n"+s.Method+"}\n", c, p, scan.Placeholder)

	legalName := legalPlain
	if p.naming == scan.Backticked || p.naming == stringName {
		legalName = legalQuoted
	}
	if !legalName.MatchString(link.Test) || !legalFile.MatchString(s.FileName) || len(link.Class+"$"+link.Test+"$1$1.class") > 255 {
		t.Fatalf("illegal name %q in %q", link.Test, s.FileName)
	}
	return s
}

func checkInert(t fataler, c *spec.Case, p profile) {
	t.Helper()
	code := checkRoundTrip(t, c, p).Code
	if !utf8.ValidString(code) || rawControls.MatchString(code) {
		t.Fatalf("raw control characters in %q", code)
	}
	if got, want := statements(code), statements(mustRender(t, &spec.Case{ID: "A"}, p).Code); got != want {
		t.Fatalf("%d lines of code, not %d, in:\n%s", got, want, code)
	}
}

func statements(code string) int {
	n := 0
	for line := range strings.Lines(code) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "//") {
			n++
		}
	}
	return n
}

func TestHostileTextStaysInert(t *testing.T) {
	for _, c := range append(hostileCases(), spectest.Load(t, demo.Specs()).Cases...) {
		for _, p := range profiles {
			checkInert(t, &c, p)
		}
	}
}

func TestAnyTextStaysInert(t *testing.T) {
	text := rapid.Map(rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(hostile), rapid.String()), 0, 4), func(parts []string) string {
		return strings.Join(parts, "")
	})
	steps := rapid.SliceOfN(text, 0, 3)
	rapid.Check(t, func(t *rapid.T) {
		c := spec.Case{
			ID:      rapid.Map(text, strings.TrimSpace).Filter(func(id string) bool { return spec.IDKey(id) != "" }).Draw(t, "id"),
			Feature: text.Draw(t, "feature"), Description: text.Draw(t, "description"), RequirementsURL: text.Draw(t, "url"),
			Given: steps.Draw(t, "given"), When: steps.Draw(t, "when"), Then: steps.Draw(t, "then"),
		}
		c.Revision = spec.Revision(&c)
		for _, p := range profiles {
			checkInert(t, &c, p)
		}
	})
}

func TestCorpusScansBack(t *testing.T) {
	cases := spectest.Load(t, os.DirFS(testenv.Shared(t, "corpus/specs"))).Cases
	for _, p := range profiles {
		t.Run(string(p.framework), func(t *testing.T) {
			t.Parallel()
			files := map[string]bool{}
			for i := range cases {
				files[strings.ToLower(checkRoundTrip(t, &cases[i], p).FileName)] = true
			}
			if len(files) != len(cases) {
				t.Errorf("%d cases share %d file names", len(cases), len(files))
			}
		})
	}
}
