package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
)

func describeMachine() string {
	memory, _ := procBytes("/proc/meminfo", "MemTotal")
	load, _, _ := strings.Cut(procText("/proc/loadavg"), " ")
	return fmt.Sprintf("Machine: %s, %d cores, %.0f GiB, Linux %s on %s, %s. Load average at the start: %s.",
		procField("/proc/cpuinfo", "model name"), runtime.NumCPU(), float64(memory)/(1<<30),
		procText("/proc/sys/kernel/osrelease"), runtime.GOARCH, runtime.Version(), load)
}

const unknown = "unknown"

func procText(path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		return unknown
	}
	return strings.TrimSpace(string(text))
}

func procField(path, key string) string {
	for line := range strings.Lines(procText(path)) {
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == key {
			return strings.TrimSpace(value)
		}
	}
	return unknown
}

func procBytes(path, key string) (int64, error) {
	var kibibytes int64
	if _, err := fmt.Sscanf(procField(path, key), "%d kB", &kibibytes); err != nil {
		return 0, fmt.Errorf("reading %s from %s: %w", key, path, err)
	}
	return kibibytes * 1024, nil
}
