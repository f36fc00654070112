package scan

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

// mark is one marker or pin, as written.
type mark struct {
	// span runs from the @ to the end of the arguments.
	span
	values []string
	// pin is the pin of a marker, if it has one.
	pin *mark
}

// markerReader finds the markers and pins of a parsed file.
type markerReader struct {
	*parser
	// lines are the texts of the comments, one for each line, without the comment's own characters.
	lines         []span
	markers, pins []mark
	problems      []problem.Problem
	// scratch lexes single lines of comments.
	scratch source
}

func newMarkerReader(markers []string) markerReader {
	return markerReader{parser: &parser{names: markerNames(markers)}}
}

func (r *markerReader) read() {
	r.lines, r.markers, r.pins, r.problems = r.lines[:0], r.markers[:0], r.pins[:0], nil
	for _, comment := range r.comments {
		r.lines = appendCommentLines(r.lines, r.text, comment)
	}
	r.dropCodeSamples()
	for i, line := range r.lines {
		if line.start < line.end && r.text[line.start] == '@' {
			r.readCommentLine(i)
		}
	}
	for i, tokens := 0, r.tokens; i < len(tokens); i++ {
		if tokens[i].kind == '@' && r.startsAnnotation(i) {
			r.annotations(i, r.readAnnotation)
		}
	}
	slices.SortFunc(r.markers, func(a, b mark) int { return cmp.Compare(a.start, b.start) })
	r.attachPins()
}

// leadingName gives the last word of the dotted name after text's @, and the length of it all.
func leadingName(text []byte) (name []byte, length int) {
	for start := 1; ; start = length + 1 {
		length = wordEnd(text, start)
		if length+1 >= len(text) || text[length] != '.' || !isASCIIWordByte(text[length+1]) {
			if length < len(text) && text[length] == '-' {
				return nil, 0
			}
			return text[start:length], length
		}
	}
}

func isOneOf(name []byte, names []string) bool {
	return slices.ContainsFunc(names, func(n string) bool { return n == string(name) })
}

func (r *markerReader) readCommentLine(index int) {
	line := r.lines[index]
	name, length := leadingName(r.bytes(line))
	if string(name) != PinName && !isOneOf(name, r.names) {
		r.checkSpelling(line.start, name)
		r.checkContainer(line, length)
		return
	}
	if r.isIndentedSample(index) {
		r.report(line.start, fmt.Sprintf("@%s is not read here, since it is indented as a code sample is. "+
			"If it is meant to count, take away the indentation; if not, put the sample between ``` lines.", name))
		return
	}
	c := cursor{text: r.text, piece: span{line.start + int32(length), line.end}, more: func() (span, bool) {
		index++
		if index >= len(r.lines) || r.tokenFrom(line.start) != r.tokenFrom(r.lines[index].start) {
			return span{}, false
		}
		return r.lines[index], true
	}}
	if values := r.add(name, line.start, &c); values != nil {
		r.checkRemark(&c, values[len(values)-1])
	}
}

// checkSpelling warns when a name is a marker's or the pin's but for its letter case, as @TestCaseID is.
func (r *markerReader) checkSpelling(start int32, name []byte) {
	for _, meant := range append(slices.Clip(r.names), PinName) {
		if strings.EqualFold(string(name), meant) {
			r.report(start, fmt.Sprintf("@%s is not read, since letter case matters. Write it as @%s.", name, meant))
			return
		}
	}
}

// checkRemark warns when what follows a marker on its line was plainly meant to count too.
func (r *markerReader) checkRemark(c *cursor, lastValue string) {
	if c.peekInLine() == 0 {
		return
	}
	next := firstWord(c.rest())
	if c.rest()[0] == '@' {
		if name, _ := leadingName(c.rest()); string(name) == PinName || isOneOf(name, r.names) {
			r.report(c.piece.start, fmt.Sprintf("@%s is not read here, since it does not start the comment's text. Move it to the next line.", name))
		}
	} else if stem := strings.TrimRight(lastValue, "0123456789"); len(stem) > 1 && hasDigit(next) && bytes.HasPrefix(next, []byte(stem[:2])) {
		r.report(c.piece.start, fmt.Sprintf("%.80s is not read as an id. If it is one, put it in the marker's list, after a comma.", next))
	}
}

