package registry

import (
	"slices"
	"strings"

	"ctc-mcp/internal/registry/words"
)

// wordNumber is a word's place in a TestIndex.
type wordNumber = int32

// testWord is a stem that some test has, with what it stands for in the cases.
type testWord struct {
	// forms are the terms that it stands for.
	forms []form
	// base is the word itself, or the plain word if this is its sense within a phrase.
	base wordNumber
	// tests and cases count those that have it.
	tests, cases int32
	weight       float32
	role         words.Role
	tone         words.Tone
	isCode       bool
}

// vocabulary numbers the words of tests while a TestIndex is built. Source repeats its identifiers, so each is split once.
type vocabulary struct {
	*lexicon
	ids   idIndex
	words []testWord
	// stems and startsPhrase go with words.
	stems        []string
	startsPhrase []bool

	byRun              map[string]*splitRun
	bySpelling, byStem map[string]wordNumber
	phrases            map[[2]wordNumber][2]wordNumber
	// spellings is scratch space.
	spellings words.Line
}

type splitRun struct {
	words  []wordNumber
	quoted []caseNumber
}

func (l *lexicon) vocabulary() *vocabulary {
	ids, err := l.idIndex()
	l.fail(err)
	return &vocabulary{
		lexicon: l, ids: ids, byRun: map[string]*splitRun{}, bySpelling: map[string]wordNumber{}, byStem: map[string]wordNumber{},
		phrases: map[[2]wordNumber][2]wordNumber{},
	}
}

func (v *vocabulary) split(run string) *splitRun {
	split := v.byRun[run]
	if split == nil {
		v.spellings.Split(run)
		split = &splitRun{words: make([]wordNumber, len(v.spellings.Words)), quoted: v.ids.quotedIn(run)}
		for i, spelling := range v.spellings.Words {
			split.words[i] = v.word(spelling)
		}
		v.byRun[run] = split
	}
	return split
}

func (v *vocabulary) word(spelling string) wordNumber {
	number, known := v.bySpelling[spelling]
	if known {
		return number
	}
	stem := words.Stem(spelling)
	if number, known = v.byStem[stem]; !known {
		// No typo is corrected: source has few, and many words that only look like one.
		w := testWord{base: wordNumber(len(v.words)), role: words.RoleOf(stem), tone: words.ToneOf(stem), isCode: words.IsCode(stem)}
		if t, found := v.find(stem); found {
			w.forms, w.cases = v.formsOf(t), int32(v.count(t))
		}
		number = v.add(w, stem)
		v.byStem[stem] = number
	}
	// The lists hold spellings, and a stem is on one if any of its spellings is.
	w := &v.words[number]
	w.role, w.isCode = max(w.role, words.RoleOf(spelling)), w.isCode || words.IsCode(spelling)
	v.bySpelling[spelling] = number
	return number
}

func (v *vocabulary) add(w testWord, stem string) wordNumber {
	first, end := v.list.WithPrefix(stem + " ")
	v.words, v.stems, v.startsPhrase = append(v.words, w), append(v.stems, stem), append(v.startsPhrase, first < end)
	return wordNumber(len(v.words) - 1)
}

// markPhrases replaces neighbours that the thesaurus knows as a phrase, such as "sign in", by their senses within it.
func (v *vocabulary) markPhrases(line []wordNumber) {
	for i := 0; i+1 < len(line); i++ {
		if !v.startsPhrase[line[i]] {
			continue
		}
		pair := [2]wordNumber(line[i:])
		senses, known := v.phrases[pair]
		if !known {
			senses = pair
			if phrase, found := v.find(v.stems[pair[0]] + " " + v.stems[pair[1]]); found {
				senses = [2]wordNumber{v.senseIn(pair[0], phrase), v.senseIn(pair[1], phrase)}
			}
			v.phrases[pair] = senses
		}
		copy(line[i:], senses[:])
	}
}

func (v *vocabulary) senseIn(number wordNumber, phrase termNumber) wordNumber {
	sense := v.words[number]
	sense.forms = slices.Concat(sense.forms, v.formsOf(phrase))
	return v.add(sense, v.stems[number])
}

// formsOf gives a term and its synonyms, as far as cases have them. Unlike in a search, a synonym counts for no more
// when no case has the term itself: most of a test's words are not about any case.
func (v *vocabulary) formsOf(t termNumber) (forms []form) {
	if v.count(t) > 0 {
		forms = append(forms, form{term: t, trust: 1})
	}
	isPhrase := func(t termNumber) bool { return strings.Contains(v.list.At(int(t)), " ") }
	for _, s := range v.synonymsOf(t) {
		trust := float32(trustSynonym)
		// A phrase has fewer senses than a word.
		if s.kind == fromGlossary || isPhrase(t) || isPhrase(s.term) {
			trust = trustGlossary
		}
		forms = append(forms, form{term: s.term, trust: trust})
	}
	return forms
}
