package yamltext

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// SyntaxError is a place where the text is not YAML.
type SyntaxError struct {
	Line int
	// Message gives the cause and the hint, and the fixed line where there is one.
	Message string
}

// maxErrors ends the search in a file that is not YAML at all.
const maxErrors = 100

const (
	causeColon        = "A colon and a space inside unquoted text make YAML look for a key. Put the text in quotes"
	causeQuote        = "Text that starts with a quote must end where that quote closes. Put the whole text in quotes"
	causeOpenQuote    = "The quote opened on this line is never closed. Close it"
	causeBackslash    = "Between double quotes, a backslash starts an escape, and this one is not valid. Double it, or use single quotes"
	causeHash         = "A # inside brackets starts a comment, which hides the closing bracket. Put the text in quotes"
	causeInBrackets   = "Inside brackets, text that holds brackets or starts with a quote is not read as one item. Put it in quotes"
	causeComma        = "Two items in brackets have no comma between them. Add one, or put the text in quotes if it is one item"
	causeOpenBracket  = "The bracket opened on this line is never closed. Close it, or put the text in quotes if it is not a list"
	causeWrongBracket = "A closing bracket does not match the opening one. Close [ with ] and { with }, or put the text in quotes"
	causeAfterBracket = "Text follows the closing bracket. Remove it, or move it inside"
	causeFence        = "A Markdown code fence is not YAML. Delete this line"
	causeConflict     = "A merge conflict was left in the file. Keep one side, and delete the <<<<<<<, ======= and >>>>>>> lines"
)

func badStart(c byte) string {
	if c == '*' {
		return "Text that starts with * is read as an alias, and no &anchor above has that name. Define the anchor, or put the text in quotes"
	}
	return fmt.Sprintf("Unquoted text cannot start with %c. Put the text in quotes", c)
}

func newSyntaxError(line int, cause, fixed string) SyntaxError {
	const longestShown = 400
	if strings.TrimSpace(fixed) == "" || len(fixed) > longestShown || strings.Contains(fixed, "\n") {
		return SyntaxError{line, cause + "."}
	}
	return SyntaxError{line, cause + ": " + strings.TrimSpace(Text(fixed).AsTyped())}
}

func (s *scanner) report(at int, cause, fixed string) {
	s.errs = append(s.errs, newSyntaxError(1+strings.Count(s.text[:at], "\n"), cause, fixed))
}

// fixed is the line with from:to replaced.
func (s *scanner) fixed(from, to int, with string) string {
	if to > lineEnd(s.text, from) {
		return ""
	}
	return s.text[lineStart(s.text, from):from] + with + s.text[to:lineEnd(s.text, to)]
}

// needsQuotes reports a value that YAML would accept in quotes.
func (s *scanner) needsQuotes(at int, place slot, cause string) int {
	from, to := at, valueEnd(s.text, at)
	if place.sentence > 0 {
		from = place.sentence
	}
	fixed := ""
	if s.continuation(lineEnd(s.text, at), place) < 0 {
		fixed = s.fixed(from, to, quoteMeant(s.text[from:to]))
	}
	s.report(at, cause, fixed)
	return s.skipValue(at, place)
}

// quoteMeant is Quote, but sees that in 'It's on' the outer quotes are no part of the text.
func quoteMeant(text string) string {
	if last := len(text) - 1; last > 0 && text[0] == '\'' && text[last] == '\'' && !strings.Contains(text[1:last], " '") {
		text = text[1:last]
	}
	return Quote(text)
}

// skipValue puts an empty list in place of an invalid value and the lines that belong to it.
func (s *scanner) skipValue(at int, place slot) int {
	end := lineEnd(s.text, at)
	for end < len(s.text) {
		line := s.text[end+1 : lineEnd(s.text, end+1)]
		closes := oneOf(byteAt(line, indentOf(line)), "]}")
		if isDocumentMarker(line) || (indentOf(line) <= place.parent && !closes && !nothingFrom(line, 0)) {
			break
		}
		end += 1 + len(line)
	}
	s.replace(at, end, "[]"+strings.Repeat("\n", strings.Count(s.text[at:end], "\n")))
	return end
}

// oddIndent reports no-break spaces, as pasted from a web page, which YAML would take for part of the key.
func (s *scanner) oddIndent(start, end int) int {
	line := s.text[start:end]
	content := strings.TrimLeftFunc(line, unicode.IsSpace)
	s.report(start, "The line is indented with no-break or other special spaces, which YAML reads as text. Indent it with ordinary spaces", "")
	s.replace(start, end, "")
	s.parent = utf8.RuneCountInString(line) - utf8.RuneCountInString(content)
	return end
}

// withoutConflicts reports each merge conflict, and keeps its first side so that the rest can be checked.
func withoutConflicts(text string) (string, []SyntaxError) {
	if !strings.Contains(text, "<<<<<<<") && !strings.Contains(text, "\n=======") && !strings.Contains(text, ">>>>>>>") {
		return text, nil
	}
	var kept strings.Builder
	var errs []SyntaxError
	number, inConflict, dropping := 0, false, false
	for line := range strings.Lines(text) {
		number++
		const markLength = 7
		isMark := oneOf(line[0], "<|=>") && strings.HasPrefix(line, strings.Repeat(line[:1], markLength)) && endsWord(line, markLength)
		if isMark {
			if !inConflict && len(errs) < maxErrors {
				errs = append(errs, newSyntaxError(number, causeConflict, ""))
			}
			dropping = inConflict && oneOf(line[0], "|=")
			inConflict = line[0] != '>'
		}
		if isMark || dropping {
			line = "\n"
		}
		kept.WriteString(line)
	}
	return kept.String(), errs
}

// withoutControls reports the characters that YAML forbids, and protects those that only the parser takes for line ends.
func withoutControls(text string) (string, []SyntaxError) {
	if skipWhile(text, 0, func(c byte) bool { return (c >= ' ' && c <= '~') || c == '\n' }) == len(text) {
		return text, nil
	}
	var errs []SyntaxError
	number, previous := 1, '\n'
	cleaned := strings.Map(func(r rune) rune {
		startsLine := previous == '\n'
		previous = r
		switch {
		case r == '\n':
			number++
		case r == '\t' || (r >= ' ' && r < 0x7f):
		case r == '\u0085' || r == '\u2028' || r == '\u2029':
			r, _ = utf8.DecodeRuneInString(standIn(r))
		case r == '\uFEFF' && startsLine: // left by joining files
			return -1
		case unicode.IsControl(r) || (r >= firstStandIn && r <= '\uFDEF') || r == '\uFFFE' || r == '\uFFFF':
			if len(errs) == 0 || (errs[len(errs)-1].Line < number && len(errs) < maxErrors) {
				errs = append(errs, newSyntaxError(number,
					fmt.Sprintf("The line holds the invisible character %U, which YAML forbids. Delete it", r), ""))
			}
			return -1
		}
		return r
	}, text)
	return cleaned, errs
}
