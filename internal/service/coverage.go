package service

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"time"

	"ctc-mcp/internal/calendar"
	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/measure"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/specstore"
)

// CoverageRequest says what to read, and which cases to count.
type CoverageRequest struct {
	measure.Request
	// IDs, Query and Filter narrow the cases; the filter's platform also says which platforms are in the run.
	IDs      []string
	Query    string
	AllWords bool
	Filter   registry.Filter
	// Status narrows the list of cases, and never the figures.
	Status, GroupBy string
	// ManualSince is the date before which a manual pass does not count.
	ManualSince string
	Freshness   Freshness
	// Specs adds the whole cases, which the dashboard and the checklist show.
	Specs bool
}

// Verdict is a report, with what is needed to show it and to gate on it.
type Verdict struct {
	Report  *coverage.Report
	Details report.Details
	// Trees are the roots that were scanned, which a merged report's are not.
	Trees []*scan.Tree
	// Trusted says that the source vouched for the specs during this call, or that the user chose to work offline.
	Trusted bool
}

// Coverage gives the one report behind both the command and the tool.
func (s *Service) Coverage(ctx context.Context, request CoverageRequest) (*Verdict, error) {
	options, err := request.parse()
	if err != nil {
		return nil, err
	}
	inputs, err := measure.Gather(ctx, s.scans.Load(), request.Request)
	if err != nil {
		return nil, err
	}
	return answerByID(ctx, s, request.Freshness, func(specs *specstore.Copy) (*Verdict, bool, error) {
		in := options
		if err := s.addSpecs(ctx, &in, specs, request, inputs); err != nil {
			return nil, IsUnknownID(err), err
		}
		verdict := &Verdict{Trees: inputs.Trees, Trusted: specs.Confirmed || s.offline}
		verdict.Details = report.Details{Cases: in.WholeCases, SpecsPath: specsPathInRepository(specs)}
		verdict.Report, verdict.Details.Delta, err = inputs.Compute(in)
		return verdict, false, err
	})
}

// parse checks the arguments that need no specs, so that a mistake shows before any long work.
func (r CoverageRequest) parse() (in coverage.Input, err error) {
	in.Filters, in.Today = r.filters(), time.Now()
	if in.Selection, err = coverage.ParseSelection(registry.SplitValues(clip(r.Status))...); err != nil {
		return in, &ArgumentError{"status", err}
	}
	if in.GroupBy, err = coverage.ParseGroupBy(clip(r.GroupBy)); err != nil {
		return in, &ArgumentError{"groupBy", err}
	}
	if in.Platforms, err = parsePlatforms(r.Filter[registry.Platform]); err != nil {
		return in, err
	}
	if r.ManualSince != "" {
		dates := calendar.Readings(r.ManualSince)
		if len(dates) != 1 {
			return in, &ArgumentError{"manualSince", fmt.Errorf("%q does not name one day; write it as YYYY-MM-DD", clip(r.ManualSince))}
		}
		in.ManualSince = dates[0]
	}
	return in, checkQuery(r.Query, nil)
}

func parsePlatforms(typed string) ([]platform.Platform, error) {
	var platforms []platform.Platform
	for _, name := range registry.SplitValues(typed) {
		p, err := platform.Parse(clip(name))
		if err != nil {
			return nil, &ArgumentError{"platform", err}
		}
		platforms = append(platforms, p)
	}
	return platforms, nil
}

func (r CoverageRequest) filters() map[string]string {
	filters := map[string]string{"ids": strings.Join(r.IDs, ","), "query": r.Query, "status": r.Status}
	if r.AllWords && r.Query != "" {
		filters["allWords"] = "true"
	}
	for facet, value := range r.Filter {
		filters[string(facet)] = value
	}
	maps.DeleteFunc(filters, func(_, value string) bool { return value == "" })
	return filters
}
