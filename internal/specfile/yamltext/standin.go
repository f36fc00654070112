package yamltext

import (
	"strings"
	"unicode/utf8"
)

// A character that the YAML parser would act on, where the author meant text, is swapped for a stand-in
// before parsing. Stand-ins are Unicode noncharacters, which no file may hold, in the order of stoodFor.
const (
	firstStandIn = '\uFDD0'
	stoodFor     = "#!&{[," + "}?:" + "\n" + "\u0085\u2028\u2029"
	// swallowedKinds counts those at the start of stoodFor, which other YAML tools lose or misread.
	swallowedKinds = 6
	// standInPrefix is the UTF-8 that all stand-ins begin with.
	standInPrefix = "\xef\xb7"

	hashStandIn   = string(firstStandIn)
	anchorStandIn = string(firstStandIn + 2)
	// bulletStandIn stands before a bullet whose line YAML joins to the line above.
	bulletStandIn = string(firstStandIn + 9)
)

func standIn(r rune) string {
	index := utf8.RuneCountInString(stoodFor[:strings.IndexRune(stoodFor, r)])
	return string(firstStandIn + rune(index))
}

// Text is a scalar's value as parsed, stand-ins and all. Its methods give the readings.
type Text string

// AsTyped is the text with all that the author typed.
func (t Text) AsTyped() string {
	if !strings.Contains(string(t), standInPrefix) {
		return string(t)
	}
	originals := []rune(stoodFor)
	return strings.Map(func(r rune) rune {
		index := int(r - firstStandIn)
		switch {
		case index < 0 || index >= len(originals):
			return r
		case originals[index] == '\n':
			return -1
		default:
			return originals[index]
		}
	}, string(t))
}

// Bare is the text less a #comment and an &anchor: the reading for values that are not prose.
func (t Text) Bare() string {
	text, _, _ := strings.Cut(string(t), hashStandIn)
	if strings.HasPrefix(text, anchorStandIn) {
		if _, value, found := strings.Cut(text, " "); found {
			text = value
		}
	}
	return strings.TrimSpace(Text(text).AsTyped())
}

// Swallowed gives the first character that other YAML tools would not read as text.
func (t Text) Swallowed() (rune, bool) {
	if strings.Contains(string(t), standInPrefix) {
		for _, r := range t {
			if index := r - firstStandIn; index >= 0 && index < swallowedKinds {
				return rune(stoodFor[index]), true
			}
		}
	}
	return 0, false
}

// JoinsBullets says whether YAML joined a line that starts with a bullet to the line above.
func (t Text) JoinsBullets() bool { return strings.Contains(string(t), bulletStandIn) }

// Unfolded undoes those joins.
func (t Text) Unfolded() Text { return Text(strings.ReplaceAll(string(t), bulletStandIn, "\n")) }

// Quote writes text as a YAML string, in the quotes that need the fewest escapes.
func Quote(text string) string {
	if strings.ContainsAny(text, `"\`) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return `"` + text + `"`
}
