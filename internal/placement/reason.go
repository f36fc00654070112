package placement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/english"
)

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
	perCount := q.fieldWeights(file.document)
	var terms []*queryTerm
	scores := map[*queryTerm]float64{}
	for i := range q.concepts {
		if t, score := q.concepts[i].bestIn(file.document, &perCount); t != nil && t.word != "" {
			terms, scores[t] = append(terms, t), score
		}
	}
	slices.SortStableFunc(terms, func(a, b *queryTerm) int { return cmp.Compare(scores[b], scores[a]) })
	where := [fieldCount]string{"name has", "path has", "tests' names have", "code has"}
	var found [fieldCount][]string
	for _, t := range terms[:min(len(terms), mostWords)] {
		if f := slices.IndexFunc(file.find(t.term).counts[:], func(count uint8) bool { return count > 0 }); !slices.Contains(found[f], t.word) {
			found[f] = append(found[f], t.word)
		}
	}
	for f, matched := range found {
		if len(matched) > 0 {
			reasons = append(reasons, "its "+where[f]+" "+strings.Join(matched, ", "))
		}
	}
	return cmp.Or(strings.Join(reasons, "; "), "it shares no word with the case, so a new file may be better")
}
