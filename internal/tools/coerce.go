package tools

import (
	"bytes"
	"encoding/json"
	"strings"
)

// scalar gives a JSON string, number or boolean as text, and what clients send for nothing as "".
func scalar(value json.RawMessage) (string, bool) {
	text := string(bytes.TrimSpace(value))
	if strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") || (strings.HasPrefix(text, `"`) && json.Unmarshal(value, &text) != nil) {
		return "", false
	}
	return meant(text), true
}

// meant is text, trimmed, or "" if it is a client's word for nothing.
func meant(text string) string {
	if text = strings.TrimSpace(text); text == "null" || text == "undefined" {
		return ""
	}
	return text
}

// scalars gives the values of a scalar, a list, or a list sent as a string, less those that mean nothing.
func scalars(value json.RawMessage) ([]string, bool) {
	var list []json.RawMessage
	if text, isScalar := scalar(value); isScalar {
		if !strings.HasPrefix(text, "[") || json.Unmarshal([]byte(text), &list) != nil {
			list = []json.RawMessage{value}
		}
	} else if json.Unmarshal(value, &list) != nil {
		return nil, false
	}
	var items []string
	for _, element := range list {
		text, isScalar := scalar(element)
		if !isScalar {
			return nil, false
		}
		if text != "" {
			items = append(items, text)
		}
	}
	return items, true
}

// splitList takes apart a list that was typed as text, even one in brackets that is not quite JSON.
func splitList(text string, kind paramKind) []string {
	// Commas in braces belong to a glob.
	byCommas := kind == wordsParam && !strings.Contains(text, "{")
	if byCommas && strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		text = text[1 : len(text)-1]
	}
	var items []string
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || (r == ',' && byCommas) }) {
		if item = strings.TrimSpace(item); byCommas {
			item = strings.Trim(item, `'"`)
		}
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}
