package yamltext

import (
	"slices"
	"strings"
)

// properties skips the anchors and tags before a value. Where the "&" or "!" is rather the start of
// the author's text, it protects that and says so.
func (s *scanner) properties(at int, place slot) (next int, isText bool) {
	for count := 0; oneOf(byteAt(s.text, at), "&!"); count++ {
		end := skipWhile(s.text, at, func(c byte) bool { return !isBlank(c) && c != '\n' })
		word, rest := s.text[at:end], skipBlanks(s.text, end)
		const anchorAndTag = 2
		if count == anchorAndTag || (!s.isSurelyProperty(word) && !s.labelsNode(word, rest, place)) {
			s.protect(at)
			return at, true
		}
		s.define(word)
		at = rest
	}
	return at, false
}

func (s *scanner) define(property string) {
	if name, isAnchor := strings.CutPrefix(property, "&"); isAnchor {
		s.anchors[name] = true
	}
}

// isSurelyProperty recognises YAML's own tags, and anchors that an alias uses.
func (s *scanner) isSurelyProperty(word string) bool {
	if name, isTag := strings.CutPrefix(word, "!!"); isTag {
		return slices.Contains([]string{"str", "int", "float", "bool", "null", "timestamp", "binary", "map", "seq", "set", "omap", "merge"}, name)
	}
	if s.aliases == nil {
		s.aliases = aliasNames(s.text)
	}
	return word[0] == '&' && s.aliases[word[1:]]
}

// labelsNode says whether what follows an unused anchor or an unknown tag is anything but unquoted text.
func (s *scanner) labelsNode(word string, rest int, place slot) bool {
	isAnchor := word[0] == '&'
	if isAnchor && (len(word) == 1 || skipWhile(word, 1, isAnchorByte) < len(word)) {
		return false
	}
	switch byteAt(s.text, rest) {
	case '\n', '#':
		next := nextContent(s.text, rest)
		return s.hasBlockBelow(rest, place) && (isEntry(next) || oneOf(byteAt(next, indentOf(next)), `[{"'|>`))
	case '[', '{':
		isStep := !isAnchor && !place.afterKey && s.text[rest] == '['
		return !isStep && placeholderEnd(s.text, rest) < 0 && oneOf(byteAt(s.text, valueEnd(s.text, rest)-1), "[]{},")
	case '"', '\'':
		end := quoteEnd(s.text, rest, place.parent)
		return isAnchor && end >= 0 && nothingFrom(s.text, end)
	default:
		colon := plainKeyEnd(s.text, rest)
		return isBlockHeader(s.text, rest) || strings.HasPrefix(s.text[rest:], "!!") ||
			(isAnchor && !place.afterKey && colon >= 0 && s.options.IsKey(s.text[rest:colon]))
	}
}

// aliasNames finds each *name that stands where a value could.
func aliasNames(text string) map[string]bool {
	names := map[string]bool{}
	previous := byte('\n')
	for i := range len(text) {
		if text[i] == '*' && oneOf(previous, "\n:-[{,?") {
			if end := skipWhile(text, i+1, isAnchorByte); end > i+1 && oneOf(byteAt(text, skipBlanks(text, end)), "\n#,]}:") {
				names[text[i+1:end]] = true
			}
		}
		if !isBlank(text[i]) {
			previous = text[i]
		}
	}
	return names
}

// aliasEnd gives the offset after the alias at at, or -1 if no anchor above has that name.
func (s *scanner) aliasEnd(at int) int {
	if end := skipWhile(s.text, at+1, isAnchorByte); s.anchors[s.text[at+1:end]] {
		return end
	}
	return -1
}
