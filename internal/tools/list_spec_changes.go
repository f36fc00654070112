package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func listSpecChanges() tool {
	return tool{
		name:        "list_spec_changes",
		description: "List the specs added, changed, renamed or removed, with a diff and the tests that each change touches.",
		params: withFiltersAndPaging(
			param{name: "since", description: "A tag, branch, commit or date (2025-01-15). Default: the last copy that differed"},
		),
		run: func(ctx context.Context, c *call) ([]byte, error) {
			place, err := c.optionalWorkspace(ctx)
			if err != nil {
				return nil, err
			}
			return encode(c.service.Changes(ctx, service.ChangesRequest{
				Since: c.args.texts["since"], Roots: place.paths, RootsAreOptional: true, Filter: c.args.filter(), Page: c.args.page(),
			}))
		},
	}
}
