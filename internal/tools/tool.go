package tools

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"

	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/service"
)

// tool is what one tool's file declares.
type tool struct {
	name, description string
	params            []param
	run               func(context.Context, *call) ([]byte, error)
}

// call is one use of a tool.
type call struct {
	*Server
	request mcp.CallToolRequest
	args    arguments
	// warning says which of the client's roots were not used, and why. It is added to the reply or the error.
	warning string
}

// paramKind is an argument's shape. Schemas stay flat, since one that a client dislikes fails its whole chat.
type paramKind uint8

const (
	textParam paramKind = iota
	countParam
	boolParam
	// wordsParam is a list of ids or paths, which may come as one string with commas.
	wordsParam
	// phrasesParam is a list of texts that may hold commas of their own.
	phrasesParam
)

type param struct {
	name        string
	kind        paramKind
	description string
	required    bool
	choices     []string
}

func idParam() param {
	return param{name: "testCaseId", description: "e.g. TC-AUTH-001-TC01", required: true}
}

func pathsParam() param {
	return param{name: "paths", kind: wordsParam, description: "Source folders. Default: the workspace"}
}

func pagingParams() []param {
	return []param{
		{name: "limit", kind: countParam, description: "Default 20, at most 200"},
		{name: "offset", kind: countParam, description: "A reply's nextOffset"},
	}
}

// withFiltersAndPaging adds the arguments that every list has. Their descriptions are brief,
// as the model reads them five times over.
func withFiltersAndPaging(params ...param) []param {
	examples := map[registry.Facet]string{
		registry.Team: "One, or several with commas (as for each filter)", registry.FeatureOf: "As get_catalog names it",
		registry.Priority: "P1, P2, P3", registry.TestType: "Bare Integration, UI, Snapshot",
		registry.Collection: "e.g. TC-AUTH-001", registry.Platform: "android, ios", registry.Tag: "e.g. smoke",
	}
	for _, facet := range registry.Facets() {
		params = append(params, param{name: string(facet), description: examples[facet]})
	}
	return append(params, pagingParams()...)
}

// definition marks every tool read-only and closed-world: none changes the user's files or GitLab, and
// all read one known project. Clients then need not ask before each call.
func (t tool) definition() mcp.Tool {
	options := []mcp.ToolOption{
		mcp.WithDescription(t.description), mcp.WithReadOnlyHintAnnotation(true), mcp.WithDestructiveHintAnnotation(false),
		mcp.WithIdempotentHintAnnotation(true), mcp.WithOpenWorldHintAnnotation(false),
	}
	for _, p := range t.params {
		options = append(options, p.definition())
	}
	return mcp.NewTool(t.name, options...)
}

func (p param) definition() mcp.ToolOption {
	options := []mcp.PropertyOption{mcp.Description(p.description)}
	if p.required {
		options = append(options, mcp.Required())
	}
	if p.choices != nil {
		options = append(options, mcp.Enum(p.choices...))
	}
	switch p.kind {
	case countParam:
		return mcp.WithInteger(p.name, options...)
	case boolParam:
		return mcp.WithBoolean(p.name, options...)
	case wordsParam, phrasesParam:
		return mcp.WithArray(p.name, append(options, mcp.WithStringItems())...)
	default:
		return mcp.WithString(p.name, options...)
	}
}

// encode turns a service's answer into a tool's.
func encode[R any](reply R, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return service.JSON(reply)
}
