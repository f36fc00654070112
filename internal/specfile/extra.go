package specfile

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/near"
)

func (cr *caseReader) keepExtra(e *entry) {
	if _, overridden := cr.c.Extra[e.name]; overridden {
		return
	}
	if e.field == fieldUnknown {
		if place := placeOfSteps(e.folded); place != "" {
			cr.warn(e.key.Line, KindMisspeltKey,
				"The key %q is not known, so its text is kept under extra and is no step. Move the text into %s.", e.name, place)
		} else if meant := cr.nearestKey(e.name); meant != "" {
			cr.warn(e.key.Line, KindMisspeltKey, "The key %q is not known, so it is kept under extra. If you meant %s, write that.", e.name, meant)
		}
	}
	if cr.c.Extra == nil {
		cr.c.Extra = map[string]json.RawMessage{}
	}
	cr.c.Extra[e.name] = cr.appendJSON(nil, e.value)
}

// placeOfSteps knows the keys under which other formats hold steps. No missing field would give their loss away.
func placeOfSteps(folded string) string {
	switch folded {
	case "and", "but":
		return "the list above it"
	case "background":
		return fieldGiven.String()
	case "teststeps":
		return fieldWhen.String()
	default:
		return ""
	}
}

// appendJSON writes every scalar as the text that was typed, and keys in order, so that reformatting changes nothing.
func (cr *caseReader) appendJSON(out []byte, node *yaml.Node) []byte {
	switch node = resolve(node); {
	case node.Kind == yaml.SequenceNode:
		out = append(out, '[')
		for _, item := range node.Content {
			out = append(cr.appendJSON(out, item), ',')
		}
		return closeJSON(out, ']')
	case node.Kind == yaml.MappingNode:
		entries := entriesOf(node)
		slices.SortStableFunc(entries, func(a, b entry) int { return strings.Compare(a.name, b.name) })
		out = append(out, '{')
		for i, e := range entries {
			if i > 0 && entries[i-1].name == e.name {
				cr.warn(e.key.Line, KindDuplicateKey,
					"The key %q is also on line %d, and only that one is kept. Join the two.", shorten(e.name), entries[i-1].key.Line)
				continue
			}
			out = append(cr.appendJSON(append(appendJSONString(out, e.name), ':'), e.value), ',')
		}
		return closeJSON(out, '}')
	case node.Tag == "!!null" && node.Value == "":
		return append(out, "null"...)
	default:
		return appendJSONString(out, cr.scalarText(node))
	}
}

func closeJSON(out []byte, bracket byte) []byte {
	return append(bytes.TrimSuffix(out, []byte(",")), bracket)
}

func appendJSONString(out []byte, text string) []byte {
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}

// nearestKey gives the known key that an unknown one may be a typo for, or "".
func (r *reader) nearestKey(key string) string {
	const mostCompared, longest = 1000, 40
	meant, compared := r.nearestKeys[key]
	if !compared && len(r.nearestKeys) < mostCompared && len(key) <= longest {
		meant, _ = near.Typo(key, knownNames())
		r.nearestKeys[key] = meant
	}
	return meant
}
