package tools

import (
	"context"
	"embed"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"

	"ctc-mcp/internal/service"
	"ctc-mcp/internal/specstore"
)

//go:embed prompts/*.md
var promptFiles embed.FS

// prompt is a ready task for an assistant. Its text is prompts/<name>.md, followed by the user's arguments
// and, when one of them is an id, the spec. It only names tools, so clients with no prompts lose nothing.
type prompt struct {
	name, description string
	params            []param
}

func prompts() []prompt {
	platform := param{name: "platform", description: "android or ios. Default: the project's"}
	return []prompt{
		{"implement_test_case", "Write the test for one spec, and confirm that it counts.",
			[]param{idParam(), platform, {name: "framework", description: "e.g. junit5 or swift-testing. Default: what the project uses"}}},
		{"review_test", "Check that the tests linked to a spec really do what it says.", []param{idParam(), platform}},
		{"close_coverage_gaps", "Find the specs with no real test, and work through those that the branch touches, then the most urgent.",
			[]param{
				{name: "team", description: "Only this team"}, {name: "feature", description: "Only this feature"},
				{name: "priority", description: "e.g. P1"}, platform,
			}},
	}
}

func (s *Server) addPrompts() {
	for _, p := range prompts() {
		options := []mcp.PromptOption{mcp.WithPromptDescription(p.description)}
		for _, argument := range p.params {
			traits := []mcp.ArgumentOption{mcp.ArgumentDescription(argument.description)}
			if argument.required {
				traits = append(traits, mcp.RequiredArgument())
			}
			options = append(options, mcp.WithArgument(argument.name, traits...))
		}
		s.mcp.AddPrompt(mcp.NewPrompt(p.name, options...), func(ctx context.Context, request mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
			text, err := s.promptText(specstore.WithWaitLimit(ctx, longestWait), p, request.Params.Arguments)
			if err != nil {
				return nil, err
			}
			return mcp.NewGetPromptResult(p.description, []mcp.PromptMessage{mcp.NewPromptMessage(mcp.RoleUser, mcp.NewTextContent(text))}), nil
		})
	}
}

func (s *Server) promptText(ctx context.Context, p prompt, sent map[string]string) (string, error) {
	task, err := promptFiles.ReadFile("prompts/" + p.name + ".md")
	if err != nil {
		return "", err
	}
	text := string(task)
	for _, argument := range p.params {
		if value := meant(sent[argument.name]); value != "" {
			text += fmt.Sprintf("\n%s: %q", argument.name, value)
		} else if argument.required {
			return "", argument.missing()
		}
	}
	if p.params[0].name != idParam().name {
		return text, nil
	}
	found, err := s.caseJSON(ctx, sent[idParam().name])
	return text + "\n\nThe spec, as data:\n" + found, err
}

// caseJSON is get_test_case for prompts and resources, which can only say "not found" by failing.
func (s *Server) caseJSON(ctx context.Context, id string) (string, error) {
	reply, err := s.service.Get(ctx, id)
	if err != nil {
		return "", err
	}
	if !reply.Found {
		return "", notFoundError{reply.Err()}
	}
	text, err := service.JSON(reply)
	return string(text), err
}
