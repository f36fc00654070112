package jsonc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

const unclosedText = "a text is not closed on its line; add the missing double quote"

// explain turns the parser's error, which may quote a token, into a cause and a hint that quote nothing.
func (d *Document) explain(source []byte, err error) error {
	at := offsetOf(source, err)
	// The parser's own words come before any text that it quotes.
	said, _, _ := strings.Cut(errors.Unwrap(err).Error(), ":")
	found, _ := utf8.DecodeRune(source[at:])
	lastText := len(bytes.TrimRight(source[:at], " \t\r\n"))
	switch {
	case said == "parsing comment":
		return d.errorAt(at, "a comment is never closed; end it with */")
	case said == "parsing string":
		return d.errorAt(bytes.LastIndexByte(source, '"'), unclosedText)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return d.errorAt(lastText, "the file ends too early; close every { with } and every [ with ]")
	case found == '"' && said == "invalid literal":
		return d.errorAt(at, "%s", badString(source[at:]))
	case strayCharacter(found) != "":
		return d.errorAt(at, "%s", strayCharacter(found))
	case strings.HasSuffix(err.Error(), "after top-level value"):
		return d.errorAt(at, "there is more text after the first value; keep all settings inside one { }")
	case strings.HasSuffix(err.Error(), "after object name"):
		return d.errorAt(at, `a key is not followed by a colon; write "key": value`)
	case found == '}' || found == ']':
		return d.errorAt(at, "%c is not expected here; give every key a value, and close { with } and [ with ]", found)
	case strings.Contains(said, "(expecting"):
		return d.errorAt(lastText, "a comma is missing after this value, or a double quote inside it lacks a backslash; add it")
	case found == ',':
		return d.errorAt(at, "a comma has no value before it; remove the comma, or add the value")
	default:
		return d.errorAt(at, "this is not JSON; put keys and text in double quotes, and write true, false and null in lower case")
	}
}

// offsetOf recovers the place, which hujson gives only in words.
func offsetOf(source []byte, err error) int {
	line, column := 1, 1
	_, _ = fmt.Sscanf(err.Error(), "hujson: line %d, column %d:", &line, &column)
	start := 0
	for range line - 1 {
		start += bytes.IndexByte(source[start:], '\n') + 1
	}
	return min(start+column-1, len(source))
}

func badString(rest []byte) string {
	for i := 1; i < len(rest) && rest[i] != '"'; i++ {
		switch {
		case rest[i] == '\n' || rest[i] == '\r':
			return unclosedText
		case rest[i] < ' ':
			return "a text holds a tab or another control character; remove it"
		case rest[i] == '\\':
			i++
		}
	}
	return `a text holds a backslash that JSON does not allow; in a path, write / or \\ for each \`
}

// strayCharacter explains a character that other formats, chat programs and word processors bring in.
func strayCharacter(r rune) string {
	switch {
	case r == '\'':
		return `JSON has no single quotes; use double quotes (")`
	case unicode.In(r, unicode.Pi, unicode.Pf) || r == '„':
		return `a quote is curly; use straight double quotes (")`
	case r == '`':
		return "a backtick of Markdown was pasted with the JSON; remove the ``` lines"
	case r == '#':
		return "# does not start a comment in JSON; use //"
	case r > unicode.MaxASCII && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)):
		return fmt.Sprintf("there is an invisible character (%U); delete it, or type a plain space", r)
	default:
		return ""
	}
}
