package testmatch

import (
	"fmt"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// SavedFailures finds the failures, in files given for a platform, that may belong to the test of a link in a saved report.
// Without that report's source, nothing can be tied to it for certain.
type SavedFailures map[savedKey]*results.Run

type savedKey struct {
	platform    platform.Platform
	class, name string
}

// NewSavedFailures indexes the failures by their simple class and their name, with and without each suffix.
func NewSavedFailures(runs []results.Run) SavedFailures {
	failures := SavedFailures{}
	for i := range runs {
		run := &runs[i]
		if run.Outcome != results.Failed || run.Retry == results.RetryRecorded {
			continue
		}
		for _, p := range run.File.Platforms {
			for name := range withoutSuffixes(run.Name) {
				failures[savedKey{p, simpleClass(run.Class), foldTest(name)}] = run
			}
		}
	}
	return failures
}

func simpleClass(class string) string { return fold(class[strings.LastIndexAny(class, ".$/")+1:]) }

// Problem gives the error for a link that a failure may belong to.
func (f SavedFailures) Problem(link *scan.Link) (problem.Problem, bool) {
	run := f[savedKey{link.Platform, simpleClass(link.Class), foldTest(link.Test)}]
	if run == nil || link.File == "" {
		return problem.Problem{}, false
	}
	return problem.Problem{
		Kind: KindUnmatchedResult, Severity: problem.Error, Root: link.Root, File: link.File, Line: link.Line, ID: link.ID,
		Message: fmt.Sprintf("The failed result %q in %s may belong to %q, whose source was not scanned in this run. "+
			"Give that file to the run that scans it.", run.FullName(), run.File.Name, link.Test),
	}, true
}
