package service

import (
	"context"
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/specstore"
)

// specDiffs holds what changed in each case since a revision that some test is pinned to.
type specDiffs struct{ specstore.Past }

func (d specDiffs) since(id string, pins []string) string { return d.Diff(id, pins) }

// staleDiffs looks up the revisions that stale links are pinned to.
func (s *Service) staleDiffs(
	ctx context.Context, specs *specstore.Copy, summaries *registry.Summaries, links []coverage.Link,
) (specDiffs, error) {
	var wanted []specstore.Pinned
	for i := range links {
		if pins := links[i].Pins; len(pins) > 0 {
			if c, _, found := summaries.Resolve(links[i].ID); found && !slices.Contains(pins, c.Revision) {
				wanted = append(wanted, specstore.Pinned{ID: c.ID, Revisions: pins})
			}
		}
	}
	past, err := s.store.AtRevisions(ctx, specs, wanted)
	return specDiffs{past}, err
}
