package scan

import "testing"

func TestEscapesInALiteralAreRead(t *testing.T) {
	for literal, want := range map[string]string{
		`"a\"b\$c"`: `a"b$c`, `"\u00e9"`: "é", `"\u{e9}x\u{1F600}"`: "éx😀", `"\u{zz}"`: `\u{zz}`, `"\u{41"`: `\u{41`, `#"\u{41}"#`: `\u{41}`,
	} {
		if got := unquote([]byte(literal)); got != want {
			t.Errorf("%s is read as %q, want %q", literal, got, want)
		}
	}
}
