package service

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"ctc-mcp/internal/jsonc"
	"ctc-mcp/internal/library"
	"ctc-mcp/internal/marker"
	"ctc-mcp/internal/repo"
)

// LinkRequest marks the tests in a pruned list of suggestions.
type LinkRequest struct {
	// List is suggest's JSON, and ListName what to call it in errors.
	List     []byte
	ListName string
	// Dir is a folder of the root that the tests are in.
	Dir   string
	Write bool
}

// Link marks each test with its first candidate: all of them, or none. It writes no pin, since nobody
// has yet said that the test matches the spec as it now stands.
func (s *Service) Link(ctx context.Context, request LinkRequest) (*EditReply, error) {
	var list SuggestReply
	if _, err := jsonc.Decode(request.ListName, request.List, &list); err != nil {
		return nil, err
	}
	if list.Suggestions == nil {
		return nil, fmt.Errorf("%s has no list of suggestions. Make one with `ctc-mcp suggest --json`, and delete the entries that are wrong.", request.ListName)
	}
	reply := &EditReply{}
	byRoot := map[string][]marker.Request{}
	for _, suggestion := range list.Suggestions {
		if len(suggestion.Candidates) == 0 {
			reply.Notes = append(reply.Notes, fmt.Sprintf("%s:%d: %s has no candidate left.", suggestion.File, suggestion.Line, suggestion.Test))
			continue
		}
		byRoot[suggestion.Root] = append(byRoot[suggestion.Root],
			marker.Request{File: suggestion.File, Line: suggestion.Line, Test: suggestion.Test, ID: suggestion.Candidates[0].ID})
	}
	if err := s.checkIDs(ctx, byRoot, reply); err != nil {
		return nil, err
	}
	edits, err := planLinks(request.Dir, byRoot, reply)
	if err != nil {
		return nil, err
	}
	return reply, reply.carryOut(edits, request.Write)
}

// checkIDs catches an id that was mistyped while pruning. The list alone is enough to link, so with no specs set it is skipped.
func (s *Service) checkIDs(ctx context.Context, byRoot map[string][]marker.Request, reply *EditReply) error {
	if s.broken == nil && !s.hasSource {
		return nil
	}
	var ids []string
	for _, name := range slices.Sorted(maps.Keys(byRoot)) {
		for _, request := range byRoot[name] {
			ids = append(ids, request.ID)
		}
	}
	_, err := answerByID(ctx, s, Held, func(held *library.Copy) (*EditReply, bool, error) {
		reply.Source = held.Source
		_, err := scopeOfIDs(held, ids)
		return reply, errors.As(err, new(*unknownIDError)), err
	})
	return err
}

func planLinks(dir string, byRoot map[string][]marker.Request, reply *EditReply) ([]marker.Edit, error) {
	roots, _, err := repo.Find([]string{dir})
	if err != nil {
		return nil, err
	}
	var all []marker.Edit
	var elsewhere []string
	for _, name := range slices.Sorted(maps.Keys(byRoot)) {
		place := slices.IndexFunc(roots, func(root repo.Root) bool { return root.Name == name })
		// A list for one root may be applied to a checkout whose folder has another name.
		if place < 0 && len(byRoot) == 1 && len(roots) > 0 {
			place = 0
		}
		if place < 0 {
			elsewhere = append(elsewhere, fmt.Sprintf("%d of the tests are in the root %q, which is not here. Run link there for them.", len(byRoot[name]), name))
			continue
		}
		edits, err := marker.Link(roots[place], byRoot[name])
		if err != nil {
			return nil, err
		}
		all = append(all, edits...)
	}
	if len(elsewhere) > 0 && len(elsewhere) == len(byRoot) {
		return nil, errors.New(elsewhere[0])
	}
	reply.Notes = append(reply.Notes, elsewhere...)
	return all, nil
}
