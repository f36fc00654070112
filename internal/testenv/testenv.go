// Package testenv holds what the tests of several packages share: checks, files, and what they need from outside the repository.
package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

// Root is the top of the checkout.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			t.Fatal("no go.mod above the working directory")
		}
		dir = filepath.Dir(dir)
	}
}

// Shared is a path in the evaluation data, which lies beside the checkout since it is other people's.
// Without it the test skips, and says so in the file that CTC_TEST_SKIP_LOG names, which .ci/run prints.
func Shared(t testing.TB, path string) string {
	t.Helper()
	full := filepath.Join(Root(t), "..", "shared", filepath.FromSlash(path))
	if _, err := os.Stat(full); err != nil {
		reason := "needs the evaluation data ../shared/" + path
		if log, err := os.OpenFile(os.Getenv("CTC_TEST_SKIP_LOG"), os.O_WRONLY|os.O_APPEND, 0); err == nil {
			fmt.Fprintf(log, "SKIPPED %s: %s\n", t.Name(), reason)
			_ = log.Close()
		}
		t.Skip(reason)
	}
	return full
}

// Program is the path of the first of names that is on PATH.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0]+" on PATH")
	return ""
}

// Missing skips a test for want of something. Under .ci/run, which provides everything, it fails instead.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CTC_TEST_REQUIRE_TOOLS") != "" {
		t.Fatalf("needs %s", what)
	}
	t.Skipf("needs %s", what)
}

// WriteFiles creates files, keyed by their path with slashes, under dir.
func WriteFiles(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// Golden compares got with a checked-in file. CTC_TEST_UPDATE=1 rewrites the file instead.
func Golden(t testing.TB, path, got string) {
	t.Helper()
	if Updating() {
		WriteFiles(t, filepath.Dir(path), map[string]string{filepath.Base(path): got})
		return
	}
	want, err := os.ReadFile(path)
	if err != nil || string(want) != got {
		t.Errorf("%s is out of date; if the change is meant, rerun with CTC_TEST_UPDATE=1\n%s", path,
			udiff.Unified("want", "got", string(want), got))
	}
}

// Updating says whether tests should rewrite their expected files.
func Updating() bool { return os.Getenv("CTC_TEST_UPDATE") != "" }
