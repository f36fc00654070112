package scan

import (
	"bytes"
	"slices"
	"sort"
	"strings"
)

// span is a range of bytes in a file's text. Files are at most repo.MaxSourceSize long, so 32 bits do.
type span struct{ start, end int32 }

func spanOf(start, end int) span { return span{int32(start), int32(end)} }

// A token's kind is one of these, or for punctuation the character itself.
const (
	endOfFile byte = iota
	word           // an identifier, keyword or number; a backtick name keeps its backticks
	quoted         // a string, with its delimiters and any code in it
	literal        // a character or a regular expression
	directive      // a line such as #if
)

type token struct {
	span
	// partner is the index of a bracket's other half.
	partner    int32
	kind       byte
	startsLine bool
	// dead says that conditional compilation always leaves the token out.
	dead bool
	// ifDepth counts the #if branches around it that may or may not be compiled.
	ifDepth uint8
}

func (t token) opens() bool  { return t.kind == '{' || t.kind == '(' || t.kind == '[' }
func (t token) closes() bool { return t.kind == '}' || t.kind == ')' || t.kind == ']' }

// syntaxError is the first sign that a file does not compile.
type syntaxError struct {
	offset int32
	what   string
}

// source is one lexed file. Its brackets are always balanced, and its slices are reused for the next file.
type source struct {
	lang        language
	text        []byte
	tokens      []token
	comments    []span
	lineStarts  []int32
	syntaxError syntaxError
	// aliases gives the real name of what a Kotlin file imports under another.
	aliases map[string][]byte
	// importsJupiter and importsTestNG say whose @Test the file imports.
	importsJupiter, importsTestNG bool
}

func (s *source) noteSyntaxError(offset int32, what string) {
	if s.syntaxError.what == "" {
		s.syntaxError = syntaxError{offset, what}
	}
}

// at is the token at any index; outside the file it is endOfFile.
func (s *source) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{span: spanOf(len(s.text), len(s.text)), startsLine: true}
	}
	return s.tokens[i]
}

func (s *source) kind(i int) byte {
	if i < 0 || i >= len(s.tokens) {
		return endOfFile
	}
	return s.tokens[i].kind
}

func (s *source) bytes(r span) []byte { return s.text[r.start:r.end] }

// word is the text of a word token, and nil for any other.
func (s *source) word(i int) []byte {
	if s.kind(i) == word {
		return s.bytes(s.tokens[i].span)
	}
	return nil
}

func (s *source) is(i int, text string) bool { return string(s.word(i)) == text }

// name is a word without its backticks.
func (s *source) name(i int) string { return string(bytes.Trim(s.word(i), "`")) }

// after is the index that follows a token, or the whole bracketed group that it opens.
func (s *source) after(i int) int {
	if kind := s.kind(i); kind == '{' || kind == '(' || kind == '[' {
		return int(s.tokens[i].partner) + 1
	}
	return i + 1
}

// touches says that no space stands between a token and the one before it.
func (s *source) touches(i int) bool { return i > 0 && s.at(i-1).end == s.at(i).start }

// lastOfPath is the index of the last word of a dotted name such as org.junit.Test.
func (s *source) lastOfPath(i int) int {
	for s.kind(i+1) == '.' && s.kind(i+2) == word {
		i += 2
	}
	return i
}

// afterAngles is the index that follows the type parameters at i, if there are any.
func (s *source) afterAngles(i int) int {
	if s.kind(i) != '<' {
		return i
	}
	const longest = 200 // a < that only compares must not cost a search of the file
	for depth, steps := 0, 0; ; i, steps = s.after(i), steps+1 {
		switch t := s.at(i); {
		case steps == longest || t.kind == endOfFile || t.kind == '{' || t.kind == ';' || t.closes():
			return i
		case t.kind == '<':
			depth++
		case t.kind == '>' && s.kind(i-1) != '-':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
}

// title is the argument that starts at i, as a name: the text of its strings, if it only joins strings, else as typed.
func (s *source) title(i int) string {
	var joined strings.Builder
	end := i
	for ; s.kind(end) == quoted; end += 2 {
		joined.WriteString(unquote(s.bytes(s.at(end).span)))
		if s.kind(end+1) != '+' {
			return joined.String()
		}
	}
	for s.kind(end) != ',' && s.kind(end) != endOfFile && !s.at(end).closes() {
		end = s.after(end)
	}
	if end == i {
		return ""
	}
	return string(s.text[s.at(i).start:s.at(end-1).end])
}

// tokenFrom is the index of the first token that starts at or after offset.
func (s *source) tokenFrom(offset int32) int {
	return sort.Search(len(s.tokens), func(i int) bool { return s.tokens[i].start >= offset })
}

// commentAround gives the comment that holds offset.
func (s *source) commentAround(offset int32) (span, bool) {
	i := sort.Search(len(s.comments), func(i int) bool { return s.comments[i].end > offset })
	if i < len(s.comments) && s.comments[i].start <= offset {
		return s.comments[i], true
	}
	return span{}, false
}

// line is the number, from 1, of the line that holds offset.
func (s *source) line(offset int32) int {
	i, exact := slices.BinarySearch(s.lineStarts, offset)
	if exact {
		return i + 1
	}
	return i
}

// lineEnd is the offset of the next line feed, or of the end of text.
func lineEnd(text []byte, from int) int {
	if n := bytes.IndexByte(text[from:], '\n'); n >= 0 {
		return from + n
	}
	return len(text)
}

// lineExcerpt is the start of a line, as typed.
func (s *source) lineExcerpt(line int) string {
	return firstLineExcerpt(s.text[s.lineStarts[line-1]:])
}

func firstLineExcerpt(text []byte) string {
	const longest = 200
	text = text[:min(longest, len(text))]
	return strings.ToValidUTF8(string(bytes.TrimRight(text[:lineEnd(text, 0)], " \t\r")), "")
}

// excerpt is the first lines of a declaration, without the indentation that they share with its first.
func (s *source) excerpt(r span) string {
	const maxLines, maxBytes = 12, 800
	before := s.text[max(s.lineStarts[s.line(r.start)-1], r.start-maxBytes):r.start]
	indent := before[:len(before)-len(bytes.TrimLeft(before, " \t"))]
	var lines []string
	for line := range bytes.Lines(s.text[r.start:min(r.end, r.start+maxBytes)]) {
		if len(lines) == maxLines {
			break
		}
		lines = append(lines, string(bytes.TrimRight(bytes.TrimPrefix(line, indent), " \t\r\n")))
	}
	return strings.ToValidUTF8(strings.Join(lines, "\n"), "")
}
