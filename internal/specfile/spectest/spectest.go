// Package spectest reads a folder of specs for a test.
package spectest

import (
	"io/fs"
	"testing"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

// Inputs lists every file of a folder.
func Inputs(t testing.TB, folder fs.FS) []spec.Input {
	t.Helper()
	var inputs []spec.Input
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, path)
		inputs = append(inputs, spec.Input{Path: path, Size: int64(len(data)), Read: func() ([]byte, error) { return data, nil }})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return inputs
}

// Load reads a folder that holds cases.
func Load(t testing.TB, folder fs.FS) *spec.Set {
	t.Helper()
	set, err := specfile.Load(t.Context(), Inputs(t, folder))
	if err != nil || len(set.Cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	return set
}
