package yamltext

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner walks the text once before the parser does. It knows just enough YAML to tell where each value
// starts and ends, and uses that to put in stand-ins, to count nodes, and to find the mistakes that people
// make. It patches each mistake, so that the parser can go on to find the others. Lines keep their numbers.
type scanner struct {
	text    string
	options Options

	out    []byte // the rewritten form of text[:copied]
	copied int

	errs []SyntaxError
	size size
	// parent is the column of the last key or dash: what belongs to it is indented further.
	parent  int
	anchors map[string]bool
	aliases map[string]bool
}

// slot is where a value stands.
type slot struct {
	parent   int
	afterKey bool
	// sentence is where the author's text starts when the key is only its first words, as in "- Error: ...".
	sentence int
}

func scan(text string, options Options) *scanner {
	s := &scanner{text: text, options: options, parent: -1, anchors: map[string]bool{}}
	for start := 0; start < len(text) && !s.gaveUp(); {
		start = s.line(start) + 1
	}
	return s
}

func (s *scanner) gaveUp() bool {
	return len(s.errs) >= maxErrors || s.size.nodes > s.options.MaxNodes || s.size.depth > s.options.MaxDepth
}

func (s *scanner) rewritten() string {
	if s.copied == 0 && len(s.out) == 0 {
		return s.text
	}
	return string(s.out) + s.text[s.copied:]
}

// replace must be called in the order of the text.
func (s *scanner) replace(from, to int, with string) {
	if from >= s.copied {
		s.out = append(append(s.out, s.text[s.copied:from]...), with...)
		s.copied = to
	}
}

func (s *scanner) protect(at int) { s.replace(at, at+1, standIn(rune(s.text[at]))) }

// line scans the line at start, and any further lines of its value. Like the methods that it calls for
// each kind of value, it returns the end of the last line scanned.
func (s *scanner) line(start int) int {
	at, end := skipBlanks(s.text, start), lineEnd(s.text, start)
	line := s.text[start:end]
	switch {
	case nothingFrom(s.text, at):
		if indentOf(line) < at-start {
			s.replace(start, at, "") // the parser trips over a tab even here
		}
		return end
	case strings.HasPrefix(line, "%YAML "):
		s.replace(start, end, "%YAML 1.1") // the only version that the parser admits to
		return end
	case strings.HasPrefix(line, "%TAG "):
		return end
	case strings.HasPrefix(line, "```"):
		s.report(start, causeFence, "")
		s.replace(start, end, "")
		return end
	case isDocumentMarker(line):
		s.parent = -1
		s.size.nodes++
		return s.value(skipBlanks(s.text, start+3), slot{parent: -1})
	}
	if r, _ := utf8.DecodeRuneInString(s.text[at:]); unicode.Is(unicode.Zs, r) && isEntry(strings.TrimSpace(line)) {
		return s.oddIndent(start, end)
	}
	return s.entry(start, at)
}

// entry scans the dashes, key and value of a line.
func (s *scanner) entry(start, at int) int {
	// A tab is the parser's to report. Until it is fixed, nothing can be said to be under this line.
	column := func(i int) int { return i - start }
	if strings.Contains(s.text[start:at], "\t") {
		column = func(int) int { return math.MaxInt32 }
	}
	first := at
	for depth := 1; s.isIndicator(at) && !s.gaveUp(); depth++ {
		s.parent = column(at)
		s.size.nodes++
		s.size.depth = max(s.size.depth, depth)
		next := skipBlanks(s.text, at+1)
		if strings.Contains(s.text[at:next], "\t") {
			s.replace(at+1, next, strings.Repeat(" ", next-at-1))
		}
		at = next
	}
	place := slot{parent: s.parent}
	key, isText := s.properties(at, place)
	colon := s.keyEnd(key, isText)
	if colon < 0 {
		return s.content(key, isText, place)
	}
	s.parent = column(at)
	s.size.nodes += 2
	place = slot{parent: s.parent, afterKey: true}
	if at > first && (!s.options.IsKey(s.text[key:colon]) || s.startsSentence(key, s.parent)) {
		place.sentence = key
	}
	return s.value(skipBlanks(s.text, colon+1), place)
}

