package tools

import (
	"context"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/specstore"
)

// mostCompletions is the protocol's limit.
const mostCompletions = 100

// completer completes the arguments of prompts and resources, which mean the same under the same name.
type completer struct{ service *service.Service }

func (c completer) CompletePromptArgument(
	ctx context.Context, _ string, argument mcp.CompleteArgument, _ mcp.CompleteContext,
) (*mcp.Completion, error) {
	return c.complete(ctx, argument), nil
}

func (c completer) CompleteResourceArgument(
	ctx context.Context, _ string, argument mcp.CompleteArgument, _ mcp.CompleteContext,
) (*mcp.Completion, error) {
	return c.complete(ctx, argument), nil
}

// complete offers nothing when the specs cannot be had: an error at each keystroke would help nobody.
func (c completer) complete(ctx context.Context, argument mcp.CompleteArgument) *mcp.Completion {
	ctx = specstore.WithWaitLimit(ctx, longestWait)
	var found service.Completions
	switch facet := registry.Facet(argument.Name); {
	case argument.Name == "id" || argument.Name == idParam().name:
		found, _ = c.service.CompleteID(ctx, argument.Value, mostCompletions)
	case slices.Contains(registry.Facets(), facet):
		found, _ = c.service.CompleteValue(ctx, facet, argument.Value, mostCompletions)
	case argument.Name == "framework":
		for _, framework := range service.FrameworkNames() {
			if strings.HasPrefix(framework, strings.ToLower(argument.Value)) {
				found.Values, found.Total = append(found.Values, framework), found.Total+1
			}
		}
	}
	return &mcp.Completion{Values: append([]string{}, found.Values...), Total: found.Total, HasMore: found.Total > len(found.Values)}
}
