package service

import (
	"context"
	"slices"
	"strings"

	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/template"
)

// Completions are the first of the values that fit what has been typed.
type Completions struct {
	Values []string
	Total  int
}

// CompleteID completes a case's id. Completion is no call of the user's, so it is not counted.
func (s *Service) CompleteID(ctx context.Context, typed string, limit int) (Completions, error) {
	var found Completions
	err := s.store.With(ctx, Cached, func(specs *specstore.Copy) (err error) {
		found.Values, found.Total, err = specs.CompleteID(typed, limit)
		return err
	})
	return found, err
}

// CompleteValue completes a filter's value: first those that start with typed, else those that hold it.
func (s *Service) CompleteValue(ctx context.Context, facet registry.Facet, typed string, limit int) (Completions, error) {
	var found Completions
	err := s.store.With(ctx, Cached, func(specs *specstore.Copy) error {
		values, err := specs.Values(facet)
		for _, fits := range []func(string, string) bool{strings.HasPrefix, strings.Contains} {
			fitting := slices.DeleteFunc(slices.Clone(values), func(value string) bool { return !fits(near.Fold(value), near.Fold(typed)) })
			if len(fitting) > 0 {
				found = Completions{fitting[:min(len(fitting), limit)], len(fitting)}
				break
			}
		}
		return err
	})
	return found, err
}

// FrameworkNames lists the frameworks that skeletons are written for.
func FrameworkNames() []string { return template.Frameworks(platform.All()...) }