func (r *markerReader) readAnnotation(a annotation) {
	name := r.word(a.name)
	if !r.isMarker(a) {
		r.readContainer(a)
		return
	}
	c := cursor{text: r.text, templates: r.lang == kotlin}
	i, end := a.arguments, r.after(a.arguments)
	if a.arguments > 0 {
		c.piece = r.at(i).span
	}
	c.more = func() (span, bool) {
		i++
		return r.at(i).span, i < end
	}
	r.add(name, r.at(a.at).start, &c)
}

func (r *markerReader) isMarker(a annotation) bool {
	return isOneOf(r.word(a.name), r.names) || isOneOf(r.annotationName(a), r.names)
}

// readContainer reads the markers among the arguments of a Kotlin annotation, where they have no @.
func (r *markerReader) readContainer(outer annotation) {
	if r.lang != kotlin || outer.arguments == 0 {
		return
	}
	for i, end := outer.arguments+1, r.after(outer.arguments); i < end && r.kind(i) != '@'; i++ {
		if a := (annotation{at: i, name: i, arguments: i + 1}); r.kind(i) == word && r.kind(i+1) == '(' && r.isMarker(a) {
			r.readAnnotation(a)
			i = r.after(i+1) - 1
		}
	}
}

// checkContainer warns of markers in a container annotation that is written in a comment, where it is not read.
func (r *markerReader) checkContainer(line span, nameLength int) {
	arguments := r.bytes(line)[nameLength:]
	for _, name := range r.names {
		if bytes.HasPrefix(arguments, []byte("(")) && bytes.Contains(arguments, []byte(name+"(")) {
			r.report(line.start, fmt.Sprintf(`In a comment, @%s is not read inside another annotation. Write it as @%[1]s("A", "B").`, name))
		}
	}
}

// add reads the arguments of the marker or pin whose @ is at start, and gives them if they are valid.
func (r *markerReader) add(name []byte, start int32, c *cursor) []string {
	firstLine := c.piece
	values, err := c.values()
	isPin := string(name) == PinName
	switch {
	case err != nil && isPin:
		r.report(start, fmt.Sprintf(`This pin cannot be read: %v. Write it as @%s("1a2b3c4d"), or delete it and run ctc-mcp pin.`, err, name))
		arguments := bytes.TrimRightFunc(r.bytes(firstLine), isBlank)
		if n := bytes.IndexByte(arguments, ')'); n >= 0 {
			arguments = arguments[:n+1]
		}
		r.pins = append(r.pins, mark{span: span{start, firstLine.start + int32(len(arguments))}})
		return nil
	case err != nil:
		r.report(start, fmt.Sprintf(`This marker cannot be read: %v. Write it as @%s("ID"), with commas between several ids.`, err, name))
		return nil
	case isPin:
		r.checkRevisions(start, values)
		r.pins = append(r.pins, mark{span: span{start, c.piece.start}, values: values})
	default:
		r.markers = append(r.markers, mark{span: span{start, c.piece.start}, values: withoutRepeats(values)})
	}
	return values
}

func withoutRepeats(values []string) []string {
	if len(values) == 1 {
		return values
	}
	seen := make(map[string]bool, len(values))
	return slices.DeleteFunc(slices.Clone(values), func(v string) bool {
		repeat := seen[v]
		seen[v] = true
		return repeat
	})
}

func (r *markerReader) report(offset int32, message string) {
	r.problems = append(r.problems, r.problemAt(offset, KindBadMarker, message))
}

func (s *source) problemAt(offset int32, kind problem.Kind, message string) problem.Problem {
	line := s.line(offset)
	return problem.Problem{Kind: kind, Severity: problem.Warning, Message: message, Line: line, Excerpt: s.lineExcerpt(line)}
}

// markerNames gives the simple names to look for.
func markerNames(given []string) []string {
	var names []string
	for _, name := range given {
		if simple, err := repo.MarkerName(name); err == nil {
			names = append(names, simple)
		}
	}
	if names == nil {
		return []string{DefaultMarker}
	}
	return names
}
