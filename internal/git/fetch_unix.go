//go:build unix

package git

import (
	"os/exec"
	"syscall"
)

// detach gives git a session of its own: ssh then has no terminal to prompt on, and cancelling ends git's children too.
func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
