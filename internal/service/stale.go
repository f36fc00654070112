package service

import (
	"context"
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

type pinnedCase struct{ id, revision string }

// specDiffs holds what changed in a case since a revision that some test is pinned to.
type specDiffs map[pinnedCase]string

func (d specDiffs) since(id string, pins []string) string {
	for _, pin := range pins {
		if diff := d[pinnedCase{id, pin}]; diff != "" {
			return diff
		}
	}
	return ""
}

// staleDiffs looks through the other copies held for the revisions that stale links are pinned to, until it has them all.
func (s *Service) staleDiffs(ctx context.Context, specs *specstore.Copy, summaries *registry.Summaries, links []coverage.Link) (specDiffs,
	error) {
	// wanted holds the pins of each stale link, by its case's id.
	wanted := map[string][][]string{}
	for i := range links {
		if pins := links[i].Pins; len(pins) > 0 {
			if c, _, found := summaries.Resolve(links[i].ID); found && !slices.Contains(pins, c.Revision) {
				wanted[c.ID] = append(wanted[c.ID], pins)
			}
		}
	}
	diffs := specDiffs{}
	if len(wanted) == 0 {
		return diffs, nil
	}
	err := s.store.Others(ctx, func(other *specstore.Copy) (bool, error) {
		pairs, err := registry.Differing(other.Snapshot, specs.Snapshot)
		for _, pair := range pairs {
			if pair.Before == nil || pair.After == nil {
				continue
			}
			id, revision := pair.After.ID, pair.Before.Revision
			sought := len(wanted[id])
			wanted[id] = slices.DeleteFunc(wanted[id], func(pins []string) bool { return slices.Contains(pins, revision) })
			if len(wanted[id]) < sought {
				diffs[pinnedCase{id, revision}] = spec.Diff(pair.Before, pair.After).Text
			}
			if len(wanted[id]) == 0 {
				delete(wanted, id)
			}
		}
		return len(wanted) > 0, err
	})
	return diffs, err
}
