package service

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/calendar"
	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/measure"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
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

// addSpecs fills in the cases, and the evidence, which is read with their ids.
func (s *Service) addSpecs(ctx context.Context, in *coverage.Input, specs *specstore.Copy, request CoverageRequest, from *measure.Inputs) error {
	leftOut, err := specs.LeftOut()
	if err != nil {
		return err
	}
	in.Source, in.LeftOut, in.Teams = specs.Source, leftOut, registry.SplitValues(request.Filter[registry.Team])
	scope, err := scopeOf(specs, request)
	if err != nil {
		return blameUnreadable(err, leftOut, in.Teams)
	}
	summaries, err := specs.Summaries()
	if err != nil {
		return err
	}
	in.Cases, in.Catalog = summaries.In(scope), summaries
	if in.KnownTeams, err = specs.Values(registry.Team); err != nil {
		return err
	}
	if in.HigherPriorities, err = higherPriorities(specs, summaries, request); err != nil {
		return err
	}
	if request.Specs || in.GroupBy.NeedsWholeCases() {
		if in.WholeCases, err = wholeCases(specs); err != nil {
			return err
		}
	}
	if in.Evidence, err = from.Evidence(summaries); err != nil {
		return err
	}
	diffs, err := s.staleDiffs(ctx, specs, summaries, in.Evidence.Links)
	in.SpecDiff = func(id string, pins []string) (string, string) { return diffs.since(id, pins), "" }
	return err
}

// higherPriorities gives the priorities above P1 of the cases that a request for P1 leaves out.
func higherPriorities(specs *specstore.Copy, summaries *registry.Summaries, request CoverageRequest) ([]string, error) {
	asked := registry.SplitValues(request.Filter[registry.Priority])
	isAsked := func(priority spec.Priority) bool {
		return slices.ContainsFunc(asked, func(typed string) bool { return near.Fold(typed) == near.Fold(string(priority)) })
	}
	if !isAsked(spec.P1) {
		return nil, nil
	}
	request.Filter = maps.Clone(request.Filter)
	delete(request.Filter, registry.Priority)
	scope, err := scopeOf(specs, request)
	var higher []string
	for _, c := range summaries.In(scope) {
		above := c.Status.Counts() && spec.ComparePriorities(c.Priority, spec.P1) < 0
		if above && !isAsked(c.Priority) && !slices.Contains(higher, string(c.Priority)) {
			higher = append(higher, string(c.Priority))
		}
	}
	return higher, err
}

// specsPathInRepository is the specs folder from the top of its repository, which is the same in every checkout.
// Outside a repository it is the folder's name.
func specsPathInRepository(specs *specstore.Copy) string {
	if specs.Dir == "" {
		return specs.Path
	}
	return repo.PathInCheckout(specs.Dir)
}

func wholeCases(specs *specstore.Copy) (map[string]*spec.Case, error) {
	cases := make(map[string]*spec.Case, specs.Len())
	err := specs.Each(func(c *spec.Case) error {
		c.URL, cases[c.ID] = specs.FileURL(c.File, c.Line), c
		return nil
	})
	return cases, err
}

// scopeOf gives the cases that a request's filters, ids and query leave.
func scopeOf(specs *specstore.Copy, request CoverageRequest) (registry.Scope, error) {
	// The platform picks a column of the matrix. Cases that leave it out stay, as n/a.
	filter := maps.Clone(request.Filter)
	delete(filter, registry.Platform)
	scope, err := specs.Select(filter)
	if err == nil && len(request.IDs) > 0 {
		var named registry.Scope
		named, err = scopeOfIDs(specs, request.IDs)
		scope = scope.And(named)
	}
	if err != nil || strings.TrimSpace(request.Query) == "" {
		return scope, err
	}
	ranking, err := specs.Rank(registry.Search{Query: request.Query, AllWords: request.AllWords, Scope: scope}, NoLimit)
	return ranking.Scope(), err
}
