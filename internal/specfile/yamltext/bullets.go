package yamltext

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// CutBullet removes a leading "- ", "* ", "• ", "1. ", "1) ", "(1) " or "a) ".
// Before a capital the space may be missing, as in "1.Open"; "1.5 l" and "-5 degrees" stay whole.
func CutBullet(line string) (string, bool) {
	mark := bulletOf(line)
	rest := line[len(mark):]
	next, _ := utf8.DecodeRuneInString(rest)
	switch {
	case mark == "", rest == "" && utf8.RuneCountInString(mark) > 1:
		return line, false
	case endsWord(rest, 0), unicode.IsSpace(next), unicode.IsUpper(next) && mark != "*" && mark != "+":
		return strings.TrimSpace(rest), true
	default:
		return line, false
	}
}

// bulletOf gives the start of a line that may be a bullet or a number, or "".
func bulletOf(line string) string {
	if mark, size := utf8.DecodeRuneInString(line); strings.ContainsRune("-*+•◦▪‣·●○■–—", mark) {
		return line[:size]
	}
	start, closers, mostDigits := 0, ".)", 3
	if byteAt(line, 0) == '(' {
		start, closers, mostDigits = 1, ")", 2 // (555) starts a phone number
	}
	end := skipWhile(line, start, isDigit)
	if letter := byteAt(line, start); letter >= 'a' && letter <= 'z' {
		end, closers = start+1, ")"
	}
	if end == start || end-start > mostDigits || !oneOf(byteAt(line, end), closers) {
		return ""
	}
	return line[:end+1]
}
