package jsonc

import (
	"cmp"
	"reflect"
	"strings"

	"ctc-mcp/internal/near"
)

// fieldFor finds the field that key means, and gives its proper name.
func fieldFor(target reflect.Value, key string) (field reflect.Value, name string, found bool) {
	first, rest, dotted := strings.Cut(key, ".")
	for _, candidate := range reflect.VisibleFields(target.Type()) {
		name := nameOf(candidate)
		if name == "" || near.Fold(name) != near.Fold(first) {
			continue
		}
		field := target.FieldByIndex(candidate.Index)
		if !dotted {
			return field, name, true
		}
		if isObject(field.Type()) {
			inner, innerName, found := fieldFor(field, rest)
			return inner, name + "." + innerName, found
		}
	}
	return reflect.Value{}, "", false
}

// nameOf is a field's key, or "" if it has none.
func nameOf(field reflect.StructField) string {
	tag, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	if !field.IsExported() || field.Anonymous || tag == "-" {
		return ""
	}
	return cmp.Or(tag, field.Name)
}

func isObject(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t != reflect.TypeFor[Scalar]()
}

// keysOf lists a struct's keys, those of the objects inside it as "a.b".
func keysOf(t reflect.Type) []string {
	if t.Kind() != reflect.Struct {
		return nil
	}
	var keys []string
	for _, field := range reflect.VisibleFields(t) {
		name := nameOf(field)
		if name == "" {
			continue
		}
		keys = append(keys, name)
		if isObject(field.Type) {
			for _, inner := range keysOf(field.Type) {
				keys = append(keys, name+"."+inner)
			}
		}
	}
	return keys
}
