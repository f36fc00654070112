package tools

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/mcp"
)

// stdioSession is the way back to a stdio client: replies, notifications and requests for its roots.
// It implements server.SessionWithRoots.
type stdioSession struct {
	writing sync.Mutex
	out     io.Writer

	initialized   atomic.Bool
	notifications chan mcp.JSONRPCNotification
	inputEnded    chan struct{}
	lastID        atomic.Int64
	// waiting has a chan envelope for the id of each request to the client.
	waiting sync.Map
}

func newStdioSession(out io.Writer) *stdioSession {
	return &stdioSession{out: out, notifications: make(chan mcp.JSONRPCNotification, 8), inputEnded: make(chan struct{})}
}

func (s *stdioSession) SessionID() string                                   { return "stdio" }
func (s *stdioSession) Initialize()                                         { s.initialized.Store(true) }
func (s *stdioSession) Initialized() bool                                   { return s.initialized.Load() }
func (s *stdioSession) NotificationChannel() chan<- mcp.JSONRPCNotification { return s.notifications }

// send writes one message, unless it is nil. An error means that the client has gone, and its input will end too.
func (s *stdioSession) send(message []byte) {
	if message == nil {
		return
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	_, _ = s.out.Write(append(message, '\n'))
}

func (s *stdioSession) sendProgress(ctx context.Context, p progress) {
	if params, err := json.Marshal(p); err == nil && ctx.Err() == nil {
		s.send(fmt.Appendf(nil, `{"jsonrpc":"2.0","method":%q,"params":%s}`, progressMethod, params))
	}
}

// flushNotifications sends those that the library has queued for a request, such as a subscription's acknowledgement.
func (s *stdioSession) flushNotifications() {
	for {
		select {
		case notification := <-s.notifications:
			if message, err := json.Marshal(notification); err == nil {
				s.send(message)
			}
		default:
			return
		}
	}
}

func (s *stdioSession) ListRoots(ctx context.Context, _ mcp.ListRootsRequest) (*mcp.ListRootsResult, error) {
	id, answer := s.lastID.Add(1), make(chan envelope, 1)
	key := mcp.NewRequestId(id).String()
	s.waiting.Store(key, answer)
	defer s.waiting.Delete(key)
	s.send(fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%d,"method":%q}`, id, mcp.MethodListRoots))
	select {
	case response := <-answer:
		return rootsIn(response)
	case <-s.inputEnded:
		// The answer may have been the last line.
		if len(answer) > 0 {
			return rootsIn(<-answer)
		}
		return nil, errors.New("its input ended first")
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// deliver drops a response that nothing waits for any longer.
func (s *stdioSession) deliver(response envelope) {
	if answer, found := s.waiting.LoadAndDelete(response.ID.String()); found {
		answer.(chan envelope) <- response
	}
}

func rootsIn(response envelope) (*mcp.ListRootsResult, error) {
	var failure *mcp.JSONRPCErrorDetails
	result := &mcp.ListRootsResult{}
	switch _ = json.Unmarshal(response.Error, &failure); {
	case failure == nil:
		return result, json.Unmarshal(response.Result, result)
	case failure.Code == mcp.METHOD_NOT_FOUND:
		// The client has no roots after all.
		return result, nil
	default:
		return nil, errors.New(failure.Message)
	}
}
