package jsonc

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"ctc-mcp/internal/textfile"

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

func (d *Document) newline() string { return cmp.Or(textfile.FirstLineEnd(d.text), "\n") }

func (d *Document) isOneLine() bool {
	return !bytes.ContainsAny(d.text[d.root.StartOffset:d.root.EndOffset], "\r\n")
}

// indentAt is the space that starts the line holding offset.
func (d *Document) indentAt(offset int) string { return textfile.Indent(textfile.Lead(d.text, offset)) }

// indentUnit is one level of indentation, going by the first key.
func (d *Document) indentUnit() string {
	if object, ok := d.root.Value.(*hujson.Object); ok && len(object.Members) > 0 {
		if unit := strings.TrimPrefix(d.indentAt(object.Members[0].Name.StartOffset), d.indentAt(d.root.StartOffset)); unit != "" {
			return unit
		}
	}
	return "  "
}
