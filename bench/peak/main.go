//go:build linux

// Command peak runs a command, then writes its wall time and CPU time in nanoseconds and its peak memory
// in bytes to a file. Linux starts a child's ru_maxrss at its parent's, so the parent must be this small.
//
//	peak FILE COMMAND [ARGUMENT...]
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"syscall"
	"time"
)

func main() {
	if len(os.Args) < 3 {
		log.Fatal("Usage: peak FILE COMMAND [ARGUMENT...]")
	}
	command := exec.Command(os.Args[2], os.Args[3:]...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	began := time.Now()
	if err := command.Run(); err != nil {
		log.Fatal(err)
	}
	wall, state := time.Since(began), command.ProcessState
	figures := fmt.Appendf(nil, "%d %d %d\n", wall, state.UserTime()+state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss*1024)
	if err := os.WriteFile(os.Args[1], figures, 0o600); err != nil {
		log.Fatal(err)
	}
}
