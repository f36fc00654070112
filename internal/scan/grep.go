package scan

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ctc-mcp/internal/textfile"
)

// IDsInLine gives the ids of the markers in one line of grep's output, with or without its file and line number.
// With no markers, the name is DefaultMarker.
func IDsInLine(line string, markers []string) []string {
	var ids []string
	text, names := []byte(strings.TrimSuffix(strings.TrimSpace(line), "*/")), markerNames(markers)
	c := cursor{text: text, piece: spanOf(0, len(text)), more: func() (span, bool) { return span{}, false }}
	for {
		at := bytes.IndexByte(c.rest(), '@')
		if at < 0 {
			return ids
		}
		before := c.take(at)
		name, length := leadingName(c.rest())
		c.take(max(length, 1))
		if !isOneOf(name, names) || endsInProse(before) {
			continue
		}
		if values, err := c.values(); err == nil {
			ids = append(ids, values...)
		}
	}
}

// MarkerLine is a line that holds a marker.
type MarkerLine struct {
	// Line counts from 1. Excerpt is the start of its text.
	Line    int
	Excerpt string
	IDs     []string
}

// MarkerLines finds markers in a file of any language, a line at a time: at the start of a line, or of the text of a
// //, /* or # comment. With no markers, the name is DefaultMarker.
func MarkerLines(data []byte, markers []string) []MarkerLine {
	names := markerNames(markers)
	text, _ := textfile.Decode(data)
	if !slices.ContainsFunc(names, func(name string) bool { return bytes.Contains(text, []byte(name)) }) {
		return nil
	}
	var found []MarkerLine
	number := 0
	for line := range bytes.Lines(textfile.WithoutLoneCR(text)) {
		number++
		if at := bytes.IndexByte(line, '@'); at >= 0 && mayPrecedeMarker(line[:at]) {
			name, _ := leadingName(line[at:])
			if !isOneOf(name, names) {
				continue
			}
			if ids := IDsInLine(string(line[at:]), names); ids != nil {
				found = append(found, MarkerLine{Line: number, Excerpt: firstLineExcerpt(line), IDs: ids})
			}
		}
	}
	return found
}

// mayPrecedeMarker says that the start of a line is blank, or ends by opening a comment outside a string.
func mayPrecedeMarker(start []byte) bool {
	start = bytes.TrimSpace(start)
	if len(start) == 0 {
		return true
	}
	inString := slices.ContainsFunc([]string{`"`, "'", "`"}, func(quote string) bool { return bytes.Count(start, []byte(quote))%2 == 1 })
	return !inString && strings.IndexByte("/*#", start[len(start)-1]) >= 0
}

// endsInProse says that text opens a comment, and then goes on with a word.
func endsInProse(text []byte) bool {
	last, _ := utf8.DecodeLastRune(bytes.TrimSpace(text))
	return unicode.IsLetter(last) && (bytes.Contains(text, []byte("//")) || bytes.ContainsRune(text, '*'))
}
