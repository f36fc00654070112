package yamltext

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// attempt is the outcome of one run of the parser.
type attempt struct {
	documents []*yaml.Node
	err       error
	// reached is the last line that the parser asked for. The error is there or a little above.
	reached int
}

// lineFeeder hands the parser one line at a time, to learn how far it got.
type lineFeeder struct {
	text string
	read int
}

func (f *lineFeeder) Read(p []byte) (int, error) {
	if f.read == len(f.text) {
		return 0, io.EOF
	}
	piece := f.text[f.read:min(f.read+len(p), len(f.text))]
	n := copy(p, piece[:min(lineEnd(piece, 0)+1, len(piece))])
	f.read += n
	return n, nil
}

func parse(text string) attempt {
	feeder := &lineFeeder{text: text}
	decoder := yaml.NewDecoder(feeder)
	var documents []*yaml.Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return attempt{documents: documents}
		} else if err != nil {
			return attempt{err: err, reached: 1 + strings.Count(text[:max(0, feeder.read-1)], "\n")}
		}
		documents = append(documents, document.Content...)
	}
}

// locator finds the true line of a parser's error, and a fix for it, by parsing again.
type locator struct {
	// budget is the bytes that may still be parsed, which keeps a large broken file quick.
	budget int
	isKey  func(string) bool
}

func (l *locator) spend(bytes int) bool {
	l.budget -= bytes
	return l.budget >= 0
}

// try parses text, unless the budget is spent.
func (l *locator) try(text string) (attempt, bool) {
	if !l.spend(len(text)) {
		return attempt{}, false
	}
	return parse(text), true
}

// errorLine finds the shortest run of lines that fails in the same way. The line in the parser's own
// message is often where the enclosing list or map began.
func (l *locator) errorLine(text *lines, failure attempt) int {
	failsAlike := func(last int) bool {
		result, _ := l.try(text.text[:text.start(last+1)])
		return result.err != nil && result.err.Error() == failure.err.Error()
	}
	high, step := failure.reached, 1
	for high > step && failsAlike(high-step) {
		high, step = high-step, step*2
	}
	low := max(high-step, 0) + 1
	return low + sort.Search(high-low, func(i int) bool { return failsAlike(low + i) })
}

// fix is a guess at what the author meant a line to be.
type fix struct {
	number      int
	line, cause string
}

// apply gives the text with the line fixed.
func (m fix) apply(text *lines) string {
	start := text.start(m.number)
	return text.text[:start] + m.line + text.text[lineEnd(text.text, start):]
}

// explain describes the error that shows on a line. If a guess gets the parser past it, it also gives the whole text, fixed.
func (l *locator) explain(text *lines, number int, failure attempt) (SyntaxError, string) {
	// A first key with a broken colon passes for text, so that the parser only stops at the next key.
	above := number - 1
	for above > 1 && nothingFrom(text.line(above), 0) {
		above--
	}
	guesses := slices.Concat(
		l.colonGuesses(text, above), spaceGuesses(text, above), l.colonGuesses(text, number), l.layoutGuesses(text, number),
		proseGuesses(text, above), spaceGuesses(text, number))
	for _, guess := range guesses {
		fixed := guess.apply(text)
		end := text.start(number+1) + len(fixed) - len(text.text)
		if result, tried := l.try(fixed[:end]); tried && result.err == nil {
			return newSyntaxError(guess.number, guess.cause, guess.line), fixed
		}
	}
	return newSyntaxError(number, plainCause(text.line(number), failure.err.Error()), ""), ""
}

// colonGuesses fixes a key whose colon is missing, full-width, or not followed by a space.
func (l *locator) colonGuesses(text *lines, number int) []fix {
	line := text.line(number)
	start := skipWhile(line, 0, func(c byte) bool { return isBlank(c) || c == '-' })
	end := skipWhile(line, start, isAnchorByte)
	rest := strings.TrimLeftFunc(line[end:], unicode.IsSpace)
	value := strings.TrimLeft(rest, ":：=")
	if end == start || plainKeyEnd(line, start) >= 0 || (!l.isKey(line[start:end]) && (value == rest || start != indentOf(line))) {
		return nil
	}
	cause := "The key has no colon after it. Add one"
	if value != rest {
		cause = "A key must be followed by a plain colon and an ordinary space. Retype them"
	}
	return []fix{{number, line[:end] + ": " + strings.TrimSpace(value), cause}}
}

// spaceGuesses fixes no-break and other special spaces, as pasted from a web page. After a dash or a key, YAML reads one as text.
func spaceGuesses(text *lines, number int) []fix {
	line := text.line(number)
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Zs, r) || r == '\u200b' {
			return ' '
		}
		return r
	}, line)
	if plain == line {
		return nil
	}
	return []fix{{number, plain, "The line holds a no-break or other special space, which YAML reads as text. Retype it with ordinary spaces"}}
}

