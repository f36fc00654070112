package buildsys

import (
	"errors"
	"strings"

	"howett.net/plist"
)

// maxPlistDepth is far above the 6 or so levels of a real project. The parser recurses, so deeper input is refused.
const maxPlistDepth = 200

// pbxDict is a dictionary of a project file, whose objects are of some 30 kinds. Its methods give the zero
// value for a key that is absent or of another type.
type pbxDict map[string]any

func (d pbxDict) text(key string) string {
	text, _ := d[key].(string)
	return text
}

func (d pbxDict) dict(key string) pbxDict {
	dict, _ := d[key].(map[string]any)
	return dict
}

func (d pbxDict) list(key string) []string {
	items, _ := d[key].([]any)
	texts := make([]string, 0, len(items))
	for _, item := range items {
		if text, ok := item.(string); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

func decodePlist(text []byte) (pbxDict, error) {
	depth := 0
	for _, c := range text {
		switch c {
		case '{', '(':
			if depth++; depth > maxPlistDepth {
				return nil, errors.New("nested too deeply")
			}
		case '}', ')':
			depth = max(depth-1, 0)
		}
	}
	// Xcode writes only the text format, and a binary one can expand without bound.
	if start := strings.TrimSpace(string(text[:min(len(text), 100)])); strings.HasPrefix(start, "bplist") || strings.HasPrefix(start, "<") {
		return nil, errors.New("not in the text format")
	}
	var decoded any
	_, err := plist.Unmarshal(text, &decoded)
	dict, _ := decoded.(map[string]any)
	return dict, err
}
