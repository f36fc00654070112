package template

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// A Kotlin lambda is compiled to Class$test$1.class, and a file name ends at 255 bytes.
const (
	maxNameBytes    = 100
	maxFeatureBytes = 32
	maxIDBytes      = 48
)

// stringName is how Kotest and Quick name a test: by words in a string.
const stringName scan.Naming = "user signs in"

// names are those of a skeleton's class and test, as they are written.
type names struct{ class, test string }

// reserved holds the keywords of Kotlin, Java and Swift, and the names that a test class inherits or that a skeleton uses.
const reserved = ` as associatedtype async await break case catch class continue default defer deinit do else enum extension
 fallthrough false fileprivate for fun func guard if import in init inout interface internal is let nil null object operator
 package precedencegroup private protocol public repeat rethrows return self static struct subscript super switch this throw
 throws true try typealias typeof val var when where while
 abstract assert boolean byte char const double extends final finally float goto implements instanceof int long native new short
 strictfp synchronized transient void volatile yield
 clone equals finalize getClass hashCode notify notifyAll toString wait
 testCaseCount testInvocations testRun testRunClass
 composeTestRule fail getComposeTestRule paparazzi `

// testName names a test after the case's description, or after its id when that gives no name. A suffix tells it from a namesake.
func testName(c *spec.Case, style scan.Naming, suffix ...string) string {
	words := descriptionWords(c.Description, style)
	if len(words) == 0 {
		words = idWords(c.ID)
	}
	if kept, cut := fit(words, maxNameBytes); cut {
		// Long descriptions often differ only at the end, so the end of the id stands in for what was cut.
		id := idWords(c.ID)
		tail := id[len(id)-1]
		words, _ = fit(kept, maxNameBytes-len(tail)-1)
		words = append(words, tail)
	}
	words = append(words, suffix...)
	name := joinName(style, words)
	if style != stringName && slices.Contains(strings.Fields(reserved), strings.Trim(name, "`")) {
		return joinName(style, append(words, "scenario"))
	}
	return name
}

func joinName(style scan.Naming, words []string) string {
	lower := func(separator string) string { return strings.ToLower(strings.Join(words, separator)) }
	switch style {
	case stringName:
		return lower(" ")
	case scan.Backticked:
		return "`" + lower(" ") + "`"
	case scan.TestCamelCase:
		return "test" + pascalCase(words)
	case scan.TestUnderscore:
		return "test_" + mapFirst(pascalCase(words), unicode.ToLower)
	case scan.TestSnakeCase:
		return "test_" + lower("_")
	case scan.SnakeCase:
		if isDigit(words[0][0]) {
			return "case_" + lower("_")
		}
		return lower("_")
	default:
		return mapFirst(startWithLetter(pascalCase(words)), unicode.ToLower)
	}
}

// className holds the id, so that each case gets a file of its own. It is ASCII, since it names that file.
func className(c *spec.Case, lang language, suffix ...string) string {
	feature, _ := fit(asciiWords(c.Feature), maxFeatureBytes)
	return startWithLetter(pascalCase(slices.Concat(feature, idWords(c.ID), suffix))) + lang.classSuffix
}

// descriptionWords gives no words when the name would lose over a quarter of the letters, and so mislead.
func descriptionWords(description string, style scan.Naming) []string {
	apostrophe, allowed := "", inIdentifier
	if style == scan.Backticked || style == stringName {
		apostrophe, allowed = "'", inBackticks
	}
	text := strings.NewReplacer("'", apostrophe, "’", apostrophe).Replace(spellSymbols(norm.NFC.String(description)))
	var words []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !allowed(r) }) {
		// A mark with no letter before it is what remains of an emoji.
		word = strings.TrimLeftFunc(word, func(r rune) bool { return r == '\'' || r == '-' || unicode.IsMark(r) })
		if word = strings.TrimRight(word, "'-"); word != "" {
			words = append(words, word)
		}
	}
	if 4*countLetters(strings.Join(words, "")) < 3*countLetters(text) {
		return nil
	}
	return words
}

func inBackticks(r rune) bool {
	visible := r <= 0xffff && !unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point, unicode.Me)
	return r == '\'' || r == '-' || visible && unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
}

// identifierLetters are those that every Kotlin and Swift compiler takes in a plain name, in either letter case.
// Scripts that need combining marks are left out, since Kotlin refuses those.
var identifierLetters = [...]struct{ first, last rune }{
	{0x00c0, 0x017e}, {0x01a0, 0x01a1}, {0x01af, 0x01b0}, {0x0218, 0x021b}, {0x1ea0, 0x1ef9}, // Latin
	{0x0386, 0x03ce},                   // Greek
	{0x0400, 0x045f}, {0x0490, 0x04f5}, // Cyrillic
	{0x3005, 0x3005}, {0x3041, 0x3094}, {0x30a1, 0x30fe}, {0x4e00, 0x9fa5}, // Chinese and Japanese
	{0xac00, 0xd7a3}, // Korean
}

func inIdentifier(r rune) bool {
	for _, letters := range identifierLetters {
		if r >= letters.first && r <= letters.last {
			return unicode.IsLetter(r)
		}
	}
	return isASCIIAlphanumeric(r)
}

// idWords spells an id in ASCII. Where that loses something, a hash keeps it apart from other ids.
func idWords(id string) []string {
	key := spec.IDKey(id)
	words, _ := fit(asciiWords(key), maxIDBytes)
	if len(words) > 0 && strings.Join(words, "-") == key {
		return words
	}
	sum := sha256.Sum256([]byte(key))
	return append(words, hex.EncodeToString(sum[:3]))
}

// asciiWords drops accents, and splits text at whatever else is not an ASCII letter or digit.
func asciiWords(text string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
	return strings.FieldsFunc(bare, func(r rune) bool { return !isASCIIAlphanumeric(r) })
}

// fit keeps the first words that take at most limit bytes with a space between them. Only a first word is ever split.
func fit(words []string, limit int) (kept []string, cut bool) {
	size := -1
	for i, word := range words {
		if size += 1 + len(word); size <= limit {
			continue
		}
		if i == 0 {
			return []string{strings.ToValidUTF8(word[:limit], "")}, true
		}
		return slices.Clone(words[:i]), true
	}
	return words, false
}

// pascalCase writes PIN as Pin, as both style guides allow, and keeps two numbers apart: 1_23 is not 12_3.
func pascalCase(words []string) string {
	var name []byte
	for _, word := range words {
		if word == strings.ToUpper(word) {
			word = strings.ToLower(word)
		}
		if len(name) > 0 && isDigit(name[len(name)-1]) && isDigit(word[0]) {
			name = append(name, '_')
		}
		name = append(name, mapFirst(word, unicode.ToUpper)...)
	}
	return string(name)
}

func startWithLetter(name string) string {
	if isDigit(name[0]) {
		return "Case" + name
	}
	return name
}

func mapFirst(word string, mapping func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(word)
	return string(mapping(first)) + word[size:]
}

func countLetters(text string) int {
	n := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			n++
		}
	}
	return n
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isASCIIAlphanumeric(r rune) bool {
	return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

func (p profile) names(c *spec.Case) names {
	return names{className(c, p.language()), testName(c, p.naming)}
}
