package service

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// unknownIDError is an id that had to name a case, and does not.
type unknownIDError struct {
	id          string
	suggestions []string
}

func (e *unknownIDError) Error() string {
	if len(e.suggestions) == 0 {
		return fmt.Sprintf("no case has the id %q; a search finds ids", clip(e.id))
	}
	return fmt.Sprintf("no case has the id %q; use a known one (the nearest are: %s)", clip(e.id), strings.Join(e.suggestions, ", "))
}

// IsUnknownID says whether a call failed because an id that it was given names no case.
func IsUnknownID(err error) bool { return errors.As(err, new(*unknownIDError)) }

func scopeOfIDs(specs *specstore.Copy, ids []string) (registry.Scope, error) {
	scope, unknown, err := specs.ScopeOf(ids)
	if err == nil && len(unknown) > 0 {
		scope, unknown, err = specs.ScopeOf(splitLists(ids, unknown))
	}
	if err != nil || len(unknown) == 0 {
		return scope, err
	}
	suggestions, err := specs.Suggest(unknown[0])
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

// lastKnown gives, for each of ids that an earlier copy had, the case as the newest such copy had it.
func (s *Service) lastKnown(ctx context.Context, ids ...string) (map[string]spec.Case, error) {
	known := map[string]spec.Case{}
	err := s.store.Earlier(ctx, func(earlier *specstore.Copy) (bool, error) {
		for _, id := range ids {
			if _, done := known[id]; done {
				continue
			}
			c, found, err := earlier.Find(id)
			if err != nil {
				return false, err
			}
			if found {
				known[id] = c
			}
		}
		return len(known) < len(ids), nil
	})
	return known, err
}
