package textfile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

func TestReadAllStopsAtTheLimit(t *testing.T) {
	for _, limit := range []int{0, 1, 4095, 4096, 4097, 8192, 100_000} {
		text := strings.Repeat("0123456", limit+1)
		if got, err := ReadAll(iotest.HalfReader(strings.NewReader(text[:limit])), int64(limit)); err != nil || string(got) != text[:limit] {
			t.Errorf("%d bytes: got %d, %v", limit, len(got), err)
		}
		over := strings.NewReader(text)
		_, err := ReadAll(over, int64(limit))
		if _, ok := errors.AsType[*TooLargeError](err); !ok || len(text)-over.Len() != limit+1 {
			t.Errorf("over %d bytes: read %d, %v", limit, len(text)-over.Len(), err)
		}
	}
}

func TestReadFileNamesTheFileAndTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, MaxSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadFile(path, MaxSize); err == nil || !strings.HasSuffix(err.Error(), "big: it is larger than the limit of 256 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestExpandHome(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for path, want := range map[string]string{"~": home, "~/app": filepath.Join(home, "app"), "~bob/app": "~bob/app", "a/~": "a/~", "": ""} {
		if got := ExpandHome(path); got != want {
			t.Errorf("%q gives %q, want %q", path, got, want)
		}
	}
}
