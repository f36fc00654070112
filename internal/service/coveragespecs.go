package service

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/measure"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// addSpecs fills in the cases, and the evidence, which is read with their ids.
func (s *Service) addSpecs(
	ctx context.Context, in *coverage.Input, specs *specstore.Copy, request CoverageRequest, from *measure.Inputs,
) error {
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
	in.Cases, in.Catalog, in.WithRevision = summaries.In(scope), summaries, revisionIndex(summaries)
	if in.KnownTeams, err = specs.Values(registry.Team); err != nil {
		return err
	}
	if in.SpecWarnings, err = specs.Warnings(); err != nil {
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
	in.SpecDiff = func(id string, pins []string) (string, string) { return diffs.Diff(id, pins), diffs.WhyNot(id, pins) }
	return err
}

// revisionIndex finds a case by its revision. It is built on first use, which only an unknown id brings about.
func revisionIndex(summaries *registry.Summaries) func(revision string) string {
	ids := sync.OnceValue(func() map[string]string {
		ids := map[string]string{}
		for _, c := range slices.Backward(summaries.In(registry.Scope{})) {
			ids[c.Revision] = c.ID
		}
		return ids
	})
	return func(revision string) string { return ids()[revision] }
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
