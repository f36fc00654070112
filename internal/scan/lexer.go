package scan

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

const largeFile = 1 << 20

// lexer splits a file into tokens and comments. It never fails: what is wrong becomes the file's syntaxError.
type lexer struct {
	*source
	conditions conditions
	// unclosed counts the unclosed strings that were followed past their first line.
	unclosed int
	// noRegexBefore spares a second search of a line that had no end for a regular expression.
	noRegexBefore int
}

// load lexes text, whose lines end in LF or CRLF.
func (s *source) load(lang language, text []byte) {
	*s = source{lang: lang, text: text, tokens: s.tokens[:0], comments: s.comments[:0], lineStarts: s.lineStarts[:0]}
	// Growing step by step would cost a dense file several times its tokens; pages never written cost nothing.
	if cap(s.tokens) < len(text) && len(text) > largeFile {
		s.tokens = make([]token, 0, len(text))
	}
	for start := 0; start <= len(text); start = lineEnd(text, start) + 1 {
		s.lineStarts = append(s.lineStarts, int32(start))
	}
	l := lexer{source: s}
	l.run()
	if !s.pairBrackets() {
		s.repairBrackets()
		s.pairBrackets()
	}
}

// Classes of bytes, by what a token that starts with one needs. Any other byte is a token by itself.
const (
	blankByte   = ' '
	newlineByte = 'n'
	wordByte    = 'w'
	specialByte = '?'
)

// byteClasses has the class of each byte. As a constant it costs nothing at start-up.
const byteClasses = "" +
	"          n                     " + // control characters
	" .???..?.......?wwwwwwwwww......" + // space to ?
	".wwwwwwwwwwwwwwwwwwwwwwwwww....w" + // @ to _
	"?wwwwwwwwwwwwwwwwwwwwwwwwww....." + // ` to DEL
	"????????????????????????????????????????????????????????????????" +
	"????????????????????????????????????????????????????????????????"

// run is the hottest loop of a scan, so it keeps the usual cases, and its state, to itself.
func (l *lexer) run() {
	text, tokens, startsLine, branch := l.text, l.tokens, true, branch{}
	for i := 0; i < len(text); {
		start, kind := i, text[i]
		i++
		switch byteClasses[kind] {
		case blankByte:
			for i < len(text) && text[i] == ' ' {
				i++
			}
			continue
		case newlineByte:
			startsLine = true
			continue
		case wordByte:
			for kind = word; i < len(text) && byteClasses[text[i]] == wordByte; {
				i++
			}
			if i < len(text) && byteClasses[text[i]] == specialByte {
				i = wordEnd(text, i)
			}
		case specialByte:
			l.tokens = tokens
			if i = l.skippedEnd(start); i > start {
				startsLine = startsLine || bytes.IndexByte(text[start:i], '\n') >= 0
				continue
			}
			kind, i = l.special(start, startsLine)
			branch = l.conditions.current()
		}
		tokens = append(tokens, token{})
		t := &tokens[len(tokens)-1]
		t.start, t.end, t.kind, t.startsLine, t.dead, t.ifDepth = int32(start), int32(i), kind, startsLine, branch.dead, branch.depth
		startsLine = false
	}
	l.tokens = tokens
}

// skippedEnd steps over a comment or a blank beyond ASCII, if one is at i.
func (l *lexer) skippedEnd(i int) int {
	if l.startsComment(i) {
		end := l.commentEnd(i)
		l.comments = append(l.comments, spanOf(i, end))
		return end
	}
	if r, size := utf8.DecodeRune(l.text[i:]); size > 1 && isBlank(r) {
		return i + size
	}
	return i
}

