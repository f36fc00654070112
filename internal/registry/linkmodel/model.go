// Package linkmodel estimates the chance that a test is for a case.
//
// The registry describes each likely pair of a test and a case by its [Features]. Their weighted sum is the pair's log
// odds. [Chances] then lets the pairs compete, since a test is for one case and a case has one test on each platform.
// [Fit] finds the weights from labelled pairs, which are in testdata; cmd/fitlinks runs it, and writes weights.go.
package linkmodel

// Feature is one measure of a pair.
type Feature int

// The features. A share is the part of one side's words, weighted by IDF, that the other side has, itself or as a synonym.
const (
	Bias Feature = iota
	// The logs of how many tests and cases there are, and of the larger number: the more, the likelier is a match by chance.
	LogTests
	LogCases
	LogLarger

	// Shares of the test that are in the case.
	NameInDescription
	NameInCase
	ContextInCase
	ContextInFeature
	ProseInCase
	CodeInCase
	// OwnBodyInCase discounts the words that other tests of the file have too, such as those of a shared set-up.
	OwnBodyInCase

	// Shares of the case that are in the test. Its heading is its name and context, and for the feature also its path.
	DescriptionInName
	DescriptionInHeading
	DescriptionInTest
	FeatureInHeading
	StepsInName
	StepsInHeading
	StepsInTest
	OutcomeInTest
	// StepsInFile is the share of the steps that any test of the file has. What they all have does not tell them apart.
	StepsInFile
	// DescriptionWordsInTest counts all words alike, since a rare word is often only the writer's own choice.
	DescriptionWordsInTest
	// DescriptionInNoTest is the share of the description that no test at all has.
	DescriptionInNoTest

	// Logs of summed IDF, which tell a long match from a short one.
	NameMatched
	NameMissed
	DescriptionMissed
	TestMatched
	BodySize
	// NameLength is the log of how many words the name has, and RarestMatch the highest IDF of a shared word.
	NameLength
	RarestMatch
	// Cosine is the log of the cosine between all the words of each.
	Cosine
	// Bigrams is the log of how many neighbouring words of the name are neighbours in the case.
	Bigrams
	// SameTitle is near 1 only when the name and the description have all the same words.
	SameTitle
	// HasSteps is 1 when the case has steps. Without them, its description stands in.
	HasSteps
	// These repeat a feature for a case that has steps, and are 0 for one that is only a title.
	DescriptionInTestWithSteps
	NameInCaseWithSteps
	TestMatchedWithSteps
	CosineWithSteps

	// OnlyTestNegative and OnlyCaseNegative are 1 when just one is about something that must not happen.
	OnlyTestNegative
	OnlyCaseNegative
	// Opposite is 1 when the name and the case have opposite words, such as "enable" and "disable".
	Opposite

	// SameKind is how rare the test's kind is, as a log, if it is the case's: UI, snapshot or neither.
	SameKind
	// OtherKind is 1 when the kinds differ, though there are tests of the case's kind.
	OtherKind

	// LeadInCase and LeadInTest say how far the pair leads its case's and its test's other pairs, from 0 to 1: the best
	// match is likelier than its words alone suggest. They depend on those pairs, so Chances works them out.
	LeadInCase
	LeadInTest

	featureCount
	// measuredCount is how many features the registry measures.
	measuredCount = LeadInCase
)

var featureNames = [featureCount]string{
	"Bias", "LogTests", "LogCases", "LogLarger",
	"NameInDescription", "NameInCase", "ContextInCase", "ContextInFeature", "ProseInCase",
	"CodeInCase", "OwnBodyInCase",
	"DescriptionInName", "DescriptionInHeading", "DescriptionInTest", "FeatureInHeading", "StepsInName",
	"StepsInHeading", "StepsInTest", "OutcomeInTest", "StepsInFile", "DescriptionWordsInTest", "DescriptionInNoTest",
	"NameMatched", "NameMissed", "DescriptionMissed", "TestMatched", "BodySize", "NameLength", "RarestMatch",
	"Cosine", "Bigrams", "SameTitle", "HasSteps",
	"DescriptionInTestWithSteps", "NameInCaseWithSteps", "TestMatchedWithSteps", "CosineWithSteps",
	"OnlyTestNegative", "OnlyCaseNegative", "Opposite", "SameKind", "OtherKind", "LeadInCase", "LeadInTest",
}

func (f Feature) String() string { return featureNames[f] }

// Features holds a pair's value for each feature that depends on no other pair.
type Features [measuredCount]float32

// Weights holds what each feature adds to the log odds.
type Weights [featureCount]float64

// Fitted gives the weights in use.
func Fitted() Weights { return fitted }

// LogOdds weighs the features with the fitted weights.
func (f *Features) LogOdds() float64 { return fitted.logOdds(f) }

func (w *Weights) logOdds(features *Features) (sum float64) {
	for i, value := range features {
		sum += w[i] * float64(value)
	}
	return sum
}
