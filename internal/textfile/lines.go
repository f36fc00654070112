package textfile

import (
	"bytes"
	"slices"
	"strings"
)

// UnixLines turns CRLF and lone CR line ends into LF.
func UnixLines(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// WithoutLoneCR makes a line feed of each CR that ends a line by itself. Unlike UnixLines, it moves no offset.
func WithoutLoneCR(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 || bytes.Count(text, []byte("\r")) == bytes.Count(text, []byte("\r\n")) {
		return text
	}
	text = slices.Clone(text)
	for i, c := range text {
		if c == '\r' && (i+1 == len(text) || text[i+1] != '\n') {
			text[i] = '\n'
		}
	}
	return text
}

// LineAt is the number, from 1, of the line that holds offset, whatever the line ends.
func LineAt(text []byte, offset int) int {
	return 1 + bytes.Count(UnixLines(text[:min(offset, len(text))]), []byte("\n"))
}

// Lead is what stands before offset on its line.
func Lead(text []byte, offset int) string {
	return string(text[bytes.LastIndexAny(text[:offset], "\r\n")+1 : offset])
}

// Indent is the spaces and tabs that start a line.
func Indent(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// FirstLineEnd is the first LF, CRLF or CR in text, or "" if it has none.
func FirstLineEnd(text []byte) string {
	switch i := bytes.IndexAny(text, "\r\n"); {
	case i < 0:
		return ""
	case bytes.HasPrefix(text[i:], []byte("\r\n")):
		return "\r\n"
	default:
		return string(text[i])
	}
}
