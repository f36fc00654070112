package service

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// Miss is the answer for an id that no case has.
type Miss struct {
	RequestedID string   `json:"requestedId"`
	Suggestions []string `json:"suggestions"`
	// Removed says that an earlier copy had the id.
	Removed bool   `json:"removed,omitempty"`
	Hint    string `json:"hint,omitempty"`
}

// Err is the miss in words, for where it cannot be an answer.
func (m *Miss) Err() error {
	if m.Hint == "" {
		return &unknownIDError{m.RequestedID, m.Suggestions}
	}
	return fmt.Errorf("no case has the id %q: %s", m.RequestedID, strings.ToLower(m.Hint[:1])+strings.TrimSuffix(m.Hint[1:], "."))
}

// GetReply holds the case, or a Miss.
type GetReply struct {
	Found    bool       `json:"found"`
	TestCase *spec.Case `json:"testCase,omitempty"`
	*Miss
	Source spec.Source `json:"source"`
}

// Get gives one case. A near miss is never resolved: it is suggested.
func (s *Service) Get(ctx context.Context, id string) (*GetReply, error) {
	return answerByID(ctx, s, Cached, func(specs *specstore.Copy) (*GetReply, bool, error) {
		found, miss, err := s.find(ctx, specs, id)
		return &GetReply{Found: found != nil, TestCase: found, Miss: miss, Source: specs.Source}, miss != nil, err
	})
}

// find gives either the case or why there is none.
func (s *Service) find(ctx context.Context, specs *specstore.Copy, id string) (*spec.Case, *Miss, error) {
	if spec.IDKey(id) == "" {
		return nil, nil, errors.New("the test case id is empty; give one such as TC-AUTH-001-TC01; a search finds ids")
	}
	c, found, err := specs.Find(id)
	if err != nil {
		return nil, nil, err
	}
	if found {
		c.URL = specs.FileURL(c.File, c.Line)
		return &c, nil, nil
	}
	miss, err := s.explainMiss(ctx, specs, id)
	return nil, miss, err
}

func (s *Service) explainMiss(ctx context.Context, specs *specstore.Copy, id string) (*Miss, error) {
	known, err := s.lastKnown(ctx, id)
	if err != nil {
		return nil, err
	}
	last, removed := known[id]
	if !removed {
		last.ID = id
	}
	miss := &Miss{RequestedID: clip(id), Suggestions: []string{}, Removed: removed}
	leftOut, err := specs.LeftOut()
	if err != nil {
		return nil, err
	}
	if cause := hiddenBy(leftOut, &last); cause != nil {
		miss.Removed, miss.Hint = false, "This case cannot be read until its spec file is fixed: "+cause.String()
		return miss, nil
	}
	if miss.Removed {
		miss.Hint = "This case was in " + last.File + ", and has been removed from the specs."
		return miss, nil
	}
	if miss.Suggestions, err = specs.Suggest(id); len(miss.Suggestions) == 0 {
		miss.Hint = "No id is like it. Search by words instead."
	}
	return miss, err
}
