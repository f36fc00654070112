package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// ownedMark shows that a folder is the benchmark's, so that what it holds may be replaced.
const ownedMark = ".ctc-bench"

// bench is one run: its folder, and the data made so far, which the parts share.
type bench struct {
	options
	dir      string
	progress io.Writer
	datasets map[int]*dataset
	apps     map[string]*app
}

func newBench(o options, progress io.Writer) (*bench, error) {
	b := &bench{options: o, progress: progress, datasets: map[int]*dataset{}, apps: map[string]*app{}}
	var err error
	if o.data == "" {
		b.dir, err = os.MkdirTemp("", "ctc-bench-")
		return b, err
	}
	if b.dir, err = filepath.Abs(o.data); err != nil {
		return nil, err
	}
	entries, _ := os.ReadDir(b.dir) // A folder that is missing is made below, and any other error shows there.
	if _, err := os.Stat(b.path(ownedMark)); err != nil && len(entries) > 0 {
		return nil, fmt.Errorf("%s holds files that the benchmark did not make; give -data a new or empty folder", b.dir)
	}
	return b, writeFile(b.path(ownedMark), "")
}

func (b *bench) close() {
	for _, d := range b.datasets {
		d.gitlab.Close()
	}
	if b.data == "" {
		os.RemoveAll(b.dir)
	}
}

func (b *bench) path(names ...string) string { return filepath.Join(b.dir, filepath.Join(names...)) }

func (b *bench) binary(name string) string { return b.path("bin", name) }

// build compiles each program as a release is compiled.
func (b *bench) build() error {
	fmt.Fprintln(b.progress, "Building")
	for _, program := range []struct{ module, pkg string }{{"..", "./cmd/ctc-mcp"}, {".", "./emptyserver"}, {".", "./peak"}} {
		compiler := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w", "-o", b.binary(filepath.Base(program.pkg)), program.pkg)
		compiler.Dir, compiler.Env = program.module, append(os.Environ(), "CGO_ENABLED=0")
		if _, err := outputOf(compiler); err != nil {
			return fmt.Errorf("%w\nThe benchmark runs from its own folder: go run -C bench ", err)
		}
	}
	return nil
}

// command runs a program away from the user's own settings, cache and token.
func (b *bench) command(env []string, program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir = b.dir
	command.Env = append([]string{"HOME=" + b.path("home"), "PATH=" + os.Getenv("PATH")}, env...)
	return command
}

func writeFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o644)
}