// startsSentence tells the step "- Status: sent" from the first key of a map, which has more keys below it.
func (s *scanner) startsSentence(key, column int) bool {
	return unicode.IsUpper(rune(s.text[key])) && indentOf(nextContent(s.text, key)) < column
}

// isIndicator recognises a list's dash, and the "? " and ": " with which generators write long keys.
func (s *scanner) isIndicator(at int) bool {
	c := byteAt(s.text, at)
	if !oneOf(c, "-?:") || !endsWord(s.text, at+1) {
		return false
	}
	startsLine := func() bool { return skipBlanks(s.text, lineStart(s.text, at)) == at }
	return c != '?' || startsLine() || strings.HasPrefix(strings.TrimSpace(nextContent(s.text, at)), ":")
}

// keyEnd finds the colon after a key that starts at at, or gives -1.
func (s *scanner) keyEnd(at int, isText bool) int {
	colonAfter := func(end int) int {
		if colon := skipBlanks(s.text, max(end, at)); end > at && byteAt(s.text, colon) == ':' && endsWord(s.text, colon+1) {
			return colon
		}
		return -1
	}
	colon := -1
	switch c := byteAt(s.text, at); {
	case isText || !oneOf(c, "\"'[{*?"+reserved):
		return plainKeyEnd(s.text, at)
	case c == '"' || c == '\'':
		return colonAfter(quoteEnd(s.text[:lineEnd(s.text, at)], at, -1))
	case c == '*':
		return colonAfter(s.aliasEnd(at))
	case c == '[':
		if end := skipWhile(s.text, at+1, func(c byte) bool { return !oneOf(c, "[]\"'#\n") }); byteAt(s.text, end) == ']' {
			colon = colonAfter(end + 1)
		}
	case c == '?' || placeholderEnd(s.text, at) >= 0:
		colon = plainKeyEnd(s.text, at)
	}
	if colon >= 0 {
		s.protect(at)
	}
	return colon
}

// reserved holds the characters that cannot start unquoted text and start nothing else here.
const reserved = "@`%,]}|>"

func (s *scanner) value(at int, place slot) int {
	at, isText := s.properties(at, place)
	return s.content(at, isText, place)
}

func (s *scanner) content(at int, isText bool, place slot) int {
	switch c := byteAt(s.text, at); {
	case isText:
	case c == '\n', c == '#' && !s.hashStartsText(at, place):
		return lineEnd(s.text, at)
	case isBlockHeader(s.text, at):
		return s.blockText(at, place)
	case c == '"' || c == '\'':
		return s.quoted(at, place)
	case c == '?' || placeholderEnd(s.text, at) >= 0:
		s.protect(at)
	case c == '[' || c == '{':
		return s.flow(at, place)
	case c == '*':
		if end := s.aliasEnd(at); end >= 0 && nothingFrom(s.text, end) {
			return lineEnd(s.text, at)
		}
		return s.needsQuotes(at, place, badStart(c))
	case oneOf(c, reserved) || isDash(s.text, at):
		return s.needsQuotes(at, place, badStart(c))
	}
	return s.plain(at, place)
}

// hashStartsText tells "- #42 is shown" from "then: #comment" above a list.
func (s *scanner) hashStartsText(at int, place slot) bool {
	if isComment(s.text, at) || place.parent < 0 {
		return false
	}
	return !s.hasBlockBelow(at, place) || (isDigit(byteAt(s.text, at+1)) && !isEntry(nextContent(s.text, at)))
}

func (s *scanner) hasBlockBelow(at int, place slot) bool {
	next := nextContent(s.text, at)
	indent := indentOf(next)
	return next != "" && (indent > place.parent || (place.afterKey && indent == place.parent && isDash(next, indent)))
}
