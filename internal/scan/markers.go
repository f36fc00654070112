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
	names []string
	// lines are the texts of the comments, one for each line, without the comment's own characters.
	lines         []span
	markers, pins []mark
	problems      []problem.Problem
	// scratch lexes single lines of comments.
	scratch source
}

func (r *markerReader) read() {
	r.lines, r.markers, r.pins, r.problems = r.lines[:0], r.markers[:0], r.pins[:0], nil
	for _, comment := range r.comments {
		r.lines = appendCommentLines(r.lines, r.text, comment)
	}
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

func appendCommentLines(lines []span, text []byte, comment span) []span {
	start, end, leader := int(comment.start)+2, int(comment.end), text[comment.start+1]
	if leader == '*' && bytes.HasSuffix(text[start:end], []byte("*/")) {
		end = start + len(bytes.TrimRight(text[start:end-1], "*"))
	}
	for text = text[:end]; start <= end; {
		stop := lineEnd(text, start)
		line := text[start:stop]
		if leader == '*' {
			line = bytes.TrimLeft(line, " \t")
		}
		line = line[runLength(line, 0, leader):]
		lines = append(lines, spanOf(stop-len(line)+leadingBlanks(line), stop))
		start = stop + 1
	}
	return lines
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
	if !isOneOf(name, r.names) && !isOneOf(r.annotationName(a), r.names) {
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

// checkRevisions puts revisions in lower case. One that is malformed stays, so that its link is stale, not unpinned.
func (r *markerReader) checkRevisions(start int32, revisions []string) {
	for i, revision := range revisions {
		revisions[i] = strings.ToLower(strings.TrimSpace(revision))
		if len(revisions[i]) != 8 || strings.TrimLeft(revisions[i], "0123456789abcdef") != "" {
			r.report(start, fmt.Sprintf("%.80q is not a revision, which is 8 hex digits. "+
				"Check the test against its case, then renew the pin with ctc-mcp pin --id.", revision))
		}
	}
}

// attachPins gives each pin to the markers that end on the line above it.
func (r *markerReader) attachPins() {
	next := 0
	for i := range r.pins {
		pin := &r.pins[i]
		first := next
		for next < len(r.markers) && r.markers[next].start < pin.start {
			next++
		}
		if next == first || !r.standsAbove(r.markers[next-1], pin) {
			if pin.values != nil {
				r.report(pin.start, "This pin has no marker on the line above it, so it pins nothing. Move it there, or delete it.")
			}
			continue
		}
		line := r.line(r.markers[next-1].end)
		for m := next - 1; m >= first && r.line(r.markers[m].end) == line; m-- {
			r.markers[m].pin = pin
		}
	}
}

// standsAbove also accepts a pin right below the block comment that holds the marker.
func (r *markerReader) standsAbove(marker mark, pin *mark) bool {
	end := marker.end
	if comment, ok := r.commentAround(marker.end - 1); ok && comment.end <= pin.start {
		end = comment.end
	}
	return r.line(pin.start)-r.line(end) <= 1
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
