package service

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/marker"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// PinRequest adds or renews the pins of IDs, or with All adds only the missing ones.
type PinRequest struct {
	Paths, Markers, IDs []string
	All, Write          bool
}

// Pin ties markers to their cases' present revisions.
func (s *Service) Pin(ctx context.Context, request PinRequest) (*EditReply, error) {
	if request.All == (len(request.IDs) > 0) {
		return nil, errors.New("say which pins to write: either --id ID, which adds or renews that case's, or --all, " +
			"which only adds missing ones")
	}
	trees, problems, err := s.scanPaths(ctx, request.Paths, scan.Options{Markers: request.Markers})
	if err != nil {
		return nil, err
	}
	if err := requireTests(trees, request.Paths); err != nil {
		return nil, err
	}
	return answer(ctx, s, Checked, func(specs *specstore.Copy) (*EditReply, error) {
		scope, err := scopeOfIDs(specs, request.IDs)
		if err != nil {
			return nil, err
		}
		summaries, err := specs.Summaries()
		if err != nil {
			return nil, err
		}
		plan := pinPlan{summaries: summaries, chosen: summaries.In(scope), addMissing: request.All, names: fileNames{len(trees)}}
		reply := plan.pin(trees, request.Write)
		reply.Notes, reply.Source = slices.Concat(reply.Notes, plan.notes(trees), unreadNote(trees, problems)), specs.Source
		return reply, nil
	})
}

type pinPlan struct {
	summaries  *registry.Summaries
	chosen     []spec.Summary
	addMissing bool
	names      fileNames
}

func (p pinPlan) pin(trees []*scan.Tree, write bool) *EditReply {
	revisionOf := func(id string) (string, bool) {
		c, _, found := p.summaries.Resolve(id)
		return c.Revision, found
	}
	renew := func(id string) bool {
		c, _, found := p.summaries.Resolve(id)
		return found && slices.ContainsFunc(p.chosen, func(chosen spec.Summary) bool { return chosen.ID == c.ID })
	}
	reply := &EditReply{Files: []FileEdit{}, Written: write}
	for _, tree := range trees {
		// The error only repeats the failures.
		pinning, _ := marker.Pin(tree, revisionOf, marker.PinChoice{Renew: renew, AddMissing: p.addMissing, Write: write})
		reply.add(pinning.Edits, p.names)
		for _, failure := range pinning.Failures {
			reply.Failures = append(reply.Failures, p.names.inRoot(tree.Root.Name, failure))
		}
		for _, place := range pinning.Withheld {
			reply.Notes = append(reply.Notes, fmt.Sprintf("%s:%d: this marker gets no pin, since one stands near it, out of place. "+
				"Make that one a comment on the line after the marker, or delete it.", p.names.of(tree.Root.Name, place.File), place.Line))
		}
	}
	return reply
}

// notes says why a marker or a case that the user expects to be pinned is not.
func (p pinPlan) notes(trees []*scan.Tree) []string {
	var notes []string
	marked := map[string]bool{}
	for _, tree := range trees {
		current := p.revisionsByMarker(tree)
		for _, link := range tree.Links {
			isOutdated := func(pin string) bool {
				return !slices.Contains(current[marker.Place{File: link.File, Line: link.Line}], pin)
			}
			c, _, found := p.summaries.Resolve(link.ID)
			marked[c.ID] = marked[c.ID] || link.State != scan.Detached
			switch place := fmt.Sprintf("%s:%d", p.names.of(link.Root, link.File), link.Line); {
			case !p.addMissing:
			case !found:
				notes = append(notes, fmt.Sprintf("%s: no case has the id %q, so it gets no pin.", place, link.ID))
			case !slices.Contains(link.Pins, c.Revision) && slices.ContainsFunc(link.Pins, isOutdated):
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

// revisionsByMarker gives the current revisions of each marker's ids. If its pins are all among those, an id's pin is only missing.
func (p pinPlan) revisionsByMarker(tree *scan.Tree) map[marker.Place][]string {
	current := map[marker.Place][]string{}
	for _, link := range tree.Links {
		c, _, _ := p.summaries.Resolve(link.ID)
		place := marker.Place{File: link.File, Line: link.Line}
		current[place] = append(current[place], c.Revision)
	}
	return current
}

// unreadNote keeps "nothing to change" from passing for "all is pinned" when the scan could not read everything.
func unreadNote(trees []*scan.Tree, problems []problem.Problem) []string {
	for _, tree := range trees {
		problems = slices.Concat(problems, tree.Problems)
	}
	problems = slices.DeleteFunc(slices.Clone(problems), func(p problem.Problem) bool {
		return p.Kind != scan.KindBadMarker && p.Kind != scan.KindSkippedFile
	})
	if len(problems) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("The scan could not read all markers, pins and files (%s, the first at %s), so some pins may be missed. "+
		"Run `ctc-mcp scan` to see why.", english.Count(len(problems), "problem"), problems[0].Place())}
}
