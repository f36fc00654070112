package registry

import (
	"sync/atomic"

	"ctc-mcp/internal/registry/words"
)

// caseParts is a set of the parts of a case.
type caseParts uint8

const (
	ofDescription caseParts = 1 << iota
	// ofFeature is the feature and the tags.
	ofFeature
	ofSteps
	// ofOutcome is the last step.
	ofOutcome
)

// weight is what a word that stands in these parts counts for.
func (p caseParts) weight() float32 {
	switch {
	case p&ofDescription != 0:
		return 1
	case p&ofFeature != 0:
		return 0.7
	default:
		return 0.5
	}
}

// caseText is a case's words, less stop words.
type caseText struct {
	// uses has each word once. sequence has the description's and the steps', in order.
	uses     []termUse
	sequence []termNumber
	// tone is that of the description and the outcome.
	descriptionTone, tone words.Tone
}

// caseTexts keeps, by case, those that have been read. Goroutines share it.
type caseTexts []atomic.Pointer[caseText]

type termUse struct {
	// phrase is the term of a phrase that the word is part of, or else term again.
	term, phrase termNumber
	in           caseParts
}

func (x *featureExtractor) caseText(number caseNumber) *caseText {
	if c := x.read[number].Load(); c != nil {
		return c
	}
	record := x.record(x.texts, number)
	c := &caseText{uses: make([]termUse, 0, len(record)/3), sequence: make([]termNumber, 0, len(record)/2)}
	partOf := [fieldCount]caseParts{inDescription: ofDescription, inFeature: ofFeature, inTags: ofFeature, inSteps: ofSteps}
	lastStep, lastStepEnd := 0, 0
	for f, line := range readLines(record, &x.line) {
		start := len(c.sequence)
		for at, t := range line {
			if x.terms[t].weight == 0 || partOf[f] == 0 {
				continue
			}
			if x.inCase[t] == 0 {
				c.uses = append(c.uses, termUse{term: t, phrase: x.phraseAt(line, at)})
			}
			if x.inCase[t] |= partOf[f]; partOf[f] != ofFeature {
				c.sequence = append(c.sequence, t)
			}
		}
		if f == inSteps {
			lastStep, lastStepEnd = start, len(c.sequence)
		}
	}
	for _, t := range c.sequence[lastStep:lastStepEnd] {
		x.inCase[t] |= ofOutcome
		c.tone |= x.terms[t].tone
	}
	for i := range c.uses {
		use := &c.uses[i]
		if use.in, x.inCase[use.term] = x.inCase[use.term], 0; use.in&ofDescription != 0 {
			c.descriptionTone |= x.terms[use.term].tone
		}
	}
	c.tone |= c.descriptionTone
	x.read[number].Store(c)
	return c
}

func (x *featureExtractor) phraseAt(line []termNumber, at int) termNumber {
	for start := max(0, at-1); start <= at && start+1 < len(line); start++ {
		if x.terms[line[start]].startsPhrase {
			if phrase, found := x.phrases[[2]termNumber(line[start:])]; found {
				return phrase
			}
		}
	}
	return line[at]
}
