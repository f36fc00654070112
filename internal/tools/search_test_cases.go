package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func searchTestCases() tool {
	return tool{
		name: "search_test_cases",
		description: "Find test-case specs by words, a test's name, an id or part of one, or a ticket key. " +
			"Best first; typos are corrected; \"quoted phrases\" must match. With no query, lists by id. " +
			"Specs may use other words than the user, so add rewordings. Returns summaries: get_test_case gives the steps.",
		params: withFiltersAndPaging(
			param{name: "query", description: "What the test is about"},
			param{name: "rewordings", kind: phrasesParam, description: "2 or 3 other ways to say the query, in the words a spec would use"},
			param{name: "allWords", kind: boolParam, description: "Only cases with every word"},
		),
		run: func(ctx context.Context, c *call) ([]byte, error) {
			return encode(c.service.Search(ctx, service.SearchRequest{
				Query: c.args.texts["query"], Rewordings: c.args.lists["rewordings"], AllWords: c.args.flags["allWords"],
				Filter: c.args.filter(), Page: c.args.page(),
			}))
		},
	}
}
