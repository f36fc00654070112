// Package version says which build this is.
package version

import "runtime/debug"

// release is set by the release command, with -ldflags -X.
var release string

// String is the release's number, else what the Go toolchain recorded, else "dev".
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
