package registry

import (
	"math"
	"slices"

	"ctc-mcp/internal/registry/words"
)

// closingSteps is how many of a case's last steps are taken for what it does and checks.
const closingSteps = 3

// evidence compares a test with a case in both directions. Unless said otherwise, each figure is a share of words.
type evidence struct {
	// strength is the log of the search score, in units of the rarest word.
	strength float32

	// How much of the test the case holds.
	nameInDescription, nameInDescriptionByIDF, nameAnywhere, contextInFeature, testAnywhere float32
	// nameInCore counts the words of the name that are in the description or the closing steps.
	nameInCore float32

	// How much of the case the test holds.
	feature, closing, steps float32
	// leftOver counts the telling words of the description that the test lacks.
	leftOver float32
	// contradicts is 1 when the name is about something that must not work, and the case is not.
	contradicts float32
}

// The weight of each piece of evidence, fitted as docs/performance.md tells. The negative ones on shares
// only temper a positive one on a like share.
const (
	weightStrength               = 4.5
	weightNameInDescription      = 9.5
	weightNameInDescriptionByIDF = -6.3
	weightNameInCore             = 0.9
	weightTestAnywhere           = 8.5
	weightNameAnywhere           = -4.8
	weightContextInFeature       = 1.9
	weightFeature                = 1.6
	weightClosing                = 3.6
	weightSteps                  = 4.7
	weightLeftOver               = -2
	weightContradicts            = -1.6
)

func (e evidence) logOdds() float32 {
	return weightStrength*e.strength +
		weightNameInDescription*e.nameInDescription + weightNameInDescriptionByIDF*e.nameInDescriptionByIDF + weightNameInCore*e.nameInCore +
		weightTestAnywhere*e.testAnywhere + weightNameAnywhere*e.nameAnywhere + weightContextInFeature*e.contextInFeature +
		weightFeature*e.feature + weightClosing*e.closing + weightSteps*e.steps +
		weightLeftOver*log(1+e.leftOver) + weightContradicts*e.contradicts
}

// logOddsOfNone is what a case must beat. A longer body gives more chance matches.
func logOddsOfNone(cases, bodyWords int) float32 {
	return 6.4 - 0.36*log(float32(cases)) + log(1+float32(bodyWords))
}

func log(x float32) float32 { return float32(math.Log(float64(x))) }

// featureExtractor gathers the evidence on each of one test's likely cases.
type featureExtractor struct {
	*reranker
	test parsedTest
	// maxIDF is that of a word which one case has.
	maxIDF float32

	// Scratch space for the case at hand: its words, and how surely each part holds each concept.
	description, feature, steps                []termNumber
	stepStarts                                 []int
	inDescription, inFeature, inCore, anywhere []float32
}

func (l *lexicon) featureExtractor(test parsedTest) *featureExtractor {
	perConcept := func() []float32 { return make([]float32, len(test.concepts)) }
	return &featureExtractor{
		reranker: l.reranker(test.parsedQuery), test: test, maxIDF: idfAmong(l.Len(), 1),
		inDescription: perConcept(), inFeature: perConcept(), inCore: perConcept(), anywhere: perConcept(),
	}
}

func (x *featureExtractor) extract(h hit) evidence {
	x.readCase(h.number)
	closing := x.lastSteps(closingSteps)
	x.markMatches(x.inDescription, x.description)
	x.markMatches(x.inFeature, x.feature)
	x.markMatches(x.inCore, x.description, closing)
	x.markMatches(x.anywhere, x.description, x.feature, x.steps)

	once := func(c *concept) float32 { return min(1, c.weight) }
	byIDF := func(c *concept) float32 {
		if len(c.forms) == 0 {
			return once(c) * x.maxIDF
		}
		return once(c) * c.value() / c.weight
	}
	name, context := x.test.nameEnd, x.test.contextEnd
	e := evidence{
		strength:               log(h.score / x.maxIDF),
		nameInDescription:      x.shareMatched(x.inDescription, 0, name, once),
		nameInDescriptionByIDF: x.shareMatched(x.inDescription, 0, name, byIDF),
		nameAnywhere:           x.shareMatched(x.anywhere, 0, name, once),
		contextInFeature:       x.shareMatched(x.inFeature, name, context, once),
		testAnywhere:           x.shareMatched(x.anywhere, 0, len(x.test.concepts), func(c *concept) float32 { return c.weight }),
		leftOver:               float32(x.leftOver()),
	}
	for i := range name {
		e.nameInCore += x.inCore[i] * once(&x.test.concepts[i])
	}
	if x.test.negativeName && !slices.ContainsFunc(x.description, x.isNegative) && !slices.ContainsFunc(x.lastSteps(1), x.isNegative) {
		e.contradicts = 1
	}
	e.feature, e.closing, e.steps = x.shareMeant(x.feature), x.shareMeant(closing), x.shareMeant(x.steps)
	return e
}

func (x *featureExtractor) readCase(number caseNumber) {
	x.description, x.feature, x.steps, x.stepStarts = x.description[:0], x.feature[:0], x.steps[:0], x.stepStarts[:0]
	for f, line := range readLines(x.record(x.texts, number), &x.line) {
		switch f {
		case inDescription:
			x.description = append(x.description, line...)
		case inFeature:
			x.feature = append(x.feature, line...)
		case inSteps:
			x.stepStarts, x.steps = append(x.stepStarts, len(x.steps)), append(x.steps, line...)
		}
	}
	if len(x.stepStarts) == 0 {
		x.stepStarts, x.steps = append(x.stepStarts, 0), append(x.steps, x.description...)
	}
}

func (x *featureExtractor) lastSteps(n int) []termNumber {
	return x.steps[x.stepStarts[max(0, len(x.stepStarts)-n)]:]
}

func (x *featureExtractor) markMatches(matched []float32, parts ...[]termNumber) {
	clear(matched)
	for _, part := range parts {
		for _, word := range part {
			for _, m := range x.meaningsOf(word) {
				matched[m.concept] = max(matched[m.concept], m.trust)
			}
		}
	}
}

// shareMatched is how much of the concepts from start to end a part of the case holds.
func (x *featureExtractor) shareMatched(matched []float32, start, end int, weigh func(*concept) float32) float32 {
	var sum, total float32
	for i := start; i < end; i++ {
		weight := weigh(&x.test.concepts[i])
		sum, total = sum+matched[i]*weight, total+weight
	}
	if total == 0 {
		return 0
	}
	return sum / total
}

// shareMeant is how many of a part's distinct words the test stands for.
func (x *featureExtractor) shareMeant(part []termNumber) float32 {
	x.line = append(x.line[:0], part...)
	slices.Sort(x.line)
	var meant, total float32
	for _, word := range slices.Compact(x.line) {
		if x.termWeight(word) > 0 {
			meant, total = meant+x.trustIn(word), total+1
		}
	}
	return meant / max(1, total)
}

func (x *featureExtractor) leftOver() (count int) {
	for place, word := range x.description {
		if x.termWeight(word) == 0 || x.trustIn(word) > 0 || slices.Contains(x.description[:place], word) {
			continue
		}
		// A test has many ways to say that something must not work.
		if !words.IsFiller(x.list.At(int(word))) && (!x.test.negative || !x.isNegative(word)) {
			count++
		}
	}
	return count
}

func (x *featureExtractor) isNegative(word termNumber) bool {
	return words.IsNegative(x.list.At(int(word)))
}
