package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func suggestTestLinks() tool {
	return tool{
		name: "suggest_test_links",
		description: "For existing tests with no @TestCaseId marker, suggest the specs they may implement, surest first; " +
			"score is the chance of being right. " +
			"Writes nothing: read the test and the spec before adding a marker.",
		params: withFiltersAndPaging(
			pathsParam(),
			param{name: "ids", kind: wordsParam, description: "Instead, the likeliest unmarked tests for these cases"},
		),
		run: func(ctx context.Context, c *call) ([]byte, error) {
			place, err := c.workspace(ctx)
			if err != nil {
				return nil, err
			}
			return encode(c.service.Suggest(ctx, service.SuggestRequest{
				Paths: place.paths, IDs: c.args.lists["ids"], Filter: c.args.filter(), Page: c.args.page(),
			}))
		},
	}
}
