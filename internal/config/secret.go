package config

import (
	"strconv"
	"strings"
)

// Secret is a token. It prints as a mask, so that it cannot reach a log or a reply by accident.
type Secret string

const mask = "[hidden]"

// String hides the secret from fmt.
func (Secret) String() string { return mask }

// GoString hides the secret from %#v.
func (Secret) GoString() string { return mask }

// MarshalText hides the secret from JSON and slog.
func (Secret) MarshalText() ([]byte, error) { return []byte(mask), nil }

// FitsHeader is false of a token with a character that no HTTP header can carry.
func (s Secret) FitsHeader() bool {
	return !strings.ContainsFunc(string(s), func(r rune) bool { return r <= ' ' || r > '~' })
}

// quote shows a value in a message, unless it may hold a token that was pasted into the wrong setting.
func quote(text string) string {
	if strings.ContainsAny(text, "@?") || looksLikeToken(text) {
		return mask
	}
	return strconv.Quote(text)
}

// looksLikeToken knows GitLab's prefixes, and the long unbroken words that older tokens are.
func looksLikeToken(text string) bool {
	const shortestToken = 20
	return strings.Contains(text, "glpat-") || strings.Contains(text, "glcbt-") ||
		(len(text) >= shortestToken && !strings.ContainsAny(text, "./ ") && strings.ContainsAny(text, "0123456789_"))
}
