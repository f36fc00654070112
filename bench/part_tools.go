package main

import (
	"fmt"
	"strings"
	"time"

	"ctc-mcp/bench/sample"
)

const (
	mostCalls = 51
	// toolBudget cuts the calls of a slow tool short, though never below -runs.
	toolBudget = 2 * time.Second
)

// answer is what is checked of any tool's reply.
type answer struct {
	coverageReport
	Total            int
	Changed          bool
	Code             string
	Places           []struct{}
	ChangedFileCount int
	Results          []struct{ ID string }
	TestCase         struct{ Description string }
	Coverage         struct{ Total, Implemented int }
}

// A toolCall is a typical use of one tool.
type toolCall struct {
	tool      string
	arguments object
	right     func(answer) bool
}

func toolCalls(d *dataset, a *app) []toolCall {
	cases, paths := len(d.Cases), []string{a.dir}
	one, implemented := d.Cases[cases/2], idsOf(d.Cases[:min(cases/2, 1000)])
	return []toolCall{
		{"search_test_cases", object{"query": one.Description}, func(r answer) bool { return len(r.Results) > 0 && r.Results[0].ID == one.ID }},
		{"get_test_case", object{"testCaseId": one.ID}, func(r answer) bool { return r.TestCase.Description == one.Description }},
		{"get_implementation_template", object{"testCaseId": one.ID, "platform": "android"},
			func(r answer) bool { return strings.Contains(r.Code, one.ID) }},
		{"find_unimplemented_test_cases", object{"implementedIds": implemented}, func(r answer) bool {
			return r.Coverage.Total == cases && r.Coverage.Implemented == len(implemented)
		}},
		{"check_coverage", object{"paths": paths}, func(r answer) bool { return a.checkSummary(r.coverageReport, cases) == nil }},
		// Each unmarked test is named after a case, but the tool may be unsure of some.
		{"suggest_test_links", object{"paths": paths}, func(r answer) bool { return r.Total > a.Unmarked/4 && r.Total <= a.Unmarked }},
		{"list_spec_changes", object{"since": earlierTag}, func(r answer) bool { return r.Total == 1 }},
		{"get_catalog", object{}, func(r answer) bool { return r.Total == cases }},
		{"refresh_test_cases", object{}, func(r answer) bool { return r.Total == cases && !r.Changed }},
	}
}

func idsOf(cases []sample.Case) []string {
	ids := make([]string, len(cases))
	for i, c := range cases {
		ids[i] = c.ID
	}
	return ids
}

func measureTools(b *bench) (*table, error) {
	t := newTable("Each tool's round trip, warm cache", "Cases", "Tool", "First call", "Median of the rest", "Target")
	t.note = fmt.Sprintf("`check_coverage` and `suggest_test_links` read a whole app, made for that many cases or for %s, whichever is less. "+
		"The first `list_spec_changes` fetches and indexes the earlier commit.", count(b.appCases))
	return t, b.eachDataset(func(d *dataset) error {
		a, err := b.app(min(len(d.Cases), b.appCases), 1)
		if err != nil {
			return err
		}
		return b.serve(d.fromGitLab(), func(s *session) error {
			for _, call := range toolCalls(d, a) {
				took, err := call.repeat(s, b.runs)
				if err != nil {
					return err
				}
				median := took[1:].median()
				t.add(count(len(d.Cases)), "`"+call.tool+"`", duration(took[0]), duration(median), atMost(median, cachedCall, duration))
			}
			return nil
		})
	})
}

// repeat makes a first call, and then at least so many more.
func (c toolCall) repeat(s *session, least int) (timings, error) {
	var all timings
	for began := time.Now(); len(all) <= least || len(all) <= mostCalls && time.Since(began) < toolBudget; {
		took, err := c.once(s)
		if err != nil {
			return nil, err
		}
		all = append(all, took)
	}
	return all, nil
}

func (c toolCall) once(s *session) (time.Duration, error) {
	var got answer
	took, err := s.call(c.tool, c.arguments, &got)
	if err == nil && !c.right(got) {
		err = fmt.Errorf("wrong answer from %s: %+v", c.tool, got)
	}
	return took, err
}
