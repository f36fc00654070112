package registry

import (
	"math"
	"slices"

	"ctc-mcp/internal/registry/linkmodel"
)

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
	// inFile goes by term too, and is zero but for fileTerms.
	inFile    []fileMatch
	fileTerms []termNumber
	read      caseTexts
	line      []termNumber
}

func (l *lexicon) featureExtractor(index *TestIndex, read caseTexts) *featureExtractor {
	return &featureExtractor{
		lexicon: l, TestIndex: index, test: &indexedTest{}, inFile: make([]fileMatch, len(index.terms)),
		matches: make([]termMatch, len(index.terms)), inCase: make([]caseParts, len(index.terms)), read: read,
	}
}

func (x *featureExtractor) setTest(test *indexedTest) {
	for _, use := range x.test.uses {
		for _, m := range x.words[use.word].forms {
			x.matches[m.term] = termMatch{}
		}
	}
	if test.file != x.test.file {
		x.setFile(test.file)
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
	both := f[linkmodel.NameInDescription] * f[linkmodel.DescriptionInName]
	f[linkmodel.SameTitle] = both * both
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
	var nameInDescription, name, context, contextInFeature, prose, code, ownBody, whole share
	var nameLength, rarest float32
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
		overall := w.weight * use.in.weight()
		whole.add(overall*overall, anywhere)
		rarest = max(rarest, w.weight*anywhere)
		if use.in&inName != 0 {
			nameInDescription.add(w.weight, description)
			name.add(w.weight, anywhere)
			nameLength++
		} else {
			ownBody.add(w.weight*use.own, anywhere)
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
	f[linkmodel.ContextInCase], f[linkmodel.ContextInFeature] = context.value(), contextInFeature.value()
	f[linkmodel.ProseInCase], f[linkmodel.CodeInCase] = prose.value(), code.value()
	f[linkmodel.NameMatched], f[linkmodel.NameMissed] = log(1+name.matched), log(1+name.missed())
	f[linkmodel.BodySize], f[linkmodel.OwnBodyInCase] = log(1+prose.total+code.total), ownBody.value()
	f[linkmodel.NameLength], f[linkmodel.RarestMatch] = log(1+nameLength), rarest
	return whole.value()
}

// caseInTest is testInCase the other way round.
func (x *featureExtractor) caseInTest(c *caseText, f *linkmodel.Features) float32 {
	var inName, inHeading, description, plainWords, descriptionInFile, inNoTest, feature share
	var stepsInName, stepsInHeading, steps, stepsInFile, outcome, all, whole share
	for _, use := range c.uses {
		w, match := &x.terms[use.term], x.matches[use.term].or(x.matches[use.phrase])
		overall, inFile := w.weight*use.in.weight(), x.inFile[use.term].or(x.inFile[use.phrase])
		whole.add(overall*overall, match.test)
		all.add(w.weight, match.test)
		if use.in&ofDescription != 0 {
			inName.add(w.weight, match.name)
			inHeading.add(w.weight, match.heading)
			description.add(w.weight, match.test)
			plainWords.add(1, match.test)
			descriptionInFile.add(w.weight, inFile.tests)
			inNoTest.add(w.weight, oneIf(!w.inTests && !x.terms[use.phrase].inTests))
		}
		if use.in&ofFeature != 0 {
			feature.add(w.weight, max(match.heading, inFile.path))
		}
		if use.in&ofSteps != 0 {
			stepsInName.add(w.weight, match.name)
			stepsInHeading.add(w.weight, match.heading)
			steps.add(w.weight, match.test)
			stepsInFile.add(w.weight, inFile.tests)
		}
		if use.in&ofOutcome != 0 {
			outcome.add(w.weight, match.test)
		}
	}
	f[linkmodel.HasSteps] = oneIf(steps.total > 0)
	if steps.total == 0 {
		stepsInName, stepsInHeading, steps, stepsInFile, outcome = inName, inHeading, description, descriptionInFile, description
	}
	f[linkmodel.DescriptionInName], f[linkmodel.DescriptionInHeading] = inName.value(), inHeading.value()
	f[linkmodel.DescriptionInTest], f[linkmodel.DescriptionInNoTest] = description.value(), inNoTest.value()
	f[linkmodel.FeatureInHeading], f[linkmodel.DescriptionWordsInTest] = feature.value(), plainWords.value()
	f[linkmodel.StepsInFile] = stepsInFile.value()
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
