package placement

import (
	"strings"
	"sync"

	"ctc-mcp/internal/registry/words"
)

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

// find gives the first of the group's phrases that a stemmed text holds, or "".
func (g synonymGroup) find(text string) string {
	for _, phrase := range g.stemmed {
		if strings.Contains(text, phrase) {
			return phrase
		}
	}
	return ""
}

// terms are the group's single words.
func (g synonymGroup) terms(weight float64) []queryTerm {
	var terms []queryTerm
	for _, phrase := range g.phrases {
		if !strings.ContainsAny(phrase, " -") {
			terms = append(terms, newTerm(phrase, weight))
		}
	}
	return terms
}
