package affected

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/registry"
)

// The weights of the words. BenchmarkCasesInHistory measures them.
const (
	nameWeight   = 16.0
	folderWeight = 3.0
	// outerFolder discounts each folder further from the file: the outer ones name the product and its layers, not a feature.
	outerFolder   = 0.6
	changedWeight = 1.0
	contextWeight = 0.3
	// saturation is the weight at which a word, repeated within a file, has half of its greatest effect.
	saturation = 4.0
	// idfPower flattens BM25's reward for rare words: a word that is rare in specs is often common in code.
	idfPower = 0.3
	// minIDF leaves out a word that nearly every case has, such as the start of their ids.
	minIDF = 0.15
	// siblingWeight is the share that a case gets of the scores of the other cases in its spec file.
	siblingWeight = 0.15
	// furtherCase discounts each guess after the first from one spec file, so that the list spans features.
	furtherCase = 0.5
)

const (
	contextLines = 3
	// candidates is the number of cases from which at most maxGuesses are taken.
	candidates = 200
	maxGuesses = 20
	// minGuessShare is the least share of the best score that a guess needs.
	minGuessShare = 0.25
)

// vocabulary is the words of a change.
type vocabulary struct {
	files []fileTerms
	// stems has the stems of each word met so far, and spellings the shortest word of each stem.
	stems     map[string][]string
	spellings map[string]string
}

func newVocabulary() *vocabulary {
	return &vocabulary{stems: map[string][]string{}, spellings: map[string]string{}}
}

// fileTerms is a vector of length 1, so that a large file does not drown the others.
type fileTerms struct {
	name  string
	terms registry.Terms
}

// guess is a case that shares words with the change.
type guess struct {
	registry.TermHit
	reason Reason
}

// guessCases searches the cases with the words of the files' paths, their changed lines and the lines around those.
func guessCases(files []*File, index *registry.Snapshot, scope registry.Scope) ([]guess, error) {
	v := newVocabulary()
	for _, f := range files {
		v.addFile(f)
	}
	query := v.query()
	idf, err := index.IDF(query)
	if err != nil {
		return nil, err
	}
	for s, rarity := range idf {
		if query[s] *= math.Pow(rarity, idfPower-1); rarity < minIDF {
			delete(query, s)
		}
	}
	hits, err := index.RankTerms(query, scope, candidates)
	if err != nil {
		return nil, err
	}
	// Nobody needs a test for a draft or a deprecated case.
	hits = slices.DeleteFunc(hits, func(hit registry.TermHit) bool { return !hit.Status.Counts() })
	var guesses []guess
	for _, hit := range rerank(hits) {
		guesses = append(guesses, guess{hit, v.reason(hit.Words)})
	}
	return guesses, nil
}

// rerank takes the best hits, favouring spec files with many and then varying the files.
func rerank(hits []registry.TermHit) []registry.TermHit {
	earlier, support := map[string]float64{}, map[string]float64{}
	for _, hit := range hits {
		if earlier[hit.File]++; earlier[hit.File] > 1 {
			support[hit.File] += hit.Score / earlier[hit.File]
		}
	}
	clear(earlier)
	var best []registry.TermHit
	for _, hit := range hits {
		if hit.Score >= minGuessShare*hits[0].Score {
			hit.Score = (hit.Score + siblingWeight*support[hit.File]) * math.Pow(furtherCase, earlier[hit.File])
			earlier[hit.File]++
			best = append(best, hit)
		}
	}
	slices.SortStableFunc(best, func(a, b registry.TermHit) int { return cmp.Compare(b.Score, a.Score) })
	return best[:min(len(best), maxGuesses)]
}

func (v *vocabulary) addFile(f *File) {
	if !f.addsWords() || f.onlyMoved() {
		return
	}
	terms := registry.Terms{}
	v.add(terms, stem(f.Name), nameWeight)
	weight := folderWeight
	for _, folder := range slices.Backward(strings.Split(path.Dir(f.Name), "/")) {
		v.add(terms, folder, weight)
		weight *= outerFolder
	}
	for _, version := range f.versions() {
		lines, next := strings.Split(version.text, "\n"), 0
		for _, changed := range version.changed {
			for next = max(next, changed-contextLines); next <= min(changed+contextLines, len(lines)-1); next++ {
				weight := contextWeight
				if _, isChanged := slices.BinarySearch(version.changed, next); isChanged {
					weight = changedWeight
				}
				if _, isHeader := (sourceLine{code: lines[next]}).header(); !isHeader {
					v.add(terms, lines[next], weight)
				}
			}
		}
	}
	length := 0.0
	// Sorted, so that the sum is the same on every run.
	for _, s := range slices.Sorted(maps.Keys(terms)) {
		terms[s] /= terms[s] + saturation
		length += terms[s] * terms[s]
	}
	for s := range terms {
		terms[s] /= math.Sqrt(length)
	}
	v.files = append(v.files, fileTerms{f.Name, terms})
}

func (v *vocabulary) add(terms registry.Terms, text string, weight float64) {
	for name := range identifiers(text) {
		if isKeyword(name) {
			continue
		}
		for part := range strings.SplitSeq(name, "_") {
			for start := 0; start < len(part); start = wordEnd(part, start) {
				for _, s := range v.stemsOf(part[start:wordEnd(part, start)]) {
					terms[s] += weight
				}
			}
		}
	}
}

func (v *vocabulary) stemsOf(word string) []string {
	stems, known := v.stems[word]
	if known {
		return stems
	}
	terms := registry.Terms{}
	terms.Add(word, 1)
	for s := range terms {
		if len(s) > 1 && strings.ContainsFunc(s, unicode.IsLetter) {
			stems = append(stems, s)
		}
		if old := v.spellings[s]; len(terms) == 1 && (old == "" || len(word) < len(old)) {
			v.spellings[s] = strings.ToLower(word)
		}
	}
	v.stems[word] = stems
	return stems
}

func (v *vocabulary) query() registry.Terms {
	query := registry.Terms{}
	for _, f := range v.files {
		for s, weight := range f.terms {
			query[s] += weight
		}
	}
	return query
}

// reason names the file in which the stems weigh most.
func (v *vocabulary) reason(stems []string) Reason {
	weight := func(f fileTerms) (sum float64) {
		for _, s := range stems {
			sum += f.terms[s]
		}
		return sum
	}
	best := slices.MaxFunc(v.files, func(a, b fileTerms) int { return cmp.Compare(weight(a), weight(b)) })
	return Reason{Words, best.name, "A guess from shared words: " + v.spell(stems) + "."}
}

// spell lists stems as the change's own words.
func (v *vocabulary) spell(stems []string) string {
	words := make([]string, len(stems))
	for i, s := range stems {
		words[i] = cmp.Or(v.spellings[s], s)
	}
	return strings.Join(words, ", ")
}

// isKeyword knows the words of programming languages and of source folders that specs use in another sense.
func isKeyword(name string) bool {
	switch name {
	case "return", "class", "private", "public", "internal", "protected", "static", "final", "override", "let", "var", "val", "fun", "func",
		"function", "def", "end", "new", "else", "case", "switch", "guard", "try", "catch", "throw", "throws", "true", "false", "null", "nil",
		"self", "void", "object", "interface", "extension", "String", "string", "Int", "int", "Bool", "Boolean", "bool",
		"src", "main", "java", "kotlin", "com", "org", "Sources":
		return true
	default:
		return false
	}
}
