package registry

import (
	"math"
	"slices"

	"ctc-mcp/internal/registry/linkmodel"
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

type termUse struct {
	// phrase is the term of a phrase that the word is part of, or else term again.
	term, phrase termNumber
	in           caseParts
}

// termMatch is how surely the test at hand stands for a term: in its name, in its name or context, and anywhere.
type termMatch struct{ name, heading, test float32 }

func (m termMatch) or(other termMatch) termMatch {
	return termMatch{max(m.name, other.name), max(m.heading, other.heading), max(m.test, other.test)}
}

// featureExtractor compares tests with cases, for one goroutine.
type featureExtractor struct {
	*lexicon
	*TestIndex
	test *indexedTest
	// matches and inCase go by term, and are zero but for the test and the case at hand.
	matches []termMatch
	inCase  []caseParts
	read    map[caseNumber]*caseText
	line    []termNumber
}

func (l *lexicon) featureExtractor(index *TestIndex) *featureExtractor {
	return &featureExtractor{
		lexicon: l, TestIndex: index, test: &indexedTest{},
		matches: make([]termMatch, len(index.terms)), inCase: make([]caseParts, len(index.terms)), read: map[caseNumber]*caseText{},
	}
}

func (x *featureExtractor) setTest(test *indexedTest) {
	for _, use := range x.test.uses {
		for _, m := range x.words[use.word].forms {
			x.matches[m.term] = termMatch{}
		}
	}
	x.test = test
	for _, use := range test.uses {
		for _, m := range x.words[use.word].forms {
			match := &x.matches[m.term]
			match.test = max(match.test, m.trust)
			if use.in&inHeading != 0 {
				match.heading = max(match.heading, m.trust)
			}
			if use.in&inName != 0 {
				match.name = max(match.name, m.trust)
			}
		}
	}
}

func (x *featureExtractor) caseText(number caseNumber) *caseText {
	if c := x.read[number]; c != nil {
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
	x.read[number] = c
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

// share is a weighted mean.
type share struct{ matched, total float32 }

func (s *share) add(weight, trust float32) {
	s.matched, s.total = s.matched+weight*trust, s.total+weight
}

func (s share) value() float32 {
	if s.total == 0 {
		return 0
	}
	return s.matched / s.total
}

func (s share) missed() float32 { return s.total - s.matched }

func log(x float32) float32 { return float32(math.Log(float64(x))) }

func oneIf(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

// extract compares the test at hand with a case, on one platform.
func (x *featureExtractor) extract(number caseNumber, onPlatform int) (f linkmodel.Features) {
	c, kinds := x.caseText(number), &x.kinds[onPlatform]
	f[linkmodel.Bias], f[linkmodel.LogTests], f[linkmodel.LogCases] = 1, log(float32(kinds[anyKind])), log(float32(len(x.cases)))
	f[linkmodel.LogLarger] = max(f[linkmodel.LogTests], f[linkmodel.LogCases])

	const leastCosine = 0.02
	f[linkmodel.Cosine] = log(leastCosine + float32(math.Sqrt(float64(x.testInCase(c, &f)*x.caseInTest(c, &f)))))
	f[linkmodel.Bigrams] = log(1 + x.sharedBigrams(c))
	if f[linkmodel.HasSteps] == 1 {
		f[linkmodel.DescriptionInTestWithSteps], f[linkmodel.NameInCaseWithSteps] = f[linkmodel.DescriptionInTest], f[linkmodel.NameInCase]
		f[linkmodel.TestMatchedWithSteps], f[linkmodel.CosineWithSteps] = f[linkmodel.TestMatched], f[linkmodel.Cosine]
	}

	f[linkmodel.OnlyTestNegative] = oneIf(x.test.nameTone.IsNegative() && !c.tone.IsNegative())
	f[linkmodel.OnlyCaseNegative] = oneIf(c.descriptionTone.IsNegative() && !x.test.nameTone.IsNegative())
	f[linkmodel.Opposite] = oneIf(x.test.nameTone.Opposes(c.tone))

	if kind := x.cases[number].kind; kind == x.test.kind {
		f[linkmodel.SameKind] = log(float32(kinds[anyKind]) / float32(kinds[kind]))
	} else {
		f[linkmodel.OtherKind] = oneIf(kind != anyKind && kinds[kind] > 0)
	}
	return f
}

// testInCase sets the features that say how much of the test the case has, and gives the share of the whole.
func (x *featureExtractor) testInCase(c *caseText, f *linkmodel.Features) float32 {
	for _, use := range c.uses {
		x.inCase[use.term] |= use.in
		x.inCase[use.phrase] |= use.in
	}
	var nameInDescription, name, distinctName, distinctBody, context, contextInFeature, prose, code, whole share
	for _, use := range x.test.uses {
		w := &x.words[use.word]
		var anywhere, description, feature float32
		for _, m := range w.forms {
			if in := x.inCase[m.term]; in != 0 {
				anywhere = max(anywhere, m.trust)
				description = max(description, m.trust*oneIf(in&ofDescription != 0))
				feature = max(feature, m.trust*oneIf(in&ofFeature != 0))
			}
		}
		distinct, overall := w.weight*float32(use.distinct)/fullyDistinct, w.weight*use.in.weight()
		whole.add(overall*overall, anywhere)
		if use.in&inName != 0 {
			nameInDescription.add(w.weight, description)
			name.add(w.weight, anywhere)
			distinctName.add(distinct, anywhere)
		} else if use.in&inBody != 0 {
			distinctBody.add(distinct, anywhere)
		}
		if use.in&inContext != 0 {
			context.add(w.weight, anywhere)
			contextInFeature.add(w.weight, feature)
		}
		if use.in&inProse != 0 {
			prose.add(w.weight, anywhere)
		}
		if use.in&inCode != 0 {
			code.add(w.weight, anywhere)
		}
	}
	for _, use := range c.uses {
		x.inCase[use.term], x.inCase[use.phrase] = 0, 0
	}
	f[linkmodel.NameInDescription], f[linkmodel.NameInCase] = nameInDescription.value(), name.value()
	f[linkmodel.DistinctNameInCase], f[linkmodel.DistinctBodyInCase] = distinctName.value(), log(1+distinctBody.matched)
	f[linkmodel.ContextInCase], f[linkmodel.ContextInFeature] = context.value(), contextInFeature.value()
	f[linkmodel.ProseInCase], f[linkmodel.CodeInCase], f[linkmodel.HasProse] = prose.value(), code.value(), oneIf(prose.total > 0)
	f[linkmodel.NameMatched], f[linkmodel.NameMissed] = log(1+name.matched), log(1+name.missed())
	f[linkmodel.BodySize] = log(1 + prose.total + code.total)
	return whole.value()
}

// caseInTest is testInCase the other way round.
func (x *featureExtractor) caseInTest(c *caseText, f *linkmodel.Features) float32 {
	var inName, inHeading, description, inNoTest, featureInHeading, feature, stepsInName, stepsInHeading, steps, outcome, all, whole share
	for _, use := range c.uses {
		w, match := &x.terms[use.term], x.matches[use.term].or(x.matches[use.phrase])
		overall := w.weight * use.in.weight()
		whole.add(overall*overall, match.test)
		all.add(w.weight, match.test)
		if use.in&ofDescription != 0 {
			inName.add(w.weight, match.name)
			inHeading.add(w.weight, match.heading)
			description.add(w.weight, match.test)
			inNoTest.add(w.weight, oneIf(!w.inTests && !x.terms[use.phrase].inTests))
		}
		if use.in&ofFeature != 0 {
			featureInHeading.add(w.weight, match.heading)
			feature.add(w.weight, match.test)
		}
		if use.in&ofSteps != 0 {
			stepsInName.add(w.weight, match.name)
			stepsInHeading.add(w.weight, match.heading)
			steps.add(w.weight, match.test)
		}
		if use.in&ofOutcome != 0 {
			outcome.add(w.weight, match.test)
		}
	}
	f[linkmodel.HasSteps] = oneIf(steps.total > 0)
	if steps.total == 0 {
		stepsInName, stepsInHeading, steps, outcome = inName, inHeading, description, description
	}
	f[linkmodel.DescriptionInName], f[linkmodel.DescriptionInHeading] = inName.value(), inHeading.value()
	f[linkmodel.DescriptionInTest], f[linkmodel.DescriptionInNoTest] = description.value(), inNoTest.value()
	f[linkmodel.FeatureInHeading], f[linkmodel.FeatureInTest] = featureInHeading.value(), feature.value()
	f[linkmodel.StepsInName], f[linkmodel.StepsInHeading] = stepsInName.value(), stepsInHeading.value()
	f[linkmodel.StepsInTest], f[linkmodel.OutcomeInTest] = steps.value(), outcome.value()
	f[linkmodel.DescriptionMissed], f[linkmodel.TestMatched] = log(1+description.missed()), log(1+all.matched)
	return whole.value()
}

func (x *featureExtractor) sharedBigrams(c *caseText) (count float32) {
	means := func(word wordNumber, t termNumber) bool {
		return slices.ContainsFunc(x.words[word].forms, func(m form) bool { return m.term == t })
	}
	// Only the first 64 words of a name are looked at.
	var counted uint64
	for at := 1; at < len(c.sequence); at++ {
		first, second := c.sequence[at-1], c.sequence[at]
		if x.matches[first].name == 0 || x.matches[second].name == 0 {
			continue
		}
		for i := 1; i < min(len(x.test.name), 64); i++ {
			if counted&(1<<i) == 0 && means(x.test.name[i-1], first) && means(x.test.name[i], second) {
				counted, count = counted|1<<i, count+1
			}
		}
	}
	return count
}
