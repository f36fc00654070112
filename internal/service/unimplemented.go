package service

import (
	"cmp"
	"context"
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/library"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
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

func (t Tally) with(implemented bool) Tally {
	if t.Total++; implemented {
		t.Implemented++
	}
	t.Unimplemented, t.Percent = t.Total-t.Implemented, coverage.Percent(t.Implemented, t.Total)
	return t
}

// UnknownID is an id that no case has.
type UnknownID struct {
	ID          string   `json:"id"`
	Suggestions []string `json:"suggestions"`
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
	return answerByID(ctx, s, request.Freshness, func(held *library.Copy) (*UnimplementedReply, bool, error) {
		scope, err := held.Select(request.Filter)
		if err != nil {
			return nil, false, err
		}
		roster, err := held.Roster()
		if err != nil {
			return nil, false, err
		}
		reply := &UnimplementedReply{ByPriority: map[spec.Priority]Tally{}, UnknownIDs: []UnknownID{}, Source: held.Source}
		implemented := reply.resolve(roster, request.ImplementedIDs)
		for _, c := range roster.In(scope) {
			if c.Status.Counts() {
				reply.count(c, implemented[c.ID])
			}
		}
		slices.SortStableFunc(reply.Cases, func(a, b spec.Summary) int { return spec.ComparePriorities(a.Priority, b.Priority) })
		if len(implemented)+reply.UnknownCount == 0 {
			reply.Hint = "No ids were given, so every case is listed. With the code at hand, check_coverage finds the real tests itself."
		}
		paginate(reply, &reply.Cases, request.Page)
		return reply, reply.UnknownCount > 0, nil
	})
}

// resolve gives the set of cases that ids name, and notes the ids that name none.
func (r *UnimplementedReply) resolve(roster *registry.Roster, ids []string) map[string]bool {
	implemented, unknown := map[string]bool{}, map[string]bool{"": true}
	for _, id := range ids {
		if c, _, found := roster.Resolve(id); found {
			implemented[c.ID] = true
		} else if key := spec.IDKey(id); !unknown[key] {
			unknown[key] = true
			if r.UnknownCount++; r.UnknownCount <= mostUnknownIDs {
				r.UnknownIDs = append(r.UnknownIDs, UnknownID{clip(id), roster.Suggest(id)})
			}
		}
	}
	return implemented
}

func (r *UnimplementedReply) count(c spec.Summary, implemented bool) {
	priority := cmp.Or(c.Priority, registry.None)
	r.Coverage, r.ByPriority[priority] = r.Coverage.with(implemented), r.ByPriority[priority].with(implemented)
	if !implemented {
		r.Cases = append(r.Cases, c)
	}
}
