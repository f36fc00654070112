package jsonc

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/tailscale/hujson"
)

// render writes value as it should look on a line that starts with indent.
func (d *Document) render(value any, indent string, inline bool) (string, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if !inline {
		encoder.SetIndent(indent, d.indentUnit())
	}
	err := encoder.Encode(value)
	return strings.ReplaceAll(strings.TrimSuffix(text.String(), "\n"), "\n", d.newline()), err
}

// emptyObject is what to append to a document that holds no value yet.
func (d *Document) emptyObject() string {
	if len(d.text) == 0 || bytes.HasSuffix(d.text, []byte(d.newline())) {
		return "{}" + d.newline()
	}
	return d.newline() + "{}" + d.newline()
}

func (d *Document) newline() string {
	switch i := bytes.IndexAny(d.text, "\r\n"); {
	case i < 0 || d.text[i] == '\n':
		return "\n"
	case bytes.HasPrefix(d.text[i:], []byte("\r\n")):
		return "\r\n"
	default:
		return "\r"
	}
}

func (d *Document) isOneLine() bool {
	return !bytes.ContainsAny(d.text[d.root.StartOffset:d.root.EndOffset], "\r\n")
}

// indentAt is the space that starts the line holding offset.
func (d *Document) indentAt(offset int) string {
	line := d.text[bytes.LastIndexAny(d.text[:offset], "\r\n")+1 : offset]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

// indentUnit is one level of indentation, going by the first key.
func (d *Document) indentUnit() string {
	if object, ok := d.root.Value.(*hujson.Object); ok && len(object.Members) > 0 {
		if unit := strings.TrimPrefix(d.indentAt(object.Members[0].Name.StartOffset), d.indentAt(d.root.StartOffset)); unit != "" {
			return unit
		}
	}
	return "  "
}
