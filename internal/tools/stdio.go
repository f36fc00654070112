package tools

import (
	"context"
	"errors"
	"io"
	"log/slog"

	"github.com/mark3labs/mcp-go/server"
)

// workers is enough that calls waiting for GitLab never hold up those that the copy can answer.
const workers = 32

// ServeStdio serves one client until its input ends and every reply is out, or until ctx ends.
func (s *Server) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	w := newWire(ctx, in, out)
	// Written in line, progress cannot arrive after its call's result.
	s.notify = func(_ context.Context, p progress) { w.sendProgress(p) }
	stdio := server.NewStdioServer(s.mcp)
	server.WithWorkerPoolSize(workers)(stdio)
	stdio.SetErrorLogger(slog.NewLogLogger(s.log.Handler(), slog.LevelDebug))
	if err := stdio.Listen(ctx, w, w); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}
