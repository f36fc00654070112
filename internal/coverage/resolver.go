package coverage

import "ctc-mcp/internal/spec"

// mostSuggested bounds how many unknown ids get suggestions. Each costs a search of the catalog,
// and with the wrong specs every marker is unknown.
const mostSuggested = 200

// outOfScope is the index of a case that the filters leave out.
const outOfScope = -1

// target is the case that an id means.
type target struct {
	// summary is nil for an unknown id.
	summary *spec.Summary
	// index is its place in Input.Cases, or outOfScope.
	index   int
	renamed bool
}

// resolver asks the catalog at most once about an id, and not at all about one spelt as a case in scope is.
type resolver struct {
	catalog     Catalog
	cases       []spec.Summary
	indexes     map[string]int
	others      map[string]target
	suggestions map[string][]string
}

func newResolver(cases []spec.Summary, catalog Catalog) *resolver {
	r := &resolver{
		catalog: catalog, cases: cases, indexes: make(map[string]int, len(cases)),
		others: map[string]target{}, suggestions: map[string][]string{},
	}
	for i := range cases {
		r.indexes[cases[i].ID] = i
	}
	return r
}

func (r *resolver) resolve(id string) target {
	if index, ok := r.indexes[id]; ok {
		return target{summary: &r.cases[index], index: index}
	}
	t, asked := r.others[id]
	if !asked {
		t = r.ask(id)
		r.others[id] = t
	}
	return t
}

func (r *resolver) ask(id string) target {
	summary, renamed, found := r.catalog.Resolve(id)
	if !found {
		return target{index: outOfScope}
	}
	index, inScope := r.indexes[summary.ID]
	if !inScope {
		index = outOfScope
	}
	return target{summary: &summary, index: index, renamed: renamed}
}

func (r *resolver) suggest(id string) []string {
	suggestions, asked := r.suggestions[id]
	if !asked && len(r.suggestions) < mostSuggested {
		suggestions = r.catalog.Suggest(id)
		r.suggestions[id] = suggestions
	}
	return suggestions
}

// Reference is what an id, however spelt, means in a report.
type Reference struct {
	// Case is nil if the id is unknown, or the filters leave its case out.
	Case *Case
	// Renamed says that it is a former id. Gone says that no case has it, readable or not.
	Renamed, Gone bool
}

// Resolve looks an id up. The report must come from [Compute].
func (r *Report) Resolve(id string) Reference {
	t := r.ids.resolve(id)
	ref := Reference{Renamed: t.renamed, Gone: t.summary == nil && r.seesEveryCase}
	if t.index != outOfScope {
		ref.Case = &r.Cases[t.index]
	}
	return ref
}
