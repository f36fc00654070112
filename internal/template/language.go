package template

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/scan"
)

// language is how a kind of source file is written.
type language struct {
	extension   string
	classSuffix string
	// special are the characters that need a backslash in a string literal.
	special string
	// codePoint is the format that spells out any character of the basic plane in a string literal.
	codePoint string
	// inherits stands between a class's name and its superclass.
	inherits string
}

var (
	kotlin = language{extension: ".kt", classSuffix: "Test", special: `\"$`, codePoint: `\u%04x`, inherits: " : "}
	java   = language{extension: ".java", classSuffix: "Test", special: `\"`, codePoint: `\u%04x`, inherits: " extends "}
	swift  = language{extension: ".swift", classSuffix: "Tests", special: `\"`, codePoint: `\u{%04x}`, inherits: ": "}
)

func (p profile) language() language {
	if p.platform == platform.IOS {
		return swift
	}
	return kotlin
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
		case lang == java && (r == '\n' || r == '\r'):
			// Java decodes \u000a before it reads the line, so that would end it.
			escaped.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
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

// comment keeps Java from reading the \u of a path such as C:\users as an escape, which it does even in comments.
func (lang language) comment(line string) string {
	if lang == java && strings.Contains(line, `\u`) {
		return strings.ReplaceAll(line, `\`, `\\`)
	}
	return line
}

// importOf imports a class, a function or a Swift module.
func (lang language) importOf(path string) scan.Import {
	return lang.importAs(path, path[strings.LastIndexByte(path, '.')+1:])
}

// importAs imports under a name, which only in Kotlin may differ from the path's last.
func (lang language) importAs(path, name string) scan.Import {
	line := "import " + lang.quotePath(path)
	switch {
	case lang == java && name == strings.ToLower(name):
		line = "import static " + path + ";"
	case lang == java:
		line += ";"
	case !strings.HasSuffix("."+path, "."+name):
		line += " as " + name
	}
	return scan.Import{Line: line, Path: path, Name: name}
}

// packageLine gives no line for no package.
func (lang language) packageLine(name string) []string {
	switch {
	case name == "":
		return nil
	case lang == java:
		return []string{"package " + name + ";"}
	default:
		return []string{"package " + lang.quotePath(name)}
	}
}

// quotePath puts backticks around the Kotlin keywords in a dotted name, such as the country code of in.example.app.
func (lang language) quotePath(path string) string {
	parts, keywords := strings.Split(path, "."), strings.Fields("as class do for fun if in interface is object package try val var when")
	for i, part := range parts {
		if lang == kotlin && slices.Contains(keywords, part) {
			parts[i] = "`" + part + "`"
		}
	}
	return strings.Join(parts, ".")
}
