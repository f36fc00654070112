package service

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"ctc-mcp/internal/jsonc"
	"ctc-mcp/internal/marker"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/textfile"
	"ctc-mcp/internal/workspace"
)

// LinkRequest marks the tests in a pruned list of suggestions.
type LinkRequest struct {
	// List is suggest's JSON, and ListName what to call it in errors.
	List     []byte
	ListName string
	// Dir is a folder of the root that the tests are in.
	Dir     string
	Markers []string
	Write   bool
}

// Link marks each test with its first candidate: all of them, or none. It writes no pin, since nobody
// has yet said that the test matches the spec as it now stands.
func (s *Service) Link(ctx context.Context, request LinkRequest) (*EditReply, error) {
	list, err := readLinkList(request.ListName, request.List)
	if err != nil {
		return nil, err
	}
	reply := &EditReply{}
	byRoot := map[string][]marker.Request{}
	for _, suggestion := range list {
		if len(suggestion.Candidates) == 0 {
			reply.Notes = append(reply.Notes,
				fmt.Sprintf("%s:%d: %s has no candidate left.", suggestion.File, suggestion.Line, suggestion.Test))
			continue
		}
		byRoot[suggestion.Root] = append(byRoot[suggestion.Root], marker.Request{
			File: suggestion.File, Line: suggestion.Line, Test: suggestion.Test, Within: suggestion.Within, ID: suggestion.Candidates[0].ID,
		})
	}
	if err := s.checkIDs(ctx, byRoot, reply); err != nil {
		return nil, err
	}
	edits, err := planLinks(ctx, request, byRoot, reply)
	if err != nil {
		return nil, err
	}
	return reply, reply.carryOut(edits, fileNames{len(byRoot)}, request.Write)
}

// listedTest is what link needs of a Suggestion. Totals and scores are not read, so pruning cannot spoil them.
type listedTest struct {
	Root       string `json:"root"`
	File       string `json:"file"`
	Line       int    `json:"line"`
	Test       string `json:"test"`
	Within     string `json:"within"`
	Candidates []struct {
		ID string `json:"id"`
	} `json:"candidates"`
}

// readLinkList also takes the bare list that pruning with jq leaves.
func readLinkList(name string, data []byte) ([]listedTest, error) {
	if text, _ := textfile.Decode(data); bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
		data = slices.Concat([]byte(`{"suggestions":`), text, []byte("\n}"))
	}
	var list struct {
		Suggestions []listedTest `json:"suggestions"`
	}
	if _, err := jsonc.Decode(name, data, &list); err != nil {
		return nil, err
	}
	if list.Suggestions == nil {
		return nil, fmt.Errorf("%s has no list of suggestions; make one with `ctc-mcp suggest --json`, "+
			"and delete the entries that are wrong", name)
	}
	for i, test := range list.Suggestions {
		if test.File == "" || test.Test == "" || len(test.Candidates) > 0 && test.Candidates[0].ID == "" {
			return nil, fmt.Errorf("%s: suggestion %d lacks its file, its test or its first candidate's id; "+
				"restore that, or delete the whole entry", name, i+1)
		}
	}
	return list.Suggestions, nil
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
	_, err := answerByID(ctx, s, Cached, func(specs *specstore.Copy) (*EditReply, bool, error) {
		reply.Source = specs.Source
		_, err := scopeOfIDs(specs, ids)
		return reply, IsUnknownID(err), err
	})
	return err
}

func planLinks(ctx context.Context, request LinkRequest, byRoot map[string][]marker.Request, reply *EditReply) ([]marker.Edit, error) {
	roots, _, err := repo.Find([]string{request.Dir})
	if err != nil {
		return nil, err
	}
	scanRoot := func(root repo.Root) (*scan.Tree, error) {
		return workspace.Root(ctx, root, scan.Options{Markers: request.Markers})
	}
	var all []marker.Edit
	var elsewhere []string
	for _, name := range slices.Sorted(maps.Keys(byRoot)) {
		place := slices.IndexFunc(roots, func(root repo.Root) bool { return root.Name == name })
		// A list for one root may be applied to a checkout whose folder has another name.
		if place < 0 && len(byRoot) == 1 && len(roots) > 0 && !standsBeside(roots[0], name) {
			if place = 0; name != "" {
				reply.Notes = append(reply.Notes,
					fmt.Sprintf("The list is for the root %q, and this is %q. It is taken for another checkout of the same.",
						name, roots[0].Name))
			}
		}
		if place < 0 {
			elsewhere = append(elsewhere, name)
			continue
		}
		edits, err := marker.Link(roots[place], scanRoot, byRoot[name])
		if err != nil {
			return nil, err
		}
		all = append(all, edits...)
	}
	if len(elsewhere) > 0 && len(elsewhere) == len(byRoot) {
		return nil, fmt.Errorf("%d of the tests are in the root %q, which is not here; run link there", len(byRoot[elsewhere[0]]), elsewhere[0])
	}
	for _, name := range elsewhere {
		reply.Notes = append(reply.Notes,
			fmt.Sprintf("%d of the tests are in the root %q, which is not here. Run link there for them.", len(byRoot[name]), name))
	}
	return all, nil
}

// standsBeside says whether the folder next to a root is the one of that name, as an iOS checkout is to an Android one.
func standsBeside(root repo.Root, name string) bool {
	if !filepath.IsLocal(name) {
		return false
	}
	info, err := os.Stat(filepath.Join(filepath.Dir(root.Dir), name))
	return err == nil && info.IsDir()
}
