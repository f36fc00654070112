package registry

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry/blockfile"
	"ctc-mcp/internal/spec"
)

// Facet is something that cases can be filtered on, named as the tools' argument is.
type Facet string

// The facets.
const (
	Team       Facet = "team"
	FeatureOf  Facet = "feature"
	Priority   Facet = "priority"
	TestType   Facet = "testType"
	Collection Facet = "collectionId"
	Platform   Facet = "platform"
	Tag        Facet = "tag"
)

// Facets lists them all.
func Facets() []Facet { return []Facet{Team, FeatureOf, Priority, TestType, Collection, Platform, Tag} }

func (f Facet) key(value string) string { return string(f) + ":" + near.Fold(value) }

func (f Facet) valuesOf(c *spec.Case) []string {
	switch f {
	case Team:
		return []string{c.Team}
	case FeatureOf:
		return []string{c.Feature}
	case Priority:
		return []string{cmp.Or(string(c.Priority), spec.None)}
	case TestType:
		return []string{cmp.Or(string(c.TestType), spec.None)}
	case Collection:
		return []string{c.CollectionID}
	case Platform:
		platforms := c.Platforms
		if len(platforms) == 0 {
			platforms = platform.All()
		}
		names := make([]string, len(platforms))
		for i, p := range platforms {
			names[i] = string(p)
		}
		return names
	default:
		return c.Tags
	}
}

// Filter holds, for each facet in use, one value or several with commas.
type Filter map[Facet]string

// Admits says whether one case passes the filter. It needs no index, so it serves cases of any copy.
func (f Filter) Admits(c *spec.Case) bool {
	for facet, typed := range f {
		wanted := append(SplitValues(typed), typed)
		if len(wanted) > 1 && !slices.ContainsFunc(facet.valuesOf(c), func(value string) bool {
			return slices.ContainsFunc(wanted, func(w string) bool { return near.Fold(w) == near.Fold(value) })
		}) {
			return false
		}
	}
	return true
}

// KnownToEither fails as first.Select does, but only for a value that second lacks too.
func (f Filter) KnownToEither(first, second *Snapshot) error {
	for _, facet := range Facets() {
		if _, err := first.Select(Filter{facet: f[facet]}); err == nil {
			continue
		}
		for _, value := range SplitValues(f[facet]) {
			_, firstErr := first.Select(Filter{facet: value})
			if _, secondErr := second.Select(Filter{facet: value}); firstErr != nil && secondErr != nil {
				return firstErr
			}
		}
	}
	return nil
}

// SplitValues gives the values of one filter.
func SplitValues(typed string) []string {
	var values []string
	for value := range strings.SplitSeq(typed, ",") {
		if value = strings.TrimSpace(value); value != "" {
			values = append(values, value)
		}
	}
	return values
}

// UnknownValueError is a filter value that no case has.
type UnknownValueError struct {
	Facet   Facet
	Value   string
	Nearest []string
	// Known is how many values the facet has.
	Known int
}

func (e *UnknownValueError) Error() string {
	cause := fmt.Sprintf("no case has the %s %q", e.Facet, e.Value)
	switch {
	case e.Known == 0:
		return fmt.Sprintf("%s; no case has any %s, so leave that filter out", cause, e.Facet)
	case e.Known == len(e.Nearest):
		return fmt.Sprintf("%s; use one of: %s", cause, strings.Join(e.Nearest, ", "))
	default:
		return fmt.Sprintf("%s; use a known one (the nearest of %d are: %s)", cause, e.Known, strings.Join(e.Nearest, ", "))
	}
}

// Select gives the cases that pass filter, or an *UnknownValueError.
func (s *Snapshot) Select(filter Filter) (Scope, error) {
	var scope Scope
	for _, facet := range Facets() {
		if len(SplitValues(filter[facet])) == 0 {
			continue
		}
		passing, err := s.selectFacet(facet, filter[facet])
		if err != nil {
			return Scope{}, err
		}
		scope = scope.And(passing)
	}
	return scope, nil
}

func (s *Snapshot) selectFacet(facet Facet, typed string) (Scope, error) {
	keys, err := s.facetKeys.Cached()
	if err != nil {
		return Scope{}, err
	}
	values := SplitValues(typed)
	// A name may itself hold a comma.
	if _, whole := keys.Find(facet.key(typed)); whole {
		values = []string{typed}
	}
	scope := s.emptyScope()
	var window blockfile.Window
	added := map[int]bool{}
	for _, value := range values {
		place, known := keys.Find(facet.key(value))
		if !known {
			return Scope{}, s.unknownValue(facet, value)
		}
		if added[place] {
			continue
		}
		added[place] = true
		record, err := s.facetValues.Record(&window, place)
		if err != nil {
			return Scope{}, err
		}
		for number := range casesOfValue(record) {
			scope.add(number)
		}
	}
	return scope, nil
}

func casesOfValue[T string | []byte](record T) iter.Seq[caseNumber] {
	return func(yield func(caseNumber) bool) {
		d := decoder[T]{record}
		d.text()
		for number := caseNumber(0); d.more(); {
			if number += d.number(); !yield(number) {
				return
			}
		}
	}
}

func (s *Snapshot) unknownValue(facet Facet, value string) error {
	const named, longestShown = 6, 100
	known, err := s.Values(facet)
	if err != nil {
		return err
	}
	value = english.Clip(value, longestShown)
	return &UnknownValueError{facet, value, near.Nearest(value, known, named), len(known)}
}

// Values lists what cases have for one facet.
func (s *Snapshot) Values(facet Facet) ([]string, error) {
	keys, err := s.facetKeys.Cached()
	if err != nil {
		return nil, err
	}
	var values []string
	window := blockfile.Window{ReadAhead: sequentialRead}
	for place, end := keys.WithPrefix(facet.key("")); place < end; place++ {
		record, err := s.facetValues.Record(&window, place)
		if err != nil {
			return nil, err
		}
		values = append(values, string((&decoder[[]byte]{record}).text()))
	}
	return values, nil
}
