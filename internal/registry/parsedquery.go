package registry

import (
	"cmp"
	"slices"
	"strings"

	"ctc-mcp/internal/registry/words"
)

// How far each way of standing for a typed word is trusted, where the word itself is 1.
const (
	trustSynonym     = 0.6
	trustGlossary    = 0.9
	trustOtherGuess  = 0.7
	trustPartOfIdiom = 0.7
	trustVerbAlone   = 0.5
	// framingWeight is what a word such as "tests" or "cover" counts for.
	framingWeight = 0.4
)

// A parsedQuery is a query or one rewording, as the concepts that a case should hold.
type parsedQuery struct {
	concepts []concept
	// corrections maps each typed word that was not known to the word used for it.
	corrections map[string]string
}

// A concept is one typed word with all that may stand for it. A case scores for the best of its forms.
type concept struct {
	typed, stem string
	forms       []form
	// idiomForms stand for a phrase of which this is a lesser word, as "logout" does for the "out" of "sign out".
	// They add no score.
	idiomForms []form
	weight     float32
	// framing concepts help to rank, but find no case by themselves.
	framing bool
}

type form struct {
	term       termNumber
	trust, idf float32
}

// value is what a full match of the concept scores.
func (c *concept) value() (best float32) {
	for _, f := range c.forms {
		best = max(best, f.trust*f.idf)
	}
	return c.weight * best
}

// token is a typed word, after any correction.
type token struct {
	word, stem string
	role       words.Role
	// mistyped is what was typed, if word is a guess.
	mistyped     string
	otherGuesses []string
}

// interpret works out what text asks for. Typos are corrected only if guess is set.
func (l *lexicon) interpret(text string, guess bool) parsedQuery {
	w := parsedQuery{corrections: map[string]string{}}
	tokens := l.tokensOf(text, guess, w.corrections)
	concepts := make([]concept, len(tokens))
	for i, t := range tokens {
		concepts[i] = l.conceptOf(t)
	}
	l.addPhrases(tokens, concepts)

	// Lesser words count only in a query that has nothing better.
	leading := words.Stop
	for _, t := range tokens {
		leading = min(leading, t.role)
	}
	for i, c := range concepts {
		switch tokens[i].role {
		case leading:
		case words.Framing:
			c.framing, c.weight = true, framingWeight
		default:
			continue
		}
		if !slices.ContainsFunc(w.concepts, func(other concept) bool { return other.stem == c.stem }) {
			w.concepts = append(w.concepts, c)
		}
	}
	return w
}

func (l *lexicon) tokensOf(text string, guess bool, corrections map[string]string) []token {
	newToken := func(word string) token { return token{word: word, stem: words.Stem(word), role: words.RoleOf(word)} }
	var asTyped, corrected []token
	known, fixed, unknown := 0, 0, 0
	typed := words.Split(text)
	for _, word := range typed {
		t := newToken(word)
		asTyped = append(asTyped, t)
		if guess && len(typed) == 1 && t.role == words.Content {
			if whole, isShort := l.spellOut(t); isShort {
				t, corrections[word] = newToken(whole), whole
			}
		}
		if _, found := l.find(t.stem); found || t.role != words.Content || !guess {
			if t.role == words.Content && !isSlight(t.word, text) {
				known++
			}
			corrected = append(corrected, t)
		} else if guesses := l.guesses(word); len(guesses) > 0 {
			fixed++
			t = newToken(guesses[0])
			t.mistyped, t.otherGuesses, corrections[word] = word, guesses[1:], guesses[0]
			corrected = append(corrected, t)
		} else if halves := l.halves(word); halves != nil {
			fixed++
			corrections[word] = strings.Join(halves, " ")
			corrected = append(corrected, newToken(halves[0]), newToken(halves[1]))
		} else {
			unknown++
			corrected = append(corrected, t)
		}
	}
	// Some word of any nonsense lies near a real one, and some case has its digits.
	if known == 0 && unknown > 0 && unknown >= fixed {
		clear(corrections)
		return slices.DeleteFunc(asTyped, func(t token) bool { return isSlight(t.word, text) })
	}
	return corrected
}

