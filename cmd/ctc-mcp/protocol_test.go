package main

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"ctc-mcp/internal/testenv"
)

func initializeLine(version, capabilities string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":%q,"clientInfo":{"name":"test","version":"1"},"capabilities":%s}}`,
		version, capabilities)
}

const mixedBatch = `[{"jsonrpc":"2.0","id":"a","method":"tools/call","params":{"name":"get_catalog"}},` +
	`{"jsonrpc":"2.0","method":"notifications/initialized"},5,{"jsonrpc":"2.0","id":"b","method":"ping"}]`

func wantBatchReplies(t *testing.T, text string) {
	t.Helper()
	replies := testenv.Decode[[]message](t, text)
	if len(replies) != 3 || !strings.HasPrefix(replies[0].text(), `{"total":40,`) || replies[1].Error.Code != -32600 || string(replies[2].ID) != `"b"` {
		t.Errorf("got %.2000s", text)
	}
}

func TestBatchesAreServedInTheVersionThatHasThem(t *testing.T) {
	answer := func(version, batch string) string {
		cmd := command(t, emptyHome(t), "--demo")
		cmd.Stdin = strings.NewReader(initializeLine(version, "{}") + "\n" + batch)
		_, rest, _ := strings.Cut(string(testenv.Must(cmd.Output())), "\n")
		return rest
	}
	wantBatchReplies(t, answer("2025-03-26", mixedBatch))
	testenv.WantText(t, answer("2025-03-26", "[]"), `"code":-32600`)
	testenv.WantText(t, answer("2025-06-18", mixedBatch), `"code":-32600`, "Send each message alone")
	if got := answer("2025-03-26", `[{"jsonrpc":"2.0","method":"notifications/initialized"}]`); got != "" {
		t.Errorf("notifications were answered: %s", got)
	}
}

func TestSIGTERMIsHeededWhileNobodyReadsStdout(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	out, pipe, err := os.Pipe()
	testenv.OK(t, err)
	defer out.Close()
	var requests strings.Builder
	for id := range 200 {
		fmt.Fprintf(&requests, `{"jsonrpc":"2.0","id":%d,"method":"tools/list"}`+"\n", id)
	}
	cmd := command(t, emptyHome(t), "--demo")
	cmd.Stdin, cmd.Stdout = strings.NewReader(requests.String()), pipe
	testenv.OK(t, cmd.Start())
	pipe.Close()
	testenv.Must(io.ReadFull(out, make([]byte, 500_000)))
	testenv.OK(t, cmd.Process.Signal(syscall.SIGTERM))
	testenv.OK(t, cmd.Wait())
}
