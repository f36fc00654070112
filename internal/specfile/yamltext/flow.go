package yamltext

import "strings"

// flowScanner scans one [list] or {map}, with all that it holds.
type flowScanner struct {
	*scanner
	place slot
	open  []byte
	state flowState
	// item is where the current item, or the value of the current pair, starts.
	item   int
	paired bool

	lineEnd int
	// hashes are the items of this line that hold a #word, and hashDepth the depth of the first.
	hashes    []int
	hashDepth int
	// hiddenBracket is a comment that holds a closing bracket, or 0.
	hiddenBracket int
}

type flowState int

const (
	beforeItem flowState = iota
	beforeValue
	inText
	afterValue
)

const failed = -1

func (s *scanner) flow(at int, place slot) int {
	written, copied := len(s.out), s.copied
	f := flowScanner{scanner: s, place: place, state: beforeValue, lineEnd: lineEnd(s.text, at)}
	end := f.token(at)
	for end != failed && len(f.open) > 0 && !s.gaveUp() {
		if end >= len(s.text) || (s.text[end] == '\n' && !f.nextLine(end)) {
			end = f.unclosed(at)
			break
		}
		end = f.token(end)
	}
	if end != failed && (s.gaveUp() || nothingFrom(s.text, end)) {
		return lineEnd(s.text, end)
	}
	s.out, s.copied = s.out[:written], copied
	switch {
	case end == failed:
	case end <= lineEnd(s.text, at):
		return s.needsQuotes(at, place, badStart(s.text[at]))
	default:
		s.report(end, causeAfterBracket, "")
	}
	return s.skipValue(at, place)
}

// nextLine says whether the brackets may go on after the line end at i.
func (f *flowScanner) nextLine(i int) bool {
	f.lineEnd, f.hashes = lineEnd(f.text, i+1), f.hashes[:0]
	line := f.text[i+1 : f.lineEnd]
	return !leaves(line, f.place.parent) || (f.state == beforeItem && !isDocumentMarker(line) && !isDash(line, indentOf(line)))
}

// token scans what stands at i, and returns where to go on.
func (f *flowScanner) token(i int) int {
	switch c := f.text[i]; {
	case isBlank(c) || c == '\n':
	case c == '#' && !f.hashIsText(i):
		if strings.ContainsAny(f.text[i:f.lineEnd], "]}") {
			f.hiddenBracket = i
		}
		return f.lineEnd
	case c == ',':
		f.state, f.paired = beforeItem, false
	case c == ']' || c == '}':
		return f.close(i)
	case c == ':' && (f.state == afterValue || endsWord(f.text, i+1)):
		return f.colon(i)
	case c == '?' && f.state == beforeItem && endsWord(f.text, i+1):
		f.size.nodes++
	case f.state == inText && !f.opens(i):
		return f.words(i)
	case f.state == inText || f.state == afterValue:
		return f.badItem(i, causeInBrackets)
	default:
		return f.node(i)
	}
	return i + 1
}

func (f *flowScanner) opens(i int) bool {
	return oneOf(f.text[i], "[{") && placeholderEnd(f.text, i) < 0
}

func (f *flowScanner) inMap() bool { return len(f.open) > 0 && f.open[len(f.open)-1] == '{' }

func (f *flowScanner) hashIsText(i int) bool {
	if isComment(f.text, i) || f.state == afterValue {
		return false
	}
	before := i - 1
	for isBlank(byteAt(f.text, before)) {
		before--
	}
	midLine := byteAt(f.text, before) != '\n'
	return isDigit(byteAt(f.text, i+1)) || (midLine && (f.state == inText || oneOf(f.text[f.lineEnd-1], "]}")))
}

func (f *flowScanner) colon(i int) int {
	if f.paired {
		return f.badItem(i, causeColon)
	}
	if !f.inMap() {
		f.size.nodes += 2
	}
	f.state, f.paired = beforeValue, true
	return i + 1
}

func (f *flowScanner) close(i int) int {
	if len(f.hashes) > 0 && len(f.open) <= f.hashDepth {
		f.report(i, causeHash, f.withItemsQuoted(f.hashes))
		return failed
	}
	if f.inMap() != (f.text[i] == '}') {
		f.report(i, causeWrongBracket, "")
		return failed
	}
	f.open, f.state, f.paired = f.open[:len(f.open)-1], afterValue, false
	return i + 1
}

// node scans the start of an item, key or value.
func (f *flowScanner) node(i int) int {
	if f.state == beforeItem {
		f.size.nodes++
		if f.inMap() {
			f.size.nodes++
		}
	}
	f.item, f.state = i, afterValue
	switch c := f.text[i]; {
	case f.opens(i):
		f.open, f.state, f.paired = append(f.open, c), beforeItem, false
		f.size.depth = max(f.size.depth, len(f.open))
		return i + 1
	case c == '"' || c == '\'':
		return f.quotedItem(i)
	case c == '*' && f.aliasEnd(i) >= 0:
		return f.aliasEnd(i)
	case c == '*' || oneOf(c, reserved) || isDash(f.text, i):
		return f.badItem(i, badStart(c))
	case c == '&' || c == '!':
		end := skipWhile(f.text, i, func(c byte) bool { return !oneOf(c, " \t\n,[]{}") })
		if rest := skipBlanks(f.text, end); f.isSurelyProperty(f.text[i:end]) ||
			(oneOf(byteAt(f.text, rest), `"'[{`) && placeholderEnd(f.text, rest) < 0) {
			f.define(f.text[i:end])
			f.state = beforeValue
			return end
		}
		f.protect(i)
	case c == ':':
		f.protect(i)
	}
	return f.words(i)
}

