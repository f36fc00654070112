package report_test

import (
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/coverage/coveragetest"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
)

func TestAComparisonStaysUnder10KB(t *testing.T) {
	long := strings.Repeat("@é", 500)
	changes := make([]delta.Change, 5000)
	for i := range changes {
		changes[i] = delta.Change{
			ID: long, Description: long, Platform: platform.Android, Was: coverage.Written, Now: coverage.Missing,
			Link: &coverage.Link{Link: scan.Link{File: long, Line: 1}},
		}
	}
	r := coveragetest.Compute(t, coveragetest.Input(coveragetest.Cases("A")))
	r.Warning, r.Source.Warning = long, long
	var page strings.Builder
	testenv.OK(t, report.Write(&page, report.FormatMarkdown, r, report.Details{
		Delta: &delta.Delta{Base: long, Lost: changes, Gained: changes, NewlyStale: changes, NewlyFailed: changes, Warning: long},
		Gate:  &report.Gate{Failures: slices.Repeat([]string{long}, 5000)},
	}))
	if page.Len() > 10_000 {
		t.Errorf("the page has %d bytes", page.Len())
	}
	testenv.WantText(t, page.String(), "5000 lost", "The gate failed.", "## Gained (5000)", "more, which the JSON report lists", "In all, 0.0%")
}
