package tools

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"
)

const (
	// batchVersion is the one protocol version that has JSON-RPC batches.
	batchVersion = "2025-03-26"
	// maxBatchSize bounds the replies that are held until a batch is complete.
	maxBatchSize = 1000
	// maxRunningCalls is enough that calls waiting for GitLab never hold up those that the cache can answer.
	maxRunningCalls = 32
)

// envelope is what a transport must know of a message to route it. The library checks the rest.
type envelope struct {
	ID     mcp.RequestId   `json:"id"`
	Method mcp.MCPMethod   `json:"method"`
	Result json.RawMessage `json:"result"`
	Error  json.RawMessage `json:"error"`
}

// readEnvelope also returns the reply that refuses a malformed message, or nil.
func readEnvelope(message []byte) (e envelope, refusal []byte) {
	switch err := json.Unmarshal(message, &e); {
	case errors.As(err, new(*json.SyntaxError)):
		return envelope{}, errorReply(nil, mcp.PARSE_ERROR, "Parse error")
	case err != nil || string(message) == "null":
		return envelope{}, errorReply(nil, mcp.INVALID_REQUEST, "A message must be a JSON object, with a string or a number as its id.")
	}
	return e, nil
}

func (e envelope) isResponse() bool { return e.Method == "" && (e.Result != nil || e.Error != nil) }
func (e envelope) isRequest() bool  { return e.Method != "" && !e.ID.IsNil() }

// declaresRoots reads an initialize request.
func declaresRoots(message []byte) bool {
	var request struct {
		Params struct {
			Capabilities struct{ Roots *struct{} }
		}
	}
	return json.Unmarshal(message, &request) == nil && request.Params.Capabilities.Roots != nil
}

// handle passes one message to the library, and returns the reply, if there is one.
func (s *Server) handle(ctx context.Context, id mcp.RequestId, message []byte) (reply []byte) {
	internalError := func(cause string) []byte {
		reply, _ := json.Marshal(mcp.NewJSONRPCError(id, mcp.INTERNAL_ERROR, "The request failed because of a bug in ctc-mcp: "+cause, nil))
		return reply
	}
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Error("request panicked", "cause", cause, "stack", string(debug.Stack()))
			reply = internalError(fmt.Sprint(cause))
		}
	}()
	response := s.mcp.HandleMessage(ctx, message)
	if response == nil {
		return nil
	}
	reply, err := json.Marshal(response)
	if err != nil {
		return internalError(err.Error())
	}
	return reply
}

func isBatch(message []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(message), []byte("[")) }

// splitBatch returns a batch's messages, or else the reply that refuses it.
func splitBatch(batch []byte, version string) (messages []json.RawMessage, refusal []byte) {
	switch err := json.Unmarshal(batch, &messages); {
	case err != nil:
		return nil, errorReply(nil, mcp.PARSE_ERROR, "Parse error")
	case version != batchVersion:
		return nil, errorReply(nil, mcp.INVALID_REQUEST, "Only protocol version "+batchVersion+" has batches. Send each message alone.")
	case len(messages) == 0 || len(messages) > maxBatchSize:
		return nil, errorReply(nil, mcp.INVALID_REQUEST, fmt.Sprintf("A batch must hold 1 to %d messages.", maxBatchSize))
	}
	return messages, nil
}

// joinReplies returns nil if no message of the batch has a reply.
func joinReplies(replies [][]byte) []byte {
	if replies = slices.DeleteFunc(replies, func(reply []byte) bool { return reply == nil }); len(replies) == 0 {
		return nil
	}
	return slices.Concat([]byte("["), bytes.Join(replies, []byte(",")), []byte("]"))
}
