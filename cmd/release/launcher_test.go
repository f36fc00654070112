//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"ctc-mcp/internal/testenv"
)

// standIn plays the binary, so that it can end in any way.
const standIn = `#!/bin/sh
case "$1" in
exit) exit "$2" ;;
die) kill -s "$2" $$ ;;
wait) trap 'exit 41' TERM; trap 'exit 42' INT; trap 'exit 43' HUP; echo ready; read -r line ;;
*) printf '[%s]' "$@"; cat ;;
esac
`

// A machine is a user's: an empty home and a folder outside the checkout, with none of our variables.
type machine struct {
	t         *testing.T
	home, dir string
	env       []string
}

// newMachine has npm use a registry on loopback, which serves the given packages.
func newMachine(t *testing.T, packages ...npmPackage) machine {
	testenv.Program(t, "node")
	testenv.Program(t, "npm")
	m := machine{t: t, home: t.TempDir(), dir: t.TempDir()}
	m.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + m.home,
		"npm_config_registry=" + startRegistry(t, packages), "npm_config_globalconfig=" + filepath.Join(m.home, "none"),
		"npm_config_audit=false", "npm_config_fund=false", "npm_config_update_notifier=false",
	}
	testenv.WriteFiles(t, m.dir, map[string]string{"package.json": "{}"})
	return m
}

func startRegistry(t *testing.T, packages []npmPackage) string {
	type version struct {
		manifest
		Dist map[string]string `json:"dist"`
	}
	paths := map[string][]byte{}
	registry := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, ok := paths[r.URL.Path]; ok {
			_, _ = w.Write(body)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(registry.Close)
	for _, pkg := range packages {
		tarball, err := pkg.pack()
		if err != nil {
			t.Fatal(err)
		}
		paths["/"+tarball.name] = tarball.data
		paths["/"+pkg.manifest.Name], _ = json.Marshal(map[string]any{
			"name": pkg.manifest.Name, "dist-tags": map[string]string{"latest": pkg.manifest.Version},
			"versions": map[string]version{pkg.manifest.Version: {pkg.manifest, map[string]string{"tarball": registry.URL + "/" + tarball.name}}},
		})
	}
	return registry.URL
}

func (m machine) command(name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(m.t.Context(), name, args...)
	command.Dir, command.Env = m.dir, m.env
	return command
}

func (m machine) install(args ...string) {
	m.t.Helper()
	if output, err := m.command("npm", append([]string{"install"}, args...)...).CombinedOutput(); err != nil {
		m.t.Fatalf("npm install: %v\n%s", err, output)
	}
}

func (m machine) launcher(args ...string) *exec.Cmd {
	return m.command(filepath.Join(m.dir, "node_modules", ".bin", program), args...)
}

func wantEnd(t *testing.T, command *exec.Cmd, status string, phrases ...string) {
	t.Helper()
	output, _ := command.CombinedOutput()
	if got := command.ProcessState.String(); got != status {
		t.Errorf("%v: got %s, want %s\n%s", command.Args, got, status, output)
	}
	for _, phrase := range phrases {
		if !strings.Contains(string(output), phrase) {
			t.Errorf("%v: %q lacks %q", command.Args, output, phrase)
		}
	}
}

// statusAfterSignal signals the launcher alone, once the binary has answered, and with its input still open.
func statusAfterSignal(t *testing.T, command *exec.Cmd, input string, signal syscall.Signal) int {
	t.Helper()
	stdin, _ := command.StdinPipe()
	stdout, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = io.WriteString(stdin, input)
	if _, err := bufio.NewReader(stdout).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	if err := command.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
	_ = command.Wait() // The status is the result.
	return command.ProcessState.ExitCode()
}

func standInPackages(t *testing.T, targets []target) []npmPackage {
	o := options{scope: "example", name: "specs", version: "1.0.0", targets: targets}
	launcher, err := launcherPackage(o, testenv.Root(t))
	if err != nil {
		t.Fatal(err)
	}
	packages := []npmPackage{launcher}
	for _, target := range targets {
		packages = append(packages, platformPackage(o, target, []byte(standIn), file{name: noticesFile}))
	}
	return packages
}

func TestTheLauncherStandsInForTheBinary(t *testing.T) {
	m := newMachine(t, standInPackages(t, allTargets())...)
	m.install("@example/specs")
	installed, _ := filepath.Glob(filepath.Join(m.dir, "node_modules", "@example", "specs-*"))
	if len(installed) != 1 {
		t.Fatalf("npm took the platform packages %v", installed)
	}

	echo := m.launcher("two words", "", "$HOME", "--help")
	echo.Stdin = strings.NewReader("input")
	if output, err := echo.CombinedOutput(); err != nil || string(output) != "[two words][][$HOME][--help]input" {
		t.Errorf("got %q, %v", output, err)
	}
	wantEnd(t, m.launcher("exit", "3"), "exit status 3")
	wantEnd(t, m.launcher("die", "TERM"), "signal: terminated")
	wantEnd(t, m.launcher("die", "KILL"), "signal: killed")
	wantEnd(t, m.launcher("die", "PIPE"), "exit status 141")
	for signal, want := range map[syscall.Signal]int{syscall.SIGTERM: 41, syscall.SIGINT: 42, syscall.SIGHUP: 43} {
		if got := statusAfterSignal(t, m.launcher("wait"), "", signal); got != want {
			t.Errorf("after %v: got the status %d, want %d", signal, got, want)
		}
	}

	if err := os.Chmod(filepath.Join(installed[0], binaryFile), 0o644); err != nil {
		t.Fatal(err)
	}
	wantEnd(t, m.launcher(), "exit status 2", "Cannot start the binary")
	if err := os.RemoveAll(installed[0]); err != nil {
		t.Fatal(err)
	}
	wantEnd(t, m.launcher(), "exit status 2", "@example/"+filepath.Base(installed[0])+"@1.0.0", "--omit=optional")
}

func TestNpxStartsItFromARegistry(t *testing.T) {
	m := newMachine(t, standInPackages(t, allTargets())...)
	wantEnd(t, m.command("npx", "-y", "@example/specs", "hello"), "exit status 0", "[hello]")
}

func TestTheLauncherNamesThePlatformsThatAReleaseHas(t *testing.T) {
	m := newMachine(t, standInPackages(t, []target{{"windows", "amd64"}})...)
	m.install("@example/specs")
	wantEnd(t, m.launcher(), "exit status 2", "no binary for "+hostTarget().nodeOS(), "only for win32-x64")
}
