// Package git is the only code that runs git or reads its files.
package git

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
)

// Repo runs git in a folder of a checkout. Paths are relative to that folder.
type Repo struct {
	Dir string
	// Offline keeps git from opening a connection.
	Offline bool
}

// Run runs one git command, and gives its output. The error is the first line that git printed.
func (r Repo) Run(ctx context.Context, input string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Stdin = r.Dir, strings.NewReader(input)
	cmd.Env = append(os.Environ(), "GIT_TERMINAL_PROMPT=0")
	if r.Offline {
		// A partial clone would fetch the blobs that it lacks.
		cmd.Env = append(cmd.Env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=")
	}
	out, err := cmd.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok && len(failed.Stderr) > 0 {
		reason, _, _ := strings.Cut(string(failed.Stderr), "\n")
		err = errors.New(reason)
	}
	return out, err
}
