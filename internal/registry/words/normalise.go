package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// fold drops accents and variants of width. Marks that make another letter, as in Japanese or Hindi, stay.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	var plain strings.Builder
	for _, r := range norm.NFKD.String(text) {
		switch isAccent := r >= 0x300 && r <= 0x36f; {
		case isAccent || r == '\u00ad' || unicode.Is(unicode.Variation_Selector, r):
		case r == '’':
			plain.WriteByte('\'')
		case plainLetters(r) != "" && unicode.IsUpper(r):
			plain.WriteString(strings.ToUpper(plainLetters(r)))
		case plainLetters(r) != "":
			plain.WriteString(plainLetters(r))
		default:
			plain.WriteRune(r)
		}
	}
	return norm.NFC.String(plain.String())
}

// plainLetters spells the letters that Unicode does not take apart.
func plainLetters(r rune) string {
	switch unicode.ToLower(r) {
	case 'ß':
		return "ss"
	case 'æ':
		return "ae"
	case 'œ':
		return "oe"
	case 'ø':
		return "o"
	case 'ł':
		return "l"
	case 'đ', 'ð':
		return "d"
	case 'ı':
		return "i"
	case 'ς':
		return "σ"
	default:
		return ""
	}
}

// expandContractions keeps the "not" of "doesn't", and drops endings such as the one of "user's".
func expandContractions(text string) string {
	if !strings.Contains(text, "'") {
		return text
	}
	pieces := strings.Split(text, "'")
	for i := 1; i < len(pieces); i++ {
		before, after := pieces[i-1], pieces[i]
		ending := after[:len(after)-len(strings.TrimLeftFunc(after, unicode.IsLetter))]
		if last, _ := utf8.DecodeLastRuneInString(before); !unicode.IsLetter(last) {
			continue
		}
		switch strings.ToLower(ending) {
		case "t":
			pieces[i-1], pieces[i] = before[:len(before)-len(lastWord(before))]+verbBeforeNot(lastWord(before)), "not"+after[1:]
		case "s", "re", "ve", "ll", "d", "m":
			pieces[i] = after[len(ending):]
		}
	}
	return strings.Join(pieces, " ")
}

func lastWord(text string) string { return text[len(strings.TrimRightFunc(text, unicode.IsLetter)):] }

func verbBeforeNot(word string) string {
	switch strings.ToLower(word) {
	case "can":
		return word
	case "won":
		return "will"
	default:
		return strings.TrimRight(word, "nN")
	}
}

// joinThousands makes "2,000" meet "2000".
func joinThousands(text string) string {
	const groupLength = 3
	digitsAt := func(at int) int { return len(text) - at - len(strings.TrimLeft(text[at:], "0123456789")) }
	var joined strings.Builder
	copied := 0
	for at := 1; at < len(text); at++ {
		if text[at] == ',' && text[at-1] >= '0' && text[at-1] <= '9' && digitsAt(at+1) == groupLength {
			joined.WriteString(text[copied:at])
			copied = at + 1
		}
	}
	if copied == 0 {
		return text
	}
	return joined.String() + text[copied:]
}
