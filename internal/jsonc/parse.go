// Package jsonc reads and edits the JSON that people write: any encoding, comments, trailing commas.
// These files hold tokens, so no message ever quotes a value.
package jsonc

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/tailscale/hujson"

	"ctc-mcp/internal/textfile"
)

// Error is a mistake in a file, with its place.
type Error struct {
	File    string
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }

// Document is a parsed file that remembers how it was written.
type Document struct {
	name     string
	encoding textfile.Encoding
	// text is the file in UTF-8. The offsets in root point into it.
	text []byte
	// root has a nil Value when the file holds only space and comments.
	root hujson.Value
}

// Parse reads data, which messages call name. An empty file counts as an empty object.
func Parse(name string, data []byte) (*Document, error) {
	d := &Document{name: name}
	d.text, d.encoding = textfile.Decode(data)
	if err := d.parse(); err != nil {
		return nil, err
	}
	return d, nil
}

func (d *Document) parse() error {
	if at, deep := tooDeep(d.text); deep {
		return d.errorAt(at, "brackets are nested more than %d deep; check that this is the right file", maxDepth)
	}
	source := forParser(d.text)
	root, err := hujson.Parse(source)
	if err != nil {
		if isBlank(source) {
			d.root = hujson.Value{}
			return nil
		}
		return d.explain(source, err)
	}
	d.root = root
	return nil
}

// forParser ends each line with LF, which hujson needs to end a comment, and moves no offset.
func forParser(text []byte) []byte { return slices.Concat(textfile.WithoutLoneCR(text), []byte("\n")) }

// isBlank says whether source holds only space and comments.
func isBlank(source []byte) bool {
	value, err := hujson.Parse(append(bytes.Clone(source), '0'))
	return err == nil && value.StartOffset == len(source)
}

// maxDepth keeps the recursive parser off the end of the stack. It is generous, since brackets in strings count too.
const maxDepth = 10_000

func tooDeep(text []byte) (at int, deep bool) {
	depth := 0
	for i, c := range text {
		switch c {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(0, depth-1)
		}
		if depth > maxDepth {
			return i, true
		}
	}
	return 0, false
}

func (d *Document) lineAt(offset int) int { return textfile.LineAt(d.text, offset) }

func (d *Document) errorAt(offset int, format string, args ...any) error {
	return &Error{File: d.name, Line: d.lineAt(offset), Message: fmt.Sprintf(format, args...)}
}

func keyOf(member hujson.ObjectMember) string {
	return member.Name.Value.(hujson.Literal).String()
}
