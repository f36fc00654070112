package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/gitlab/gitlabtest"
)

// message is any line that the server writes.
type message struct {
	ID     json.RawMessage
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  struct {
		Code    int
		Message string
	}
}

// text is a tool result's text, behind "error: " if it is one.
func (m message) text() string {
	var result struct {
		Content []struct{ Text string }
		IsError bool
	}
	if json.Unmarshal(m.Result, &result) != nil || len(result.Content) != 1 {
		return "not a tool result: " + string(m.Result) + m.Error.Message
	}
	if result.IsError {
		return "error: " + result.Content[0].Text
	}
	return result.Content[0].Text
}

// session is the real server on real pipes, spoken to line by line.
type session struct {
	t        testing.TB
	cmd      *exec.Cmd
	in       io.WriteCloser
	messages chan message
	stderr   strings.Builder
	lastID   int
}

func startSession(t testing.TB, cmd *exec.Cmd) *session {
	t.Helper()
	s := &session{t: t, cmd: cmd, messages: make(chan message, 1000)}
	cmd.Stderr = &s.stderr
	s.in, _ = cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(s.messages)
		lines := bufio.NewScanner(out)
		for lines.Buffer(nil, 16<<20); lines.Scan(); {
			var m message
			if err := json.Unmarshal(lines.Bytes(), &m); err != nil {
				m.Method = "not protocol: " + lines.Text()
			}
			s.messages <- m
		}
	}()
	t.Cleanup(func() { _ = cmd.Wait() })
	return s
}

func (s *session) write(line string) {
	s.t.Helper()
	if _, err := io.WriteString(s.in, line+"\n"); err != nil {
		s.t.Fatal(err)
	}
}

func (s *session) request(method, params string) int {
	s.t.Helper()
	s.lastID++
	s.write(fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, s.lastID, method, params))
	return s.lastID
}

func (s *session) startCall(tool, arguments string) int {
	s.t.Helper()
	return s.request("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, tool, arguments))
}

// next waits for a message. The time-out only turns a hang into a failure.
func (s *session) next() message {
	s.t.Helper()
	select {
	case m, open := <-s.messages:
		if !open || strings.HasPrefix(m.Method, "not protocol") {
			s.t.Fatalf("the server ended or wrote a stray line: %s", m.Method)
		}
		return m
	case <-time.After(2 * time.Minute):
		s.t.Fatal("the server did not answer")
		return message{}
	}
}

func (s *session) call(tool, arguments string) string {
	s.t.Helper()
	s.startCall(tool, arguments)
	return s.next().text()
}

// callWithRoots answers any request for roots that the call makes.
func (s *session) callWithRoots(tool, arguments string, uris ...string) string {
	s.t.Helper()
	s.startCall(tool, arguments)
	m := s.next()
	if m.Method == "roots/list" {
		s.write(rootsReply(m.ID, uris...))
		m = s.next()
	}
	return m.text()
}

func rootsReply(id json.RawMessage, uris ...string) string {
	roots := make([]string, len(uris))
	for i, uri := range uris {
		roots[i] = fmt.Sprintf(`{"uri":%q}`, uri)
	}
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":{"roots":[%s]}}`, id, strings.Join(roots, ","))
}

func (s *session) initialize(capabilities string) message {
	s.t.Helper()
	s.request("initialize", `{"protocolVersion":"2025-11-25","clientInfo":{"name":"test","version":"1"},"capabilities":`+capabilities+`}`)
	reply := s.next()
	s.write(`{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return reply
}

// expectCleanExit reads what is left, and fails unless the exit code is 0.
func (s *session) expectCleanExit() (rest []message) {
	s.t.Helper()
	for m := range s.messages {
		rest = append(rest, m)
	}
	if err := s.cmd.Wait(); err != nil {
		s.t.Fatalf("%v\n%s", err, s.stderr.String())
	}
	return rest
}

func (s *session) close() []message {
	s.t.Helper()
	s.in.Close()
	return s.expectCleanExit()
}

func startGitLab(t testing.TB) (*gitlabtest.Server, []string) {
	server := gitlabtest.New()
	t.Cleanup(server.Close)
	return server, append(emptyHome(t), server.Env()...)
}

// numberedCases is a project of n cases whose descriptions all hold word.
func numberedCases(n int, word string) map[string]string {
	var text strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&text, "- {id: TC-N-TC%d, description: Case %s %d, priority: P1, testType: UI, then: [Outcome %d]}\n", i, word, i, i)
	}
	return map[string]string{"specs/MM/numbered.yaml": text.String()}
}
