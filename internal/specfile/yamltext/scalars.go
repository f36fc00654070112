package yamltext

import (
	"strconv"
	"strings"
	"unicode/utf16"
)

// plain scans unquoted text, which may run over several lines.
func (s *scanner) plain(at int, place slot) int {
	if plainKeyEnd(s.text, at) >= 0 {
		return s.needsQuotes(at, place, causeColon)
	}
	for {
		end, commented := s.plainLine(at)
		next := s.continuation(end, place)
		if commented || next < 0 {
			return end
		}
		if _, isBullet := CutBullet(s.text[next:lineEnd(s.text, next)]); isBullet {
			s.replace(next, next, bulletStandIn)
		}
		at = next
	}
}

// plainLine protects a #word, and what follows it, up to any real comment.
func (s *scanner) plainLine(at int) (end int, commented bool) {
	end = lineEnd(s.text, at)
	hash := strings.IndexByte(s.text[at:end], '#')
	if hash < 0 {
		return end, false
	}
	for i := at + hash; i < end; i++ {
		switch c := s.text[i]; {
		case c == '#' && endsWord(s.text, i-1) && isComment(s.text, i):
			return end, true
		case c == '#' && endsWord(s.text, i-1), c == ':' && endsWord(s.text, i+1):
			s.protect(i)
		}
	}
	return end, false
}

// continuation gives the start of the text that carries on an unquoted value after end, or -1.
func (s *scanner) continuation(end int, place slot) int {
	at := skipWhile(s.text, end, func(c byte) bool { return isBlank(c) || c == '\n' })
	if at >= len(s.text) {
		return -1
	}
	continues := func(line string) bool {
		return line != "" && indentOf(line) > place.parent && !isDocumentMarker(line) && plainKeyEnd(line, skipBlanks(line, 0)) < 0
	}
	if !continues(s.text[lineStart(s.text, at):lineEnd(s.text, at)]) {
		return -1
	}
	// A line of its own that starts with # is a comment, unless it is a number or the text goes on below it.
	if s.text[at] == '#' && !isDigit(byteAt(s.text, at+1)) {
		below := min(lineEnd(s.text, at)+1, len(s.text))
		if isComment(s.text, at) || nothingFrom(s.text, below) || !continues(s.text[below:lineEnd(s.text, below)]) {
			return -1
		}
	}
	return at
}

// blockText scans the lines under "|" or ">", which are text whatever they hold.
func (s *scanner) blockText(at int, place slot) int {
	end := lineEnd(s.text, at)
	for end < len(s.text) {
		line := s.text[end+1 : lineEnd(s.text, end+1)]
		indent := indentOf(line)
		if isDocumentMarker(line) || (indent <= place.parent && skipBlanks(line, 0) < len(line)) {
			break
		}
		if _, isBullet := CutBullet(line[indent:]); isBullet && s.text[at] == '>' {
			s.replace(end+1+indent, end+1+indent, bulletStandIn)
		}
		end += 1 + len(line)
	}
	return end
}

func (s *scanner) quoted(at int, place slot) int {
	end := quoteEnd(s.text, at, place.parent)
	closesOnItsLine := end >= 0 && end <= lineEnd(s.text, at)
	switch {
	case end >= 0 && nothingFrom(s.text, end):
		s.escapes(at, end)
		return lineEnd(s.text, end)
	case closesOnItsLine || s.text[at] == '\'':
		return s.needsQuotes(at, place, causeQuote)
	default:
		last := valueEnd(s.text, at)
		s.report(at, causeOpenQuote, s.fixed(at, last, s.text[at:last]+`"`))
		return s.skipValue(at, place)
	}
}

// escapes checks the backslashes of a quoted string, and rewrites those of JSON that the parser lacks.
func (s *scanner) escapes(at, end int) {
	if s.text[at] != '"' {
		return
	}
	for i := at; i < end; i++ {
		if s.text[i] != '\\' {
			continue
		}
		first, size := escapeAt(s.text[i:end])
		second, secondSize := escapeAt(s.text[i+size : end])
		switch pair := utf16.DecodeRune(first, second); {
		case pair != '\uFFFD':
			size += secondSize
			s.replace(i, i+size, string(pair))
		case size == 0 || utf16.IsSurrogate(first):
			s.report(i, causeBackslash, s.fixed(at, end, Quote(strings.ReplaceAll(s.text[at+1:end-1], `\"`, `"`))))
			s.replace(i, end-1, strings.Repeat("\n", strings.Count(s.text[i:end], "\n")))
			return
		case s.text[i+1] == '/':
			s.replace(i, i+size, "/")
		}
		i += size - 1
	}
}

// escapeAt gives the length of the escape that starts text, or 0, and its code if it is written in hex.
func escapeAt(text string) (code rune, size int) {
	if len(text) < 2 || text[0] != '\\' {
		return 0, 0
	}
	if oneOf(text[1], "0abtnvfre \t\n\"'/\\N_LP") {
		return 0, 2
	}
	form := strings.IndexByte("xuU", text[1])
	if form < 0 {
		return 0, 0
	}
	size = 2 + 2<<form
	number, err := strconv.ParseUint(text[2:min(size, len(text))], 16, 21)
	if err != nil {
		return 0, 0
	}
	return rune(number), size
}
