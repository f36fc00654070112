package tools

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/version"
)

// longestWait is how long a call waits for a first fetch: under the time at which clients give up.
const longestWait = 25 * time.Second

//go:embed instructions.txt
var instructions string

// Server serves one service to MCP clients.
type Server struct {
	service *service.Service
	log     *slog.Logger
	// roots are the folders named when the server was started.
	roots []string
	// rootsOverdue says that the last request for a client's roots timed out.
	rootsOverdue atomic.Bool
	mcp          *server.MCPServer
	// notify sends progress to the client of the call that ctx belongs to.
	notify func(ctx context.Context, p progress)
}

// NewServer does no I/O, so the handshake never waits.
func NewServer(svc *service.Service, roots []string, log *slog.Logger) *Server {
	s := &Server{service: svc, log: log, roots: roots}
	s.mcp = server.NewMCPServer("ctc-mcp", version.String(),
		server.WithInstructions(instructions), server.WithToolCapabilities(false), server.WithPromptCapabilities(false),
		server.WithResourceCapabilities(false, false), server.WithResourceRecovery(), server.WithCompletions(),
		server.WithPromptHandlerMiddleware(withPromptErrorCodes), server.WithResourceHandlerMiddleware(withResourceErrorCodes),
		server.WithPromptCompletionProvider(completer{svc}), server.WithResourceCompletionProvider(completer{svc}))
	s.notify = s.notifyThroughSession
	for _, t := range all() {
		s.addTool(t)
	}
	s.addPrompts()
	s.addResources()
	return s
}

func (s *Server) addTool(t tool) {
	s.mcp.AddTool(t.definition(), func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		started := time.Now()
		text, err := s.run(ctx, t, request)
		s.log.Debug("tool call", "tool", t.name, "took", time.Since(started), "failed", err != nil)
		switch {
		case errors.Is(err, errAskForRoots):
			return server.NewInputRequestBuilder("").Roots(rootsRequestID).ToolResult(), nil
		case err != nil:
			return mcp.NewToolResultError(err.Error()), nil
		default:
			return mcp.NewToolResultText(string(text)), nil
		}
	})
}

func (s *Server) run(ctx context.Context, t tool, request mcp.CallToolRequest) (text []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Error("tool panicked", "tool", t.name, "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("%s failed because of a bug in ctc-mcp (%v); other calls still work; please report it with the server's log", t.name,
				cause)
		}
	}()
	args, err := readArguments(t, request.Params.RawArguments)
	if err != nil {
		return nil, err
	}
	ctx = s.withProgress(specstore.WithWaitLimit(ctx, longestWait), request)
	c := &call{Server: s, request: request, args: args}
	text, err = t.run(ctx, c)
	switch {
	case err != nil && c.warning != "":
		return nil, fmt.Errorf("%w; also, %s", err, c.warning)
	case err != nil:
		return nil, err
	}
	if len(args.ignored) > 0 {
		text = withKey(text, "ignoredArguments", args.ignored)
	}
	if c.warning != "" {
		text = withWarning(text, strings.ToUpper(c.warning[:1])+c.warning[1:]+".")
	}
	return text, nil
}

// withWarning shortens a warning that would take a reply past 8 KB. A page leaves room for its start.
func withWarning(reply []byte, warning string) []byte {
	const key, longestReply, shortestWarning = "workspaceWarning", 8<<10 - 1, 100
	for length := len(warning); length >= shortestWarning && len(reply) < longestReply; length -= 10 {
		if whole := withKey(slices.Clone(reply), key, english.Clip(warning, length)); len(whole) <= longestReply {
			return whole
		}
	}
	return withKey(reply, key, warning)
}

// withKey adds a member to a reply that is already encoded.
func withKey[T string | []string](reply []byte, key string, value T) []byte {
	encoded, _ := service.JSON(value) // Strings always encode.
	return fmt.Appendf(bytes.TrimSuffix(reply, []byte("}")), `,%q:%s}`, key, encoded)
}
