package placement

import (
	"math"
	"slices"
	"strings"
	"sync"

	"ctc-mcp/internal/registry/words"
)

// How much a word counts, by where it comes from. One in the description counts 1.
const (
	featureWeight     = 0.6
	counterpartWeight = 0.8
	stepWeight        = 0.25
	synonymWeight     = 0.3
)

// maxQueryTerms bounds the work for a case with long steps.
const maxQueryTerms = 48

// query is a request's words, weighted for its files.
type query struct {
	Request
	counter *counter
	terms   []queryTerm
	// description holds the terms of the case's description, in order.
	description []term
	// total is the sum of the weights, so that scores mean the same for any query.
	total      float64
	meanLength [fieldCount]float64
}

type queryTerm struct {
	term term
	// word is as the case has it, and empty for one that is not worth showing.
	word string
	// weight includes the term's inverse document frequency.
	weight float64
}

func newQuery(request Request, files []candidate) *query {
	q := &query{Request: request, counter: newCounter()}
	c := request.Case
	q.description = q.counter.terms(c.Description)
	q.add(c.Description, 1)
	q.add(strings.Join(request.Counterparts, " "), counterpartWeight)
	q.add(c.Feature, featureWeight)
	q.add(strings.Join(synonyms(c.Description+" "+c.Feature), " "), synonymWeight)
	q.add(strings.Join(slices.Concat(c.When, c.Then, c.Given), " "), stepWeight)

	// A sample of the files estimates a term's frequency well enough, in a fraction of the time.
	const sampleSize = 1000
	step := 1 + len(files)/sampleSize
	sampled, holding := 0.0, make([]float64, len(q.terms))
	for i := 0; i < len(files); i += step {
		sampled++
		for f, length := range files[i].lengths {
			q.meanLength[f] += float64(length)
		}
		for j, t := range q.terms {
			if files[i].find(t.term) != nil {
				holding[j]++
			}
		}
	}
	for f := range q.meanLength {
		q.meanLength[f] = max(q.meanLength[f]/max(sampled, 1), 1)
	}
	for j, n := range holding {
		q.terms[j].weight *= math.Log(1 + (sampled-n+0.5)/(n+0.5))
		if n > 0 {
			q.total += q.terms[j].weight
		}
	}
	q.total = max(q.total, 1)
	return q
}

// add takes the words of text that the query does not have yet. Only the description's stop words count, as test names keep those.
func (q *query) add(text string, weight float64) {
	for _, word := range words.Split(text) {
		t := queryTerm{termOf(words.Stem(word)), word, weight}
		isStop := words.RoleOf(word) == words.Stop
		if isStop {
			t.word, t.weight = "", weights.stopWord
		}
		known := slices.ContainsFunc(q.terms, func(other queryTerm) bool { return other.term == t.term })
		if !known && (!isStop || weight == 1) && len(q.terms) < maxQueryTerms {
			q.terms = append(q.terms, t)
		}
	}
}

// synonymGroup has words and phrases that mean the same, and each as its stems between spaces.
type synonymGroup struct{ phrases, stemmed []string }

var synonymGroups = sync.OnceValue(func() []synonymGroup {
	var groups []synonymGroup
	for _, phrases := range words.Thesaurus() {
		group := synonymGroup{phrases: phrases}
		for _, phrase := range phrases {
			group.stemmed = append(group.stemmed, stemmed(phrase))
		}
		groups = append(groups, group)
	}
	return groups
})

func stemmed(text string) string { return " " + strings.Join(words.Stems(text), " ") + " " }

// synonyms gives the single words that mean the same as some of text: a spec's "signs in" is the code's "login".
func synonyms(text string) []string {
	var found []string
	text = stemmed(text)
	for _, group := range synonymGroups() {
		if !slices.ContainsFunc(group.stemmed, func(phrase string) bool { return strings.Contains(text, phrase) }) {
			continue
		}
		for _, phrase := range group.phrases {
			if !strings.ContainsAny(phrase, " -") {
				found = append(found, phrase)
			}
		}
	}
	return found
}
