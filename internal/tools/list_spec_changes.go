package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func listSpecChanges() tool {
	return tool{
		name:        "list_spec_changes",
		description: "List the specs added, changed, renamed or removed, with a diff of each change, to learn which tests need updating.",
		params: withFiltersAndPaging(
			param{name: "since", description: "A tag, branch, commit or date (2025-01-15). Default: the last copy that differed"},
		),
		run: func(ctx context.Context, c *call) ([]byte, error) {
			return encode(c.service.Changes(ctx, service.ChangesRequest{Since: c.args.texts["since"], Filter: c.args.filter(), Page: c.args.page()}))
		},
	}
}
