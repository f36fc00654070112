package service

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"ctc-mcp/internal/library"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
)

const (
	longestQuery   = 2000
	mostRewordings = 10
)

// SearchRequest asks for cases by their words. With no words, it lists them by id.
type SearchRequest struct {
	Query      string
	Rewordings []string
	Filter     registry.Filter
	Page       Page
}

// SearchReply is a page of cases, best first.
type SearchReply struct {
	Total   int            `json:"total"`
	Results []spec.Summary `json:"results"`
	Paged
	Corrections map[string]string `json:"corrections,omitempty"`
	Hint        string            `json:"hint,omitempty"`
	Source      spec.Source       `json:"source"`
}

// Search finds cases.
func (s *Service) Search(ctx context.Context, request SearchRequest) (*SearchReply, error) {
	if err := checkQuery(request.Query, request.Rewordings); err != nil {
		return nil, err
	}
	return answer(ctx, s, Held, func(held *library.Copy) (*SearchReply, error) {
		scope, err := held.Select(request.Filter)
		if err != nil {
			return nil, err
		}
		search := registry.Search{Query: request.Query, Rewordings: request.Rewordings, Scope: scope}
		ranking, err := held.Rank(search, request.Page.end())
		if err != nil {
			return nil, err
		}
		reply := &SearchReply{Total: ranking.Total(), Corrections: ranking.Corrections, Source: held.Source}
		if reply.Results, err = ranking.From(request.Page.Offset); err == nil && reply.Total == 0 {
			reply.Hint, err = explainNothing(held, search)
		}
		fit(reply, &reply.Results, request.Page, reply.Total)
		return reply, err
	})
}

func checkQuery(query string, rewordings []string) error {
	if len(rewordings) > mostRewordings {
		return fmt.Errorf("There are %d rewordings, over the limit of %d. Give the best two or three.", len(rewordings), mostRewordings)
	}
	for _, text := range append([]string{query}, rewordings...) {
		if length := utf8.RuneCountInString(text); length > longestQuery {
			return fmt.Errorf("The query has %d characters, over the limit of 2,000. Shorten it to the words that matter.", length)
		}
	}
	return nil
}

// explainNothing says what to try when a search found no case.
func explainNothing(held *library.Copy, search registry.Search) (string, error) {
	search.Scope = registry.Scope{}
	unfiltered, err := held.Rank(search, 0)
	switch {
	case err != nil:
		return "", err
	case unfiltered.Total() > 0:
		return fmt.Sprintf("No case matches within these filters; without them, %d would. Drop a filter.", unfiltered.Total()), nil
	case strings.Contains(search.Query, "-") && len(strings.Fields(search.Query)) == 1:
		if ids, err := held.Suggest(search.Query); err != nil || len(ids) > 0 {
			return "No case has that id. The nearest are: " + strings.Join(ids, ", ") + ".", err
		}
	case strings.Contains(search.Query, `"`):
		return "No case has those words in that order. Try without the quotes.", nil
	}
	return "No case matches. Try other words or rewordings, or look at the catalog for the features' names.", nil
}
