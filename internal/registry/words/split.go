// Package words turns text into the terms that are indexed and searched.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestWord, in bytes, keeps a pasted blob from bloating the index.
const longestWord = 64

// Line is one piece of text, split. Reuse it to spare allocations.
type Line struct {
	// Words are in order, in lower case and without accents. camelCase, snake_case and digits are split
	// apart, and a script that is written without spaces gives its overlapping pairs of characters.
	Words []string
	// Extras are other spellings that the text should be found under: "paypal" for "PayPal",
	// and the single characters of those pairs.
	Extras []string
}

type class uint8

const (
	separator class = iota
	lower
	upper
	digit
	unspaced
	symbol
)

// Split fills the line from text.
func (l *Line) Split(text string) {
	l.Words, l.Extras = l.Words[:0], l.Extras[:0]
	text = joinThousands(expandContractions(fold(text)))
	for at := 0; at < len(text); {
		first, size := classAt(text, at)
		end := at + size
		for first != separator && first != symbol && end < len(text) {
			next, size := classAt(text, end)
			if next == separator || next == symbol || (next == unspaced) != (first == unspaced) {
				break
			}
			end += size
		}
		switch first {
		case separator:
		case unspaced:
			l.addPairs(text[at:end])
		default:
			l.addParts(text[at:end])
		}
		at = end
	}
}

// Split gives the words of text.
func Split(text string) []string {
	var line Line
	line.Split(text)
	return line.Words
}

func (l *Line) addParts(run string) {
	const longestCompound = 3
	before, start := len(l.Words), 0
	previous, at := classAt(run, 0)
	for at < len(run) {
		current, size := classAt(run, at)
		if (current == digit) != (previous == digit) || (current == upper && (previous == lower || endsAcronym(run, at+size))) {
			l.addWord(run[start:at])
			start = at
		}
		previous, at = current, at+size
	}
	l.addWord(run[start:])
	if parts := len(l.Words) - before; start > 0 && parts <= longestCompound && len(run) <= longestWord {
		whole := strings.ToLower(run)
		l.Extras = append(l.Extras, whole)
		// "OAuth2" is found as "oauth" too.
		if letters := strings.TrimRight(whole, "0123456789"); parts == longestCompound && letters != whole {
			l.Extras = append(l.Extras, letters)
		}
	}
}

// endsAcronym tells "HTMLParser", where the capital before at starts a word, from the plural "URLs".
func endsAcronym(run string, at int) bool {
	if at == len(run) {
		return false
	}
	next, size := classAt(run, at)
	if next != lower || run[at] != 's' {
		return next == lower
	}
	if at+size == len(run) {
		return false
	}
	afterPlural, _ := classAt(run, at+size)
	return afterPlural == lower
}

func (l *Line) addWord(word string) {
	if len(word) > longestWord {
		word = strings.ToValidUTF8(word[:longestWord], "")
	}
	if word = strings.ToLower(word); word == "cannot" {
		l.Words = append(l.Words, "can", "not")
	} else {
		l.Words = append(l.Words, word)
	}
}

func (l *Line) addPairs(run string) {
	if utf8.RuneCountInString(run) == 1 {
		l.Words = append(l.Words, run)
		return
	}
	previous := -1
	for at, r := range run {
		end := at + utf8.RuneLen(r)
		if previous >= 0 {
			l.Words = append(l.Words, run[previous:end])
		}
		l.Extras, previous = append(l.Extras, run[at:end]), at
	}
}

func classAt(text string, at int) (class, int) {
	switch b := text[at]; {
	case b >= 'a' && b <= 'z':
		return lower, 1
	case b >= 'A' && b <= 'Z':
		return upper, 1
	case b >= '0' && b <= '9':
		return digit, 1
	case b < utf8.RuneSelf:
		return separator, 1
	}
	r, size := utf8.DecodeRuneInString(text[at:])
	switch {
	case IsUnspaced(r):
		return unspaced, size
	case unicode.IsUpper(r):
		return upper, size
	case unicode.IsDigit(r):
		return digit, size
	case unicode.IsLetter(r) || unicode.IsMark(r):
		return lower, size
	case r != utf8.RuneError && unicode.Is(unicode.So, r):
		return symbol, size
	default:
		return separator, size
	}
}

// IsUnspaced says whether r is of a script whose words cannot be told apart by spaces.
func IsUnspaced(r rune) bool {
	return r == 'ー' ||
		unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}