// proseGuesses fixes a heading or a sentence at the margin, which the parser takes for the whole document.
func proseGuesses(text *lines, number int) []fix {
	if line := text.line(number); !endsWord(line, 0) && !isEntry(line) && !isDocumentMarker(line) {
		return []fix{{number, "# " + line, "The line is neither a key nor a list item. Delete it, or make it a comment"}}
	}
	return nil
}

const causeTab = "The line is indented with a tab, which YAML forbids"

func hasTabIndent(line string) bool { return indentOf(line) < skipBlanks(line, 0) }

// layoutGuesses fixes a line's dash or its indentation.
func (l *locator) layoutGuesses(text *lines, number int) []fix {
	line := text.line(number)
	content := strings.TrimLeft(line, " \t")
	indent := line[:len(line)-len(content)]
	key, _, _ := strings.Cut(content, ":")
	cause := "The line does not line up with the lines above it"
	switch {
	case hasTabIndent(line):
		cause = causeTab
	case isDash(content, 0):
	case strings.HasPrefix(content, "-"):
		return []fix{{number, indent + "- " + strings.TrimSpace(content[1:]), "A list's dash must be followed by an ordinary space. Add one"}}
	case !isEntry(content) || (!l.isKey(key) && strings.Contains(key, " ")):
		return []fix{{number, indent + "- " + content, "The line is neither a key nor a list item. If it is an item, start it with a dash"}}
	}
	var guesses []fix
	columns := likelyColumns(text, number, isDash(content, 0))
	if column, found := peerColumn(text, number, key+":"); found && isDash(content, 0) && l.isKey(strings.TrimSpace(key[1:])) {
		columns = append([]int{column}, columns...)
	}
	for _, column := range columns {
		guesses = append(guesses, fix{number, strings.Repeat(" ", column) + content, fmt.Sprintf("%s. Indent it with %d spaces", cause, column)})
	}
	return guesses
}

// linesBack is how far above an error its layout is looked for.
const linesBack = 200

// peerColumn finds where the last line that starts with the same "- id:" stands.
func peerColumn(text *lines, number int, start string) (int, bool) {
	for above := number - 1; above >= max(1, number-linesBack); above-- {
		if line := text.line(above); strings.HasPrefix(line[indentOf(line):], start) {
			return indentOf(line), true
		}
	}
	return 0, false
}

// likelyColumns lists where the dashes, or else the keys, of the lines above stand, likeliest first.
func likelyColumns(text *lines, number int, dashes bool) []int {
	const most, step = 4, 2
	var columns []int
	for above := number - 1; above >= max(1, number-linesBack) && len(columns) < most; above-- {
		line := text.line(above)
		if nothingFrom(line, 0) {
			continue
		}
		dash := indentOf(line)
		key := skipWhile(line, dash, func(c byte) bool { return c == '-' || c == ' ' })
		opensBlock := oneOf(byteAt(line, valueEnd(line, 0)-1), ":|>")
		switch {
		case len(columns) == 0 && opensBlock:
			columns = append(columns, key+step)
		case dashes && isDash(line, dash) && !slices.Contains(columns, dash):
			columns = append(columns, dash)
		case !dashes && plainKeyEnd(line, key) >= 0 && !slices.Contains(columns, key):
			columns = append(columns, key)
		}
	}
	if line := text.line(number); !hasTabIndent(line) {
		distance := func(column int) int { return max(column-indentOf(line), indentOf(line)-column) }
		slices.SortStableFunc(columns, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	}
	return columns
}

// plainCause puts the parser's message in an author's words.
func plainCause(line, errorMessage string) string {
	has := func(words string) bool { return strings.Contains(errorMessage, words) }
	switch {
	case hasTabIndent(line) || has("tab character"):
		return causeTab + ". Indent it with spaces"
	case has("mapping values"):
		return "A colon and a space stand where YAML expects no key. " +
			"Put the whole text in quotes, or if this is a key, line it up with the others"
	case has("expected ':'"):
		return `The line is neither "key: value" nor a list item. Add the colon or the dash, or indent it further if it carries on the line above`
	case has("expected key"), has("expected '-'"), has("sequence entries"):
		return "The line does not fit under the lines above it. Line it up with its list or its keys, and do not mix the two at one depth"
	case has("document"), has("directive"):
		return "The line stands outside any document. Check its indentation, and start each further document with ---"
	case has("expected ','"), has("node content"):
		return "An item in brackets is empty or malformed. Check the commas, and put text with punctuation in quotes"
	default:
		return "The line is not valid YAML. Put its text in quotes, and check its indentation"
	}
}
