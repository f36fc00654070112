package service

import (
	"context"
	"slices"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/specstore"
)

// staleDiffs looks up the revisions that stale links are pinned to.
func (s *Service) staleDiffs(
	ctx context.Context, specs *specstore.Copy, summaries *registry.Summaries, links []coverage.Link,
) (specstore.Past, error) {
	var wanted []specstore.Pinned
	for i := range links {
		if pins := links[i].Pins; len(pins) > 0 {
			if c, _, found := summaries.Resolve(links[i].ID); found && !slices.Contains(pins, c.Revision) {
				wanted = append(wanted, specstore.Pinned{ID: c.ID, Revisions: pins})
			}
		}
	}
	return s.store.AtRevisions(ctx, specs, wanted)
}
