package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func checkCoverage() tool {
	return tool{
		name: "check_coverage",
		description: "Scan the source now and say which specs have a real test on Android and iOS. Disabled, empty and commented-out tests do not count. " +
			"Lists cases needing work first. After writing a test, pass its id to see that it counts.",
		params: withFiltersAndPaging(
			pathsParam(),
			param{name: "results", kind: wordsParam, description: "JUnit XML or xcresult JSON: files, folders or globs"},
			param{name: "ids", kind: wordsParam, description: "Only these cases, with their tests' places"},
			param{name: "query", description: "Only cases that this search finds"},
			param{name: "status", description: "List only: covered, uncovered, stale, unpinned, androidOnly, iosOnly, missing, placeholder, disabled, skipped, failed, passed, written, waived, n/a"},
			param{name: "groupBy", description: "Add figures by team, feature, priority or testType"},
		),
		run: func(ctx context.Context, c *call) ([]byte, error) {
			place, err := c.workspace(ctx)
			if err != nil {
				return nil, err
			}
			return encode(c.service.CheckCoverage(ctx, service.CoverageRequest{
				Paths: place.paths, Results: place.resolve(c.args.lists["results"]), IDs: c.args.lists["ids"], Query: c.args.texts["query"],
				Filter: c.args.filter(), Status: c.args.texts["status"], GroupBy: c.args.texts["groupBy"], Freshness: service.Cached,
				WholeWorkspace: len(c.args.lists["paths"]) == 0,
			}, c.args.page()))
		},
	}
}