func (f *flowScanner) quotedItem(i int) int {
	end := quoteEnd(f.text, i, f.place.parent)
	if end < 0 {
		return f.badItem(i, causeQuote)
	}
	f.escapes(i, end)
	if end > f.lineEnd {
		f.lineEnd, f.hashes = lineEnd(f.text, end), f.hashes[:0]
	}
	return end
}

// words scans unquoted text up to the next character that means something in brackets.
func (f *flowScanner) words(start int) int {
	f.state = inText
	aside := 0
	for i := start; i < f.lineEnd; i++ {
		if i >= aside && i > f.item && isBlank(f.text[i-1]) {
			aside = asideEnd(f.text[:f.lineEnd], i)
		}
		switch c := f.text[i]; {
		case c == ',' && (i < aside || groupsDigits(f.text[start:f.lineEnd], i-start)):
			f.protect(i)
		case c == '{' && !f.opens(i):
			end := placeholderEnd(f.text, i)
			for ; i < end; i++ {
				if oneOf(f.text[i], "{}?") {
					f.protect(i)
				}
			}
			i--
		case c == '#' && (i == start || isBlank(f.text[i-1])):
			if isComment(f.text, i) {
				return i
			}
			f.noteHash(i)
		case c == '?':
			f.protect(i) // legal YAML that the parser refuses
		case c == ',' || c == '[' || c == ']' || c == '{' || c == '}' || (c == ':' && endsWord(f.text, i+1)):
			return i
		}
	}
	return f.lineEnd
}

// asideEnd gives the offset of the mark that closes a quote or parenthesis opened at at, or 0. A comma before it is the author's text.
func asideEnd(line string, at int) int {
	const longest = 200
	for _, marks := range [][2]string{{`"`, `"`}, {"(", ")"}, {"“", "”"}} {
		if inside, opens := strings.CutPrefix(line[at:min(len(line), at+longest)], marks[0]); opens {
			if end := strings.Index(inside, marks[1]); end > 0 && !strings.ContainsAny(inside[:end], "[]{}") && !endsWord(inside, end-1) {
				return at + len(marks[0]) + end
			}
		}
	}
	return 0
}

// groupsDigits recognises the comma of "$1,250" or "Shows 1,250 homes", but not that of the numbers [1,250].
func groupsDigits(text string, comma int) bool {
	const group = 3
	return isDigit(byteAt(text, comma-1)) && skipWhile(text, comma+1, isDigit) == comma+1+group &&
		skipWhile(text, 0, func(c byte) bool { return isDigit(c) || oneOf(c, "+-.") }) < comma
}

func (f *flowScanner) noteHash(i int) {
	f.protect(i)
	if len(f.hashes) == 0 {
		f.hashDepth = len(f.open)
	} else if f.hashes[len(f.hashes)-1] == f.item {
		return
	}
	f.hashes = append(f.hashes, f.item)
}

func (f *flowScanner) badItem(i int, cause string) int {
	if f.item < lineStart(f.text, i) || oneOf(f.text[f.item], "[{") {
		f.report(i, causeComma, "")
	} else {
		f.report(i, cause, f.withItemsQuoted([]int{f.item}))
	}
	return failed
}

func (f *flowScanner) unclosed(at int) int {
	last := valueEnd(f.text, at)
	switch {
	case f.hiddenBracket > 0:
		f.report(f.hiddenBracket, causeHash, "")
	case len(f.open) == 1 && f.text[at] == '[' && last > at+1 && !f.hasBlockBelow(at, slot{parent: f.place.parent}):
		f.report(at, causeOpenBracket, f.fixed(at, last, f.text[at:last]+"]"))
	default:
		f.report(at, causeOpenBracket, "")
	}
	return failed
}

// withItemsQuoted is the current line with the items at those offsets in quotes.
func (f *flowScanner) withItemsQuoted(items []int) string {
	from := lineStart(f.text, f.lineEnd)
	var line strings.Builder
	for _, item := range items {
		if item < from {
			return ""
		}
		end := itemEnd(f.text[:f.lineEnd], item)
		line.WriteString(f.text[from:item] + quoteMeant(f.text[item:end]))
		from = end
	}
	return line.String() + f.text[from:f.lineEnd]
}

// itemEnd finds where the author meant an item to end: before a comma or bracket that is not its own.
func itemEnd(text string, at int) int {
	depth, end := 0, at
	for i := at; i < len(text); i++ {
		switch c := text[i]; {
		case oneOf(c, "[{"):
			depth++
		case depth == 0 && oneOf(c, ",]}"):
			return end
		case oneOf(c, "]}"):
			depth--
		}
		if !isBlank(text[i]) {
			end = i + 1
		}
	}
	return end
}
