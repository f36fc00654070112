package registry

import (
	"ctc-mcp/internal/spec"
)

// Summaries has every case's summary at hand, for work that touches most of them.
type Summaries struct {
	summaries []spec.Summary
	ids       idIndex
	suggester *suggester
}

// Summaries reads all summaries. It is not kept with the snapshot, so an idle server stays small.
func (s *Snapshot) Summaries() (*Summaries, error) {
	list, err := s.summaries.Load()
	if err != nil {
		return nil, err
	}
	r := &Summaries{summaries: make([]spec.Summary, list.Len())}
	for i := range r.summaries {
		r.summaries[i] = decodeSummary(list.At(i))
	}
	if r.ids, err = s.idIndex(); err != nil {
		return nil, err
	}
	r.suggester, err = s.suggester()
	return r, err
}

// In gives the summaries of a scope, in order of id. The caller must not change them.
func (r *Summaries) In(scope Scope) []spec.Summary {
	if scope.IsAll() {
		return r.summaries
	}
	var in []spec.Summary
	for number := range scope.each(len(r.summaries)) {
		in = append(in, r.summaries[number])
	}
	return in
}

// Resolve finds a case as Snapshot.Find does, and says whether id is a former one.
func (r *Summaries) Resolve(id string) (c spec.Summary, renamed, found bool) {
	owner, found := r.ids.find(id)
	if !found {
		return spec.Summary{}, false, false
	}
	return r.summaries[owner.number()], owner.isFormer(), true
}

// Suggest gives the ids that an unknown one may have meant, best first.
func (r *Summaries) Suggest(id string) []string {
	ids := []string{}
	for _, number := range r.suggester.suggest(id) {
		ids = append(ids, r.summaries[number].ID)
	}
	return ids
}
