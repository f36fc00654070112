//go:build unix

package atomicfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestANewFileHeedsTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	path := filepath.Join(t.TempDir(), "a")
	must(t, Write(path, nil, 0o644))
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 {
		t.Errorf("mode %v", info.Mode())
	}
}

func TestWriteKeepsOwnerAndGroup(t *testing.T) {
	if os.Getuid() != 0 {
		t.Skip("only root can give a file away")
	}
	path := filepath.Join(t.TempDir(), "a")
	must(t, os.WriteFile(path, nil, 0o644), os.Chown(path, 1234, 5678), Write(path, []byte("new"), 0o644))
	info, _ := os.Stat(path)
	if owner := info.Sys().(*syscall.Stat_t); owner.Uid != 1234 || owner.Gid != 5678 {
		t.Errorf("owner %d:%d", owner.Uid, owner.Gid)
	}
}

func TestAReadOnlyFileIsRefusedByName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	must(t, os.WriteFile(path, []byte("old"), 0o444))
	if err := Write(path, []byte("new"), 0o644); !errors.Is(err, ErrReadOnly) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	wantContent(t, path, "old")
}

func TestDanglingLinksAreWrittenThrough(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("real/sub", 0o755), os.Symlink("real/sub", "alias"), os.Symlink("../target", "real/sub/second"),
		os.Symlink("alias/second", "first"), Write("first", []byte("new"), 0o644), os.Symlink("loop", "loop"))
	wantContent(t, "real/target", "new")
	if err := Write("loop", nil, 0o644); !errors.Is(err, syscall.ELOOP) {
		t.Errorf("a loop gives %v", err)
	}
}

func TestAnOpenDescriptorIsAppendedTo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	must(t, os.WriteFile(path, []byte("old "), 0o644))
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	must(t, err, Write(fmt.Sprint("/dev/fd/", log.Fd()), []byte("new"), 0o644), log.Close())
	wantContent(t, path, "old new")
}

func TestOverwriteGrowsAndShrinks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	must(t, os.WriteFile(path, []byte("old"), 0o644), overwrite(path, []byte("longer"), 3))
	wantContent(t, path, "longer")
	must(t, overwrite(path, []byte("x"), 6))
	wantContent(t, path, "x")
}

func TestUpdatesLoseNothingAndLeaveNoLockFile(t *testing.T) {
	const writers = 100
	path := filepath.Join(t.TempDir(), "a")
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			if err := Update(path, 0o644, func() ([]byte, error) {
				old, _ := os.ReadFile(path)
				return append(old, 'x'), nil
			}); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	wantContent(t, path, strings.Repeat("x", writers))
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("files: %v", left)
	}
}
