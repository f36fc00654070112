//go:build unix

package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestWriteKeepsModeAndLink(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(target, []byte("old"), 0o700), os.Symlink(target, link), Write(link, []byte("new"), 0o644)); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(target)
	info, _ := os.Stat(target)
	if string(data) != "new" || info.Mode().Perm() != 0o700 {
		t.Errorf("got %q with mode %v", data, info.Mode())
	}
}

func TestAFailedStreamLeavesNothing(t *testing.T) {
	dir, failure := t.TempDir(), errors.New("cut")
	err := Stream(filepath.Join(dir, "a"), 0o600, func(w io.Writer) error {
		_, _ = w.Write([]byte("half"))
		return failure
	})
	if left, _ := os.ReadDir(dir); !errors.Is(err, failure) || len(left) != 0 {
		t.Errorf("error %v, files %v", err, left)
	}
}
