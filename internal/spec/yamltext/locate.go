package yamltext

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"strings"

	"gopkg.in/yaml.v3"
)

// attempt is the outcome of one run of the parser.
type attempt struct {
	documents []*yaml.Node
	err       error
	// reached is the last line that the parser asked for. The fault is there or a little above.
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

func parse(text string) (result attempt) {
	feeder := &lineFeeder{text: text}
	defer func() {
		// The parser panics on some malformed input, and one bad file must not stop the others.
		if cause := recover(); cause != nil {
			result.err = fmt.Errorf("%v", cause)
		}
		if result.err != nil {
			result.documents, result.reached = nil, 1+strings.Count(text[:max(0, feeder.read-1)], "\n")
		}
	}()
	decoder := yaml.NewDecoder(feeder)
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return result
		} else if err != nil {
			return attempt{err: err}
		}
		result.documents = append(result.documents, document.Content...)
	}
}

// locator finds the true line of a parser's error, and a mend for it, by parsing again.
type locator struct {
	// budget is the bytes that may still be parsed, which keeps a large broken file quick.
	budget int
	isKey  func(string) bool
}

// try parses text, unless the budget is spent.
func (l *locator) try(text string) (attempt, bool) {
	if l.budget -= len(text); l.budget < 0 {
		return attempt{}, false
	}
	return parse(text), true
}

// faultLine finds the shortest run of lines that fails in the same way. The line in the parser's own
// message is often where the enclosing list or map began.
func (l *locator) faultLine(text *lines, failure attempt) int {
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

// mend is a guess at what the author meant a line to be.
type mend struct{ line, cause string }

// explain describes the fault on a line. It also gives the mended line, if a guess gets the parser past it.
func (l *locator) explain(text *lines, number int, failure attempt) (Fault, string) {
	for _, guess := range l.guesses(text, number) {
		if result, tried := l.try(text.text[:text.start(number)] + guess.line + "\n"); tried && result.err == nil {
			return newFault(number, guess.cause, guess.line), guess.line
		}
	}
	return newFault(number, plainCause(text.line(number), failure.err.Error()), ""), ""
}

const causeTab = "The line is indented with a tab, which YAML forbids"

func hasTabIndent(line string) bool { return indentOf(line) < skipBlanks(line, 0) }

func (l *locator) guesses(text *lines, number int) []mend {
	line := text.line(number)
	content := strings.TrimLeft(line, " \t")
	indent := line[:len(line)-len(content)]
	var guesses []mend
	if key, value, found := strings.Cut(content, ":"); found && !isEntry(content) {
		guesses = append(guesses, mend{indent + key + ": " + strings.TrimSpace(value), "A key's colon must be followed by an ordinary space. Add one"})
	}
	if item, found := strings.CutPrefix(content, "-"); found && !isDash(content, 0) {
		guesses = append(guesses, mend{indent + "- " + strings.TrimSpace(item), "A list's dash must be followed by an ordinary space. Add one"})
	}
	if key, value, _ := strings.Cut(content, " "); l.isKey(key) && !isEntry(content) {
		guesses = append(guesses, mend{indent + key + ": " + value, "The key has no colon after it. Add one"})
	}
	cause := "The line does not line up with the lines above it"
	if hasTabIndent(line) {
		cause = causeTab
	} else if key, _, _ := strings.Cut(content, ":"); !isDash(content, 0) && !l.isKey(key) && (!isEntry(content) || strings.Contains(key, " ")) {
		return append(guesses, mend{indent + "- " + content, "The line is neither a key nor a list item. If it is an item, start it with a dash"})
	}
	for _, column := range likelyColumns(text, number, isDash(content, 0)) {
		guesses = append(guesses, mend{strings.Repeat(" ", column) + content, fmt.Sprintf("%s. Indent it with %d spaces", cause, column)})
	}
	return guesses
}

// likelyColumns lists where the dashes, or else the keys, of the lines above stand, likeliest first.
func likelyColumns(text *lines, number int, dashes bool) []int {
	const linesBack, most, step = 200, 4, 2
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

// plainCause puts the parser's complaint in an author's words.
func plainCause(line, complaint string) string {
	has := func(words string) bool { return strings.Contains(complaint, words) }
	switch {
	case hasTabIndent(line) || has("tab character"):
		return causeTab + ". Indent it with spaces"
	case has("mapping values"):
		return "A colon and a space stand where YAML expects no key. Put the whole text in quotes, or if this is a key, line it up with the others"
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
