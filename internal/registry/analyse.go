package registry

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"ctc-mcp/internal/registry/words"
	"ctc-mcp/internal/spec"
)

// field is a part of a case that has its own weight in the ranking.
type field uint8

const (
	inDescription field = iota
	inFeature
	inSteps
	inTags
	inOther
	fieldCount
)

// longestPhrase, in words, bounds an entry of the thesaurus or the glossary.
const longestPhrase = 8

// term is a stem, a phrase of stems joined by spaces, or a ticket key.
type term struct {
	text string
	// startsPhrase says that some entry of the thesaurus goes on from here.
	startsPhrase bool
	synonyms     map[*term]synonymKind
	cases        caseList
	number       termNumber
	// frequency is scratch space, for the case being weighed.
	frequency float32
}

// synonymKind says who vouches for a synonym.
type synonymKind uint32

const (
	fromThesaurus synonymKind = iota
	fromGlossary
)

// spelling is a word as typed.
type spelling struct {
	term  *term
	count uint32
}

// textLine is one line of one case. Loose terms are found, but have no place in the line.
type textLine struct {
	field        field
	words, loose []*term
}

// textIndex is the searchable side of the index while it is being built.
type textIndex struct {
	terms     map[string]*term
	phrases   map[[2]*term]*term
	spellings map[string]*spelling
	cases     [][]textLine
	// lengths is each field's total of words, over all cases.
	lengths [fieldCount]int
	sorted  []*term

	split words.Line
	arena []*term
}

func analyse(cases []*spec.Case, glossary [][]string) *textIndex {
	x := &textIndex{terms: map[string]*term{}, phrases: map[[2]*term]*term{}, spellings: map[string]*spelling{}}
	x.addSynonyms(words.Thesaurus(), fromThesaurus)
	x.addSynonyms(glossary, fromGlossary)
	x.cases = make([][]textLine, len(cases))
	for i, c := range cases {
		x.cases[i] = x.linesOf(c)
	}
	x.sorted = slices.SortedFunc(maps.Values(x.terms), func(a, b *term) int { return strings.Compare(a.text, b.text) })
	for number, t := range x.sorted {
		t.number = termNumber(number)
	}
	x.weigh()
	return x
}

func (x *textIndex) term(text string) *term {
	t := x.terms[text]
	if t == nil {
		t = &term{text: text}
		x.terms[text] = t
	}
	return t
}

func (x *textIndex) spelling(word string) *spelling {
	s := x.spellings[word]
	if s == nil {
		s = &spelling{term: x.term(words.Stem(word))}
		x.spellings[word] = s
	}
	return s
}

func (x *textIndex) addSynonyms(groups [][]string, kind synonymKind) {
	for _, group := range groups {
		var entries []*term
		for _, text := range group {
			if parts := words.Split(text); len(parts) > 0 && len(parts) <= longestPhrase {
				entries = append(entries, x.phrase(parts))
			}
		}
		for _, entry := range entries {
			if entry.synonyms == nil {
				entry.synonyms = map[*term]synonymKind{}
			}
			for _, other := range entries {
				if other != entry {
					entry.synonyms[other] = kind
				}
			}
		}
	}
}

// phrase gives the term for a run of words, and makes it known to line, which spots such runs.
func (x *textIndex) phrase(parts []string) *term {
	phrase := x.spelling(parts[0]).term
	for _, part := range parts[1:] {
		next := x.spelling(part).term
		longer := x.term(phrase.text + " " + next.text)
		phrase.startsPhrase, x.phrases[[2]*term{phrase, next}] = true, longer
		phrase = longer
	}
	return phrase
}

func (x *textIndex) linesOf(c *spec.Case) []textLine {
	lines := make([]textLine, 0, 5+len(c.Given)+len(c.When)+len(c.Then)+len(c.Tags))
	add := func(f field, texts ...string) {
		for _, text := range texts {
			if text != "" {
				lines = append(lines, x.line(f, text))
			}
		}
	}
	add(inDescription, c.Description)
	add(inFeature, c.Feature)
	add(inSteps, c.Given...)
	add(inSteps, c.When...)
	add(inSteps, c.Then...)
	add(inTags, c.Tags...)
	add(inOther, c.Team, c.RequirementsURL, c.DesignURL)
	for _, key := range slices.Sorted(maps.Keys(c.Extra)) {
		add(inOther, key)
		add(inOther, textsIn(c.Extra[key])...)
	}
	// An id's parts find the case, but are no words: a typo is never corrected to one.
	idParts := textLine{field: inOther}
	for _, part := range words.Split(c.ID) {
		if part[0] > '9' && part != "tc" {
			idParts.loose = append(idParts.loose, x.spelling(part).term)
		}
	}
	return append(lines, idParts)
}

// textsIn gives the strings of a JSON value, at any depth.
func textsIn(value json.RawMessage) []string {
	var texts []string
	decoder := json.NewDecoder(strings.NewReader(string(value)))
	decoder.UseNumber()
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch text := token.(type) {
		case string:
			texts = append(texts, text)
		case json.Number:
			texts = append(texts, text.String())
		}
	}
	return texts
}

func (x *textIndex) line(f field, text string) textLine {
	const arenaSize, roomForLine = 1 << 16, 1 << 8
	if cap(x.arena) < roomForLine {
		x.arena = make([]*term, 0, arenaSize)
	}
	x.split.Split(text)
	terms := x.arena
	for _, typed := range [][]string{x.split.Words, x.split.Extras} {
		for _, word := range typed {
			s := x.spelling(word)
			s.count++
			terms = append(terms, s.term)
		}
	}
	length := len(x.split.Words)
	for start, phrase := range terms[:length] {
		for next := start + 1; phrase.startsPhrase && next < length; next++ {
			if phrase = x.phrases[[2]*term{phrase, terms[next]}]; phrase == nil {
				break
			}
			terms = append(terms, phrase)
		}
	}
	for _, key := range ticketKeys(text) {
		terms = append(terms, x.term(key))
	}
	x.arena = terms[len(terms):]
	x.lengths[f] += length
	return textLine{f, terms[:length], terms[length:]}
}

// ticketKeys gives a term for each key such as MSG-4711 in text.
func ticketKeys(text string) []string {
	isDigit := func(b byte) bool { return b >= '0' && b <= '9' }
	isLetter := func(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }
	var keys []string
	for dash := 1; dash+1 < len(text); dash++ {
		if text[dash] != '-' || !isDigit(text[dash+1]) {
			continue
		}
		start, end := dash, dash+1
		for start > 0 && (isLetter(text[start-1]) || isDigit(text[start-1])) {
			start--
		}
		for end < len(text) && isDigit(text[end]) {
			end++
		}
		if dash-start > 1 && isLetter(text[start]) && (end == len(text) || !isLetter(text[end])) {
			keys = append(keys, "#"+strings.ToLower(text[start:end]))
		}
	}
	return keys
}
