package specfile

import (
	"strings"
	"unicode"
)

const digits = "0123456789"

// looksLikeID recognises the usual spelling. An id key may hold any text; this is for telling cases from other YAML.
func looksLikeID(text string) bool {
	return len(text) > 3 && strings.EqualFold(text[:2], "TC") && strings.ContainsAny(text, digits) && !strings.Contains(text, " ")
}

// collectionOf is an id less its -TCnn.
func collectionOf(id string) string {
	rest := strings.TrimRight(id, digits)
	const suffix = "-TC"
	if cut := len(rest) - len(suffix); cut > 0 && rest != id && strings.EqualFold(rest[cut:], suffix) {
		return rest[:cut]
	}
	return id
}

// strayMark finds what pasting leaves in an id: quotes, a line break, an invisible character, a long dash, or punctuation at the end.
func strayMark(id string) (rune, bool) {
	for i, r := range id {
		isLast := i == len(id)-1
		if unicode.In(r, unicode.Quotation_Mark, unicode.Cc, unicode.Cf) || (r != '-' && unicode.Is(unicode.Dash, r)) ||
			(isLast && strings.ContainsRune(".,;", r)) {
			return r, true
		}
	}
	return 0, false
}

func leadingDigits(s string) string { return s[:len(s)-len(strings.TrimLeft(s, digits))] }
