package registry

import (
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry/words"
	"ctc-mcp/internal/spec"
)

// testParts is a set of the parts of a test.
type testParts uint8

const (
	inName testParts = 1 << iota
	inContext
	inProse
	inCode

	inHeading = inName | inContext
	inBody    = inProse | inCode
)

// weight is what a word that stands in these parts counts for.
func (p testParts) weight() float32 {
	switch {
	case p&inName != 0:
		return 1
	case p&inContext != 0:
		return 0.7
	case p&inProse != 0:
		return 0.4
	default:
		return 0.3
	}
}

// TestIndex is the words of some tests, in the terms of one snapshot. It keeps none of their text and no reference
// to the snapshot, so it may be used with any snapshot of the same specs. It is safe for concurrent use.
type TestIndex struct {
	tests []indexedTest
	words []testWord
	// terms and cases go by the snapshot's numbers.
	terms []caseWord
	cases []caseFacts
	// phrases has the terms of two words, such as "sign in", that some test stands for.
	phrases map[[2]termNumber]termNumber
	// kinds counts each platform's tests of each kind; anyKind counts them all.
	kinds [platformCount][kindCount]int
}

type indexedTest struct {
	// uses has each word once, and name the name's words in order.
	uses []wordUse
	name []wordNumber
	// quoted are the cases whose ids it spells out.
	quoted         []caseNumber
	file           *indexedFile
	nameTone, tone words.Tone
	kind           testKind
	platforms      platformSet
}

type wordUse struct {
	word wordNumber
	in   testParts
	// own is 1 when no other test of the file has the word, and near 0 when many and all do.
	own float32
}

// caseWord is what the tests tell about one of the snapshot's terms.
type caseWord struct {
	weight float32
	// inTests says that some test has the word or a synonym.
	inTests      bool
	startsPhrase bool
	tone         words.Tone
}

type caseFacts struct {
	kind testKind
	// platforms is empty for a deprecated case.
	platforms platformSet
	// marked are the platforms on which it has a marked test.
	marked platformSet
}

// platformSet has a bit for each of platform.All.
type platformSet uint8

const platformCount = 2

func setOf(platforms ...platform.Platform) (set platformSet) {
	for i, p := range platform.All() {
		if slices.Contains(platforms, p) {
			set |= 1 << i
		}
	}
	return set
}

// Marked lists, for each platform, the ids that its tests' markers have already.
type Marked map[platform.Platform][]string

// IndexTests prepares tests for matching. Those of one file should stand together.
func (s *Snapshot) IndexTests(tests []TestText, marked Marked) (*TestIndex, error) {
	l, err := s.lexicon()
	if err != nil {
		return nil, err
	}
	x := &TestIndex{tests: make([]indexedTest, len(tests))}
	reader := testReader{vocabulary: l.vocabulary()}
	if l.err != nil {
		return nil, l.err
	}
	// Words are numbered by one goroutine, so all else is done beside it.
	var beside errgroup.Group
	kinds := make([]testKind, len(tests))
	beside.Go(func() (err error) {
		for i := range tests {
			kinds[i] = tests[i].kind()
		}
		x.cases, err = s.caseFacts(reader.ids, marked)
		return err
	})
	reader.readFiles(tests, x.tests)
	if err := beside.Wait(); err != nil {
		return nil, err
	}
	for i, kind := range kinds {
		x.tests[i].kind = kind
		for p := range platformCount {
			if x.tests[i].platforms&(1<<p) != 0 {
				x.kinds[p][anyKind]++
				x.kinds[p][kind]++
			}
		}
	}
	x.words = reader.words
	x.weighWords(reader.vocabulary)
	x.findPhrases(l)
	return x, l.err
}

func (s *Snapshot) caseFacts(ids idIndex, marked Marked) ([]caseFacts, error) {
	list, err := s.summaries.Load()
	if err != nil {
		return nil, err
	}
	facts, both := make([]caseFacts, list.Len()), setOf(platform.All()...)
	for i := range facts {
		summary := decodeSummary(list.At(i))
		facts[i] = caseFacts{kind: kindOfCase(summary.TestType), platforms: both}
		if summary.Status == spec.Deprecated {
			facts[i].platforms = 0
		} else if len(summary.Platforms) > 0 {
			facts[i].platforms = setOf(summary.Platforms...)
		}
	}
	for on, markedIDs := range marked {
		set := setOf(on)
		for _, id := range markedIDs {
			if owner, found := ids.find(id); found {
				facts[owner.number()].marked |= set
			}
		}
	}
	return facts, nil
}

// weighWords gives each word its IDF among tests and cases together: a word that is common on either side says little.
func (x *TestIndex) weighWords(v *vocabulary) {
	// priorSize keeps a handful of tests or cases from deciding what is common.
	const priorSize = 20
	weigh := func(role words.Role, tests, cases int) float32 {
		// Each side counts equally, whatever its size. One use on a side is no sign that a word is common there.
		rate := func(uses, among int) float32 { return float32(max(0, uses-1)) / float32(among+priorSize) }
		idf := -log((rate(tests, len(x.tests))+rate(cases, v.Len()))/2 + 1/float32(len(x.tests)+v.Len()+priorSize))
		switch role {
		case words.Stop:
			return 0
		case words.Framing:
			return framingWeight * idf
		default:
			return idf
		}
	}
	x.terms = make([]caseWord, v.list.Len())
	for t := range x.terms {
		if cases := v.count(termNumber(t)); cases > 0 {
			stem := v.list.At(t)
			role, tests := words.RoleOf(stem), 0
			if number, found := v.byStem[stem]; found {
				role, tests = x.words[number].role, int(x.words[number].tests)
			}
			x.terms[t] = caseWord{weight: weigh(role, tests, cases), tone: words.ToneOf(stem)}
		}
	}
	for i := range x.words {
		w := &x.words[i]
		base := &x.words[w.base]
		w.weight = weigh(base.role, int(base.tests), int(base.cases))
		for _, m := range w.forms {
			x.terms[m.term].inTests = true
		}
	}
}

func (x *TestIndex) findPhrases(l *lexicon) {
	x.phrases = map[[2]termNumber]termNumber{}
	for t := range x.terms {
		if first, second, isPhrase := strings.Cut(l.list.At(t), " "); isPhrase && x.terms[t].inTests {
			a, _ := l.find(first)
			if b, found := l.find(second); found {
				x.phrases[[2]termNumber{a, b}], x.terms[a].startsPhrase = termNumber(t), true
			}
		}
	}
}
