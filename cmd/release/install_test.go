//go:build unix

package main

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"

	"ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/testenv"
)

// TestTheInstalledPackagesServeSpecs follows a company's build from the release command to a developer's editor.
func TestTheInstalledPackagesServeSpecs(t *testing.T) {
	m, root, dist := newMachine(t), testenv.Root(t), t.TempDir()
	specs := filepath.Join(root, "..", "shared", "corpus", "specs")
	if _, err := os.Stat(specs); err != nil {
		specs = filepath.Join(root, "internal", "demo", "specs")
	}
	want, _, err := specstore.ReadFolder(t.Context(), specs)
	if err != nil {
		t.Fatal(err)
	}
	gitLab := gitlabtest.New()
	defer gitLab.Close()
	commit := gitLab.PushDir(specs, "qa specs")
	gitLab.Tag("approved", commit)
	gitLab.Push(map[string]string{"README.md": "The default branch has no specs."})

	err = releaseForHost(t, "--out", dist, "--version", "1.2.3", "--scope", "@example",
		"--gitlab-url", gitLab.URL, "--gitlab-project", gitLab.Project, "--gitlab-ref", "approved", "--gitlab-path", "qa specs")
	if err != nil {
		t.Fatal(err)
	}
	tarballs, _ := filepath.Glob(filepath.Join(dist, "npm", "*.tgz"))
	m.install(append(tarballs, "--offline")...)
	host := hostTarget()
	if notices := read(t, m.dir, "node_modules", "@example", program+"-"+host.nodeOS()+"-"+host.nodeCPU(), noticesFile); !strings.Contains(notices, "github.com/mark3labs/mcp-go@v") {
		t.Errorf("the installed notices are\n%s", notices)
	}
	testenv.WriteFiles(t, m.home, map[string]string{".config/ctc-mcp/config.json": `{"gitlab": {"token": "` + gitLab.Token + `"}, "logLevel": "info"}`})

	editor := startEditor(t, m)
	if catalog := ask(t, editor, "get_catalog", nil); catalog.Total != len(want.Cases) || catalog.Source.Commit != commit {
		t.Errorf("got %+v, want %d cases at %s", catalog, len(want.Cases), commit)
	}
	sample := want.Cases[len(want.Cases)/2]
	if reply := ask(t, editor, "get_test_case", map[string]string{"testCaseId": sample.ID}); reply.TestCase.Description != sample.Description {
		t.Errorf("got %+v, want %q", reply, sample.Description)
	}
	if requests := gitLab.Requests(); len(requests) != 2 {
		t.Errorf("the first sync made the requests %v", requests)
	}

	wantEnd(t, m.launcher("version"), "exit status 0", "1.2.3")
	wantEnd(t, m.launcher("get", "NO-SUCH-CASE"), "exit status 1")
	if got := statusAfterSignal(t, m.launcher(), `{"jsonrpc":"2.0","id":1,"method":"ping"}`+"\n", syscall.SIGTERM); got != 0 {
		t.Errorf("after SIGTERM: got the status %d", got)
	}
}

func startEditor(t *testing.T, m machine) *client.Client {
	editor, err := client.NewStdioMCPClientWithOptions(program, nil, nil,
		transport.WithCommandFunc(func(context.Context, string, []string, []string) (*exec.Cmd, error) { return m.launcher(), nil }))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { editor.Close() })
	if _, err := editor.Initialize(t.Context(), mcp.InitializeRequest{}); err != nil {
		t.Fatal(err)
	}
	return editor
}

type reply struct {
	Total    int
	Source   struct{ Commit string }
	TestCase struct{ Description string }
}

func ask(t *testing.T, editor *client.Client, tool string, arguments map[string]string) reply {
	t.Helper()
	result, err := editor.CallTool(t.Context(), mcp.CallToolRequest{Params: mcp.CallToolParams{Name: tool, Arguments: arguments}})
	if err != nil || result.IsError {
		t.Fatalf("%s: %+v, %v", tool, result, err)
	}
	var r reply
	if err := json.Unmarshal([]byte(mcp.GetTextFromContent(result.Content[0])), &r); err != nil {
		t.Fatal(err)
	}
	return r
}
