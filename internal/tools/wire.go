package tools

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
)

const maxRequestSize = 4 << 20

// wire stands between the client's pipes and the MCP library, which has no limit on a line and which
// cancels running calls when the input ends. It refuses oversized lines, and holds the end of the
// input back until every request has its reply.
type wire struct {
	ctx  context.Context
	in   *bufio.Reader
	line []byte
	rest []byte

	mutex sync.Mutex
	out   io.Writer
	// pending has the ids of the requests not yet answered; answered is signalled as each is.
	pending  map[string]bool
	answered chan struct{}
}

func newWire(ctx context.Context, in io.Reader, out io.Writer) *wire {
	return &wire{ctx: ctx, in: bufio.NewReader(in), out: out, pending: map[string]bool{}, answered: make(chan struct{}, 1)}
}

// Read gives the library whole, bounded lines.
func (w *wire) Read(into []byte) (int, error) {
	for len(w.rest) == 0 {
		line, err := w.nextLine()
		if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) > 0 {
			w.track(line)
			line = append(line, '\n')
			w.rest = line
		} else if err != nil {
			w.drain()
			return 0, io.EOF
		}
	}
	n := copy(into, w.rest)
	w.rest = w.rest[n:]
	return n, nil
}

// nextLine gives nothing for a line that is too long, having refused it.
func (w *wire) nextLine() ([]byte, error) {
	const keptBuffer, keptEnd = 64 << 10, 256
	if w.line = w.line[:0]; cap(w.line) > keptBuffer {
		w.line = nil
	}
	var end []byte
	for {
		piece, err := w.in.ReadSlice('\n')
		if end == nil && len(w.line)+len(bytes.TrimRight(piece, "\r\n")) <= maxRequestSize {
			w.line = append(w.line, piece...)
		} else {
			end = append(end[max(0, len(end)-keptEnd):], piece...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if end == nil {
			return w.line, err
		}
		w.refuse(idOfOversized(w.line[:keptEnd], end))
		return nil, err
	}
}

// idOfOversized looks for the id where clients put it, first or last, so that the right call fails.
func idOfOversized(start, end []byte) []byte {
	const id = `"id"\s*:\s*(-?(?:0|[1-9]\d*)|"[^"\\\x00-\x1f]*")`
	if match := regexp.MustCompile(`^[^{]*\{[^{\[]*?` + id + `\s*,`).FindSubmatch(start); match != nil {
		return match[1]
	}
	if match := regexp.MustCompile(id + `[^{}\[\]]*\}\s*$`).FindSubmatch(end); match != nil {
		return match[1]
	}
	return []byte("null")
}

func (w *wire) refuse(id []byte) {
	const message = "The request is over the limit of 4 MiB. Send less in one call."
	// If the client has gone, so has the need to tell it.
	_, _ = w.Write(fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":%q}}`+"\n", id, mcp.INVALID_REQUEST, message))
}

func (w *wire) sendProgress(p progress) {
	if params, err := json.Marshal(p); err == nil {
		_, _ = w.Write(fmt.Appendf(nil, `{"jsonrpc":"2.0","method":%q,"params":%s}`+"\n", progressMethod, params))
	}
}

// track notes a request that the library will answer by its id.
func (w *wire) track(line []byte) {
	var message struct {
		JSONRPC, Method string
		ID              mcp.RequestId
		Result, Error   json.RawMessage
	}
	if json.Unmarshal(line, &message) != nil || message.JSONRPC != mcp.JSONRPC_VERSION || message.Method == "" || message.ID.IsNil() ||
		message.Result != nil || message.Error != nil {
		return
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.pending[message.ID.String()] = true
}

// Write takes one whole message.
func (w *wire) Write(message []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	n, err := w.out.Write(message)
	if id, isReply := idOfReply(message); isReply {
		delete(w.pending, id)
		select {
		case w.answered <- struct{}{}:
		default:
		}
	}
	return n, err
}

// idOfReply reads no further than the key after the id, which tells a reply from a request of the server's own.
func idOfReply(message []byte) (string, bool) {
	rest, hasID := bytes.CutPrefix(message, []byte(`{"jsonrpc":"2.0","id":`))
	var id mcp.RequestId
	decoder := json.NewDecoder(bytes.NewReader(rest))
	if !hasID || decoder.Decode(&id) != nil {
		return "", false
	}
	return id.String(), !bytes.HasPrefix(rest[decoder.InputOffset():], []byte(`,"method"`))
}

func (w *wire) drain() {
	for {
		w.mutex.Lock()
		waiting := len(w.pending)
		w.mutex.Unlock()
		if waiting == 0 {
			return
		}
		select {
		case <-w.answered:
		case <-w.ctx.Done():
			return
		}
	}
}
