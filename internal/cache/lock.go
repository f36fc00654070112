package cache

import (
	"context"
	"os"
	"time"

	"github.com/gofrs/flock"
)

const (
	fetchLockName    = "fetch.lock"
	manifestLockName = "manifest.lock"
	lockPoll         = 10 * time.Millisecond
	// manifestTimeout is far more than rewriting the manifest takes.
	manifestTimeout = 400 * time.Millisecond
)

// Lock saves processes from fetching the same thing at once. The system frees it when its holder dies.
type Lock struct{ file *flock.Flock }

// Lock waits for the fetch lock for as long as its holder shows progress, calling moved each time it does.
// After timeout without any, or if the folder takes no lock, it returns a Lock that is not held,
// and the caller goes on all the same. A change of holder is no progress, or a queue would wait out
// one failing fetch after another.
func (s *Store) Lock(ctx context.Context, timeout time.Duration, moved func()) Lock {
	if s.makeFolder() != nil {
		return Lock{}
	}
	return s.lock(ctx, fetchLockName, timeout, moved)
}

func (s *Store) lockManifest() (unlock func()) {
	lock := s.lock(context.Background(), manifestLockName, manifestTimeout, func() {})
	lock.Beat() // Here a change of holder is progress: each has done its job.
	return lock.Unlock
}

func (s *Store) lock(ctx context.Context, name string, timeout time.Duration, moved func()) Lock {
	if s.dir == "" {
		return Lock{}
	}
	// NFS grants an exclusive lock only on a file that is open for writing.
	file := flock.New(s.path(name), flock.SetPermissions(fileMode), flock.SetFlag(os.O_CREATE|os.O_RDWR|openWithoutWaiting))
	beat, _ := StampOf(file.Path())
	for deadline := time.Now().Add(timeout); time.Now().Before(deadline) && ctx.Err() == nil; time.Sleep(lockPoll) {
		held, err := file.TryLock()
		if held {
			return Lock{file}
		}
		if err != nil {
			break
		}
		if stamp, _ := StampOf(file.Path()); stamp != beat {
			beat, deadline = stamp, time.Now().Add(timeout)
			moved()
		}
	}
	return Lock{}
}

// Held says whether other processes are kept out.
func (l Lock) Held() bool { return l.file != nil }

// Beat shows those who wait that the holder is getting on.
func (l Lock) Beat() {
	if l.Held() {
		touch(l.file.Path())
	}
}

// Unlock lets the next process in.
func (l Lock) Unlock() {
	if l.Held() {
		_ = l.file.Unlock()
	}
}

func touch(path string) {
	now := time.Now()
	_ = os.Chtimes(path, now, now)
}
