// Package git is the only code that runs git or reads its files.
// It runs the user's own git, and never lets it prompt, page, run a hook or write the index.
package git

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// ErrNotInstalled says that there is no git on PATH.
var ErrNotInstalled = errors.New("git is not installed")

// Repo runs git in a folder of a checkout. Paths are relative to that folder.
type Repo struct {
	Dir string
	// Offline keeps git from opening a connection.
	Offline bool
}

// Command prepares one git command. A ref or path among args must follow "--" or "--end-of-options".
func (r Repo) Command(ctx context.Context, args ...string) *exec.Cmd {
	fixed := []string{"--no-pager", "-c", "core.hooksPath=" + os.DevNull, "-c", "core.fsmonitor=", "-c", "log.showSignature=false"}
	cmd := exec.CommandContext(ctx, "git", append(fixed, args...)...)
	// A child of git, such as ssh, may keep the pipes open after git is killed.
	cmd.Dir, cmd.WaitDelay = r.Dir, time.Second
	cmd.Env = append(slices.DeleteFunc(os.Environ(), redirectsGit), "GIT_TERMINAL_PROMPT=0", "GIT_OPTIONAL_LOCKS=0", "LC_ALL=C")
	if r.Offline {
		// A partial clone would fetch the blobs that it lacks.
		cmd.Env = append(cmd.Env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=")
	}
	return cmd
}

// redirectsGit knows the variables that a hook inherits, which would point git at another repository than Dir's,
// and those that change how it reads paths or prints a diff.
func redirectsGit(variable string) bool {
	switch name, _, _ := strings.Cut(variable, "="); name {
	case "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX", "GIT_EXTERNAL_DIFF", "GIT_DIFF_OPTS":
		return true
	default:
		return strings.HasPrefix(name, "GIT_") && strings.HasSuffix(name, "_PATHSPECS")
	}
}

// Run runs one git command, and gives its output. The error is the line in which git gives the cause.
func (r Repo) Run(ctx context.Context, input string, args ...string) ([]byte, error) {
	var stdout bytes.Buffer
	err := r.Stream(ctx, input, &stdout, args...)
	return stdout.Bytes(), err
}

// Stream is Run for output that may be large.
func (r Repo) Stream(ctx context.Context, input string, stdout io.Writer, args ...string) error {
	var stderr strings.Builder
	cmd := r.Command(ctx, args...)
	cmd.Stdout, cmd.Stderr = stdout, &stderr
	if input != "" {
		cmd.Stdin = strings.NewReader(input)
	}
	err := cmd.Run()
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return ErrNotInstalled
	case stderr.Len() > 0:
		return errors.New(causeIn(stderr.String()))
	default:
		return err
	}
}

// causeIn passes over the warnings that may come before git's error.
func causeIn(stderr string) string {
	lines := strings.Split(strings.TrimSpace(stderr), "\n")
	at := slices.IndexFunc(lines, func(line string) bool {
		return !strings.HasPrefix(line, "warning:") && !strings.HasPrefix(line, "hint:")
	})
	return strings.TrimPrefix(lines[max(at, 0)], "fatal: ")
}

// line runs a command that prints one value.
func (r Repo) line(ctx context.Context, args ...string) (string, error) {
	out, err := r.Run(ctx, "", args...)
	return strings.TrimSpace(string(out)), err
}

// list runs a command that prints values with a NUL after each.
func (r Repo) list(ctx context.Context, input string, args ...string) ([]string, error) {
	var out strings.Builder
	err := r.Stream(ctx, input, &out, args...)
	if out.Len() == 0 {
		return nil, err
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\x00"), "\x00"), err
}

// isSilentFailure is true when git answers no by its exit code alone.
func isSilentFailure(err error) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && exit.ExitCode() == 1
}
