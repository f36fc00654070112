package jsonc

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"github.com/tailscale/hujson"

	"ctc-mcp/internal/problem"
)

// Scalar is a field that takes any single value as it was typed, and knows its line. Line is 0 when it is absent.
type Scalar struct {
	Text   string
	Line   int
	IsBool bool
}

// Decode fills the struct that into points to, by its json tags. Keys match whatever their letter case, dashes
// and underscores, and "a.b" means b inside a. A number serves as text, one value as a list of one, and null is absent.
// An unknown key is a warning that names the nearest; a repeated key or a value of the wrong kind is an *Error.
func Decode(name string, data []byte, into any) (warnings []problem.Problem, err error) {
	document, err := Parse(name, data)
	if err != nil || document.root.Value == nil {
		return nil, err
	}
	target := reflect.ValueOf(into).Elem()
	d := decoder{Document: document, top: target.Type(), seen: map[string]int{}}
	err = d.decode(document.root, target, "")
	return d.warnings, err
}

type decoder struct {
	*Document
	top reflect.Type
	// seen holds the offset of each key read so far, by its path.
	seen     map[string]int
	warnings []problem.Problem
}

func (d *decoder) decode(value hujson.Value, target reflect.Value, path string) error {
	if value.Value.Kind() == 'n' {
		return nil
	}
	switch into := target.Addr().Interface().(type) {
	case *Scalar:
		literal, ok := value.Value.(hujson.Literal)
		if !ok {
			return d.wrongKind(value, path, "a single value")
		}
		*into = Scalar{Text: literal.String(), Line: d.lineAt(value.StartOffset), IsBool: isBool(value)}
		return nil
	case json.Unmarshaler, encoding.TextUnmarshaler:
		if err := json.Unmarshal(standard(value), into); err != nil {
			return d.errorAt(value.StartOffset, "%q cannot be read: %v", path, err)
		}
		return nil
	}
	switch target.Kind() {
	case reflect.Pointer:
		if target.IsNil() {
			target.Set(reflect.New(target.Type().Elem()))
		}
		return d.decode(value, target.Elem(), path)
	case reflect.Struct:
		return d.object(value, target, path)
	case reflect.Slice:
		return d.list(value, target, path)
	case reflect.String:
		if kind := value.Value.Kind(); kind != '"' && kind != '0' {
			return d.wrongKind(value, path, "text in double quotes")
		}
		target.SetString(value.Value.(hujson.Literal).String())
		return nil
	default:
		if json.Unmarshal(standard(value), target.Addr().Interface()) != nil {
			return d.wrongKind(value, path, wanted(target.Kind()))
		}
		return nil
	}
}

func (d *decoder) object(value hujson.Value, target reflect.Value, path string) error {
	object, ok := value.Value.(*hujson.Object)
	if !ok {
		return d.wrongKind(value, path, "an object in { }")
	}
	for _, member := range object.Members {
		field, name, known := fieldFor(target, keyOf(member))
		if !known {
			d.warnOfUnknown(member, target.Type())
			continue
		}
		fieldPath := strings.TrimPrefix(path+"."+name, ".")
		if first, twice := d.seen[fieldPath]; twice {
			return d.setTwice(fieldPath, first, member.Name.StartOffset)
		}
		d.seen[fieldPath] = member.Name.StartOffset
		if err := d.decode(member.Value, field, fieldPath); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) list(value hujson.Value, target reflect.Value, path string) error {
	elements := []hujson.Value{value}
	if array, ok := value.Value.(*hujson.Array); ok {
		elements = array.Elements
	}
	target.Set(reflect.MakeSlice(target.Type(), len(elements), len(elements)))
	for i, element := range elements {
		if err := d.decode(element, target.Index(i), fmt.Sprintf("%s[%d]", path, i)); err != nil {
			return err
		}
	}
	return nil
}

func (d *Document) setTwice(path string, first, second int) error {
	return d.errorAt(second, "%q is set twice, here and on line %d; keep one", path, d.lineAt(first))
}

func (d *Document) wrongKind(value hujson.Value, path, want string) error {
	subject := "the file holds"
	if path != "" {
		subject = fmt.Sprintf("%q is", path)
	}
	return d.errorAt(value.StartOffset, "%s %s; make it %s", subject, kindOf(value), want)
}

func kindOf(value hujson.Value) string {
	switch value.Value.Kind() {
	case '{':
		return "an object"
	case '[':
		return "a list"
	case '"':
		return "text"
	case '0':
		return "a number"
	default:
		return value.Value.(hujson.Literal).String()
	}
}

func wanted(kind reflect.Kind) string {
	switch kind {
	case reflect.Bool:
		return "true or false, with no quotes"
	case reflect.Map:
		return "an object in { }, with values of the right kind"
	case reflect.Float32, reflect.Float64:
		return "a number"
	default:
		return "a whole number"
	}
}

func isBool(value hujson.Value) bool {
	return value.Value.Kind() == 't' || value.Value.Kind() == 'f'
}

// standard is value as encoding/json can read it.
func standard(value hujson.Value) []byte {
	value = value.Clone()
	value.Minimize()
	return value.Pack()
}
