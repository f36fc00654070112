package tools

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"ctc-mcp/internal/service"
)

var errMissing = errors.New("is missing")

// notFoundError says that a resource does not exist.
type notFoundError struct{ error }

// codedError is sent with its code. The library reports any other error as an internal one.
type codedError struct {
	error
	code int
}

func (e codedError) JSONRPCError() mcp.JSONRPCError {
	return mcp.NewJSONRPCError(mcp.RequestId{}, e.code, e.Error(), nil)
}

func withPromptErrorCodes(next server.PromptHandlerFunc) server.PromptHandlerFunc {
	return func(ctx context.Context, request mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
		result, err := next(ctx, request)
		if errors.Is(err, errMissing) || errors.As(err, new(notFoundError)) || service.IsUnknownID(err) {
			err = server.NewHandlerError(codedError{err, mcp.INVALID_PARAMS})
		}
		return result, err
	}
}

func withResourceErrorCodes(next server.ResourceHandlerFunc) server.ResourceHandlerFunc {
	return func(ctx context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
		contents, err := next(ctx, request)
		if errors.As(err, new(notFoundError)) {
			code := mcp.RESOURCE_NOT_FOUND
			if server.IsModernRequest(ctx) {
				code = mcp.INVALID_PARAMS
			}
			err = server.NewHandlerError(codedError{err, code})
		}
		return contents, err
	}
}

// errorReply is a JSON-RPC error, for a message that does not reach the library. A nil id is null.
func errorReply(id json.RawMessage, code int, message string) []byte {
	var requestID mcp.RequestId
	_ = json.Unmarshal(id, &requestID) // An id that cannot be read stays null.
	reply, _ := json.Marshal(mcp.NewJSONRPCError(requestID, code, message, nil))
	return reply
}
