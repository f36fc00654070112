package main

import (
	"bufio"
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestHTTPServesOnlyThoseWithTheToken(t *testing.T) {
	cmd := command(t, append(emptyHome(t), "CTC_HTTP_TOKEN=s3cret"), "serve", "--demo", "--http", "127.0.0.1:0")
	stderr, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	greeting, _ := bufio.NewReader(stderr).ReadString('\n')
	address := strings.TrimSpace(strings.TrimPrefix(greeting, "Serving "))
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
			t.Fatal(err, greeting)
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
