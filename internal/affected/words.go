package affected

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/registry"
)

// The weights of a file's words, by where they stand.
var (
	fileNameWeight = 4.0
	folderWeight   = 4.0
	changedWeight  = 1.0
	contextWeight  = 0.3
	// saturation is the weight at which a word, repeated within a file, has half of its greatest effect.
	saturation = 4.0
	lengthNorm = 0.5
	across     = 0.7
	// furtherCase discounts each guess after the first from one spec file, so that the list spans features.
	furtherCase   = 0.7
	siblingWeight = 0.0
	depth         = 300.0
)

const (
	contextLines = 3
	maxGuesses   = 20
	// minGuessShare is the least share of the best score that a guess needs.
	minGuessShare = 0.25
)

// fileTerms are the words of one changed file.
type fileTerms struct {
	file  *File
	terms registry.Terms
	// text is where they were found, the weightiest first.
	parts [4]registry.Terms
}

// guess is a case that shares words with the change.
type guess struct {
	registry.TermHit
	reason Reason
}

func termsOf(files []*File) []fileTerms {
	var all []fileTerms
	for _, f := range files {
		if !f.addsWords() {
			continue
		}
		t := fileTerms{file: f, parts: [4]registry.Terms{{}, {}, {}, {}}}
		t.parts[0].Add(stem(f.Name), 1)
		t.parts[1].Add(path.Dir(f.Name), 1)
		for _, v := range f.versions() {
			lines, next := strings.Split(v.text, "\n"), 0
			for _, changed := range v.changed {
				for i := max(next, changed-contextLines); i <= min(changed+contextLines, len(lines)-1); i++ {
					if _, isChanged := slices.BinarySearch(v.changed, i); isChanged {
						t.parts[2].Add(lines[i], 1)
					} else {
						t.parts[3].Add(lines[i], 1)
					}
					next = i + 1
				}
			}
		}
		all = append(all, t)
	}
	return all
}

func guessCases(all []fileTerms, index *registry.Snapshot, scope registry.Scope) ([]guess, error) {
	query := registry.Terms{}
	for i := range all {
		t := registry.Terms{}
		for p, w := range []float64{fileNameWeight, folderWeight, changedWeight, contextWeight} {
			for s, n := range all[i].parts[p] {
				t[s] += n * w
			}
		}
		sum := 0.0
		for _, s := range slices.Sorted(maps.Keys(t)) {
			t[s] /= t[s] + saturation
			sum += t[s] * t[s]
		}
		for s := range t {
			t[s] /= math.Pow(sum, lengthNorm/2)
			query[s] += t[s]
		}
		all[i].terms = t
	}
	for s := range query {
		query[s] = math.Pow(query[s], across)
	}
	hits, err := index.RankTerms(query, scope, int(depth))
	if err != nil {
		return nil, err
	}
	total, seen := map[string]float64{}, map[string]float64{}
	for _, h := range hits {
		if seen[h.File]++; seen[h.File] > 1 {
			total[h.File] += h.Score / seen[h.File]
		}
	}
	clear(seen)
	for i := range hits {
		hits[i].Score = (hits[i].Score + siblingWeight*total[hits[i].File]) * math.Pow(furtherCase, seen[hits[i].File])
		seen[hits[i].File]++
	}
	slices.SortStableFunc(hits, func(a, b registry.TermHit) int { return cmp.Compare(b.Score, a.Score) })
	var guesses []guess
	for _, hit := range hits[:min(len(hits), maxGuesses)] {
		if hit.Score >= minGuessShare*hits[0].Score {
			guesses = append(guesses, guess{hit, wordsReason(hit.Words, all)})
		}
	}
	return guesses, nil
}

// wordsReason names the file that has most of the words.
func wordsReason(stems []string, all []fileTerms) Reason {
	weight := func(t fileTerms) (sum float64) {
		for _, s := range stems {
			sum += t.terms[s]
		}
		return sum
	}
	best := slices.MaxFunc(all, func(a, b fileTerms) int { return cmp.Compare(weight(a), weight(b)) })
	return Reason{Words, best.file.Name, "A guess from the words " + strings.Join(stems, ", ") + "."}
}
