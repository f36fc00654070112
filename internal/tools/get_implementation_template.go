package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func getImplementationTemplate() tool {
	return tool{
		name: "get_implementation_template",
		description: "Get a test skeleton for a spec, in the repository's conventions. Check existing first. " +
			"Paste method after line of places[0] and add imports, or save code at path. Imitate examples, port otherPlatform, then use run. " +
			"Keep the marker and @SpecRevision. It counts once its CTC-TODO line is replaced by real assertions.",
		params: []param{
			idParam(),
			{name: "platform", description: "android or ios", required: true, choices: []string{"android", "ios"}},
			{name: "framework", description: "junit4, junit5, compose, paparazzi, kotlin-test, kotest; " +
				"xctest, xcuitest, swift-testing, snapshot-testing, quick. Default: the repository's"},
			pathsParam(),
			{name: "file", description: "The test file to write into. Default: the best fit"},
		},
		run: func(ctx context.Context, c *call) ([]byte, error) {
			place, err := c.optionalWorkspace(ctx)
			if err != nil {
				return nil, err
			}
			file, err := place.file(c.args.texts["file"])
			if err != nil {
				return nil, err
			}
			return encode(c.service.Template(ctx, service.TemplateRequest{
				ID: c.args.texts["testCaseId"], Platform: c.args.texts["platform"], Framework: c.args.texts["framework"],
				Paths: place.paths, WholeWorkspace: len(c.args.lists["paths"]) == 0, Roots: place.roots, File: file,
			}))
		},
	}
}
