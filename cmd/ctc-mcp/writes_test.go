package main

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

func TestConcurrentPinsAreAllKept(t *testing.T) {
	dir, env := t.TempDir(), emptyHome(t)
	const source = "class ATest {\n// @TestCaseId(\"A-1\")\n@Test fun a() { x() }\n// @TestCaseId(\"A-2\")\n@Test fun b() { x() }\n}\n"
	testenv.WriteFiles(t, dir, map[string]string{"specs/a.yaml": "- {id: A-1, description: One}\n- {id: A-2, description: Two}"})
	for range 100 {
		testenv.WriteFiles(t, dir, map[string]string{"ATest.kt": source})
		first := command(t, env, "pin", dir, "--specs", dir, "--write", "--id", "A-1")
		second := command(t, env, "pin", dir, "--specs", dir, "--write", "--id", "A-2")
		testenv.OK(t, errors.Join(first.Start(), second.Start(), first.Wait(), second.Wait()))
		if got := string(testenv.Must(os.ReadFile(filepath.Join(dir, "ATest.kt")))); strings.Count(got, "@SpecRevision") != 2 {
			t.Fatalf("a pin was lost:\n%s", got)
		}
	}
}

func TestAReportOnStdoutIsAddedToTheLog(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no /dev/stdout")
	}
	// A shell's >> sets O_APPEND. Its > does not, and a script's earlier output must stay there too.
	for _, flag := range []int{os.O_APPEND, 0} {
		log := testenv.Must(os.OpenFile(filepath.Join(t.TempDir(), "log"), os.O_WRONLY|os.O_CREATE|flag, 0o600))
		testenv.Must(log.WriteString("earlier\n"))
		cmd := command(t, emptyHome(t), "coverage", appWithTest(t, "app"), "--demo", "--report", "json=/dev/stdout")
		cmd.Stdout = log
		testenv.OK(t, errors.Join(cmd.Run(), log.Close()))
		testenv.WantText(t, string(testenv.Must(os.ReadFile(log.Name()))), "earlier\n{\"schemaVersion\":1", "CTC coverage:")
	}
}
