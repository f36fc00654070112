package authoring

import (
	"hash/fnv"
	"slices"
	"strings"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"

	"ctc-mcp/internal/spec"
)

// wordSet holds the hashes of stemmed words, in order.
type wordSet []uint64

// caseWords is what two cases are compared by.
type caseWords struct {
	all, description, given, when, then wordSet
	// decisive sums the numbers and the words such as "not", each where it stands. One of them makes another case.
	decisive uint64
}

// repeats needs the parts to agree too, since a long shared background would outweigh them.
// A word swapped in both the description and the steps ("copy a file", "copy a folder") marks a sibling, not a copy.
func (w caseWords) repeats(other caseWords) bool {
	const whole, part, description = 0.8, 0.6, 0.3
	return w.decisive == other.decisive && jaccard(w.all, other.all) >= whole &&
		jaccard(w.when, other.when) >= part && jaccard(w.then, other.then) >= part &&
		jaccard(w.description, other.description) >= description &&
		!w.hasOwnSubject(other) && !other.hasOwnSubject(w) && (!w.stresses(other) || !other.stresses(w))
}

// hasOwnSubject reports whether a word of the description is also in a list of steps, and in neither of those of the other case.
func (w caseWords) hasOwnSubject(other caseWords) bool {
	return slices.ContainsFunc(w.description, func(word uint64) bool {
		only := func(own, others wordSet) bool { return own.has(word) && !others.has(word) }
		return !other.description.has(word) && (only(w.given, other.given) || only(w.when, other.when) || only(w.then, other.then))
	})
}

// stresses reports whether the description names something in the steps that the other description does not. If each does,
// they test two things among the same words: "without a name" and "without a code".
func (w caseWords) stresses(other caseWords) bool {
	return slices.ContainsFunc(w.description, func(word uint64) bool {
		return !other.description.has(word) && (w.given.has(word) || w.when.has(word) || w.then.has(word))
	})
}

func (s wordSet) has(word uint64) bool {
	_, found := slices.BinarySearch(s, word)
	return found
}

// jaccard is the share of all their words that two sets have in common.
func jaccard(a, b wordSet) float64 {
	total, common := len(a)+len(b), 0
	if total == 0 {
		return 1
	}
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b, common = a[1:], b[1:], common+1
		}
	}
	return float64(common) / float64(total-common)
}

// term is a word as it is compared. A word that says nothing has the hash 0.
type term struct {
	hash     uint64
	decisive bool
}

// vocabulary remembers each word's term, since stemming is slow.
type vocabulary map[string]term

func newVocabulary() vocabulary {
	v := vocabulary{}
	const fillers = "a an the is are be been was has have had of to in on at for and that it its as should will shall i s " +
		"can able verify verifies ensure validate successfully correctly properly"
	for word := range strings.FieldsSeq(fillers) {
		v[word] = term{}
	}
	for word := range strings.FieldsSeq("not no never cannot t") { // "t" ends "doesn't"
		v[word] = term{hashOf("not"), true}
	}
	for word := range strings.FieldsSeq("without off before after ascending descending invalid incorrect wrong empty disabled hidden fails") {
		v[word] = term{hashOf(word), true}
	}
	for _, synonyms := range []string{
		"tap taps tapped click clicks clicked press presses pressed",
		"show shows shown display displays displayed appear appears visible",
		"enter enters entered types typed inputs",
		"screen screens page pages",
	} {
		words := strings.Fields(synonyms)
		for _, word := range words {
			v[word] = v.term(words[0])
		}
	}
	return v
}

func (v vocabulary) wordsOf(c *spec.Case) caseWords {
	var w caseWords
	w.description = v.collect(&w, 0, c.Description)
	w.given = v.collect(&w, 1, c.Given...)
	w.when = v.collect(&w, 2, c.When...)
	w.then = v.collect(&w, 3, c.Then...)
	w.all = slices.Concat(w.description, w.given, w.when, w.then)
	slices.Sort(w.all)
	w.all = slices.Compact(w.all)
	return w
}

func (v vocabulary) collect(w *caseWords, part uint64, texts ...string) wordSet {
	var words wordSet
	add := func(word string) {
		t := v.term(word)
		if t.hash != 0 {
			words = append(words, t.hash)
		}
		if t.decisive {
			w.decisive += mix(t.hash + part)
		}
	}
	for _, text := range texts {
		for word := range strings.FieldsFuncSeq(text, isSeparator) {
			if !strings.ContainsFunc(word, isUnspaced) {
				add(word)
				continue
			}
			for _, character := range word {
				add(string(character))
			}
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func isSeparator(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
}

func isUnspaced(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func (v vocabulary) term(word string) term {
	t, known := v[word]
	if known {
		return t
	}
	lower := strings.ToLower(word)
	if t, known = v[lower]; !known {
		stemmer := snowballstem.NewEnv(lower)
		english.Stem(stemmer)
		t = term{hashOf(stemmer.Current()), strings.ContainsFunc(word, unicode.IsDigit)}
	}
	v[word] = t
	return t
}

func hashOf(word string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(word))
	return hash.Sum64()
}
