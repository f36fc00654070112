package tools

import (
	"context"
)

func refreshTestCases() tool {
	return tool{
		name:        "refresh_test_cases",
		description: "Fetch the latest specs now. Rarely needed: they are checked every 15 minutes, and whenever an id is not found.",
		run: func(ctx context.Context, c *call) ([]byte, error) {
			return encode(c.service.Refresh(ctx))
		},
	}
}
