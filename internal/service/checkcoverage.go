package service

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/problem"
)

// The shares of a reply that its unpaged lists may take.
const (
	mostProblems   = 10
	problemsBudget = 2000
	rootsBudget    = 1500
	runBudget      = 3500
	// casesReserve is what groups must leave for a few cases and the hint.
	casesReserve = 1200
)

// CheckReply is a report cut to the size of a tool's reply.
type CheckReply struct {
	coverage.Report
	Paged
	// CaseCount, GroupCount, LinkCount and ProblemCount are the lengths of the whole lists.
	CaseCount    int `json:"caseCount"`
	GroupCount   int `json:"groupCount,omitempty"`
	LinkCount    int `json:"linkCount,omitempty"`
	ProblemCount int `json:"problemCount"`
	// Failures is for a reply with no links.
	Failures []Failure `json:"failures,omitempty"`
	*RunPlan
	Hint string `json:"hint,omitempty"`
}

// CheckRequest is what the tool adds to a request for coverage.
type CheckRequest struct {
	CoverageRequest
	Page Page
	// Run asks for the commands that run the chosen cases' tests.
	Run bool
	// OwnRoots are the workspace's folders. Source text is given only from these.
	OwnRoots []string
}

// CheckCoverage is Coverage for an assistant: a page of cases with those needing work first,
// and links only for cases asked for by id.
func (s *Service) CheckCoverage(ctx context.Context, request CheckRequest) (*CheckReply, error) {
	verdict, err := s.Coverage(ctx, request.CoverageRequest)
	if err != nil {
		return nil, err
	}
	whole, page := verdict.Report, request.Page
	reply := pageByNeed(whole, page)
	reply.Links, reply.ManualRuns, reply.Problems = nil, nil, firstProblems(whole)
	// The caller knows what it sent, and a long list of ids would leave no room for the answer.
	for name, value := range reply.Filters {
		reply.Filters[name] = clip(value)
	}
	reply.trimRoots()
	if request.Run {
		reply.addRun(SelectTests(verdict), page)
	}
	if page.Limit == 0 {
		reply.trimGroups(reply.roomForGroups())
	}
	fit(reply, &reply.Cases, page, reply.CaseCount)
	if len(request.IDs) > 0 {
		reply.addLinks(whole.Links, page)
		reply.addSource(verdict.Trees, request.OwnRoots, page)
	} else {
		reply.addFailures(whole.Links, page)
	}
	return reply, nil
}

// addRun gives only whole commands: one with tests left out would look like a run of them all.
func (r *CheckReply) addRun(plan RunPlan, page Page) {
	r.RunPlan = &plan
	if page.Limit > 0 || sizeOf(plan) <= runBudget {
		return
	}
	commands, notSelected := len(plan.Run), len(plan.NotSelected)
	plan.NotSelected = within(plan.NotSelected, runBudget/4)
	for room := runBudget - sizeOf(plan.NotSelected); len(plan.Run) > 0 && sizeOf(plan.Run) > room; {
		plan.Run = plan.Run[:len(plan.Run)-1]
	}
	r.addHint(fmt.Sprintf("Only %d of %d commands and %d of %d notSelected fit. Choose fewer cases, or give any limit to get all.",
		len(plan.Run), commands, len(plan.NotSelected), notSelected))
}

// PageOf gives a report that lists only a page of its cases, those needing work first. Its links stay whole.
func PageOf(whole *coverage.Report, page Page) (coverage.Report, Paged) {
	reply := pageByNeed(whole, page)
	fit(reply, &reply.Cases, page, reply.CaseCount)
	return reply.Report, reply.Paged
}

func pageByNeed(whole *coverage.Report, page Page) *CheckReply {
	cases := whole.ByNeed()
	reply := &CheckReply{Report: *whole, CaseCount: len(cases), GroupCount: len(whole.Groups), ProblemCount: len(whole.Problems)}
	reply.Cases = coverage.Copies(cases[min(page.Offset, len(cases)):min(page.end(), len(cases))])
	return reply
}

// firstProblems puts errors first, and before them whatever is about the cases asked for.
func firstProblems(whole *coverage.Report) []problem.Problem {
	inScope := map[string]bool{}
	for i := 0; i < len(whole.Cases) && len(whole.Filters) > 0; i++ {
		inScope[whole.Cases[i].ID] = true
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

// trimRoots drops the waivers if they are many, whatever the limit: that is on cases.
func (r *CheckReply) trimRoots() {
	if sizeOf(r.Roots) <= rootsBudget {
		return
	}
	r.Roots = slices.Clone(r.Roots)
	for i := range r.Roots {
		r.Roots[i].Settings.Waivers = nil
	}
	r.addHint(`The roots' waivers are too many to list; status "waived" gives their cases.`)
}

func (r *CheckReply) roomForGroups() int {
	rest := *r
	rest.Cases, rest.Groups = nil, nil
	return replyBudget - casesReserve - sizeOf(&rest)
}

// trimGroups gives up detail before it gives up groups, and then keeps those with the most gaps.
func (r *CheckReply) trimGroups(budget int) {
	if len(r.Groups) == 0 || sizeOf(r.Groups) <= budget {
		return
	}
	const hint = " Narrow with a filter, or give any limit to get all."
	r.Groups = slices.Clone(r.Groups)
	for i := range r.Groups {
		r.Groups[i].Summary = r.Groups[i].Summary.WithoutStatuses()
	}
	if sizeOf(r.Groups) <= budget {
		r.addHint("The groups' statuses are left out." + hint)
		return
	}
	for i := range r.Groups {
		r.Groups[i].Summary = coverage.Summary{All: r.Groups[i].Summary.All}
	}
	if sizeOf(r.Groups) <= budget {
		r.addHint("The groups' figures for each platform are left out." + hint)
		return
	}
	gaps := func(g coverage.Group) int { return g.Summary.All.Total - g.Summary.All.Covered }
	slices.SortStableFunc(r.Groups, func(a, b coverage.Group) int { return gaps(b) - gaps(a) })
	r.Groups = within(r.Groups, budget)
	r.addHint(fmt.Sprintf("These are the %d of %d groups with the most gaps.", len(r.Groups), r.GroupCount) + hint)
}

func (r *CheckReply) addHint(sentence string) { r.Hint = strings.TrimSpace(r.Hint + " " + sentence) }
