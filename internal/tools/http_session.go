package tools

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/textfile"
)

// rootsSuffix ends the session id of a client that declared roots, so that a restarted server still knows of them.
const rootsSuffix = "-roots"

// sessionIDs gives each client an id, which keeps its request ids apart from others'. It accepts any id, or none.
type sessionIDs struct {
	*server.StatelessSessionIdManager
	suffix string
}

//nolint:revive,staticcheck // The library names this method.
func (sessionIDs) ResolveSessionIdManager(r *http.Request) server.SessionIdManager {
	ids := sessionIDs{StatelessSessionIdManager: &server.StatelessSessionIdManager{}}
	if r != nil && hasRoots(r.Context()) {
		ids.suffix = rootsSuffix
	}
	return ids
}

func (s sessionIDs) Generate() string { return rand.Text() + s.suffix }

// postHandler does what the library's transport does not: batches, and keeping clients apart.
type postHandler struct {
	*Server
	transport http.Handler
}

func (h postHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := textfile.ReadAll(r.Body, maxRequestSize)
	if err != nil {
		status := http.StatusBadRequest
		if errors.As(err, new(*textfile.TooLargeError)) {
			status = http.StatusRequestEntityTooLarge
		}
		http.Error(w, "The request cannot be read: "+err.Error()+".", status)
		return
	}
	r = r.WithContext(context.WithValue(r.Context(), hasRootsKey{}, strings.HasSuffix(r.Header.Get(server.HeaderKeySessionID), rootsSuffix)))
	if isBatch(body) {
		h.serveBatch(w, r, body)
	} else {
		h.serveOne(w, r, body)
	}
}

func (h postHandler) serveOne(w http.ResponseWriter, r *http.Request, message []byte) {
	ctx := r.Context()
	switch e, _ := readEnvelope(message); e.Method {
	case mcp.MethodInitialize:
		ctx = context.WithValue(ctx, hasRootsKey{}, declaresRoots(message))
	case mcp.MethodNotificationCancelled:
		// With no session there is no telling whose request is meant. Such a client cancels by closing its connection.
		if r.Header.Get(server.HeaderKeySessionID) == "" {
			w.WriteHeader(http.StatusAccepted)
			return
		}
	}
	r = r.WithContext(ctx)
	r.Body = io.NopCloser(bytes.NewReader(message))
	h.transport.ServeHTTP(w, r)
}

// serveBatch answers with one JSON array, so its calls send no progress and cannot ask for roots.
func (h postHandler) serveBatch(w http.ResponseWriter, r *http.Request, batch []byte) {
	w.Header().Set("Content-Type", "application/json")
	// Clients send this header only from the version after.
	messages, refusal := splitBatch(batch, cmp.Or(r.Header.Get(mcp.HeaderProtocolVersion), batchVersion))
	if refusal != nil {
		w.WriteHeader(http.StatusBadRequest)
		_, _ = w.Write(refusal)
		return
	}
	replies := make([][]byte, len(messages))
	var calls errgroup.Group
	calls.SetLimit(maxRunningCalls)
	for i, message := range messages {
		switch e, refusal := readEnvelope(message); {
		case refusal != nil:
			replies[i] = refusal
		case e.isResponse() || e.Method == mcp.MethodNotificationCancelled && !e.isRequest():
			// These belong to the session, which the transport holds.
			h.serveOne(discardResponse{}, r, message)
		default:
			calls.Go(func() error {
				replies[i] = h.handle(r.Context(), e.ID, message)
				return nil
			})
		}
	}
	_ = calls.Wait() // Failures are in the replies.
	if reply := joinReplies(replies); reply != nil {
		_, _ = w.Write(reply)
		return
	}
	w.WriteHeader(http.StatusAccepted)
}

// discardResponse takes the empty answer to a notification or a response.
type discardResponse struct{}

func (discardResponse) Header() http.Header            { return http.Header{} }
func (discardResponse) Write(data []byte) (int, error) { return len(data), nil }
func (discardResponse) WriteHeader(int)                {}
