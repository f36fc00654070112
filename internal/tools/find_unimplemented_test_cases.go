package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func findUnimplementedTestCases() tool {
	return tool{
		name: "find_unimplemented_test_cases",
		description: "List the specs that are not among the ids you give, P1 first, with coverage figures. " +
			"It takes your word for what is implemented: " +
			"with the code at hand, use check_coverage, which finds the real tests.",
		params: withFiltersAndPaging(
			param{name: "implementedIds", kind: wordsParam, description: "Ids that have a test; may be empty", required: true},
		),
		run: func(ctx context.Context, c *call) ([]byte, error) {
			return encode(c.service.Unimplemented(ctx, service.UnimplementedRequest{
				ImplementedIDs: c.args.lists["implementedIds"], Filter: c.args.filter(), Page: c.args.page(), Freshness: service.Cached,
			}))
		},
	}
}
