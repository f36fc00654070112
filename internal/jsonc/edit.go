package jsonc

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"ctc-mcp/internal/near"
)

// Bytes is the document in the encoding that it came in. Edits change no byte outside their own value.
func (d *Document) Bytes() ([]byte, error) { return d.encoding.Encode(d.text) }

// Get decodes the value at path, whose keys must match exactly, and says whether there is one.
func (d *Document) Get(into any, path ...string) (found bool, err error) {
	value, rest, err := d.descend(path)
	if err != nil || len(rest) > 0 || value.Value == nil {
		return false, err
	}
	if json.Unmarshal(standard(value), into) != nil {
		return false, d.errorAt(value.StartOffset, "%q is, or holds, a value of the wrong kind; correct it, or remove it",
			strings.Join(path, "."))
	}
	return value.Value.Kind() != 'n', nil
}

// Set puts value at path, making the objects on the way, in the layout of its neighbours.
func (d *Document) Set(value any, path ...string) error {
	if d.root.Value == nil {
		if err := d.splice(len(d.text), len(d.text), d.emptyObject()); err != nil {
			return err
		}
	}
	at, rest, err := d.descend(path)
	if err != nil {
		return err
	}
	object, isObject := at.Value.(*hujson.Object)
	inserting := isObject && len(rest) > 0
	key := ""
	if inserting {
		key, rest = rest[0], rest[1:]
	}
	for _, outer := range slices.Backward(rest) {
		value = map[string]any{outer: value}
	}
	if inserting {
		return d.insert(at, object, key, value)
	}
	text, err := d.render(value, d.indentAt(at.StartOffset), d.isOneLine())
	if err != nil {
		return err
	}
	return d.splice(at.StartOffset, at.EndOffset, text)
}

// Spelling gives the path under which the document holds a setting, by Decode's lenient matching of keys.
func (d *Document) Spelling(path ...string) []string {
	var spelt []string
	value := d.root
	for len(path) > 0 {
		object, ok := value.Value.(*hujson.Object)
		if !ok {
			break
		}
		if i := indexFolded(object, strings.Join(path, ".")); i >= 0 {
			return append(spelt, keyOf(object.Members[i]))
		}
		i := indexFolded(object, path[0])
		if i < 0 {
			break
		}
		spelt, path, value = append(spelt, keyOf(object.Members[i])), path[1:], object.Members[i].Value
	}
	return append(spelt, path...)
}

func indexFolded(object *hujson.Object, key string) int {
	return slices.IndexFunc(object.Members, func(m hujson.ObjectMember) bool { return near.Fold(keyOf(m)) == near.Fold(key) })
}

// descend follows path as far as it exists, and gives the keys that are left.
func (d *Document) descend(path []string) (value hujson.Value, rest []string, err error) {
	value = d.root
	for depth, key := range path {
		if value.Value == nil || value.Value.Kind() == 'n' {
			return value, path[depth:], nil
		}
		object, ok := value.Value.(*hujson.Object)
		if !ok {
			return value, nil, d.wrongKind(value, strings.Join(path[:depth], "."), "an object in { }")
		}
		matches := slices.DeleteFunc(slices.Clone(object.Members), func(m hujson.ObjectMember) bool { return keyOf(m) != key })
		if len(matches) == 0 {
			return value, path[depth:], nil
		}
		if len(matches) > 1 {
			return value, nil, d.setTwice(strings.Join(path[:depth+1], "."), matches[0].Name.StartOffset, matches[1].Name.StartOffset)
		}
		value = matches[0].Value
	}
	return value, nil, nil
}

func (d *Document) insert(at hujson.Value, object *hujson.Object, key string, value any) error {
	indent, inline := d.indentAt(at.StartOffset)+d.indentUnit(), d.isOneLine() && len(d.root.Value.(*hujson.Object).Members) > 0
	var last hujson.ObjectMember
	if n := len(object.Members); n > 0 {
		last = object.Members[n-1]
		indent, inline = d.indentAt(last.Name.StartOffset), !bytes.Contains(last.Name.BeforeExtra, []byte("\n"))
	}
	text, err := d.render(value, indent, inline)
	if err != nil {
		return err
	}
	text = string(hujson.String(key)) + ": " + text
	// The new member goes after any comments, which stay with what they describe.
	closing := at.EndOffset - 1
	end := len(bytes.TrimRight(d.text[:closing], " \t\r\n"))
	lastEnd, onNewLine := last.Value.EndOffset, d.newline()+indent+text
	switch {
	case len(object.Members) == 0 && inline:
		return d.splice(closing, closing, text)
	case len(object.Members) == 0:
		return d.splice(end, closing, onNewLine+d.newline()+d.indentAt(at.StartOffset))
	case inline:
		return d.splice(lastEnd, lastEnd, ", "+text)
	case last.Value.AfterExtra != nil: // There is a trailing comma.
		return d.splice(end, end, onNewLine+",")
	default:
		return d.splice(lastEnd, end, ","+string(d.text[lastEnd:end])+onNewLine)
	}
}

func (d *Document) splice(from, to int, text string) error {
	d.text = slices.Concat(d.text[:from], []byte(text), d.text[to:])
	return d.parse()
}
