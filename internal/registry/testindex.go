package registry

import (
	"slices"
	"strings"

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
	nameTone, tone words.Tone
	kind           testKind
	platforms      platformSet
}

type wordUse struct {
	word wordNumber
	in   testParts
	// distinct is fullyDistinct over the number of tests in the file that have the word.
	distinct uint8
}

const fullyDistinct = 255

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

// IndexTests prepares tests for matching. Those of one file must stand together.
func (s *Snapshot) IndexTests(tests []TestText) (*TestIndex, error) {
	l, err := s.lexicon()
	if err != nil {
		return nil, err
	}
	x := &TestIndex{tests: make([]indexedTest, len(tests))}
	if x.cases, err = s.caseFacts(); err != nil {
		return nil, err
	}
	reader := testReader{vocabulary: l.vocabulary()}
	if l.err != nil {
		return nil, l.err
	}
	fileStart := 0
	for i := range tests {
		x.tests[i] = reader.read(&tests[i])
		for p := range platformCount {
			if x.tests[i].platforms&(1<<p) != 0 {
				x.kinds[p][anyKind]++
				x.kinds[p][x.tests[i].kind]++
			}
		}
		if i+1 == len(tests) || tests[i+1].File != tests[i].File {
			reader.markDistinct(x.tests[fileStart : i+1])
			fileStart = i + 1
		}
	}
	x.words = reader.words
	x.weighWords(reader.vocabulary)
	x.findPhrases(l)
	return x, l.err
}

func (s *Snapshot) caseFacts() ([]caseFacts, error) {
	list, err := s.summaries.Load()
	if err != nil {
		return nil, err
	}
	facts, both := make([]caseFacts, list.Len()), setOf(platform.All()...)
	for i := range facts {
		summary := decodeSummary(list.At(i))
		facts[i] = caseFacts{kindOfCase(summary.TestType), both}
		if summary.Status == spec.Deprecated {
			facts[i].platforms = 0
		} else if len(summary.Platforms) > 0 {
			facts[i].platforms = setOf(summary.Platforms...)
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

// testReader turns tests into words.
type testReader struct {
	*vocabulary
	test indexedTest
	// Scratch space. places has, for each base word, 1 more than its place in uses; both it and inFile are zero between uses.
	uses           []wordUse
	places, inFile []int
	line           []wordNumber
}

func (r *testReader) read(text *TestText) indexedTest {
	r.test, r.uses = indexedTest{kind: text.kind(), platforms: setOf(text.Platforms...)}, r.uses[:0]
	for _, name := range [...]string{text.Name, text.DisplayName} {
		r.addText(name, inName)
		r.test.name = append(r.test.name, slices.DeleteFunc(r.line, func(n wordNumber) bool { return r.words[n].role == words.Stop })...)
		for run := range runsOf(strings.ToUpper(strings.TrimPrefix(name, "test"))) {
			r.quote(r.ids.quotedIn(run))
		}
	}
	r.test.nameTone = r.test.tone
	r.addText(text.Context+" "+text.folders(), inContext)
	for part, isProse := range text.bodyParts() {
		if isProse {
			r.addText(part, inProse)
		} else {
			r.addText(part, inCode)
		}
	}
	for _, use := range r.uses {
		base := r.words[use.word].base
		r.places[base] = 0
		r.words[base].tests++
	}
	r.test.uses = slices.Clone(r.uses)
	return r.test
}

func (r *testReader) quote(cases []caseNumber) {
	for _, number := range cases {
		if !slices.Contains(r.test.quoted, number) {
			r.test.quoted = append(r.test.quoted, number)
		}
	}
}

// addText leaves the text's words in r.line.
func (r *testReader) addText(text string, part testParts) {
	r.line = r.line[:0]
	for run := range runsOf(text) {
		split := r.split(run)
		r.line = append(r.line, split.words...)
		if part&inBody != 0 {
			r.quote(split.quoted)
		}
	}
	r.markPhrases(r.line)
	r.places = append(r.places, make([]int, len(r.words)-len(r.places))...)
	for _, number := range r.line {
		w := &r.words[number]
		if part != inContext {
			r.test.tone |= w.tone
		}
		if w.role == words.Stop || (w.isCode && (part&(inContext|inCode) != 0 || r.stems[number] == "test")) {
			continue
		}
		if r.places[w.base] == 0 {
			r.uses = append(r.uses, wordUse{word: number})
			r.places[w.base] = len(r.uses)
		}
		r.uses[r.places[w.base]-1].in |= part
	}
}

// markDistinct notes how well each word tells a test from the others of its file.
func (r *testReader) markDistinct(file []indexedTest) {
	r.inFile = append(r.inFile, make([]int, len(r.words)-len(r.inFile))...)
	each := func(visit func(use *wordUse, tests *int)) {
		for _, test := range file {
			for i := range test.uses {
				visit(&test.uses[i], &r.inFile[r.words[test.uses[i].word].base])
			}
		}
	}
	each(func(_ *wordUse, tests *int) { *tests++ })
	each(func(use *wordUse, tests *int) { use.distinct = uint8(fullyDistinct / *tests) })
	each(func(_ *wordUse, tests *int) { *tests = 0 })
}
