package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	mainPackage = "./cmd/" + program
	untagged    = "0.0.0-dev"
)

// A checkout is the source, and the Go toolchain that builds it.
type checkout struct {
	root, goRoot, moduleCache string
}

func findCheckout(ctx context.Context) (checkout, error) {
	output, err := checkout{}.run(ctx, nil, "go", "env", "-json", "GOMOD", "GOROOT", "GOMODCACHE")
	if err != nil {
		return checkout{}, err
	}
	var env struct{ GOMOD, GOROOT, GOMODCACHE string }
	if err := json.Unmarshal(output, &env); err != nil {
		return checkout{}, fmt.Errorf("cannot read the output of go env: %w", err)
	}
	if filepath.Base(env.GOMOD) != "go.mod" {
		return checkout{}, errors.New("the working directory is in no Go module; run this command in the checkout")
	}
	return checkout{root: filepath.Dir(env.GOMOD), goRoot: env.GOROOT, moduleCache: env.GOMODCACHE}, nil
}

func (c checkout) run(ctx context.Context, env []string, name string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, name, args...)
	command.Dir, command.Env, command.Stderr = c.root, append(os.Environ(), env...), &stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s failed: %w\n%s", name, args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return output, nil
}

// taggedVersion is the version that the commit is tagged with, unless files have changed since.
func (c checkout) taggedVersion(ctx context.Context) string {
	output, err := c.run(ctx, nil, "git", "describe", "--tags", "--exact-match", "--match=v*", "--dirty=+changed")
	if version := strings.TrimPrefix(strings.TrimSpace(string(output)), "v"); err == nil && isVersion(version) {
		return version
	}
	return untagged
}

// goEnv asks for a static binary that runs on the oldest processors of a target, whatever the user's own settings.
func (t target) goEnv() []string {
	return []string{"GOOS=" + t.os, "GOARCH=" + t.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0"}
}

// build gives the same bytes for the same source, toolchain and options, wherever it runs.
func (c checkout) build(ctx context.Context, t target, o options) ([]byte, error) {
	dir, err := os.MkdirTemp("", "release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	linker := "-s -w -X ctc-mcp/internal/version.release=" + o.version
	for _, setting := range o.defaults {
		linker += fmt.Sprintf(" -X 'ctc-mcp/internal/config.%s=%s'", setting.symbol, setting.value)
	}
	path := filepath.Join(dir, program)
	if _, err := c.run(ctx, t.goEnv(), "go", "build", "-trimpath", "-buildvcs=false", "-ldflags", linker,
		"-o", path, mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// inputs are the checkout's files that go into a target's binary: code, and what it embeds.
func (c checkout) inputs(ctx context.Context, t target) ([]string, error) {
	const format = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{println .}}{{end}}` +
		`{{range .EmbedFiles}}{{$.Dir}}/{{println .}}{{end}}{{end}}`
	return c.listDependencies(ctx, t, format)
}

// listDependencies gives the lines that format makes of the packages in a target's binary.
func (c checkout) listDependencies(ctx context.Context, t target, format string) ([]string, error) {
	output, err := c.run(ctx, t.goEnv(), "go", "list", "-deps", "-buildvcs=false", "-f", format, mainPackage)
	return strings.FieldsFunc(string(output), func(r rune) bool { return r == '\n' }), err
}
