package scan

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	// maxUnclosed keeps lexing linear: after so many unclosed strings, no string may leave its line.
	maxUnclosed = 8
	// maxStringDepth bounds strings within the code of strings.
	maxStringDepth = 32
)

// quote is how a string was opened.
type quote struct {
	// prefix counts the # of a Swift raw string, or the $ before a Kotlin string.
	prefix int
	triple bool
}

func (q quote) width() int {
	if q.triple {
		return q.prefix + 3
	}
	return q.prefix + 1
}

func (l *lexer) quoteAt(i int) (quote, bool) {
	var q quote
	if c := l.text[i]; c == '#' && l.lang == swift || c == '$' && l.lang == kotlin {
		q.prefix = runLength(l.text, i, c)
	}
	i += q.prefix
	q.triple = l.lang != objectiveC && bytes.HasPrefix(l.text[i:], []byte(`"""`))
	if q.triple && l.lang == swift && q.prefix > 0 {
		// #"""# is one quotation mark: a multi-line string starts on a new line.
		q.triple = l.byteAt(i+3+runLength(l.text, i+3, ' ')) < ' '
	}
	return q, l.byteAt(i) == '"'
}

// wholeString ends the string at start. An unclosed one ends with its first line, so that it hides nothing below.
func (l *lexer) wholeString(start int, q quote) int {
	end, closed := l.stringEnd(start, q, 0)
	if closed {
		return end
	}
	firstLineEnd := lineEnd(l.text, start)
	if end > firstLineEnd {
		l.unclosed++
	}
	l.noteSyntaxError(int32(start), "This string is never closed")
	return firstLineEnd
}

func (l *lexer) stringEnd(start int, q quote, depth int) (end int, closed bool) {
	i := start + q.width()
	for ok := depth < maxStringDepth; ok && i < len(l.text); {
		switch c := l.text[i]; {
		case c == '"':
			if end, closed = l.closingQuoteEnd(i, q); closed {
				return end, true
			}
			i++
		case c == '\n' && (!q.triple || l.unclosed >= maxUnclosed):
			return i, false
		case c == '\\':
			i, ok = l.escapeEnd(i, q, depth)
		case c == '$' && l.lang == kotlin:
			dollars := runLength(l.text, i, '$')
			if i += dollars; dollars >= q.prefix && l.byteAt(i) == '{' {
				i, ok = l.embeddedCodeEnd(i, '}', depth)
			}
		default:
			i++
		}
	}
	return min(i, len(l.text)), false
}

func (l *lexer) closingQuoteEnd(i int, q quote) (int, bool) {
	end := i + 1
	if q.triple {
		if l.byteAt(i+1) != '"' || l.byteAt(i+2) != '"' {
			return 0, false
		}
		end = i + 3
	}
	switch {
	case l.lang == kotlin && q.triple:
		return end + runLength(l.text, end, '"'), true
	case l.lang == swift:
		return end + q.prefix, runLength(l.text, end, '#') >= q.prefix
	default:
		return end, true
	}
}

// escapeEnd steps over the backslash at i and whatever it escapes.
func (l *lexer) escapeEnd(i int, q quote, depth int) (int, bool) {
	i++
	switch {
	case l.lang == kotlin && q.triple:
		return i, true
	case l.lang == swift:
		if runLength(l.text, i, '#') < q.prefix {
			return i, true
		}
		if i += q.prefix; l.byteAt(i) == '(' {
			return l.embeddedCodeEnd(i, ')', depth)
		}
	case l.lang == objectiveC && l.byteAt(i) == '\r':
		i++
	}
	if l.byteAt(i) == '\n' && l.lang != objectiveC {
		return i, true
	}
	return i + 1, true
}

// embeddedCodeEnd steps over the code in a string, from its opening bracket at i.
func (l *lexer) embeddedCodeEnd(i int, closer byte, depth int) (int, bool) {
	opener, open := l.text[i], 0
	for i < len(l.text) {
		next := i + 1
		switch c := l.text[i]; {
		case c == opener:
			open++
		case c == closer:
			if open--; open == 0 {
				return next, true
			}
		case c == '\n' && l.unclosed >= maxUnclosed:
			return i, false
		case c == '/' && l.startsComment(i) && l.unclosed < maxUnclosed:
			next = l.commentEnd(i)
		case c == '\'' && l.lang == kotlin:
			next = l.characterEnd(i)
		case c == '"' || c == '#' || c == '$':
			q, ok := l.quoteAt(i)
			if !ok {
				next = i + runLength(l.text, i, c)
			} else if next, ok = l.stringEnd(i, q, depth+1); !ok {
				return next, false
			}
		}
		i = next
	}
	return i, false
}

