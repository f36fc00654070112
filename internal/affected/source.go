package affected

import (
	"iter"
	"path"
	"strings"
	"unicode/utf8"
)

// family is a group of languages whose code can call each other's.
type family uint8

const (
	otherFamily family = iota
	jvm
	apple
)

func familyOf(name string) family {
	switch path.Ext(name) {
	case ".kt", ".java":
		return jvm
	case ".swift", ".m", ".mm", ".h":
		return apple
	default:
		return otherFamily
	}
}

// sourceLine is a line of Kotlin, Java, Swift or Objective-C, with comments and literals blanked out of its code.
type sourceLine struct {
	code     string
	literals []string
	// inLiteral says that the line starts within a literal of several lines.
	inLiteral bool
}

// isBlank is true for a line with nothing but a comment.
func (l sourceLine) isBlank() bool { return !l.inLiteral && strings.TrimSpace(l.code) == "" }

// splitSource is far simpler than a compiler's lexer. Where it errs, it recovers at the end of the line, comment or literal.
func splitSource(text string) []sourceLine {
	var lines []sourceLine
	// closer ends the comment or literal that an earlier line left open.
	closer := ""
	for rest := range strings.SplitSeq(text, "\n") {
		line := sourceLine{inLiteral: closer == `"""`}
		for rest != "" {
			if closer != "" {
				end := strings.Index(rest, closer)
				if end < 0 {
					break
				}
				line.code, rest, closer = line.code+strings.Repeat(" ", end+len(closer)), rest[end+len(closer):], ""
			}
			at := strings.IndexAny(rest, "/\"'`")
			if at < 0 {
				at = len(rest)
			}
			line.code, rest = line.code+rest[:at], rest[at:]
			switch {
			case rest == "" || strings.HasPrefix(rest, "//"):
				rest = ""
			case strings.HasPrefix(rest, "/*"):
				rest, closer = rest[2:], "*/"
			case strings.HasPrefix(rest, `"""`):
				rest, closer = rest[3:], `"""`
			case rest[0] == '/':
				line.code, rest = line.code+"/", rest[1:]
			default:
				rest = line.takeQuoted(rest)
			}
			// Only generated code has such lines, and joining their parts would take quadratic time.
			if len(line.code) > longestLine {
				break
			}
		}
		lines = append(lines, line)
	}
	return lines
}

const longestLine = 2000

// takeQuoted moves past the quoted text that rest starts with.
func (l *sourceLine) takeQuoted(rest string) string {
	end := 1
	for ; end < len(rest) && rest[end] != rest[0]; end++ {
		if rest[end] == '\\' {
			end++
		}
	}
	if end >= len(rest) {
		return ""
	}
	if rest[0] == '"' {
		l.literals = append(l.literals, rest[1:end])
	}
	l.code += `""`
	return rest[end+1:]
}

func isNameByte(b byte) bool {
	return 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' || b == '_' || b >= utf8.RuneSelf
}

// identifiers gives each name in code, with the offset just after it.
func identifiers(code string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for end := 0; end < len(code); end++ {
			start := end
			for end < len(code) && isNameByte(code[end]) {
				end++
			}
			if end > start && code[start] > '9' && !yield(code[start:end], end) {
				return
			}
		}
	}
}

// header reads a package or import line, and gives the package that it names.
func (l sourceLine) header() (pkg string, isHeader bool) {
	keyword, rest, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(l.code), "@testable "), " ")
	if keyword != "package" && keyword != "import" && keyword != "#import" {
		return "", false
	}
	name, more, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(rest), "static "), " ")
	name = strings.TrimSuffix(name, ";")
	if keyword == "package" {
		// In Swift, package is an access level.
		return name, more == ""
	}
	parts := strings.Split(name, ".")
	end := 0
	for end < len(parts)-1 && !isCapitalized(parts[end]) {
		end++
	}
	return strings.Join(parts[:end], "."), true
}

// importedType gives the type that a JVM import line names, unless it renames it.
func (l sourceLine) importedType() string {
	words := strings.Fields(strings.TrimSuffix(strings.TrimSpace(l.code), ";"))
	if len(words) != 2 || words[0] != "import" || isCapitalized(words[1]) {
		return ""
	}
	if name := words[1][strings.LastIndexByte(words[1], '.')+1:]; isCapitalized(name) {
		return name
	}
	return ""
}

// declaresTypeAt says that the name which starts at an offset is that of a type which the line declares.
func (l sourceLine) declaresTypeAt(start int) bool {
	before, spaced := strings.CutSuffix(l.code[:start], " ")
	return spaced && keywordKind(before[strings.LastIndexAny(before, " \t")+1:]) == typeKind && !strings.Contains(before, "import ")
}

func isCapitalized(name string) bool { return name != "" && 'A' <= name[0] && name[0] <= 'Z' }
