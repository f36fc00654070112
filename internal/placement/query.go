package placement

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"ctc-mcp/internal/registry/words"
)

// How much a word counts, by where it comes from. One in the description counts 1, and one in the feature as well counts for both.
const (
	featureWeight     = 0.6
	counterpartWeight = 0.8
	stepWeight        = 0.25
	// formWeight is for words that a description has for its form: "a", "the", and "user" at its start.
	formWeight = 0.15
	// A synonym counts for this share of the word, or of the phrase, that it stands for.
	wordSynonymShare, phraseSynonymShare = 0.35, 0.9
)

// usualSubject starts most descriptions. It is its own stem.
const usualSubject = "user"

// maxConcepts bounds the work for a case with long steps.
const maxConcepts = 32

// query is a request's words, weighted for its files.
type query struct {
	Request
	counter  *counter
	concepts []concept
	// description holds the terms of the case's description, in order.
	description []term
	// total is the sum of the weights, so that scores mean the same for any query.
	total      float64
	meanLength [fieldCount]float64
}

// concept is a word or a phrase of the case. A file scores for the best of its terms: the word itself, or a synonym.
type concept struct {
	terms     []queryTerm
	inFeature bool
}

type queryTerm struct {
	term term
	// word is as it is written, and empty for one that is not worth showing.
	word string
	// weight includes the term's inverse document frequency, once the query is made.
	weight float64
}

func newQuery(request Request, files []candidate) *query {
	q := &query{Request: request, counter: newCounter()}
	c := request.Case
	q.description = q.counter.terms(c.Description)
	q.addDescription(c.Description)
	q.add(c.Feature, featureWeight, true)
	q.addSynonyms(c.Description, c.Feature)
	q.add(strings.Join(request.Counterparts, " "), counterpartWeight, false)
	q.add(strings.Join(slices.Concat(c.When, c.Then, c.Given), " "), stepWeight, false)
	q.concepts = q.concepts[:min(len(q.concepts), maxConcepts)]
	q.weigh(files)
	return q
}

func newTerm(word string, weight float64) queryTerm {
	return queryTerm{termOf(words.Stem(word)), word, weight}
}

func (q *query) conceptOf(t term) *concept {
	if i := slices.IndexFunc(q.concepts, func(c concept) bool { return c.terms[0].term == t }); i >= 0 {
		return &q.concepts[i]
	}
	return nil
}

// addDescription keeps stop words, as tests' names do.
func (q *query) addDescription(text string) {
	for i, word := range words.Split(text) {
		t := newTerm(word, 1)
		if words.RoleOf(word) == words.Stop || i == 0 && word == usualSubject {
			t.word, t.weight = "", formWeight
		}
		if q.conceptOf(t.term) == nil && len(q.concepts) < maxConcepts {
			q.concepts = append(q.concepts, concept{terms: []queryTerm{t}})
		}
	}
}

func (q *query) add(text string, weight float64, isFeature bool) {
	for _, word := range words.Split(text) {
		t := newTerm(word, weight)
		switch known := q.conceptOf(t.term); {
		case words.RoleOf(word) == words.Stop:
		case known == nil && len(q.concepts) < maxConcepts:
			q.concepts = append(q.concepts, concept{[]queryTerm{t}, isFeature})
		case known != nil && isFeature && !known.inFeature:
			known.terms[0].weight, known.inFeature = known.terms[0].weight+weight, true
		}
	}
}

// addSynonyms lets a spec's "signs in" meet the code's "login".
func (q *query) addSynonyms(description, feature string) {
	description, feature = stemmed(description), stemmed(feature)
	for _, group := range synonymGroups() {
		inDescription, inFeature := group.find(description), group.find(feature)
		found := cmp.Or(inFeature, inDescription)
		if found == "" {
			continue
		}
		others := func(weight float64) []queryTerm {
			return slices.DeleteFunc(group.terms(weight), func(t queryTerm) bool { return q.conceptOf(t.term) != nil })
		}
		if own := q.conceptOf(termOf(strings.TrimSpace(found))); own != nil {
			own.terms = append(own.terms, others(wordSynonymShare*own.terms[0].weight)...)
			continue
		}
		weight := 0.0
		if inDescription != "" {
			weight++
		}
		if inFeature != "" {
			weight += featureWeight
		}
		if terms := others(phraseSynonymShare * weight); len(terms) > 0 {
			q.concepts = append(q.concepts, concept{terms, inFeature != ""})
		}
	}
}

// weigh makes rare terms count for more, and measures the files' fields.
func (q *query) weigh(files []candidate) {
	// A sample of the files estimates these well enough, in a fraction of the time.
	const sampleSize = 700
	var sample []*document
	for i := 0; i < len(files); i += 1 + len(files)/sampleSize {
		sample = append(sample, files[i].document)
	}
	for f := range q.meanLength {
		for _, d := range sample {
			q.meanLength[f] += float64(d.lengths[f]) / float64(len(sample))
		}
		q.meanLength[f] = max(q.meanLength[f], 1)
	}
	for _, c := range q.concepts {
		ofWord, best := 0.0, 0.0
		for i := range c.terms {
			t, holding := &c.terms[i], 0.0
			for _, d := range sample {
				if d.find(t.term) != nil {
					holding++
				}
			}
			// A synonym is taken to be no rarer than the word itself, or it would outweigh it.
			if i == 0 {
				ofWord = holding
			}
			n := max(holding, ofWord)
			if t.weight *= math.Log(1 + (float64(len(sample))-n+0.5)/(n+0.5)); holding > 0 {
				best = max(best, t.weight)
			}
		}
		q.total += best
	}
	q.total = max(q.total, 1)
}
