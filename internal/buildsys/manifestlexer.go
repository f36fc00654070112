package buildsys

import "strings"

// manifestToken is a token of a Package.swift or a podspec.
type manifestToken struct {
	// kind is one of the constants below, or the punctuation character itself. Only Ruby has tokens for line ends.
	kind byte
	text string
}

const (
	identifierToken byte = iota + 1
	stringToken
	// computedToken is a string with code or an escape in it.
	computedToken
)

type manifestTokens []manifestToken

// at is the zero token outside the list.
func (t manifestTokens) at(i int) manifestToken {
	if i < 0 || i >= len(t) {
		return manifestToken{}
	}
	return t[i]
}

// identifier is the text of an identifier, and empty for any other token.
func (t manifestTokens) identifier(i int) string {
	if t.at(i).kind == identifierToken {
		return t[i].text
	}
	return ""
}

// split cuts the tokens at each separator outside brackets, and stops at a closing bracket that they did not open.
// It also gives the number of tokens that it read.
func (t manifestTokens) split(separator byte) (parts []manifestTokens, n int) {
	start, depth := 0, 0
	for ; n < len(t); n++ {
		switch kind := t[n].kind; {
		case kind == '(' || kind == '[' || kind == '{':
			depth++
		case kind == ')' || kind == ']' || kind == '}':
			depth--
		case kind == separator && depth == 0:
			parts, start = append(parts, t[start:n]), n+1
		}
		if depth < 0 {
			break
		}
	}
	if start < n {
		parts = append(parts, t[start:n])
	}
	return parts, n
}

type manifestLanguage uint8

const (
	swiftManifest manifestLanguage = iota
	rubyManifest
)

// lexManifest drops comments and blanks. It is not ok if a string is never closed.
func lexManifest(text string, lang manifestLanguage) (tokens manifestTokens, ok bool) {
	ruby := lang == rubyManifest
	for text != "" {
		n := 1
		switch c := text[0]; {
		case c == '#' && ruby || !ruby && strings.HasPrefix(text, "//"):
			n = lengthBefore(text, "\n")
		case !ruby && strings.HasPrefix(text, "/*"):
			n = blockCommentLength(text)
		case ruby && strings.HasPrefix(text, "\n=begin"):
			n = lengthBefore(text, "\n=end")
		case ruby && heredocLength(text) > 0:
			tokens, n = append(tokens, manifestToken{kind: computedToken}), heredocLength(text)
		case c == '"' || c == '\'' && ruby:
			var token manifestToken
			if token, n = lexString(text); n == 0 {
				return tokens, false
			}
			tokens = append(tokens, token)
		case isIdentifierByte(c):
			for n < len(text) && isIdentifierByte(text[n]) {
				n++
			}
			tokens = append(tokens, manifestToken{identifierToken, text[:n]})
		case c > ' ' || c == '\n' && ruby:
			tokens = append(tokens, manifestToken{kind: c})
		}
		text = text[n:]
	}
	return tokens, true
}

func isIdentifierByte(c byte) bool {
	return c == '_' || c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z' || c >= 0x80
}

// lengthBefore is the offset of end, or the whole length.
func lengthBefore(text, end string) int {
	before, _, _ := strings.Cut(text, end)
	return len(before)
}

// blockCommentLength follows Swift, whose comments nest.
func blockCommentLength(text string) int {
	for i, depth := 0, 0; i+1 < len(text); i++ {
		switch text[i : i+2] {
		case "/*":
			depth, i = depth+1, i+1
		case "*/":
			if depth, i = depth-1, i+1; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// heredocLength is the length of the <<-NAME … NAME that text starts with, or 0.
func heredocLength(text string) int {
	rest, found := strings.CutPrefix(text, "<<")
	if !found {
		return 0
	}
	rest = strings.TrimLeft(rest, `-~'"`)
	name := rest[:len(rest)-len(strings.TrimLeft(rest, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"))]
	if name == "" {
		return 0
	}
	n := 0
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == name {
			return n + len(strings.TrimSuffix(line, "\n"))
		}
		n += len(line)
	}
	return n
}

// lexString reads the string that text starts with. Its length is 0 if it is never closed.
func lexString(text string) (token manifestToken, length int) {
	quote := text[:1]
	if strings.HasPrefix(text, `"""`) {
		quote = `"""`
	}
	for i := len(quote); i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if strings.HasPrefix(text[i:], quote) {
			token = manifestToken{stringToken, text[len(quote):i]}
			// In Ruby's single quotes, a backslash mostly stands for itself.
			if quote != "'" && (strings.ContainsAny(token.text, "\\\n") || strings.Contains(token.text, "#{")) {
				token = manifestToken{kind: computedToken}
			}
			return token, i + len(quote)
		}
	}
	return manifestToken{}, 0
}
