package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
)

// binary is the real program, built once for all tests here, with the race detector if they have it.
var binary string

func TestMain(m *testing.M) { os.Exit(buildAndRun(m)) }

func buildAndRun(m *testing.M) int {
	dir, err := os.MkdirTemp("", "ctc-mcp-test-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(dir)
	if binary = filepath.Join(dir, "ctc-mcp"); runtime.GOOS == "windows" {
		binary += ".exe"
	}
	args := []string{"build", "-o", binary}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	if out, err := exec.Command("go", append(args, ".")...).CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "go build: %v\n%s", err, out)
		return 1
	}
	return m.Run()
}

// raceOptions spares each run the second that the race detector sleeps at exit, and makes a race fatal.
const raceOptions = "GORACE=atexit_sleep_ms=0 halt_on_error=1"

// emptyHome is an environment with none of the user's settings.
func emptyHome(t testing.TB) []string {
	home := t.TempDir()
	return []string{
		"HOME=" + home, "USERPROFILE=" + home, "TMPDIR=" + home, raceOptions, "SYSTEMROOT=" + os.Getenv("SYSTEMROOT"),
		"PATH=" + filepath.Dir(binary) + string(os.PathListSeparator) + os.Getenv("PATH"),
	}
}

func command(t testing.TB, env []string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Env, cmd.Dir = env, t.TempDir()
	return cmd
}
