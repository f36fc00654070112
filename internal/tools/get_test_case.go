package tools

import (
	"context"
)

func getTestCase() tool {
	return tool{
		name:        "get_test_case",
		description: "Get one spec in full: given, when, then, priority and links. An unknown id gives found: false and the nearest ids.",
		params:      []param{idParam()},
		run: func(ctx context.Context, c *call) ([]byte, error) {
			return encode(c.service.Get(ctx, c.args.texts["testCaseId"]))
		},
	}
}
