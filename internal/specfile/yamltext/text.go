package yamltext

import "strings"

// These helpers look at text by byte offset. They accept offsets past the end.

func isBlank(c byte) bool { return c == ' ' || c == '\t' }
func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isAnchorByte(c byte) bool {
	return isDigit(c) || c == '_' || c == '-' || (c|0x20 >= 'a' && c|0x20 <= 'z')
}

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// byteAt reads outside the text as a line end.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return '\n'
	}
	return text[i]
}

func endsWord(text string, i int) bool {
	c := byteAt(text, i)
	return isBlank(c) || c == '\n'
}

func skipWhile(text string, i int, match func(byte) bool) int {
	for i < len(text) && match(text[i]) {
		i++
	}
	return i
}

func skipBlanks(text string, i int) int { return skipWhile(text, i, isBlank) }

func lineStart(text string, i int) int { return strings.LastIndexByte(text[:i], '\n') + 1 }

func lineEnd(text string, i int) int {
	if n := strings.IndexByte(text[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(text)
}

// indentOf counts the spaces that start a line. Tabs do not indent in YAML.
func indentOf(line string) int { return skipWhile(line, 0, func(c byte) bool { return c == ' ' }) }

// isComment tells "# a note" and "## a heading" from "#42".
func isComment(text string, i int) bool {
	return byteAt(text, i) == '#' && endsWord(text, skipWhile(text, i, func(c byte) bool { return c == '#' }))
}

// nothingFrom says whether YAML sees no more on this line.
func nothingFrom(text string, i int) bool { return oneOf(byteAt(text, skipBlanks(text, i)), "\n#") }

// valueEnd is where the line's text stops, before any "# comment" and trailing space.
func valueEnd(text string, at int) int {
	end := at
	for i := at; byteAt(text, i) != '\n'; i++ {
		if text[i] == '#' && endsWord(text, i-1) && isComment(text, i) {
			break
		}
		if !isBlank(text[i]) {
			end = i + 1
		}
	}
	return end
}

// nextContent gives the first line after the one holding i that is not blank or a comment, or "".
func nextContent(text string, i int) string {
	for start := lineEnd(text, i) + 1; start < len(text); start = lineEnd(text, start) + 1 {
		if !nothingFrom(text, start) {
			return text[start:lineEnd(text, start)]
		}
	}
	return ""
}

func isDocumentMarker(line string) bool {
	return (strings.HasPrefix(line, "---") || strings.HasPrefix(line, "...")) && endsWord(line, 3)
}

func isDash(text string, i int) bool { return byteAt(text, i) == '-' && endsWord(text, i+1) }

// plainKeyEnd finds the colon that ends an unquoted key, or gives -1.
func plainKeyEnd(text string, at int) int {
	for i := at; i < len(text) && text[i] != '\n'; i++ {
		switch {
		case text[i] == ':' && endsWord(text, i+1):
			return i
		case text[i] == '#' && (i == at || isBlank(text[i-1])):
			return -1
		}
	}
	return -1
}

// isEntry says whether a line looks like "- item" or "key: value".
func isEntry(line string) bool {
	at := skipBlanks(line, 0)
	return isDash(line, at) || (!oneOf(byteAt(line, at), `"'[]{},`) && plainKeyEnd(line, at) >= 0)
}

// leaves says whether a line cannot be part of a value whose key or dash stands in the column parent.
func leaves(line string, parent int) bool {
	return isDocumentMarker(line) || (indentOf(line) <= parent && isEntry(line))
}

// quoteEnd gives the offset after the quote that closes the one at at, or -1. The parser would let a
// forgotten quote run on and swallow later keys and cases; this does not.
func quoteEnd(text string, at, parent int) int {
	quote := text[at]
	for i := at + 1; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n' && leaves(text[i+1:lineEnd(text, i+1)], parent):
			return -1
		case c == '\\' && quote == '"' && byteAt(text, i+1) != '\n', c == '\'' && quote == c && byteAt(text, i+1) == c:
			i++
		case c == quote:
			return i + 1
		}
	}
	return -1
}

// placeholderEnd gives the offset after a {name} or {{name}} that starts at at, or -1.
func placeholderEnd(text string, at int) int {
	const longest = 80
	text = text[:min(len(text), at+longest)]
	name := skipWhile(text, at, func(c byte) bool { return c == '{' })
	closing := skipWhile(text, name, func(c byte) bool { return !oneOf(c, "{}[]\"'#\n") })
	end, inside := closing+name-at, text[name:closing]
	if name == at || end > len(text) || strings.Trim(text[closing:end], "}") != "" ||
		strings.TrimSpace(inside) == "" || plainKeyEnd(inside, 0) >= 0 {
		return -1
	}
	return end
}

// isBlockHeader recognises the "|" or ">-" that starts block text.
func isBlockHeader(text string, at int) bool {
	end := skipWhile(text, at+1, func(c byte) bool { return oneOf(c, "+-123456789") })
	return oneOf(byteAt(text, at), "|>") && end-at <= 3 && nothingFrom(text, end)
}

// lines finds lines by number. It indexes the text on first use, since clean files never ask.
type lines struct {
	text   string
	starts []int32
}

func (l *lines) count() int {
	if l.starts == nil {
		l.starts = make([]int32, 0, strings.Count(l.text, "\n")+1)
		for start := 0; start <= len(l.text); start = lineEnd(l.text, start) + 1 {
			l.starts = append(l.starts, int32(start))
		}
	}
	return len(l.starts)
}

// start is the offset of a line, counted from 1.
func (l *lines) start(number int) int {
	if number < 1 || number > l.count() {
		return len(l.text)
	}
	return int(l.starts[number-1])
}

func (l *lines) line(number int) string {
	return strings.TrimSuffix(l.text[l.start(number):max(l.start(number), l.start(number+1))], "\n")
}
