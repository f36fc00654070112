package spec

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// IDKey is the form in which ids are compared: upper case, plain dashes, no surrounding space or quotes.
func IDKey(id string) string {
	// Nearly every id is its own key, and a call may ask for tens of thousands.
	if !strings.ContainsFunc(id, func(r rune) bool { return (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '-' && r != '_' }) {
		return id
	}
	id = strings.TrimFunc(norm.NFC.String(id), func(r rune) bool {
		return unicode.IsSpace(r) || r == '`' || unicode.In(r, unicode.Quotation_Mark, unicode.Cf)
	})
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Dash, r) {
			return '-'
		}
		return unicode.ToUpper(r)
	}, id)
}

// CompareIDs orders ids as people count: TC9 before TC10.
func CompareIDs(a, b string) int {
	x, y := a, b
	for x != "" && y != "" {
		xDigits, yDigits := leadingDigits(x), leadingDigits(y)
		if xDigits == "" || yDigits == "" {
			if order := cmp.Compare(upperASCII(x[0]), upperASCII(y[0])); order != 0 {
				return order
			}
			x, y = x[1:], y[1:]
			continue
		}
		xNumber, yNumber := strings.TrimLeft(xDigits, "0"), strings.TrimLeft(yDigits, "0")
		if order := cmp.Or(cmp.Compare(len(xNumber), len(yNumber)), cmp.Compare(xNumber, yNumber)); order != 0 {
			return order
		}
		x, y = x[len(xDigits):], y[len(yDigits):]
	}
	return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(a, b))
}

func leadingDigits(s string) string {
	end := 0
	for end < len(s) && s[end] >= '0' && s[end] <= '9' {
		end++
	}
	return s[:end]
}

func upperASCII(b byte) byte {
	if b >= 'a' && b <= 'z' {
		return b - 'a' + 'A'
	}
	return b
}
