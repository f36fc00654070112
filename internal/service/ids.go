package service

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/library"
	"ctc-mcp/internal/registry"
)

// UnknownIDError is an id that had to name a case, and does not.
type UnknownIDError struct {
	id          string
	suggestions []string
}

func (e *UnknownIDError) Error() string {
	if len(e.suggestions) == 0 {
		return fmt.Sprintf("No case has the id %q. A search finds ids.", clip(e.id))
	}
	return fmt.Sprintf("No case has the id %q. Use a known one; the nearest are: %s.", clip(e.id), strings.Join(e.suggestions, ", "))
}

func isUnknownID(err error) bool { return errors.As(err, new(*UnknownIDError)) }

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
	return scope, &UnknownIDError{unknown[0], suggestions}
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
