package tools

import (
	"context"

	"ctc-mcp/internal/service"
)

func draftTestCase() tool {
	return tool{
		name: "draft_test_case",
		description: "Propose a spec for a behaviour that has none. Writes nothing: " +
			"gives the next free id, the file, and yaml to append to it. " +
			"Read similar first: the case may exist.",
		params: []param{
			{name: "description", description: "One sentence", required: true},
			{name: "given", kind: phrasesParam, description: "Preconditions"},
			{name: "when", kind: phrasesParam, description: "Actions"},
			{name: "then", kind: phrasesParam, description: "Outcomes"},
			{name: "collectionId", description: "Default: the likeliest"},
			{name: "team", description: "e.g. MM"},
			{name: "feature", description: "e.g. login"},
			{name: "priority", description: "P1, P2, P3"},
			{name: "testType", description: "Bare Integration, UI, Snapshot"},
		},
		run: func(ctx context.Context, c *call) ([]byte, error) {
			texts, lists := c.args.texts, c.args.lists
			return encode(c.service.Draft(ctx, service.DraftRequest{
				Description: texts["description"], Given: lists["given"], When: lists["when"], Then: lists["then"],
				CollectionID: texts["collectionId"], Team: texts["team"], Feature: texts["feature"],
				Priority: texts["priority"], TestType: texts["testType"],
			}))
		},
	}
}
