package main

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
)

const program = "ctc-mcp"

// A target is a platform, in Go's words.
type target struct{ os, arch string }

func allTargets() []target {
	return []target{
		{"darwin", "amd64"}, {"darwin", "arm64"},
		{"linux", "amd64"}, {"linux", "arm64"},
		{"windows", "amd64"}, {"windows", "arm64"},
	}
}

func hostTarget() target { return target{runtime.GOOS, runtime.GOARCH} }

// parseTargets reads "all", or a list of such as "linux/amd64" and "host".
func parseTargets(list string) ([]target, error) {
	all := allTargets()
	if list == "all" {
		return all, nil
	}
	var targets []target
	for name := range strings.SplitSeq(list, ",") {
		if name = strings.TrimSpace(name); name == "host" {
			name = hostTarget().String()
		}
		i := slices.IndexFunc(all, func(t target) bool { return t.String() == name })
		if i < 0 {
			return nil, fmt.Errorf("--targets names %q, which is no target; give all, host, or some of %v with commas between", name, all)
		}
		if !slices.Contains(targets, all[i]) {
			targets = append(targets, all[i])
		}
	}
	return targets, nil
}

func (t target) String() string { return t.os + "/" + t.arch }

func (t target) extension() string {
	if t.os == "windows" {
		return ".exe"
	}
	return ""
}

func (t target) fileName(version string) string {
	return fmt.Sprintf("%s-%s-%s-%s%s", program, version, t.os, t.arch, t.extension())
}

// nodeOS and nodeCPU are the platform as process.platform and process.arch spell it.
func (t target) nodeOS() string  { return strings.Replace(t.os, "windows", "win32", 1) }
func (t target) nodeCPU() string { return strings.Replace(t.arch, "amd64", "x64", 1) }
