package tools

import (
	"context"
)

func getCatalog() tool {
	return tool{
		name:        "get_catalog",
		description: "List the teams and features, with how many specs each has. Use it to learn filter values and the specs' own words.",
		params:      append([]param{{name: "team", description: "Only this team, or several with commas"}}, pagingParams()...),
		run: func(ctx context.Context, c *call) ([]byte, error) {
			return encode(c.service.Catalog(ctx, c.args.texts["team"], c.args.page()))
		},
	}
}
