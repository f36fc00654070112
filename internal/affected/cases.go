package affected

import (
	"cmp"
	"slices"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
)

// Kind is what a reason rests on.
type Kind string

// The kinds of reason. All but Words are certain.
const (
	TestChanged Kind = "test-changed"
	TestUses    Kind = "test-uses"
	Ticket      Kind = "ticket"
	Words       Kind = "words"
)

// maxReasons keeps a case short. It has at most one reason of each kind for each file.
const maxReasons = 3

// Reason says why a case is listed.
type Reason struct {
	Kind Kind `json:"kind"`
	// File is the changed file. A ticket has none.
	File   string `json:"file,omitempty"`
	Detail string `json:"detail"`
}

// Case is a case that a change touches.
type Case struct {
	spec.Summary
	Reasons []Reason
}

// Specs is one copy of the cases.
type Specs struct {
	Index     *registry.Snapshot
	Summaries *registry.Summaries
	// Digest is the same for copies with the same content.
	Digest string
	// Scope is the cases that may be listed.
	Scope registry.Scope
}

// Cases lists the cases that the changes touch, the likeliest first.
func (f *Finder) Cases(changes []*Change, tests *Tests, specs Specs) ([]Case, error) {
	named, err := f.namedCases(changes, specs)
	if err != nil {
		return nil, err
	}
	links := slices.Concat(tests.links, named)
	slices.SortStableFunc(links, func(a, b touchedLink) int { return cmp.Compare(a.rank(), b.rank()) })
	inScope, list := specs.Summaries.In(specs.Scope), caseList{places: map[string]int{}}
	allowed := map[string]bool{}
	if !specs.Scope.IsAll() {
		for i := range inScope {
			allowed[inScope[i].ID] = true
		}
	}
	for _, link := range links {
		if c, _, found := specs.Summaries.Resolve(link.id); found && (specs.Scope.IsAll() || allowed[c.ID]) {
			list.add(c, link.reason)
		}
	}
	guesses, err := guessCases(Files(changes), specs.Index, specs.Scope)
	for _, g := range guesses {
		if len(tests.platforms) == 0 || slices.ContainsFunc(tests.platforms, g.AppliesTo) {
			list.add(g.Summary, g.reason)
		}
	}
	return list.cases, err
}

// Files gives the files of all changes, each once.
func Files(changes []*Change) []*File {
	var files []*File
	seen := map[string]bool{}
	for _, change := range changes {
		for _, f := range change.Files {
			if abs := f.abs(); !seen[abs] {
				files, seen[abs] = append(files, f), true
			}
		}
	}
	return files
}

// rank puts the reasons about a test itself before those about the code around it, and guesses last.
func (l touchedLink) rank() int {
	order := []Kind{TestChanged, TestUses, Ticket, Words}
	if l.direct && l.reason.Kind != Words {
		return slices.Index(order, l.reason.Kind)
	}
	return len(order) + slices.Index(order, l.reason.Kind)
}

type caseList struct {
	cases  []Case
	places map[string]int
}

// add keeps a guess only as a case's one reason.
func (l *caseList) add(summary spec.Summary, reason Reason) {
	if _, listed := l.places[summary.ID]; !listed {
		l.places[summary.ID], l.cases = len(l.cases), append(l.cases, Case{Summary: summary})
	}
	c := &l.cases[l.places[summary.ID]]
	repeated := slices.ContainsFunc(c.Reasons, func(r Reason) bool { return r.Kind == reason.Kind && r.File == reason.File })
	if !repeated && (reason.Kind != Words || len(c.Reasons) == 0) && len(c.Reasons) < maxReasons {
		c.Reasons = append(c.Reasons, reason)
	}
}
