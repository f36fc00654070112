package scan

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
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

// endsInProse says that text opens a comment, and then goes on with a word.
func endsInProse(text []byte) bool {
	last, _ := utf8.DecodeLastRune(bytes.TrimSpace(text))
	return unicode.IsLetter(last) && (bytes.Contains(text, []byte("//")) || bytes.ContainsRune(text, '*'))
}
