package tools

import (
	"context"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/mcp"

	"ctc-mcp/internal/specstore"
)

const (
	progressMethod   = "notifications/progress"
	progressInterval = 250 * time.Millisecond
)

// progress is a notification's parameters.
type progress struct {
	Token mcp.ProgressToken `json:"progressToken"`
	// Step counts notifications: it must always rise, and a fetch has several stages.
	Step    int    `json:"progress"`
	Message string `json:"message"`
}

// withProgress reports a wait for the specs to a client that asked for that.
func (s *Server) withProgress(ctx context.Context, request mcp.CallToolRequest) context.Context {
	if request.Params.Meta == nil || request.Params.Meta.ProgressToken == nil {
		return ctx
	}
	var mutex sync.Mutex
	var last time.Time
	step := 0
	return specstore.WithProgress(ctx, func(p specstore.Progress) {
		mutex.Lock()
		defer mutex.Unlock()
		if time.Since(last) >= progressInterval {
			last, step = time.Now(), step+1
			s.notify(ctx, progress{request.Params.Meta.ProgressToken, step, p.Message})
		}
	})
}

func (s *Server) notifyThroughSession(ctx context.Context, p progress) {
	params := map[string]any{"progressToken": p.Token, "progress": p.Step, "message": p.Message}
	if err := s.mcp.SendNotificationToClient(ctx, progressMethod, params); err != nil {
		s.log.Debug("progress was not sent", "error", err)
	}
}
