//go:build !unix

package git

import "os/exec"

// detach has no session to make here. Prompts are turned off through the environment alone.
func detach(*exec.Cmd) {}
