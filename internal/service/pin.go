package service

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ctc-mcp/internal/library"
	"ctc-mcp/internal/marker"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// PinRequest adds or renews the pins of IDs, or with All adds only the missing ones.
type PinRequest struct {
	Paths, Markers, IDs []string
	All, Write          bool
}

// FileEdit is a change to one source file.
type FileEdit struct {
	marker.Edit
	Diff string `json:"diff"`
}

// EditReply is what was changed in source files, or would be.
type EditReply struct {
	// Markers counts those that are added, or whose pin is added or renewed.
	Markers int        `json:"markers"`
	Files   []FileEdit `json:"files"`
	Written bool       `json:"written"`
	// Notes say what was left alone, and why.
	Notes  []string    `json:"notes,omitempty"`
	Source spec.Source `json:"source,omitzero"`
}

func (r *EditReply) carryOut(edits []marker.Edit, write bool) error {
	r.Files = []FileEdit{}
	for _, edit := range edits {
		r.Markers, r.Files = r.Markers+edit.Markers, append(r.Files, FileEdit{edit, edit.Diff()})
	}
	if !write {
		return nil
	}
	r.Written = true
	return marker.Apply(edits)
}

// Pin ties markers to their cases' present revisions.
func (s *Service) Pin(ctx context.Context, request PinRequest) (*EditReply, error) {
	if request.All == (len(request.IDs) > 0) {
		return nil, errors.New("Say which pins to write: either --id ID, which adds or renews that case's, or --all, which only adds missing ones.")
	}
	trees, _, err := scan.Paths(ctx, request.Paths, scan.Options{Markers: request.Markers})
	if err != nil {
		return nil, err
	}
	if err := requireTests(trees, request.Paths); err != nil {
		return nil, err
	}
	var edits []marker.Edit
	reply, err := answer(ctx, s, Checked, func(held *library.Copy) (*EditReply, error) {
		scope, err := scopeOfIDs(held, request.IDs)
		if err != nil {
			return nil, err
		}
		roster, err := held.Roster()
		if err != nil {
			return nil, err
		}
		plan := pinPlan{roster: roster, chosen: roster.In(scope), addMissing: request.All}
		edits, err = plan.edits(trees)
		return &EditReply{Notes: plan.notes(trees), Source: held.Source}, err
	})
	if err != nil {
		return nil, err
	}
	return reply, reply.carryOut(edits, request.Write)
}

type pinPlan struct {
	roster     *registry.Roster
	chosen     []spec.Summary
	addMissing bool
}

func (p pinPlan) edits(trees []*scan.Tree) ([]marker.Edit, error) {
	revisionOf := func(id string) (string, bool) {
		c, _, found := p.roster.Resolve(id)
		return c.Revision, found
	}
	renew := func(id string) bool {
		c, _, found := p.roster.Resolve(id)
		return found && slices.ContainsFunc(p.chosen, func(chosen spec.Summary) bool { return chosen.ID == c.ID })
	}
	var all []marker.Edit
	for _, tree := range trees {
		edits, err := marker.Pin(tree, revisionOf, marker.PinChoice{Renew: renew, AddMissing: p.addMissing})
		if err != nil {
			return nil, err
		}
		all = append(all, edits...)
	}
	return all, nil
}

// notes says why a marker or a case that the user expects to be pinned is not.
func (p pinPlan) notes(trees []*scan.Tree) []string {
	var notes []string
	marked := map[string]bool{}
	for _, tree := range trees {
		for _, link := range tree.Links {
			c, _, found := p.roster.Resolve(link.ID)
			marked[c.ID] = marked[c.ID] || link.State != scan.Detached
			switch place := fmt.Sprintf("%s:%d", link.File, link.Line); {
			case !p.addMissing:
			case !found:
				notes = append(notes, fmt.Sprintf("%s: no case has the id %q, so it gets no pin.", place, link.ID))
			case len(link.Pins) > 0 && !slices.Contains(link.Pins, c.Revision):
				notes = append(notes, fmt.Sprintf("%s: %s may be stale. Update the test, then renew its pin with --id.", place, c.ID))
			}
		}
	}
	for _, c := range p.chosen {
		if !marked[c.ID] {
			notes = append(notes, fmt.Sprintf("No test here has a marker for %s.", c.ID))
		}
	}
	return slices.Compact(notes)
}