// extendedRegexEnd ends Swift's #/…/#, which leaves its line only if it starts with a line break.
func (l *lexer) extendedRegexEnd(start, hashes int) int {
	multiLine := l.byteAt(start+runLength(l.text, start, ' ')) < ' ' && l.unclosed < maxUnclosed
	for i := start; i < len(l.text) && (multiLine || l.text[i] != '\n'); i++ {
		switch {
		case l.text[i] == '\\' && l.byteAt(i+1) != '\n':
			i++
		case l.text[i] == '/' && runLength(l.text, i+1, '#') >= hashes:
			return i + 1 + hashes
		}
	}
	if multiLine {
		l.unclosed++
	}
	l.noteSyntaxError(int32(start), "This regular expression is never closed")
	return lineEnd(l.text, start)
}

// bareRegexEnd tells Swift's /…/ from division and from a prefix operator, as the compiler does:
// it stands where a value may, has no space at either end, and its parentheses are balanced.
func (l *lexer) bareRegexEnd(start int) (int, bool) {
	if start < l.noRegexBefore || l.byteAt(start+1) <= ' ' || l.followsValue() {
		return 0, false
	}
	i, groups, inClass := start+1, 0, false
	for ; i < len(l.text) && l.text[i] != '\n' && groups >= 0; i++ {
		switch c := l.text[i]; {
		case c == '\\':
			i++
		case c == '/':
			l.noRegexBefore = i
			return i + 1, l.text[i-1] != ' ' && groups == 0
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '(' && !inClass:
			groups++
		case c == ')' && !inClass:
			groups--
		}
	}
	l.noRegexBefore = i
	return 0, false
}

func (l *lexer) followsValue() bool {
	last := len(l.tokens) - 1
	switch string(l.word(last)) {
	case "return", "try", "await", "case", "in", "if", "guard":
		return false
	}
	t := l.at(last)
	return t.kind == word || t.kind == quoted || t.kind == literal || t.closes()
}

// unquote is the text of a string literal. Code in it stays as typed.
func unquote(text []byte) string {
	raw := len(text) > 0 && text[0] == '#'
	text = bytes.Trim(bytes.TrimLeft(text, "$"), "#")
	if len(text) >= 6 && bytes.HasPrefix(text, []byte(`"""`)) {
		return string(bytes.TrimSpace(text[3 : len(text)-3]))
	}
	text = bytes.TrimSuffix(bytes.TrimPrefix(text, []byte(`"`)), []byte(`"`))
	if raw || bytes.IndexByte(text, '\\') < 0 {
		return string(text)
	}
	return unescape(string(text))
}

func unescape(text string) string {
	var plain strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		rest := text[size:]
		if r == '\\' && rest != "" {
			if strings.IndexByte(`"'$\`, rest[0]) >= 0 {
				r, rest = rune(rest[0]), rest[1:]
			} else if escaped, tail, isBraced := bracedCodePoint(rest); isBraced {
				r, rest = escaped, tail
			} else if escaped, _, tail, err := strconv.UnquoteChar(text, '"'); err == nil {
				r, rest = escaped, tail
			}
		}
		plain.WriteRune(r)
		text = rest
	}
	return plain.String()
}

// bracedCodePoint reads Swift's u{1F600}, after its backslash.
func bracedCodePoint(text string) (r rune, rest string, ok bool) {
	const longest = len("0010FFFF}")
	inside, opened := strings.CutPrefix(text, "u{")
	digits, _, closed := strings.Cut(inside[:min(len(inside), longest)], "}")
	code, err := strconv.ParseUint(digits, 16, 21)
	if !opened || !closed || err != nil {
		return 0, text, false
	}
	return rune(code), inside[len(digits)+1:], true
}
