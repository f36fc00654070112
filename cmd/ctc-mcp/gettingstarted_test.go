package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

// The page is followed word for word, in an empty folder with an empty home.
func TestGettingStartedEndsWithAGateThatFailsAndThenPasses(t *testing.T) {
	page := string(testenv.Must(os.ReadFile(filepath.Join(testenv.Root(t), "docs", "getting-started.md"))))
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "bash"), "-e", "-c", strings.Join(blocksOf(page, "sh"), ""))
	cmd.Env, cmd.Dir = emptyHome(t), t.TempDir()
	out, err := cmd.CombinedOutput()
	_, afterFailure, failed := strings.Cut(string(out), "The gate failed, with exit code 1")
	if err != nil || !failed || !strings.HasSuffix(afterFailure, "CTC coverage: 100.0%\n") {
		t.Errorf("%v\n%s", err, out)
	}
	testenv.WantText(t, string(out), "CTC coverage: 50.0%")
}
