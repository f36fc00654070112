package main

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/testenv"
)

// startHTTP returns the URL of a server whose token is s3cret.
func startHTTP(t *testing.T, env []string, args ...string) string {
	cmd := command(t, append(env, "CTC_HTTP_TOKEN=s3cret"), append([]string{"serve", "--http", "127.0.0.1:0"}, args...)...)
	stderr, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	greeting, _ := bufio.NewReader(stderr).ReadString('\n')
	return strings.TrimSpace(strings.TrimPrefix(greeting, "Serving "))
}

// post returns once the response's header has arrived.
func post(t *testing.T, address, session, body string) (reply *bufio.Reader, newSession string) {
	t.Helper()
	request := testenv.Must(http.NewRequestWithContext(t.Context(), http.MethodPost, address, strings.NewReader(body)))
	request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer s3cret"}, "Mcp-Session-Id": {session}}
	response := testenv.Must(http.DefaultClient.Do(request)) //nolint:bodyclose // Closed with the test.
	t.Cleanup(func() { response.Body.Close() })
	return bufio.NewReader(response.Body), response.Header.Get("Mcp-Session-Id")
}

func readRest(reply io.Reader) string { return string(testenv.Must(io.ReadAll(reply))) }

func TestOneHTTPClientCannotCancelAnothersCall(t *testing.T) {
	gitLab, env := startGitLab(t)
	gitLab.Push(numberedCases(3, "first"))
	_, release := holdRequests(t, gitLab)
	address := startHTTP(t, env)
	newSession := func() string {
		_, session := post(t, address, "", initializeLine("2025-11-25", "{}"))
		return session
	}
	// The first progress notification brings the header, so the call is then under way.
	const call = `{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"get_catalog","_meta":{"progressToken":1}}}`
	const cancel = `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":7}}`
	first, second := newSession(), newSession()
	cancelled, _ := post(t, address, second, call)
	kept, _ := post(t, address, first, call)
	anonymous, _ := post(t, address, "", call)
	post(t, address, second, cancel)
	post(t, address, "", cancel)
	testenv.WantText(t, readRest(cancelled), "cancel")
	release()
	testenv.WantText(t, readRest(anonymous), `{\"total\":3,`)
	testenv.WantText(t, readRest(kept), `{\"total\":3,`)
}

func TestHTTPUsesTheClientsRootsAndServesBatches(t *testing.T) {
	address := startHTTP(t, emptyHome(t), "--demo")
	_, session := post(t, address, "", initializeLine("2025-03-26", `{"roots":{}}`))
	const check = `{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"check_coverage"}}`
	reply, _ := post(t, address, session, check)
	event := ""
	for !strings.HasPrefix(event, "data:") {
		event = testenv.Must(reply.ReadString('\n'))
	}
	post(t, address, session, rootsReply(testenv.Decode[message](t, event[len("data:"):]).ID, appWithTest(t, "mine")))
	testenv.WantText(t, readRest(reply), `\"name\":\"mine\"`)

	reply, _ = post(t, address, session, mixedBatch)
	wantBatchReplies(t, readRest(reply))
}

func TestAnIdleHTTPConnectionIsClosed(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for the idle timeout")
	}
	t.Parallel()
	address := testenv.Must(url.Parse(startHTTP(t, emptyHome(t), "--demo")))
	connection := testenv.Must(net.Dial("tcp", address.Host))
	defer connection.Close()
	testenv.OK(t, connection.SetDeadline(time.Now().Add(2*time.Minute)))
	testenv.Must(io.WriteString(connection, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"))
	testenv.WantText(t, readRest(connection), "401 Unauthorized")
}

func TestHTTPServesOnlyThoseWithTheToken(t *testing.T) {
	address := startHTTP(t, emptyHome(t), "--demo")
	const call = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"get_catalog"}}`
	for _, tc := range []struct {
		authorization, origin, host, body string
		status                            int
	}{
		{"Bearer s3cret", "", "", call, http.StatusOK},
		{"bearer s3cret", "http://localhost:6274", "localhost", call, http.StatusOK},
		{"", "", "", call, http.StatusUnauthorized},
		{"Bearer s3cre", "", "", call, http.StatusUnauthorized},
		{"Bearer s3cret", "https://site.example.com", "", call, http.StatusForbidden},
		{"Bearer s3cret", "null", "", call, http.StatusForbidden},
		{"Bearer s3cret", "", "127.0.0.1.example.com", call, http.StatusForbidden},
		{"Bearer s3cret", "", "", call + strings.Repeat(" ", 4<<20), http.StatusRequestEntityTooLarge},
	} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, address, strings.NewReader(tc.body))
		if err != nil {
			t.Fatal(err)
		}
		request.Host = tc.host
		request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {tc.authorization}, "Origin": {tc.origin}}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if served := strings.Contains(string(body), "messaging"); response.StatusCode != tc.status || served != (tc.status == http.StatusOK) {
			t.Errorf("%q from %q to %q: %d %.200s", tc.authorization, tc.origin, tc.host, response.StatusCode, body)
		}
	}
}
