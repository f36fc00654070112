package scan

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	errNoID       = errors.New("it names nothing")
	errUnclosed   = errors.New("a quotation mark or parenthesis is never closed")
	errNotLiteral = errors.New("an argument is not a plain string in straight double quotes, nor a number")
	errUnclear    = errors.New("it is not clear which of its named arguments holds the id")
	errProse      = errors.New("a sentence follows it")
)

// cursor reads a marker's arguments from pieces of a file: the tokens of an annotation, or the lines of a comment.
type cursor struct {
	text []byte
	// piece is what is left of the current one, and more gives the next.
	piece span
	more  func() (span, bool)
	// templates says that $ in a string starts code.
	templates bool
}

func (c *cursor) rest() []byte { return c.text[c.piece.start:c.piece.end] }

func (c *cursor) take(n int) []byte {
	taken := c.rest()[:n]
	c.piece.start += int32(n)
	return taken
}

// peekInLine skips blanks and gives the next byte of this piece, or 0 at its end.
func (c *cursor) peekInLine() byte {
	c.take(leadingBlanks(c.rest()))
	if c.piece.start == c.piece.end {
		return 0
	}
	return c.text[c.piece.start]
}

// peek is peekInLine, but goes on to later pieces.
func (c *cursor) peek() byte {
	for c.peekInLine() == 0 && c.piece.start == c.piece.end {
		next, ok := c.more()
		if !ok {
			return 0
		}
		c.piece = next
	}
	return c.text[c.piece.start]
}

// values reads what follows a marker's name: ("a", "b"), or in a comment also ": a, b" and " a".
func (c *cursor) values() (values []string, err error) {
	if c.peekInLine() == '(' {
		values, err = c.parenthesized()
	} else {
		values, err = c.bareList()
	}
	if err == nil && (len(values) == 0 || slices.ContainsFunc(values, func(v string) bool { return strings.TrimSpace(v) == "" })) {
		err = errNoID
	}
	return values, err
}

// parenthesized reads an argument list. The ids are the arguments with no name, or named value or id.
func (c *cursor) parenthesized() ([]string, error) {
	var ids []string
	var others []*namedArgument
	into := &ids
	for depth := 0; ; {
		switch next := c.peek(); {
		case next == '(' || next == '[' || next == '{':
			c.take(1)
			depth++
		case next == ')' || next == ']' || next == '}':
			c.take(1)
			if depth--; depth > 0 {
				continue
			}
			if ids == nil {
				return idsAmong(others)
			}
			return ids, nil
		case next == ',' || next == '*':
			c.take(1)
		case next == '"':
			value, err := c.quoted()
			if err != nil {
				return nil, err
			}
			*into = append(*into, value)
		case isASCIIWordByte(next):
			name := string(c.take(wordEnd(c.rest(), 0)))
			switch after := c.peek(); {
			case after == '=' || after == ':' && !bytes.HasPrefix(c.rest(), []byte("::")):
				c.take(1)
				if into = &ids; name != "value" && name != "values" && name != "id" && name != "ids" {
					others = append(others, &namedArgument{name: name})
					into = &others[len(others)-1].values
				}
			case isNumber(name):
				*into = append(*into, strings.ReplaceAll(strings.TrimRight(name, "lL"), "_", ""))
			case after == '(' && strings.HasSuffix(strings.ToLower(name), "arrayof"):
			case into == &ids || ids == nil && after != '.' && after != ',':
				return nil, errNotLiteral
			}
		case next == 0 || next == '@':
			return nil, errUnclosed
		case into != &ids:
			c.take(1)
		default:
			return nil, errNotLiteral
		}
	}
}

func isNumber(word string) bool {
	return word[0] >= '0' && word[0] <= '9' && strings.Trim(strings.TrimRight(word, "lL"), "0123456789_") == ""
}

func (c *cursor) quoted() (string, error) {
	rest := c.rest()
	if inner, isRaw := bytes.CutPrefix(rest, []byte(`"""`)); isRaw {
		if n := bytes.Index(inner, []byte(`"""`)); n >= 0 {
			return unquote(c.take(n + 6)), nil
		}
	}
	for i := 1; i < len(rest); i++ {
		switch rest[i] {
		case '\\':
			i++
		case '$':
			if r, _ := utf8.DecodeRune(rest[i+1:]); c.templates && (r == '{' || r == '_' || unicode.IsLetter(r)) {
				return "", errNotLiteral
			}
		case '"':
			return unquote(c.take(i + 1)), nil
		}
	}
	return "", errUnclosed
}

// bareList reads ids with commas between them. A remark may follow the last one.
func (c *cursor) bareList() ([]string, error) {
	announced := c.peekInLine() == ':'
	if announced {
		c.take(1)
	}
	var ids []string
	for c.peekInLine() != 0 {
		id, err := c.bareID(announced && ids == nil)
		if errors.Is(err, errProse) && ids != nil {
			break
		}
		if err != nil {
			return nil, err
		}
		ids = append(ids, id)
		end := c.piece
		if c.peekInLine() != ',' {
			c.piece = end
			break
		}
		c.take(1)
		if end = c.piece; c.peekInLine() == 0 && (c.peek() == '@' || !hasDigit(firstWord(c.rest()))) {
			c.piece = end
			break
		}
	}
	return ids, nil
}

// bareID takes a plain word with more words after it for prose, unless a colon has announced an id.
func (c *cursor) bareID(announced bool) (string, error) {
	if c.peekInLine() == '"' {
		return c.quoted()
	}
	id := bytes.TrimRight(c.take(len(firstWord(c.rest()))), ".;:")
	first, _ := utf8.DecodeRune(id)
	remark := c.rest()[leadingBlanks(c.rest()):]
	switch {
	case len(id) == 0 || !unicode.IsLetter(first) && !unicode.IsDigit(first) && first != '#' && first != '_':
		return "", errNotLiteral
	case !announced && len(remark) > 0 && remark[0] != ',' && !hasDigit(id) && !bytes.ContainsAny(id, "-_./"):
		return "", errProse
	}
	return string(id), nil
}

func firstWord(text []byte) []byte {
	if n := bytes.IndexFunc(text, func(r rune) bool { return r == ',' || isBlank(r) }); n >= 0 {
		return text[:n]
	}
	return text
}

func hasDigit(text []byte) bool { return bytes.ContainsAny(text, "0123456789") }
