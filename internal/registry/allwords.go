package registry

import "slices"

// narrowToAllWords keeps the cases of scope that hold each word of a query, and that its ids or keys name if it has any.
func (l *lexicon) narrowToAllWords(scope Scope, q query, parsed parsedQuery) Scope {
	if q.hasKey {
		named := l.emptyScope()
		for _, h := range q.named {
			named.add(h.number)
		}
		scope = scope.And(named)
	}
	for _, c := range parsed.concepts {
		containing := l.emptyScope()
		for _, f := range slices.Concat(c.forms, c.idiomForms) {
			for number := range l.casesWith(f.term) {
				containing.add(number)
			}
		}
		scope = scope.And(containing)
	}
	return scope
}

// unmatchedWords gives the words that can find no case, in the order typed.
func (w parsedQuery) unmatchedWords() []string {
	var unmatched []string
	for _, c := range w.concepts {
		if len(c.forms)+len(c.idiomForms) == 0 {
			unmatched = append(unmatched, c.typed)
		}
	}
	return unmatched
}
