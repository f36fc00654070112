package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

// replyLimit ends a server that hangs.
const replyLimit = 5 * time.Minute

// A session is a bare MCP client on stdio. A library's client would add its own time to each round trip.
type session struct {
	server  *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Reader
	lastID  int
	spawned time.Time
	// greeted and replied are when the handshake's reply, and the latest one, had been read.
	greeted, replied time.Time
}

// object is JSON on its way out.
type object map[string]any

// withSession starts a server, shakes hands, calls use, and waits for the server to exit.
func withSession(server *exec.Cmd, use func(*session) error) error {
	in, err := server.StdinPipe()
	if err != nil {
		return err
	}
	out, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	server.Stderr = os.Stderr
	s := &session{server: server, in: in, out: bufio.NewReaderSize(out, 1<<16), spawned: time.Now()}
	if err := server.Start(); err != nil {
		return err
	}
	if err = s.shakeHands(); err == nil {
		err = use(s)
	}
	return errors.Join(err, in.Close(), server.Wait())
}

func (b *bench) serve(from source, use func(*session) error) error {
	return withSession(b.command(append(from.env, "CTC_LOG_LEVEL=warn"), b.binary("ctc-mcp"), from.args()...), use)
}

func (s *session) shakeHands() error {
	hello := object{"protocolVersion": "2025-06-18", "capabilities": object{}, "clientInfo": object{"name": "bench", "version": "1"}}
	if _, _, err := s.request("initialize", hello); err != nil {
		return err
	}
	s.greeted = s.replied
	_, err := io.WriteString(s.in, `{"jsonrpc":"2.0","method":"notifications/initialized"}`+"\n")
	return err
}

// request times from writing the request to having read the reply's line.
func (s *session) request(method string, params object) (result json.RawMessage, took time.Duration, err error) {
	s.lastID++
	line, err := json.Marshal(object{"jsonrpc": "2.0", "id": s.lastID, "method": method, "params": params})
	if err != nil {
		return nil, 0, err
	}
	defer time.AfterFunc(replyLimit, func() { _ = s.server.Process.Kill() }).Stop()
	began := time.Now()
	if _, err := s.in.Write(append(line, '\n')); err != nil {
		return nil, 0, err
	}
	if line, err = s.out.ReadBytes('\n'); err != nil {
		return nil, 0, fmt.Errorf("no reply to %s: %w", method, err)
	}
	s.replied = time.Now()
	var reply struct {
		ID     int
		Result json.RawMessage
	}
	if json.Unmarshal(line, &reply) != nil || reply.ID != s.lastID || reply.Result == nil {
		return nil, 0, fmt.Errorf("%s was answered with %.500s", method, line)
	}
	return reply.Result, s.replied.Sub(began), nil
}

// call uses a tool, and decodes its reply into answer.
func (s *session) call(tool string, arguments object, answer any) (time.Duration, error) {
	raw, took, err := s.request("tools/call", object{"name": tool, "arguments": arguments})
	if err != nil {
		return 0, err
	}
	var result struct {
		IsError bool
		Content []struct{ Text string }
	}
	if json.Unmarshal(raw, &result) != nil || result.IsError || len(result.Content) != 1 {
		return 0, fmt.Errorf("%s was answered with %.500s", tool, raw)
	}
	return took, json.Unmarshal([]byte(result.Content[0].Text), answer)
}

// peakMemory is the server's VmHWM, in bytes.
func (s *session) peakMemory() (int64, error) {
	return procBytes(fmt.Sprintf("/proc/%d/status", s.server.Process.Pid), "VmHWM")
}
