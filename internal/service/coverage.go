package service

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/report"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// CoverageRequest says what to evaluate.
type CoverageRequest struct {
	// Paths are source folders, Results are result files, folders or globs, and Merge are earlier JSON reports.
	Paths, Results, Merge []string
	Markers               []string
	// WholeWorkspace says that nobody chose the paths, so some may well hold no tests.
	WholeWorkspace bool
	// IDs, Query and Filter narrow the cases; the filter's platform also says which platforms are in the run.
	IDs    []string
	Query  string
	Filter registry.Filter
	// Status narrows the list of cases, and never the figures.
	Status, GroupBy string
	Freshness       Freshness
	// Excerpts adds the tests' source, and Specs the whole cases: the dashboard shows both.
	Excerpts, Specs bool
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

// Coverage gives the one verdict behind both the command and the tool.
func (s *Service) Coverage(ctx context.Context, request CoverageRequest) (*Verdict, error) {
	selection, selectionErr := coverage.ParseSelection(registry.SplitValues(clip(request.Status))...)
	groupBy, groupErr := coverage.ParseGroupBy(clip(request.GroupBy))
	platforms, platformErr := parsePlatforms(request.Filter[registry.Platform])
	if err := errors.Join(selectionErr, groupErr, platformErr, checkQuery(request.Query, nil)); err != nil {
		return nil, err
	}
	trees, problems, err := s.scanPaths(ctx, request.Paths, scan.Options{Markers: request.Markers, Excerpts: request.Excerpts})
	if err != nil {
		return nil, err
	}
	evidence, err := gatherEvidence(ctx, request, trees, problems)
	if err != nil {
		return nil, err
	}
	return answerByID(ctx, s, request.Freshness, func(specs *specstore.Copy) (*Verdict, bool, error) {
		in := coverage.Input{Source: specs.Source, Evidence: evidence, Platforms: platforms, Filters: request.filters(), GroupBy: groupBy, Today: time.Now()}
		if err := s.addSpecs(ctx, &in, specs, request); err != nil {
			return nil, IsUnknownID(err), err
		}
		computed, err := coverage.Compute(in)
		if err != nil {
			return nil, false, err
		}
		computed.Selection = selection
		verdict := &Verdict{Report: computed, Trees: trees, Details: report.Details{SpecsPath: specsPath(specs)}, Trusted: specs.Confirmed || s.offline}
		if request.Specs {
			verdict.Details.Cases, err = wholeCases(specs)
		}
		return verdict, false, err
	})
}

func parsePlatforms(typed string) ([]platform.Platform, error) {
	var platforms []platform.Platform
	for _, name := range registry.SplitValues(typed) {
		p, err := platform.Parse(clip(name))
		if err != nil {
			return nil, err
		}
		platforms = append(platforms, p)
	}
	return platforms, nil
}

func (r CoverageRequest) filters() map[string]string {
	filters := map[string]string{"ids": strings.Join(r.IDs, ","), "query": r.Query, "status": r.Status}
	for facet, value := range r.Filter {
		filters[string(facet)] = value
	}
	maps.DeleteFunc(filters, func(_, value string) bool { return value == "" })
	return filters
}

func gatherEvidence(ctx context.Context, request CoverageRequest, trees []*scan.Tree, problems []problem.Problem) (coverage.Evidence, error) {
	if len(request.Paths) == 0 && len(request.Results) > 0 {
		return coverage.Evidence{}, errors.New("results can only be tied to tests that are scanned now; name the source folder too, or give --results to the run that wrote each report")
	}
	if request.WholeWorkspace && slices.ContainsFunc(trees, hasTests) {
		trees = slices.DeleteFunc(slices.Clone(trees), func(tree *scan.Tree) bool { return !hasTests(tree) })
	}
	runs, resultProblems, err := results.Load(ctx, request.Results)
	if err != nil {
		return coverage.Evidence{}, err
	}
	scanned := coverage.Gather(trees, runs)
	scanned.Problems = append(append(scanned.Problems, problems...), resultProblems...)
	if len(request.Merge) == 0 {
		return scanned, nil
	}
	parts := []coverage.Evidence{scanned}
	for _, path := range request.Merge {
		part, err := readReport(path)
		if err != nil {
			return coverage.Evidence{}, err
		}
		parts = append(parts, part)
	}
	return coverage.Merge(parts...)
}

// addSpecs fills in the specs' side of a verdict.
func (s *Service) addSpecs(ctx context.Context, in *coverage.Input, specs *specstore.Copy, request CoverageRequest) error {
	leftOut, err := specs.LeftOut()
	if err != nil {
		return err
	}
	in.LeftOut, in.Teams = leftOut, registry.SplitValues(request.Filter[registry.Team])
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
	diffs, err := s.staleDiffs(ctx, specs, summaries, in.Evidence.Links)
	in.SpecDiff = diffs.since
	return err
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
	ranking, err := specs.Rank(registry.Search{Query: request.Query, Scope: scope}, NoLimit)
	return ranking.Scope(), err
}
