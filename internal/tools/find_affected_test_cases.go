package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func findAffectedTestCases() tool {
	return tool{
		name: "find_affected_test_cases",
		description: "Which tests does this change need? From the branch's diff, uncommitted work included, lists the specs it touches " +
			"with reasons (kind words is a guess), the test files and their run commands.",
		params: withFiltersAndPaging(
			param{name: "base", description: "Git ref. Default: the default branch"},
			param{name: "files", kind: wordsParam, description: "Changed files, in place of git"},
			pathsParam(),
		),
		run: func(ctx context.Context, c *call) ([]byte, error) {
			place, err := c.workspace(ctx)
			if err != nil {
				return nil, err
			}
			request := service.AffectedRequest{
				Paths: place.paths, Base: c.args.texts["base"], Filter: c.args.filter(), Page: c.args.page(), Freshness: service.Cached,
				OwnRoots: place.roots,
			}
			for _, file := range c.args.lists["files"] {
				request.Files = append(request.Files, place.locate(localPath(file), place.paths, place.roots)...)
			}
			return encode(c.service.Affected(ctx, request))
		},
	}
}