// special reads the token at a character whose meaning depends on the language.
func (l *lexer) special(i int, startsLine bool) (kind byte, end int) {
	if q, ok := l.quoteAt(i); ok {
		return quoted, l.wholeString(i, q)
	}
	c := l.text[i]
	switch {
	case c == '$' || c >= utf8.RuneSelf:
		return word, wordEnd(l.text, i)
	case c == '`' && l.lang != java:
		if end, ok := l.backtickEnd(i); ok {
			return word, end
		}
	case c == '\'' && l.lang != swift:
		return literal, l.characterEnd(i)
	case c == '/' && l.lang == swift:
		if end, ok := l.bareRegexEnd(i); ok {
			return literal, end
		}
	case c == '#' && !l.lang.onJVM():
		return l.hash(i, startsLine)
	}
	return c, i + 1
}

// hash reads a directive, an extended regular expression, or a plain run of #.
func (l *lexer) hash(i int, startsLine bool) (kind byte, end int) {
	end = i + runLength(l.text, i, '#')
	if l.lang == swift && l.byteAt(end) == '/' {
		return literal, l.extendedRegexEnd(end+1, end-i)
	}
	nameStart := end + runLength(l.text, end, ' ')
	nameEnd := wordEnd(l.text, nameStart)
	name := string(l.text[nameStart:nameEnd])
	if !startsLine || l.lang == swift && !isConditional(name) {
		return '#', end
	}
	end = l.directiveEnd(nameEnd)
	l.conditions.apply(name, l.text[nameEnd:end])
	return directive, end
}

// directiveEnd is where a comment starts or the line ends; a backslash carries the line on.
func (l *lexer) directiveEnd(i int) int {
	for ; i < len(l.text) && l.text[i] != '\n' && !l.startsComment(i); i++ {
		if l.text[i] == '\\' {
			if l.byteAt(i+1) == '\r' {
				i++
			}
			i++
		}
	}
	return min(i, len(l.text))
}

func (l *lexer) byteAt(i int) byte {
	if i < len(l.text) {
		return l.text[i]
	}
	return 0
}

func (l *lexer) startsComment(i int) bool {
	return l.text[i] == '/' && (l.byteAt(i+1) == '/' || l.byteAt(i+1) == '*')
}

func (l *lexer) commentEnd(start int) int {
	if l.text[start+1] == '/' {
		return lineEnd(l.text, start)
	}
	nests := l.lang == kotlin || l.lang == swift
	depth := 1
	for i := start + 2; i+1 < len(l.text); i++ {
		switch {
		case l.text[i] == '*' && l.text[i+1] == '/':
			if depth--; depth == 0 {
				return i + 2
			}
			i++
		case nests && l.text[i] == '/' && l.text[i+1] == '*':
			depth++
			i++
		}
	}
	l.noteSyntaxError(int32(start), "This comment is never closed")
	return len(l.text)
}

func (l *lexer) backtickEnd(start int) (int, bool) {
	rest := l.text[start+1:]
	n := bytes.IndexByte(rest, '`')
	return start + n + 2, n > 0 && bytes.IndexByte(rest[:n], '\n') < 0
}

// characterEnd ends a character literal. A stray apostrophe stands alone.
func (l *lexer) characterEnd(start int) int {
	const longest = len(`'\u0000'`)
	for i := start + 1; i < min(start+longest, len(l.text)) && l.text[i] != '\n'; i++ {
		switch l.text[i] {
		case '\\':
			i++
		case '\'':
			return i + 1
		}
	}
	return start + 1
}

func isASCIIWordByte(c byte) bool { return byteClasses[c] == wordByte || c == '$' }

// isBlank also takes in the invisible characters that come with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }

func leadingBlanks(text []byte) int {
	n := runLength(text, 0, ' ')
	if n < len(text) && text[n] > ' ' && text[n] < utf8.RuneSelf {
		return n
	}
	return len(text) - len(bytes.TrimLeftFunc(text, isBlank))
}

func wordEnd(text []byte, i int) int {
	for i < len(text) {
		if isASCIIWordByte(text[i]) {
			i++
			continue
		}
		if text[i] < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRune(text[i:])
		if isBlank(r) {
			break
		}
		i += size
	}
	return i
}

// runLength counts the copies of c that stand at text[i].
func runLength(text []byte, i int, c byte) int {
	n := 0
	for i+n < len(text) && text[i+n] == c {
		n++
	}
	return n
}
