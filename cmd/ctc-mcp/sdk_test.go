package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"ctc-mcp/internal/testenv"
)

func TestTheOfficialTypeScriptClients(t *testing.T) {
	node := testenv.Program(t, "node")
	dir := filepath.Join("testdata", "sdk")
	if _, err := os.Stat(filepath.Join(dir, "node_modules")); err != nil {
		testenv.Missing(t, "the TypeScript SDK: run npm ci in cmd/ctc-mcp/testdata/sdk")
	}
	cmd := exec.CommandContext(t.Context(), node, "check.js", binary, filepath.Join(testenv.Root(t), "examples"))
	cmd.Dir, cmd.Env = dir, emptyHome(t)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	testenv.WantText(t, string(out), "both clients passed")
}