// spellOut gives the word that t starts, if only the thesaurus knows t and it would find nothing: "pass".
// In a longer query such a word is more likely meant as it stands.
func (l *lexicon) spellOut(t token) (string, bool) {
	if term, found := l.find(t.stem); !found || l.count(term) > 0 || len(l.synonymsOf(term)) > 0 {
		return "", false
	}
	for _, whole := range l.guesses(t.word) {
		if _, used := l.findUsed(words.Stem(whole)); used && strings.HasPrefix(whole, t.word) {
			return whole, true
		}
	}
	return "", false
}

// isSlight is true of one character, and of digits that were typed as part of a word. Alone, they say little.
func isSlight(word, text string) bool {
	return len(word) == 1 || (strings.Trim(word, "0123456789") == "" && !slices.Contains(chunksOf(text), word))
}

func (l *lexicon) conceptOf(t token) concept {
	c := concept{typed: cmp.Or(t.mistyped, t.word), stem: t.stem, weight: 1}
	if number, found := l.find(t.stem); found {
		l.addForms(&c, number, 1)
	}
	for _, guess := range t.otherGuesses {
		if number, found := l.findUsed(words.Stem(guess)); found {
			c.forms = append(c.forms, form{number, trustOtherGuess, l.idf(number)})
		}
	}
	return c
}

// addForms lets a term and its synonyms stand for a concept.
func (l *lexicon) addForms(c *concept, t termNumber, share float32) {
	synonyms := l.synonymsOf(t)
	// An abbreviation that no case uses means its long form first: "promo" is "promotion" before "markdown".
	isLongForm := func(s synonym) bool { return strings.HasPrefix(l.list.At(int(s.term)), l.list.At(int(t))) }
	if long := slices.IndexFunc(synonyms, isLongForm); long >= 0 && l.count(t) == 0 {
		t = synonyms[long].term
	}
	used := l.count(t) > 0
	if used {
		c.forms = append(c.forms, form{t, share, l.idf(t)})
	}
	for _, s := range synonyms {
		trust := float32(1)
		if used && s.kind == fromGlossary {
			trust = trustGlossary
		} else if used {
			trust = trustSynonym
		}
		// A rare synonym must not outrank the word that was typed.
		c.forms = append(c.forms, form{s.term, share * trust, min(l.idf(s.term), l.idf(t))})
	}
}

// addPhrases finds runs of words that the thesaurus knows ("sign in"), or that the specs write as one
// word ("wish list"), and lets those stand for each word of the run.
func (l *lexicon) addPhrases(tokens []token, concepts []concept) {
	for start := range tokens {
		text := tokens[start].stem
		for end := start + 1; end < len(tokens); end++ {
			text += " " + tokens[end].stem
			phrase, found := l.find(text)
			if !found {
				break
			}
			if len(l.synonymsOf(phrase)) > 0 {
				l.addPhrase(phrase, tokens[start:end+1], concepts[start:end+1])
			}
		}
		if pair := tokens[start:min(start+2, len(tokens))]; len(pair) == 2 && pair[0].role != words.Stop {
			if joined, found := l.findUsed(words.Stem(pair[0].word + pair[1].word)); found && l.list.At(int(joined)) != pair[0].stem {
				l.addPhrase(joined, pair, concepts[start:start+2])
			}
		}
	}
}

func (l *lexicon) addPhrase(phrase termNumber, tokens []token, concepts []concept) {
	var carriers []int
	for i, t := range tokens {
		if t.role == words.Content {
			carriers = append(carriers, i)
		}
	}
	// "Check out" is content, though neither word is.
	if len(carriers) == 0 {
		carriers, tokens[0].role = []int{0}, words.Content
	}
	for _, i := range carriers {
		// Within an idiom, a word's own meanings are less likely: "sign in" is not about signing.
		for j := range concepts[i].forms {
			if f := &concepts[i].forms[j]; f.trust < 1 {
				f.trust *= trustPartOfIdiom
			} else if len(carriers) == 1 {
				f.trust = trustVerbAlone
			}
		}
		share := float32(1)
		if len(carriers) > 1 {
			share = trustPartOfIdiom
		}
		l.addForms(&concepts[i], phrase, share)
	}
	for i, t := range tokens {
		if t.role == words.Framing {
			var whole concept
			l.addForms(&whole, phrase, 1)
			concepts[i].idiomForms = append(concepts[i].idiomForms, whole.forms...)
		}
	}
}
