package service

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

const mostUnknownIDs = 20

// UnimplementedRequest takes the caller's word for which cases have a test.
type UnimplementedRequest struct {
	ImplementedIDs []string
	Filter         registry.Filter
	Page           Page
	Freshness      Freshness
}

// Tally counts cases.
type Tally struct {
	Total         int `json:"total"`
	Implemented   int `json:"implemented"`
	Unimplemented int `json:"unimplemented"`
	// Percent is nil when no case counts.
	Percent *float64 `json:"percent,omitempty"`
}

func (t Tally) plus(total, unimplemented int) Tally {
	t.Total, t.Unimplemented = t.Total+total, t.Unimplemented+unimplemented
	t.Implemented = t.Total - t.Unimplemented
	t.Percent = coverage.Percent(t.Implemented, t.Total)
	return t
}

// UnknownID is an id that no case has.
type UnknownID struct {
	ID          string   `json:"id"`
	Suggestions []string `json:"suggestions"`
	// Removed says that an earlier copy had the id.
	Removed bool `json:"removed,omitempty"`
}

// UnimplementedReply has the figures, and a page of the cases with no test, most urgent first.
type UnimplementedReply struct {
	Coverage   Tally                   `json:"coverage"`
	ByPriority map[spec.Priority]Tally `json:"byPriority"`
	Cases      []spec.Summary          `json:"cases"`
	Paged
	UnknownIDs   []UnknownID `json:"unknownIds"`
	UnknownCount int         `json:"unknownCount"`
	Hint         string      `json:"hint,omitempty"`
	Source       spec.Source `json:"source"`
}

// Unimplemented lists the cases that count, and are not among those said to have a test.
func (s *Service) Unimplemented(ctx context.Context, request UnimplementedRequest) (*UnimplementedReply, error) {
	return answerByID(ctx, s, request.Freshness, func(specs *specstore.Copy) (*UnimplementedReply, bool, error) {
		scope, err := specs.Select(request.Filter)
		if err != nil {
			return nil, false, err
		}
		summaries, err := specs.Summaries()
		if err != nil {
			return nil, false, err
		}
		reply := &UnimplementedReply{ByPriority: map[spec.Priority]Tally{}, UnknownIDs: []UnknownID{}, Source: specs.Source}
		implemented := reply.resolve(summaries, request.ImplementedIDs)
		if err := s.noteRemoved(ctx, specs, reply.UnknownIDs); err != nil {
			return nil, false, err
		}
		gaps := reply.count(summaries.In(scope), implemented)
		if len(implemented)+reply.UnknownCount == 0 {
			reply.Hint = "No ids were given, so every case is listed. With the code at hand, check_coverage finds the real tests itself."
		}
		for _, c := range gaps[min(request.Page.Offset, len(gaps)):min(request.Page.end(), len(gaps))] {
			reply.Cases = append(reply.Cases, *c)
		}
		fit(reply, &reply.Cases, request.Page, len(gaps))
		return reply, reply.UnknownCount > 0, nil
	})
}

// noteRemoved takes the suggestions from ids that were right once.
func (s *Service) noteRemoved(ctx context.Context, specs *specstore.Copy, unknown []UnknownID) error {
	if len(unknown) == 0 {
		return nil
	}
	leftOut, err := specs.LeftOut()
	if err != nil {
		return err
	}
	ids := make([]string, len(unknown))
	for i := range unknown {
		ids[i] = unknown[i].ID
	}
	known, err := s.lastKnown(ctx, ids...)
	for i, id := range ids {
		if last, found := known[id]; found {
			unknown[i].Suggestions, unknown[i].Removed = []string{}, hiddenBy(leftOut, &last) == nil
		}
	}
	return err
}

// resolve gives the set of cases that ids name, and notes the ids that name none.
func (r *UnimplementedReply) resolve(summaries *registry.Summaries, ids []string) map[string]bool {
	implemented, unknown := map[string]bool{}, map[string]bool{"": true}
	for _, id := range separate(summaries, ids) {
		if c, _, found := summaries.Resolve(id); found {
			implemented[c.ID] = true
		} else if key := spec.IDKey(id); !unknown[key] {
			unknown[key] = true
			if r.UnknownCount++; r.UnknownCount <= mostUnknownIDs {
				r.UnknownIDs = append(r.UnknownIDs, UnknownID{ID: clip(id), Suggestions: summaries.Suggest(id)})
			}
		}
	}
	return implemented
}

// separate takes apart entries that hold several ids. An id may itself hold a comma or a space, so the summaries decides.
func separate(summaries *registry.Summaries, entries []string) []string {
	isUnknown := func(id string) bool {
		_, _, found := summaries.Resolve(id)
		return !found
	}
	ids := make([]string, 0, len(entries))
	for _, entry := range entries {
		if !strings.ContainsAny(entry, ", \t\n") || !isUnknown(entry) {
			ids = append(ids, entry)
			continue
		}
		for _, value := range registry.SplitValues(entry) {
			if fields := strings.Fields(value); slices.ContainsFunc(fields, isUnknown) {
				ids = append(ids, value)
			} else {
				ids = append(ids, fields...)
			}
		}
	}
	return ids
}

// count fills in the figures, and gives the cases with no test, most urgent first.
func (r *UnimplementedReply) count(cases []spec.Summary, implemented map[string]bool) []*spec.Summary {
	totals, gaps := map[spec.Priority]int{}, map[spec.Priority][]*spec.Summary{}
	for i := range cases {
		if c := &cases[i]; c.Status.Counts() {
			if totals[c.Priority]++; !implemented[c.ID] {
				gaps[c.Priority] = append(gaps[c.Priority], c)
			}
		}
	}
	var ordered []*spec.Summary
	for _, priority := range slices.SortedFunc(maps.Keys(totals), spec.ComparePriorities) {
		key, total, missing := cmp.Or(priority, spec.None), totals[priority], len(gaps[priority])
		r.Coverage, r.ByPriority[key] = r.Coverage.plus(total, missing), r.ByPriority[key].plus(total, missing)
		ordered = append(ordered, gaps[priority]...)
	}
	return ordered
}
