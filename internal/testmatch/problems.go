package testmatch

import (
	"fmt"
	"strings"
	"time"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/scan"
)

// The kinds of problem that matching reports.
const (
	// KindUnmatchedResult is a result that may belong to a marked test, but cannot be tied to it. It is an error for a failure.
	KindUnmatchedResult problem.Kind = "unmatched-result"
	// KindOtherFailure is a failure that is tied to no test, and cannot be a marked test's.
	KindOtherFailure problem.Kind = "other-failure"
	// KindOldResults is a root whose newest result is over a day older than its commit.
	KindOldResults problem.Kind = "old-results"
)

// mostOtherFailures bounds how many are named one by one: with the wrong results, every failure is one.
const mostOtherFailures = 50

// Problem gives the entries that may be a link's test's, and were not tied to it.
func (m *Matches) Problem(link *scan.Link) (problem.Problem, bool) {
	a := m.byTest[execution{link.Owner, link.Platform}]
	if a == nil {
		return problem.Problem{}, false
	}
	p := problem.Problem{Kind: KindUnmatchedResult, Severity: problem.Warning, Root: link.Root, File: link.File, Line: link.Line, ID: link.ID}
	if a.example.isFinalFailure() {
		p.Severity = problem.Error
	}
	others := ""
	if a.count > 1 {
		others = fmt.Sprintf(" (and %d more)", a.count-1)
	}
	p.Message = fmt.Sprintf("The %s %.300q in %s%s may belong to %q, but is not counted: %s.%s",
		strings.TrimSpace(string(a.example.Outcome)+" result"), a.example.FullName(), a.example.File.Name, others, link.Test, a.reason,
		itSays(a.example.Message))
	return p, true
}

// Problems gives those that stand at no marker.
func (m *Matches) Problems() []problem.Problem {
	var problems []problem.Problem
	warn := func(kind problem.Kind, root, format string, args ...any) {
		problems = append(problems, problem.Problem{Kind: kind, Severity: problem.Warning, Root: root, Message: fmt.Sprintf(format, args...)})
	}
	for i, run := range m.otherFailures {
		if i == mostOtherFailures {
			warn(KindOtherFailure, "", "No scanned test fits %s. Check that the results are of these sources.",
				english.Count(len(m.otherFailures)-i, "more failure"))
			break
		}
		warn(KindOtherFailure, "", "%.300q failed in %s. It is no scanned test, so it changes no case; look at it in the run's own report.%s",
			run.FullName(), run.File.Name, itSays(run.Message))
	}
	for _, root := range m.index.roots {
		if !root.ranAt.IsZero() && root.Root.CommittedAt.Sub(root.ranAt) > 24*time.Hour {
			warn(KindOldResults, root.Root.Name,
				"The newest results of %s ran on %s, but its commit is from %s. Run the tests on this commit.",
				root.Root.Name, root.ranAt.UTC().Format(time.DateOnly), root.Root.CommittedAt.UTC().Format(time.DateOnly))
		}
	}
	return problems
}

func itSays(message string) string {
	if line, _, _ := strings.Cut(message, "\n"); line != "" {
		return fmt.Sprintf(" It says %.200q.", line)
	}
	return ""
}
