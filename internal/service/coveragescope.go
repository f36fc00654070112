package service

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/library"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
)

// scopeOf gives the cases that a request's filters, ids and query leave.
func scopeOf(held *library.Copy, request CoverageRequest) (registry.Scope, error) {
	// The platform picks a column of the matrix. Cases that leave it out stay, as n/a.
	filter := maps.Clone(request.Filter)
	delete(filter, registry.Platform)
	scope, err := held.Select(filter)
	if err == nil && len(request.IDs) > 0 {
		var named registry.Scope
		named, err = scopeOfIDs(held, request.IDs)
		scope = scope.And(named)
	}
	if err != nil || strings.TrimSpace(request.Query) == "" {
		return scope, err
	}
	ranking, err := held.Rank(registry.Search{Query: request.Query, Scope: scope}, NoLimit)
	return ranking.Scope(), err
}

// unknownIDError is an id that had to name a case, and does not.
type unknownIDError struct {
	id          string
	suggestions []string
}

func (e *unknownIDError) Error() string {
	if len(e.suggestions) == 0 {
		return fmt.Sprintf("No case has the id %q. A search finds ids.", clip(e.id))
	}
	return fmt.Sprintf("No case has the id %q. Use a known one; the nearest are: %s.", clip(e.id), strings.Join(e.suggestions, ", "))
}

func scopeOfIDs(held *library.Copy, ids []string) (registry.Scope, error) {
	scope, unknown, err := held.ScopeOf(ids)
	if err == nil && len(unknown) > 0 {
		scope, unknown, err = held.ScopeOf(splitLists(ids, unknown))
	}
	if err != nil || len(unknown) == 0 {
		return scope, err
	}
	suggestions, err := held.Suggest(unknown[0])
	if err != nil {
		return scope, err
	}
	return scope, &unknownIDError{unknown[0], suggestions}
}

// splitLists takes each unknown id for a list with commas. A known one may hold a comma of its own.
func splitLists(ids, unknown []string) (split []string) {
	for _, id := range ids {
		if items := registry.SplitValues(id); len(items) > 1 && slices.Contains(unknown, id) {
			split = append(split, items...)
		} else {
			split = append(split, id)
		}
	}
	return split
}

var errMayBeUnreadable = errors.New("It may be in a spec that cannot be read: `ctc-mcp lint` lists those.")

// blameUnreadable adds to the error of an unknown id or value that a spec which was left out may hold it.
func blameUnreadable(err error, leftOut []spec.LeftOut, teams []string) error {
	unknown := errors.As(err, new(*unknownIDError)) || errors.As(err, new(*registry.UnknownValueError))
	if unknown && slices.ContainsFunc(leftOut, func(left spec.LeftOut) bool { return coverage.MayBeOfTeams(left, teams) }) {
		return fmt.Errorf("%w %w", err, errMayBeUnreadable)
	}
	return err
}
