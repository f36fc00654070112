package git

import (
	"context"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const (
	// maxListing is far more than the names of 200,000 files take.
	maxListing = 64 << 20
	// longestFetch ends a download that trickles.
	longestFetch = 10 * time.Minute
	watchEvery   = 100 * time.Millisecond
	tries        = 3
	firstBackoff = 250 * time.Millisecond
)

// run runs a command that talks to the remote, in a clone or, with no dir, in no repository. It tries again after a server error.
func (r Remote) run(ctx context.Context, dir, input string, args ...string) (string, error) {
	waits := &backoff.ExponentialBackOff{InitialInterval: firstBackoff, RandomizationFactor: 0.5, Multiplier: 2, MaxInterval: time.Second}
	out, err := backoff.Retry(ctx, func() (string, error) {
		out, err := r.runOnce(ctx, dir, input, args)
		if err != nil && !HasCause(err, Unavailable) {
			err = backoff.Permanent(err)
		}
		return out, err
	}, backoff.WithBackOff(waits), backoff.WithMaxTries(tries))
	return out, r.failure(ctx, err)
}

func (r Remote) runOnce(parent context.Context, dir, input string, args []string) (string, error) {
	ctx, cancel := context.WithCancelCause(parent)
	defer cancel(nil)
	stdout, stderr := &limitedBuffer{limit: maxListing}, &tailBuffer{}
	cmd := r.command(ctx, dir, args)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr

	watched := make(chan struct{})
	go func() {
		defer close(watched)
		cancel(r.watch(ctx, dir, &stderr.written))
	}()
	err := cmd.Run()
	cancel(nil)
	<-watched

	stopped, wasStopped := errors.AsType[*FetchError](context.Cause(ctx))
	switch {
	case stdout.overflowed || sizeOf(dir) > r.MaxSize:
		return "", r.tooLarge()
	case err == nil || errors.Is(err, exec.ErrWaitDelay): // ssh may leave a master process that holds the pipes.
		return stdout.text.String(), nil
	case wasStopped:
		return "", stopped
	case errors.Is(err, exec.ErrNotFound):
		return "", ErrNotInstalled
	case len(stderr.tail) > 0:
		return "", r.explain(string(stderr.tail))
	default:
		return "", err
	}
}

// watch returns why git must be stopped, or nil once ctx ends. Progress is a clone that grows, or more output.
func (r Remote) watch(ctx context.Context, dir string, output *atomic.Int64) error {
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	began, movedAt, last := time.Now(), time.Now(), int64(0)
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		size := sizeOf(dir)
		switch now := size + output.Load(); {
		case size > r.MaxSize:
			return r.tooLarge()
		case time.Since(began) > longestFetch:
			return r.unreachable("the download took over " + longestFetch.String())
		case now != last:
			movedAt, last = time.Now(), now
			if r.Progress != nil && dir != "" {
				r.Progress(size)
			}
		case time.Since(movedAt) > r.Stall:
			return r.unreachable("it timed out, with no progress for " + r.Stall.String())
		}
	}
}

// sizeOf is the bytes of a clone's objects.
func sizeOf(dir string) (size int64) {
	if dir == "" {
		return 0
	}
	_ = filepath.WalkDir(filepath.Join(dir, ".git", "objects"), func(_ string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.Type().IsRegular() {
			if info, err := entry.Info(); err == nil {
				size += info.Size()
			}
		}
		return nil
	})
	return size
}

// passwordHelper is a credential helper that reads the environment, so that the password is on no command line and in no file.
const passwordHelper = `!f() { printf 'username=%s\npassword=%s\n' "$CTC_GIT_USER" "$CTC_GIT_PASSWORD"; }; f`

func (r Remote) command(ctx context.Context, dir string, args []string) *exec.Cmd {
	settings := []string{
		"credential.interactive=false", "gc.auto=0", "maintenance.auto=false", "fetch.writeCommitGraph=false",
		"fetch.negotiationAlgorithm=noop", "fetch.unpackLimit=1", "core.bigFileThreshold=16m",
	}
	// An empty GIT_ASKPASS also turns off core.askPass and git's use of SSH_ASKPASS.
	env := []string{"GIT_ASKPASS=", "SSH_ASKPASS_REQUIRE=never", "GCM_INTERACTIVE=never"}
	address := r.Address
	if parsed, err := url.Parse(address); err == nil && r.Password != "" {
		// The empty helper keeps the user's own from storing the password. Ours is not asked after a redirect to another host.
		helper := "credential." + parsed.Scheme + "://" + parsed.Host + ".helper="
		settings = append(settings, helper, helper+passwordHelper)
		env = append(env, "CTC_GIT_USER="+r.User, "CTC_GIT_PASSWORD="+r.Password)
	} else if err == nil && r.User != "" {
		parsed.User = url.User(r.User)
		address = parsed.String()
	}
	if dir == "" {
		// The settings of a repository that happens to hold the working directory must not apply.
		env = append(env, "GIT_DIR="+os.DevNull)
	}
	if r.mayUseSSH() && !hasOwnSSH(ctx) {
		env = append(env, "GIT_SSH_COMMAND=ssh -o BatchMode=yes")
	}
	var options []string
	for _, setting := range append(settings, "remote."+remoteName+".url="+address) {
		options = append(options, "-c", setting)
	}
	cmd := Repo{Dir: dir}.Command(ctx, append(options, args...)...)
	cmd.Env = append(cmd.Env, env...)
	detach(cmd)
	return cmd
}

func (r Remote) mayUseSSH() bool {
	return !filepath.IsAbs(r.Address) && !strings.HasPrefix(r.Address, "http")
}

// hasOwnSSH says whether the user has told git how to run ssh, which must then be left as it is.
func hasOwnSSH(ctx context.Context) bool {
	if os.Getenv("GIT_SSH_COMMAND") != "" || os.Getenv("GIT_SSH") != "" {
		return true
	}
	command, _ := Repo{}.line(ctx, "--git-dir="+os.DevNull, "config", "core.sshCommand")
	return command != ""
}

// limitedBuffer fails a write that would take it past its limit.
type limitedBuffer struct {
	text       strings.Builder
	limit      int
	overflowed bool
}

func (b *limitedBuffer) Write(p []byte) (int, error) {
	if b.text.Len()+len(p) > b.limit {
		b.overflowed = true
		return 0, errors.New("too much output")
	}
	return b.text.Write(p)
}

// tailBuffer keeps the last whole lines written to it. Part of a line could hold part of a password, which would not be masked.
type tailBuffer struct {
	tail    []byte
	written atomic.Int64
	// skipping is set while the rest of an overlong line is dropped.
	skipping bool
}

func (b *tailBuffer) Write(p []byte) (int, error) {
	const kept = 16 << 10
	b.written.Add(int64(len(p)))
	b.tail = append(b.tail, p...)
	if extra := len(b.tail) - kept; extra > 0 {
		b.tail, b.skipping = b.tail[extra:], true
	}
	for b.skipping && len(b.tail) > 0 {
		b.skipping, b.tail = b.tail[0] != '\n' && b.tail[0] != '\r', b.tail[1:]
	}
	return len(p), nil
}
