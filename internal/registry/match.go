package registry

import (
	"math"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry/words"
	"ctc-mcp/internal/spec"
)

const (
	// What a word counts for outside the test's name, and how much more for each other clue that has it.
	contextWeight, bodyWeight, repeatWeight = 0.8, 0.7, 0.5
	mostBodyWords                           = 60
	// closingSteps is how many of a case's last steps are taken for what it does and checks.
	closingSteps = 4
	mostMatches  = 3
	// leastScore is where tests about something else stop getting candidates.
	leastScore = 0.4
	// synonymCredit is what a word that no case has counts for when a synonym of it is there.
	synonymCredit = 0.3
)

// Clues are what a test says about the case that it is for.
type Clues struct {
	// Context is its class and the blocks around it.
	Name, Context, Body string
	Platforms           []platform.Platform
}

// Match is a case that a test may be for.
type Match struct {
	spec.Summary
	// Score runs from 0 to 1.
	Score float64
}

// resemblance compares a test with a case in both directions. Each figure is a share of words, by rarity.
type resemblance struct {
	// explained is how much of the test the case holds.
	explained float32
	// These are how much of each part of the case the test holds.
	description, feature, steps float32
	// agrees says that both, or neither, are about something that must not work.
	agrees bool
}

// boost tells apart cases that share the test's words: the one with the least left over wins.
func (r resemblance) boost() float32 {
	exponent := 0.6*r.description + 0.3*r.feature + 0.9*r.steps
	if r.agrees {
		exponent += 0.2
	}
	return float32(math.Exp(float64(exponent)))
}

// fit says whether a case is right at all, which a rank among others cannot.
func (r resemblance) fit() float32 { return 0.7*r.explained + 0.15*r.description + 0.15*r.steps }

// Match gives the few likeliest cases for a test, best first; none when nothing fits.
func (s *Snapshot) Match(clues Clues, scope Scope) ([]Match, error) {
	l, err := s.lexicon()
	if err != nil {
		return nil, err
	}
	w := l.wordingOf(clues)
	scorer := s.takeScorer()
	hits := best(scorer.score(l, w, scope), closelyRead)
	s.release(scorer)

	negative := slices.ContainsFunc(words.Stems(clues.Name+" "+clues.Body), words.IsNegative)
	reader, fits := l.closeReader(w), map[caseNumber]float32{}
	for i := range hits {
		h := &hits[i]
		likeness := reader.compare(h.number, negative)
		h.score, fits[h.number] = (h.score+reader.read(h.number).together)*likeness.boost(), likeness.fit()
	}
	slices.SortFunc(hits, better)

	var matches []Match
	var leader hit
	cases := caseReader{Snapshot: s}
	for _, h := range hits {
		summary, err := cases.summary(h.number)
		l.fail(err)
		if summary.Status == spec.Deprecated || !slices.ContainsFunc(clues.Platforms, summary.AppliesTo) {
			continue
		}
		if len(matches) == 0 {
			leader = h
		}
		score := fits[leader.number] * h.score / leader.score
		if score < leastScore || len(matches) == mostMatches {
			break
		}
		matches = append(matches, Match{summary, math.Round(100*float64(score)) / 100})
	}
	return matches, l.err
}

// wordingOf corrects no typo: source has few, and many words that only look like one.
func (l *lexicon) wordingOf(clues Clues) wording {
	var w wording
	add := func(text string, weight float32, finds bool) {
		for _, c := range l.interpret(text, false).concepts {
			c.weight, c.framing = c.weight*weight, c.framing || !finds
			if known := slices.IndexFunc(w.concepts, func(other concept) bool { return other.stem == c.stem }); known < 0 {
				w.concepts = append(w.concepts, c)
			} else {
				w.concepts[known].weight += repeatWeight * c.weight
			}
		}
	}
	add(strings.TrimPrefix(strings.Join(words.Split(clues.Name), " "), "test "), 1, true)
	add(appWords(clues.Context), contextWeight, true)
	add(appWords(clues.Body), bodyWeight, false)
	return w
}

// appWords gives the first words of source that are not the language's or the test framework's.
func appWords(source string) string {
	kept := slices.DeleteFunc(words.Split(source), words.IsCode)
	return strings.Join(kept[:min(len(kept), mostBodyWords)], " ")
}

func (r *closeReader) compare(number caseNumber, testIsNegative bool) resemblance {
	var likeness resemblance
	var steps [][]termNumber
	held := make([]float32, len(r.wording.concepts))
	for f, line := range readLines(r.record(r.texts, number), &r.line) {
		for _, word := range line {
			for _, m := range r.meaningsOf(word) {
				held[m.concept] = max(held[m.concept], m.trust)
			}
		}
		switch f {
		case inDescription:
			likeness.description = r.shareAccountedFor(line)
			likeness.agrees = testIsNegative == slices.ContainsFunc(line, func(word termNumber) bool { return words.IsNegative(r.list.At(int(word))) })
		case inFeature:
			likeness.feature = r.shareAccountedFor(line)
		case inSteps:
			steps = append(steps, slices.Clone(line))
		}
	}
	likeness.steps, likeness.explained = likeness.description, r.shareHeld(held)
	if len(steps) > 0 {
		likeness.steps = r.shareAccountedFor(slices.Concat(steps[max(0, len(steps)-closingSteps):]...))
	}
	return likeness
}

// shareHeld weighs a word that no case has most: it is the best sign of a test about something else.
func (r *closeReader) shareHeld(held []float32) float32 {
	var explained, total float32
	for i, c := range r.wording.concepts {
		value := c.value()
		if _, used := r.findUsed(c.stem); !used {
			value, held[i] = c.weight*rarityAmong(r.Len(), 1), held[i]*synonymCredit
		}
		explained, total = explained+held[i]*value, total+value
	}
	return explained / total
}
