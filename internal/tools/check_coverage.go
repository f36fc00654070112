package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func checkCoverage() tool {
	return tool{
		name: "check_coverage",
		description: "Scan the source now and say which specs have a real test on Android and iOS. " +
			"Disabled, empty and commented-out tests do not count. " +
			"Lists cases needing work first. After writing a test, pass its id to see that it counts.",
		params: withFiltersAndPaging(
			pathsParam(),
			param{name: "results", kind: wordsParam, description: "JUnit XML, xcresult JSON or checklists: files, folders or globs"},
			param{name: "ids", kind: wordsParam, description: "Only these cases, with their tests' places and source"},
			param{name: "query", description: "Only cases that this search finds"},
			param{name: "allWords", kind: boolParam, description: "Only cases with every word of query"},
			param{name: "status", description: "List only: covered, uncovered, stale, unpinned, flaky, notRun, pending, notReady, " +
				"androidOnly, iosOnly, missing, placeholder, disabled, skipped, failed, passed, written, waived, n/a"},
			param{name: "groupBy", description: "Add figures by team, feature, priority, testType, requirement, tag or collectionId"},
			param{name: "run", kind: boolParam, description: "Add the commands that run these cases' tests"},
		),
		run: func(ctx context.Context, c *call) ([]byte, error) {
			place, err := c.workspace(ctx)
			if err != nil {
				return nil, err
			}
			request := service.CheckRequest{Page: c.args.page(), Run: c.args.flags["run"], OwnRoots: place.roots}
			request.Paths, request.WholeWorkspace = place.paths, len(c.args.lists["paths"]) == 0
			request.Results, request.Freshness = place.resolve(c.args.lists["results"]), service.Cached
			request.IDs, request.Filter = c.args.lists["ids"], c.args.filter()
			request.Query, request.AllWords = c.args.texts["query"], c.args.flags["allWords"]
			request.Status, request.GroupBy = c.args.texts["status"], c.args.texts["groupBy"]
			return encode(c.service.CheckCoverage(ctx, request))
		},
	}
}
