package registry

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/registry/linkmodel"
)

// testsPerCase is how many tests on each platform a quick search for a case passes on to be compared closely.
const testsPerCase = 30

// effort gives how many cases the quick search for a test passes on, and how many postings it may read, rarest word
// first. Both are bounded whatever the number of cases, and are lower for a large suite, to keep its first call quick.
func (x *TestIndex) effort() (cases, postings int) {
	const fewestCases, mostCases, pairsInAll, postingsPerCase = 8, 40, 24000, 200
	cases = min(max(pairsInAll/max(1, len(x.tests)), fewestCases), mostCases)
	return cases, cases * postingsPerCase * cases / fewestCases
}

// Candidate is a test and a case that a quick search found alike.
type Candidate struct {
	// Test is a place in the indexed tests, and Case one in the cases in order of id.
	Test, Case int
	// Slot numbers the case on the test's platform: tests compete only within a platform.
	Slot     int
	Features linkmodel.Features
}

// Candidates gives the pairs that Match weighs, for fitting the weights.
func (s *Snapshot) Candidates(ctx context.Context, index *TestIndex) ([]Candidate, error) {
	return compareAll(ctx, s, index, index.allTests(), nil, func(c *Candidate) (Candidate, bool) { return *c, true })
}

func (x *TestIndex) allTests() []int {
	all := make([]int, len(x.tests))
	for i := range all {
		all[i] = i
	}
	return all
}

// compareAll compares each of tests with its likeliest cases and those that also lists for it, on all cores.
// It gives what keep makes of the candidates, in the order of tests.
func compareAll[T any](
	ctx context.Context, s *Snapshot, index *TestIndex, tests []int, also map[int][]caseNumber, keep func(*Candidate) (T, bool),
) ([]T, error) {
	const leastPerWorker = 200
	kept := make([][]T, min(runtime.GOMAXPROCS(0), 1+len(tests)/leastPerWorker))
	read := make(caseTexts, s.Len())
	group, ctx := errgroup.WithContext(ctx)
	for worker := range kept {
		group.Go(func() error {
			l, err := s.lexicon()
			if err != nil {
				return err
			}
			extractor := l.featureExtractor(index, read)
			finder := caseFinder{lexicon: l, TestIndex: index, scores: make([]float32, s.Len())}
			var c Candidate
			for _, c.Test = range tests[worker*len(tests)/len(kept) : (worker+1)*len(tests)/len(kept)] {
				if err := cmp.Or(ctx.Err(), l.err); err != nil {
					return err
				}
				test := &index.tests[c.Test]
				extractor.setTest(test)
				cases := slices.Concat(finder.likelyCases(test), test.quoted, also[c.Test])
				slices.Sort(cases)
				for _, number := range slices.Compact(cases) {
					shared := test.platforms & index.cases[number].platforms
					if shared == 0 {
						continue
					}
					onPlatform := bits.TrailingZeros8(uint8(shared))
					c.Case, c.Slot, c.Features = int(number), int(number)*platformCount+onPlatform, extractor.extract(number, onPlatform)
					if value, wanted := keep(&c); wanted {
						kept[worker] = append(kept[worker], value)
					}
				}
			}
			return l.err
		})
	}
	err := group.Wait()
	return slices.Concat(kept...), err
}

// caseFinder searches the cases for a test's words, for one goroutine.
type caseFinder struct {
	*lexicon
	*TestIndex
	// Scratch space. scores goes by case, and is zero between uses.
	scores []float32
	hits   []hit
	query  []weightedTerm
}

// weightedTerm packs a positive weight above a term, so that a plain sort orders by weight. That is several times as quick.
type weightedTerm uint64

func (w weightedTerm) term() termNumber { return termNumber(w) }

func (w weightedTerm) weight() float32 { return math.Float32frombits(uint32(w >> 32)) }

func (f *caseFinder) likelyCases(test *indexedTest) []caseNumber {
	f.query, f.hits = f.query[:0], f.hits[:0]
	for _, use := range test.uses {
		w := &f.words[use.word]
		for _, form := range w.forms {
			if weight := use.in.weight() * form.trust * min(w.weight, f.terms[form.term].weight); weight > 0 {
				f.query = append(f.query, weightedTerm(math.Float32bits(weight))<<32|weightedTerm(form.term))
			}
		}
	}
	slices.Sort(f.query)
	slices.Reverse(f.query)
	wanted, budget := f.effort()
	scores, hits := f.scores, f.hits
	for i, q := range f.query {
		if i > 0 && f.count(q.term()) > budget {
			continue
		}
		budget -= f.count(q.term())
		for number, impact := range f.casesWith(q.term()) {
			if scores[number] == 0 {
				hits = append(hits, hit{number: number})
			}
			scores[number] += q.weight() * float32(impact)
		}
	}
	f.hits = hits[:0]
	for _, h := range hits {
		if f.cases[h.number].platforms&test.platforms != 0 {
			f.hits = append(f.hits, hit{h.number, scores[h.number]})
		}
		scores[h.number] = 0
	}
	cases := make([]caseNumber, 0, wanted)
	for _, h := range best(f.hits, wanted) {
		cases = append(cases, h.number)
	}
	return cases
}

// likelyTests gives the tests that quote a case's id, and for each platform those that have most of its words.
func (x *featureExtractor) likelyTests(number caseNumber) (tests []int) {
	inCase := make([]float32, len(x.terms))
	for _, use := range x.caseText(number).uses {
		inCase[use.term] = x.terms[use.term].weight * use.in.weight()
		inCase[use.phrase] = max(inCase[use.phrase], inCase[use.term])
	}
	gains := make([]float32, len(x.words))
	for i := range x.words {
		for _, m := range x.words[i].forms {
			gains[i] = max(gains[i], m.trust*min(x.words[i].weight, inCase[m.term]))
		}
	}
	// Here a hit's number is a test's.
	var hits [platformCount][]hit
	for i := range x.tests {
		test := &x.tests[i]
		shared := test.platforms & x.cases[number].platforms
		if shared == 0 {
			continue
		}
		if slices.Contains(test.quoted, number) {
			tests = append(tests, i)
		}
		var score float32
		for _, use := range test.uses {
			if gain := gains[use.word]; gain > 0 {
				score += gain * use.in.weight()
			}
		}
		if p := bits.TrailingZeros8(uint8(shared)); score > 0 {
			// A long test has more words by chance.
			hits[p] = append(hits[p], hit{uint32(i), score / float32(math.Sqrt(math.Sqrt(float64(len(test.uses)))))})
		}
	}
	for _, onPlatform := range hits {
		for _, h := range best(onPlatform, testsPerCase) {
			tests = append(tests, int(h.number))
		}
	}
	return tests
}
