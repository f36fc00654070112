package tools

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"sync"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/mcp"
	"golang.org/x/sync/semaphore"
)

// Reading pauses while the requests that await a reply weigh maxBacklog bytes. Each weighs its size and requestOverhead.
const maxBacklog, requestOverhead = 32 << 20, 128 << 10

// stdioServer dispatches one client's messages. The library's own has no limit on a line, no batches, answers cancelled calls,
// lets a call overtake the handshake, and cancels running calls when the input ends.
type stdioServer struct {
	*Server
	session *stdioSession
	backlog *semaphore.Weighted
	running *semaphore.Weighted
	replies sync.WaitGroup
	// cancels has a context.CancelFunc for the id of each request that is not yet answered.
	cancels sync.Map
	// version and hasRoots come from the handshake. Only the reading goroutine uses them.
	version  string
	hasRoots bool
}

// ServeStdio serves one client until its input ends and every reply is out. When ctx ends it returns at once,
// even if a call or a write is stuck.
func (s *Server) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	session := newStdioSession(out)
	if err := s.mcp.RegisterSession(ctx, session); err != nil {
		return err
	}
	defer s.mcp.UnregisterSession(ctx, session.SessionID())
	// Written in line, progress cannot arrive after its call's result.
	s.notify = session.sendProgress
	ctx, stop := context.WithCancel(s.mcp.WithContext(ctx, session))
	defer stop()
	d := &stdioServer{Server: s, session: session, backlog: semaphore.NewWeighted(maxBacklog), running: semaphore.NewWeighted(maxRunningCalls)}
	go func() {
		defer stop()
		d.read(ctx, in)
		close(session.inputEnded)
		d.replies.Wait()
	}()
	<-ctx.Done()
	return nil
}

func (d *stdioServer) read(ctx context.Context, in io.Reader) {
	lines := lineReader{bufio.NewReader(in), func(id json.RawMessage) {
		d.session.send(errorReply(id, mcp.INVALID_REQUEST, "The request is over the limit of 4 MiB. Send less in one call."))
	}}
	for line := lines.next(); line != nil && ctx.Err() == nil; line = lines.next() {
		if isBatch(line) {
			d.dispatchBatch(ctx, line)
		} else {
			d.dispatch(ctx, line, d.session.send)
		}
	}
}

func (d *stdioServer) dispatchBatch(ctx context.Context, batch []byte) {
	messages, refusal := splitBatch(batch, d.version)
	if refusal != nil {
		d.session.send(refusal)
		return
	}
	replies := make([][]byte, len(messages))
	var left atomic.Int32
	left.Store(int32(len(messages)))
	for i, message := range messages {
		d.dispatch(ctx, message, func(reply []byte) {
			if replies[i] = reply; left.Add(-1) == 0 {
				d.session.send(joinReplies(replies))
			}
		})
	}
}

// dispatch calls done once, now or later, with the message's reply or nil.
func (d *stdioServer) dispatch(ctx context.Context, message []byte, done func(reply []byte)) {
	switch e, refusal := readEnvelope(message); {
	case refusal != nil:
		done(refusal)
	case e.isResponse():
		d.session.deliver(e)
		done(nil)
	case e.Method == mcp.MethodInitialize:
		// In line, so that the calls behind it know what the client can do.
		reply := d.handle(ctx, e.ID, message)
		d.version, d.hasRoots = agreedVersion(reply), declaresRoots(message)
		done(reply)
	case e.isRequest():
		d.start(context.WithValue(ctx, hasRootsKey{}, d.hasRoots), e, message, done)
	case e.Method == mcp.MethodNotificationCancelled:
		d.cancel(message)
		done(nil)
	default:
		done(d.handle(ctx, e.ID, message))
	}
}

// start handles a request in the background. A cancelled one gets no reply.
func (d *stdioServer) start(ctx context.Context, e envelope, message []byte, done func(reply []byte)) {
	weight := int64(len(message) + requestOverhead)
	if d.backlog.Acquire(ctx, weight) != nil {
		done(nil)
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	if _, inUse := d.cancels.LoadOrStore(e.ID.String(), cancel); inUse {
		cancel()
		d.backlog.Release(weight)
		// With the id, the client would take this for the first request's reply.
		done(errorReply(nil, mcp.INVALID_REQUEST, "Request ID is already in use"))
		return
	}
	d.replies.Go(func() {
		defer d.backlog.Release(weight)
		defer cancel()
		reply := d.answer(ctx, e, message)
		d.session.flushNotifications()
		if d.cancels.Delete(e.ID.String()); ctx.Err() != nil {
			reply = nil
		}
		done(reply)
	})
}

func (d *stdioServer) answer(ctx context.Context, e envelope, message []byte) []byte {
	if e.Method == mcp.MethodToolsCall {
		if d.running.Acquire(ctx, 1) != nil {
			return nil
		}
		defer d.running.Release(1)
	}
	return d.handle(ctx, e.ID, message)
}

func (d *stdioServer) cancel(message []byte) {
	var notification struct {
		Params struct{ RequestID mcp.RequestId }
	}
	if json.Unmarshal(message, &notification) != nil {
		return
	}
	if cancel, found := d.cancels.Load(notification.Params.RequestID.String()); found {
		cancel.(context.CancelFunc)()
	}
}

// agreedVersion reads the reply to initialize.
func agreedVersion(reply []byte) string {
	var response struct {
		Result struct{ ProtocolVersion string }
	}
	_ = json.Unmarshal(reply, &response) // A refusal agrees to none.
	return response.Result.ProtocolVersion
}
