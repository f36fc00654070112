package placement

import (
	"cmp"
	"slices"

	"ctc-mcp/internal/scan"
)

// These were tuned with BenchmarkPlaces, on three of the apps in docs/skeletons.md.
var (
	// fieldWeight and lengthNorm are BM25F's weights and b.
	fieldWeight = [fieldCount]float64{nameField: 6, folderField: 0.5, titleField: 0.3, bodyField: 0.1}
	lengthNorm  = [fieldCount]float64{nameField: 0.25, titleField: 0.9, bodyField: 0.9}
)

const (
	// saturation is BM25F's k1.
	saturation = 1.2
	// A file also scores for its test that is most like the case: for the words of its name, and for pairs of them in order.
	sharedWordsWeight = 0.1
	wordPairsWeight   = 0.35
)

// The most that tests of related cases add to a score, in which all the case's words are worth 1. No app measured has markers,
// so these are judgement.
const (
	collectionBonus = 0.4
	featureBonus    = 0.15
)

// shortlist is how many files have their tests compared with the case, one by one.
const shortlist = 20

// rank gives the best of the files that are suitable at all, best first.
func (q *query) rank(files []candidate, suitable func(scan.Traits) float64) []candidate {
	byScore := func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(len(b.tests), len(a.tests)))
	}
	best := make([]candidate, 0, shortlist+1)
	for _, file := range files {
		factor := suitable(file.traits)
		if factor == 0 {
			continue
		}
		file.score = factor * (q.wordScore(file.document) + q.Related[file.File].bonus())
		if len(best) < shortlist || byScore(file, best[shortlist-1]) < 0 {
			i, _ := slices.BinarySearchFunc(best, file, func(held, file candidate) int { return cmp.Or(byScore(held, file), -1) })
			best = slices.Insert(best, i, file)[:min(len(best)+1, shortlist)]
		}
	}
	for i := range best {
		best[i].score += suitable(best[i].traits) * q.sortTests(&best[i])
	}
	slices.SortStableFunc(best, byScore)
	return best
}

func (r Related) bonus() float64 {
	share := func(n int) float64 { return float64(n) / float64(n+1) }
	return collectionBonus*share(r.Collection) + featureBonus*share(r.Collection+r.Feature)
}

// wordScore is BM25F, scaled to run from 0 to 1.
func (q *query) wordScore(d *document) float64 {
	perCount, score := q.fieldWeights(d), 0.0
	for i := range q.concepts {
		_, best := q.concepts[i].bestIn(d, &perCount)
		score += best
	}
	return score / q.total
}

// fieldWeights gives what one occurrence counts for in each field of a document.
func (q *query) fieldWeights(d *document) (perCount [fieldCount]float64) {
	for f, b := range lengthNorm {
		perCount[f] = fieldWeight[f] / (1 - b + b*float64(d.lengths[f])/q.meanLength[f])
	}
	return perCount
}

// bestIn gives the term that scores most in a document, or nil.
func (c *concept) bestIn(d *document, perCount *[fieldCount]float64) (best *queryTerm, score float64) {
	for i := range c.terms {
		p := d.find(c.terms[i].term)
		if p == nil {
			continue
		}
		frequency := 0.0
		for f, count := range p.counts {
			frequency += perCount[f] * float64(count)
		}
		if c.inFeature && p.counts[folderField] > 0 {
			// Modules are named after features, as files are after their subject.
			frequency += fieldWeight[nameField]
		}
		if s := c.terms[i].weight * frequency / (frequency + saturation); s > score {
			best, score = &c.terms[i], s
		}
	}
	return best, score
}

// sortTests puts the file's test that is most like the case first, and gives its similarity. Of equals, the last in the file is first.
func (q *query) sortTests(file *candidate) float64 {
	similarity := make(map[*scan.Test]float64, len(file.tests))
	for _, test := range file.tests {
		similarity[test] = q.similarity(q.counter.terms(title(test)))
	}
	file.tests = slices.SortedFunc(slices.Values(file.tests), func(a, b *scan.Test) int {
		return cmp.Or(cmp.Compare(similarity[b], similarity[a]), cmp.Compare(b.Offset, a.Offset))
	})
	return similarity[file.tests[0]]
}

func (q *query) similarity(name []term) float64 {
	shared := 0.0
	for _, c := range q.concepts {
		if i := slices.IndexFunc(c.terms, func(t queryTerm) bool { return slices.Contains(name, t.term) }); i >= 0 {
			shared += c.terms[i].weight
		}
	}
	// The first word makes a pair with the start of the name, unless it is the one that most descriptions start with.
	pairs, user := 0, termOf(usualSubject)
	for i, t := range q.description {
		for j := range name {
			if name[j] == t && (i == 0 && j == 0 && t != user || i > 0 && j > 0 && name[j-1] == q.description[i-1]) {
				pairs++
				break
			}
		}
	}
	return sharedWordsWeight*shared/q.total + wordPairsWeight*2*float64(pairs)/float64(max(len(name)+len(q.description), 1))
}
