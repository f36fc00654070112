package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// cost is what one run of a command took.
type cost struct {
	wall, cpu time.Duration
	peak      int64
}

// costs are the runs of one command.
type costs []cost

// typical has the median times, and the highest peak.
func (runs costs) typical() cost {
	var wall, cpu timings
	var peak int64
	for _, run := range runs {
		wall, cpu, peak = append(wall, run.wall), append(cpu, run.cpu), max(peak, run.peak)
	}
	return cost{wall.median(), cpu.median(), peak}
}

// measure runs a program under peak. Its output goes to a file, since grep stops early for /dev/null
// and a pipe would time the reader too.
func (b *bench) measure(env []string, program string, args ...string) (c cost, output []byte, err error) {
	file, err := os.Create(b.path("last-output"))
	if err != nil {
		return c, nil, err
	}
	defer file.Close()
	command := b.command(env, b.binary("peak"), append([]string{b.path("last-cost"), program}, args...)...)
	command.Stdout = file
	if err := runReporting(command); err != nil {
		return c, nil, err
	}
	figures, err := os.ReadFile(b.path("last-cost"))
	if err != nil {
		return c, nil, err
	}
	if _, err := fmt.Sscan(string(figures), &c.wall, &c.cpu, &c.peak); err != nil {
		return c, nil, fmt.Errorf("reading the figures of %s: %w", program, err)
	}
	output, err = os.ReadFile(file.Name())
	return c, output, err
}

func outputOf(command *exec.Cmd) ([]byte, error) {
	var output bytes.Buffer
	command.Stdout = &output
	err := runReporting(command)
	return output.Bytes(), err
}

// runReporting puts what a failed command said into the error.
func runReporting(command *exec.Cmd) error {
	var said bytes.Buffer
	command.Stderr = &said
	if err := command.Run(); err != nil {
		return fmt.Errorf("%.200s failed: %w\n%s", command, err, bytes.TrimSpace(said.Bytes()))
	}
	return nil
}

func expect(what string, got, want int) error {
	if got != want {
		return fmt.Errorf("wrong answer: %s %s, not %s", count(got), what, count(want))
	}
	return nil
}
