package service

import (
	"context"
	"fmt"
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/problem"
)

// The shares of a reply that its unpaged lists may take.
const (
	mostProblems   = 10
	problemsBudget = 2000
	rootsBudget    = 1500
	groupsBudget   = 4000
)

// CheckReply is a verdict cut to the size of a tool's reply.
type CheckReply struct {
	coverage.Report
	Paged
	// CaseCount, GroupCount and ProblemCount are the lengths of the whole lists.
	CaseCount    int    `json:"caseCount"`
	GroupCount   int    `json:"groupCount,omitempty"`
	ProblemCount int    `json:"problemCount"`
	Hint         string `json:"hint,omitempty"`
}

// CheckCoverage is Coverage for an assistant: a page of cases with those needing work first,
// and links only for cases asked for by id.
func (s *Service) CheckCoverage(ctx context.Context, request CoverageRequest, page Page) (*CheckReply, error) {
	verdict, err := s.Coverage(ctx, request)
	if err != nil {
		return nil, err
	}
	whole := verdict.Report
	reply := &CheckReply{Report: *whole, GroupCount: len(whole.Groups), ProblemCount: len(whole.Problems)}
	reply.Cases = slices.Clone(whole.Select(whole.Selection))
	coverage.SortByNeed(reply.Cases)
	reply.CaseCount, reply.Links = len(reply.Cases), nil
	reply.Problems = firstProblems(whole)
	if page.Limit == 0 {
		reply.trimToBudget()
	}
	paginate(reply, &reply.Cases, page)
	if len(request.IDs) > 0 {
		reply.addLinks(whole.Links, page)
	}
	return reply, nil
}

// firstProblems puts errors first, and before them whatever is about the cases asked for.
func firstProblems(whole *coverage.Report) []problem.Problem {
	inScope := map[string]bool{}
	for i := range whole.Cases {
		inScope[whole.Cases[i].ID] = len(whole.Filters) > 0
	}
	urgency := func(p problem.Problem) int {
		switch {
		case inScope[p.ID]:
			return 2
		case p.Severity == problem.Error:
			return 1
		default:
			return 0
		}
	}
	problems := append([]problem.Problem{}, whole.Problems...)
	slices.SortStableFunc(problems, func(a, b problem.Problem) int { return urgency(b) - urgency(a) })
	return within(problems[:min(mostProblems, len(problems))], problemsBudget)
}

func (r *CheckReply) trimToBudget() {
	if sizeOf(r.Roots) > rootsBudget {
		r.Roots = slices.Clone(r.Roots)
		for i := range r.Roots {
			r.Roots[i].Settings.Waivers = nil
		}
		r.Hint = "The roots' waivers are too many to list; status \"waived\" gives their cases. "
	}
	if r.Groups = within(r.Groups, groupsBudget); len(r.Groups) < r.GroupCount {
		r.Hint += fmt.Sprintf("These are the first %d of %d groups. Narrow with a filter, or give any limit to get them all.", len(r.Groups), r.GroupCount)
	}
}

// addLinks gives the links of the page's cases, and shortens the page if they do not fit beside it.
func (r *CheckReply) addLinks(links []coverage.Link, page Page) {
	for {
		onPage := map[string]bool{}
		for i := range r.Cases {
			onPage[r.Cases[i].ID] = true
		}
		r.Links = []coverage.Link{}
		for i := range links {
			if links[i].Judged && onPage[links[i].CaseID] {
				r.Links = append(r.Links, links[i])
			}
		}
		if page.Limit > 0 || len(r.Cases) <= 1 || sizeOf(r) <= replyBudget {
			return
		}
		r.Cases = r.Cases[:len(r.Cases)-1]
		r.NextOffset = page.Offset + len(r.Cases)
	}
}
