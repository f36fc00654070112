package main

import (
	"fmt"
	"slices"
	"time"

	"ctc-mcp/bench/sample"
)

const (
	topResults, serversEachSide = 10, 3
	// leastFound is in percent. It is under 100 because a typo can make another word, and synonyms can outrank the case.
	leastFound = 85
)

// searches are one engine's answers.
type searches struct {
	timings
	found int
}

func (s *searches) add(took time.Duration, query sample.Query, top []sample.Case) {
	s.timings = append(s.timings, took)
	if slices.ContainsFunc(top, query.AnsweredBy) {
		s.found++
	}
}

func (s *searches) share() string { return fmt.Sprintf("%d%%", 100*s.found/len(s.timings)) }

func (s *searches) check() error {
	if s.found*100 < len(s.timings)*leastFound {
		return fmt.Errorf("wrong answers: only %s of searches had the case among the first %d", s.share(), topResults)
	}
	return nil
}

func (d *dataset) search(s *session, query sample.Query) (top []sample.Case, took time.Duration, err error) {
	var answer struct {
		Results []struct{ ID, Description string }
	}
	if took, err = s.call("search_test_cases", object{"query": query.Text, "limit": topResults}, &answer); err != nil {
		return nil, 0, err
	}
	for _, result := range answer.Results {
		c, known := d.byID[result.ID]
		if !known || c.Description != result.Description {
			return nil, 0, fmt.Errorf("wrong answer: %q found %+v, which is no case", query.Text, result)
		}
		top = append(top, c)
	}
	return top, took, nil
}

func measureSearch(b *bench) (*table, error) {
	t := newTable("Search, and a warm server's memory", "Cases", "Median", "p95", "FTS5 median", "FTS5 p95",
		"Faster by", "Target", "Found", "FTS5 found", "Peak memory", "Target")
	return t, b.eachDataset(func(d *dataset) error {
		// Half of the servers run before FTS5 and half after, so that a change in the machine's load hits both.
		var ours searches
		peakBefore, err := b.searchServers(d, &ours)
		if err != nil {
			return err
		}
		theirs, version, err := searchFTS5(d.Cases, d.queries)
		if err != nil {
			return err
		}
		peakAfter, err := b.searchServers(d, &ours)
		if err != nil {
			return err
		}
		peak := max(peakBefore, peakAfter)
		t.note = fmt.Sprintf("ctc-mcp's figures are round trips. "+
			"FTS5's are the bare query, in memory, in the C library of SQLite %s through Python's sqlite3.", version)
		want, lead, target := targetsAt(len(d.Cases)), ratio(theirs.median(), ours.median()), noTarget
		if want.searchLead > 0 {
			target = markTarget("at least "+times(want.searchLead), lead >= want.searchLead)
		}
		t.add(count(len(d.Cases)), duration(ours.median()), duration(ours.percentile(95)), duration(theirs.median()),
			duration(theirs.percentile(95)),
			times(lead), target, ours.share(), theirs.share(), megabytes(peak), atMost(peak, want.serverMemory, megabytes))
		return ours.check()
	})
}

// searchServers asks each of several new servers each query once, so that no answer can come from an earlier one.
func (b *bench) searchServers(d *dataset, result *searches) (peak int64, err error) {
	for range serversEachSide {
		err = b.serve(d.fromGitLab(), func(s *session) error {
			for _, query := range d.queries {
				top, took, err := d.search(s, query)
				if err != nil {
					return err
				}
				result.add(took, query, top)
			}
			used, err := s.peakMemory()
			peak = max(peak, used)
			return err
		})
		if err != nil {
			return 0, err
		}
	}
	return peak, nil
}
