package placement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/scan"
)

// weights were tuned on three of the apps in docs/skeletons.md, with BenchmarkPlaces.
var weights = struct {
	// field, lengthNorm and saturation are BM25F's weights, b and k1.
	field, lengthNorm [fieldCount]float64
	saturation        float64
	stopWord          float64
	// similarTest is for the file's test whose name is most like the description, and wordPairs for the order of their words.
	similarTest, wordPairs float64
}{
	field: [fieldCount]float64{3, 0.5, 1, 0.2}, lengthNorm: [fieldCount]float64{0.5, 0, 0.5, 0.75},
	saturation: 1.2, stopWord: 0.5, similarTest: 0.3, wordPairs: 0.2,
}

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
	var perCount [fieldCount]float64
	for f := range perCount {
		b := weights.lengthNorm[f]
		perCount[f] = weights.field[f] / (1 - b + b*float64(d.lengths[f])/q.meanLength[f])
	}
	score := 0.0
	for _, t := range q.terms {
		if p := d.find(t.term); p != nil {
			frequency := 0.0
			for f, count := range p.counts {
				frequency += perCount[f] * float64(count)
			}
			score += t.weight * frequency / (frequency + weights.saturation)
		}
	}
	return score / q.total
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
	for _, t := range q.terms {
		if slices.Contains(name, t.term) {
			shared += t.weight
		}
	}
	// The first word makes a pair with the start of the name.
	pairs := 0
	for i, t := range q.description {
		for j := range name {
			if name[j] == t && (i == 0 && j == 0 || i > 0 && j > 0 && name[j-1] == q.description[i-1]) {
				pairs++
				break
			}
		}
	}
	return weights.similarTest*shared/q.total + weights.wordPairs*2*float64(pairs)/float64(max(len(name)+len(q.description), 1))
}

// reason says why a file was chosen.
func (q *query) reason(file candidate) string {
	var reasons []string
	switch related := q.Related[file.File]; {
	case related.Collection > 0:
		reasons = append(reasons, fmt.Sprintf("has %s of this collection", english.Count(related.Collection, "test")))
	case related.Feature > 0:
		reasons = append(reasons, fmt.Sprintf("has %s of this feature", english.Count(related.Feature, "test")))
	}
	const mostWords = 4
	where := [fieldCount]string{"name has", "path has", "tests' names have", "code has"}
	var found [fieldCount][]string
	shown := 0
	for _, t := range slices.SortedStableFunc(slices.Values(q.terms), func(a, b queryTerm) int { return cmp.Compare(b.weight, a.weight) }) {
		if p := file.find(t.term); p != nil && t.word != "" && shown < mostWords {
			f := slices.IndexFunc(p.counts[:], func(count uint8) bool { return count > 0 })
			found[f] = append(found[f], t.word)
			shown++
		}
	}
	for f, matched := range found {
		if len(matched) > 0 {
			reasons = append(reasons, "its "+where[f]+" "+strings.Join(matched, ", "))
		}
	}
	return cmp.Or(strings.Join(reasons, "; "), "it shares no word with the case, so a new file may be better")
}
