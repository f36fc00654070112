package template

import (
	"fmt"
	"strings"
	"unicode"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/scan"
)

// language is how the source files of a platform are written.
type language struct {
	extension   string
	classSuffix string
	// special are the characters that need a backslash in a string literal.
	special string
	// codePoint is the format that spells out any character of the basic plane in a string literal.
	codePoint string
}

func (p profile) language() language {
	if p.platform == platform.IOS {
		return language{extension: ".swift", classSuffix: "Tests", special: `\"`, codePoint: `\u{%04x}`}
	}
	return language{extension: ".kt", classSuffix: "Test", special: `\"$`, codePoint: `\u%04x`}
}

// markerLanguage quotes the id in a marker comment, which only the scanner reads: it is the same on both platforms.
var markerLanguage = language{special: `\"`, codePoint: `\u%04x`}

func isLineBreak(r rune) bool { return strings.ContainsRune("\n\v\f\r\u0085\u2028\u2029", r) }

// escape writes text so that a string literal holds exactly it, and it neither opens nor ends a comment.
func (lang language) escape(text string) string {
	var escaped strings.Builder
	var previous rune
	for _, r := range text {
		switch {
		case strings.ContainsRune(lang.special, r):
			escaped.WriteString(`\` + string(r))
		case unicode.IsControl(r), isLineBreak(r), unicode.Is(unicode.Bidi_Control, r),
			previous == '*' && r == '/', previous == '/' && r == '*':
			fmt.Fprintf(&escaped, lang.codePoint, r)
		default:
			escaped.WriteRune(r)
		}
		previous = r
	}
	return escaped.String()
}

// text is prose as one escaped line that cannot read as a marker, a pin or the sign of an unfinished test.
func (lang language) text(prose string) string {
	line := lang.escape(strings.Join(strings.Fields(prose), " "))
	if rest := strings.TrimLeft(line, "*/ "); strings.HasPrefix(rest, "@") {
		line = strings.Replace(line, "@", fmt.Sprintf(lang.codePoint, '@'), 1)
	}
	return strings.ReplaceAll(line, scan.UnfinishedTag, strings.Replace(scan.UnfinishedTag, "-", fmt.Sprintf(lang.codePoint, '-'), 1))
}

func (lang language) texts(prose []string) []string {
	lines := make([]string, len(prose))
	for i, text := range prose {
		lines[i] = lang.text(text)
	}
	return lines
}
