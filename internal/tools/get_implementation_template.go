package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func getImplementationTemplate() tool {
	return tool{
		name: "get_implementation_template",
		description: "Get a Kotlin or Swift test skeleton for a spec: code is a whole file, method is the test alone. " +
			"Keep its @TestCaseId and @SpecRevision comments. It counts as coverage once its CTC-TODO line is replaced by real assertions.",
		params: []param{
			idParam(),
			{name: "platform", description: "android or ios", required: true, choices: []string{"android", "ios"}},
			{name: "framework", description: "junit4, junit5, compose, paparazzi; xctest, xcuitest, swift-testing, snapshot-testing. Default: by the spec's testType"},
		},
		run: func(ctx context.Context, c *call) ([]byte, error) {
			return encode(c.service.Template(ctx, service.TemplateRequest{
				ID: c.args.texts["testCaseId"], Platform: c.args.texts["platform"], Framework: c.args.texts["framework"], Project: c.project(),
			}))
		},
	}
}
