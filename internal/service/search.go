package service

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

const (
	longestQuery   = 2000
	mostRewordings = 10
)

// SearchRequest asks for cases by their words. With no words, it lists them by id.
type SearchRequest struct {
	Query      string
	Rewordings []string
	AllWords   bool
	Filter     registry.Filter
	Page       Page
}

// SearchReply is a page of cases, best first.
type SearchReply struct {
	Total   int            `json:"total"`
	Results []spec.Summary `json:"results"`
	Paged
	Corrections map[string]string `json:"corrections,omitempty"`
	// UnmatchedWords are the words of the query that are in no spec.
	UnmatchedWords []string    `json:"unmatchedWords,omitempty"`
	Hint           string      `json:"hint,omitempty"`
	Source         spec.Source `json:"source"`
}

// Search finds cases.
func (s *Service) Search(ctx context.Context, request SearchRequest) (*SearchReply, error) {
	if err := checkQuery(request.Query, request.Rewordings); err != nil {
		return nil, err
	}
	return answerByID(ctx, s, Cached, func(specs *specstore.Copy) (*SearchReply, bool, error) {
		scope, err := specs.Select(request.Filter)
		if err != nil {
			return nil, false, err
		}
		search := registry.Search{Query: request.Query, Rewordings: request.Rewordings, AllWords: request.AllWords, Scope: scope}
		ranking, err := specs.Rank(search, request.Page.end())
		if err != nil {
			return nil, false, err
		}
		reply := &SearchReply{Total: ranking.Total(), Corrections: ranking.Corrections, Source: specs.Source}
		reply.UnmatchedWords = ranking.UnmatchedWords
		if reply.Results, err = ranking.From(request.Page.Offset); err == nil {
			reply.Hint, err = searchHint(specs, search, ranking)
		}
		fit(reply, &reply.Results, request.Page, reply.Total)
		return reply, slices.ContainsFunc(ranking.UnknownKeys, looksLikeCaseID), err
	})
}

func checkQuery(query string, rewordings []string) error {
	if len(rewordings) > mostRewordings {
		return fmt.Errorf("there are %d rewordings, over the limit of %d; give the best two or three", len(rewordings), mostRewordings)
	}
	for _, text := range append([]string{query}, rewordings...) {
		if length := utf8.RuneCountInString(text); length > longestQuery {
			return fmt.Errorf("the query has %d characters, over the limit of 2,000; shorten it to the words that matter", length)
		}
	}
	return nil
}

func looksLikeCaseID(key string) bool { return strings.HasPrefix(spec.IDKey(key), "TC-") }

// searchHint says what to try when a search found nothing, or not what the query named.
func searchHint(specs *specstore.Copy, search registry.Search, ranking registry.Ranking) (string, error) {
	switch {
	case len(ranking.UnknownKeys) > 0:
		return explainUnknownKey(specs, ranking.UnknownKeys[0], ranking.Total())
	case ranking.Total() == 0:
		return explainNothing(specs, search)
	default:
		return "", nil
	}
}

func explainUnknownKey(specs *specstore.Copy, key string, found int) (string, error) {
	hint := fmt.Sprintf("No case has the id or ticket key %q.", clip(key))
	if found > 0 {
		hint += " The results match other parts of the query."
	}
	ids, err := specs.Suggest(key)
	if len(ids) > 0 {
		hint += " The nearest ids are: " + strings.Join(ids, ", ") + "."
	} else if found == 0 {
		hint += " Search by words instead."
	}
	return hint, err
}

func explainNothing(specs *specstore.Copy, search registry.Search) (string, error) {
	if !search.Scope.IsAll() {
		search.Scope = registry.Scope{}
		if unfiltered, err := specs.Rank(search, 0); err != nil || unfiltered.Total() > 0 {
			return fmt.Sprintf("No case matches within these filters; without them, %d would. Drop a filter.", unfiltered.Total()), err
		}
	}
	if search.AllWords {
		search.AllWords = false
		if loose, err := specs.Rank(search, 0); err != nil || loose.Total() > 0 {
			return fmt.Sprintf("No case has every word; %d would match some. Drop a word, or do not ask for all words.", loose.Total()), err
		}
	}
	for _, facet := range []registry.Facet{registry.Priority, registry.TestType, registry.Platform} {
		if _, err := specs.Select(registry.Filter{facet: search.Query}); err == nil && len(registry.SplitValues(search.Query)) > 0 {
			return fmt.Sprintf("No case has that in its text, but it is a %s. Give it as that filter instead.", facet), nil
		}
	}
	if strings.ContainsAny(search.Query, `"“`) {
		return "No case has those words in that order. Try without the quotes.", nil
	}
	return "No case matches. Try other words or rewordings, or look at the catalog for the features' names.", nil
}
