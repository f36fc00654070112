package specstore

import (
	"cmp"
	"context"
	"errors"
	"path"
	"time"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/weblink"
)

// Need says how fresh a call wants its copy.
type Need int

const (
	// Cached uses the copy there is, and fetches only if there is none.
	Cached Need = iota
	// Checked asks GitLab first. If that fails or stands still, it goes on from the copy within 10 s, and warns.
	Checked
)

// attempts bounds the tries at something that the cache may lose again meanwhile.
const attempts = 3

// Copy is the specs at one moment. It may be used only until the function that was given it returns.
type Copy struct {
	*registry.Snapshot
	Source spec.Source
	// Digest names the content: copies with the same files have the same one.
	Digest string
	// Confirmed says that GitLab confirmed the copy in this call's check. A folder and the demo always are.
	Confirmed bool
	// Fetched says that this call had to wait for a fetch or a rebuild.
	Fetched bool
	// Dir is the specs folder of a local source, and Path the one within the GitLab project.
	Dir, Path string

	projectURL string
}

// FileURL is the page of a spec file on GitLab, or "" for another source.
func (c *Copy) FileURL(file string, line int) string {
	return weblink.FileURL(c.projectURL, c.Source.Commit, path.Join(c.Path, file), line)
}

// With calls use with one whole copy. If use returns registry.ErrDamaged, the index is rebuilt and use runs again.
func (l *Store) With(ctx context.Context, need Need, use func(*Copy) error) error {
	if l.source == nil {
		return errNoSource
	}
	ctx = startWaiting(ctx)
	record, got := l.freshen(ctx, need)
	if err := ctx.Err(); err != nil {
		return err
	}
	if got.err != nil && (!l.remote() || record.Digest == "") {
		return got.err
	}
	err := l.lend(ctx, record, record.Version, got, toServe, use)
	if errors.Is(err, errLost) {
		return l.withoutArchive(ctx, got, use)
	}
	return err
}

// freshen runs the check that a call is due, if any, and gives the record after it.
func (l *Store) freshen(ctx context.Context, need Need) (cache.Record, outcome) {
	var got outcome
	switch l.kind {
	case spec.FromDemo:
		got = l.await(ctx, terms{}, patience{})
	case spec.FromDir:
		got = l.await(ctx, terms{after: l.now().Add(-l.limits.walkEvery)}, patience{})
	case spec.FromGitLab:
		switch record := l.slot.Recover(); {
		case record.Digest == "":
			got = l.fetchMissing(ctx, 0)
		case (need == Checked || record.Recovered && l.latestCheck() == nil) && !l.offline():
			got = l.await(ctx, terms{after: l.now(), question: l.limits.question}, patience{from: time.Now(), stillness: l.limits.stillness})
		default:
			return record, got
		}
	}
	return l.slot.Record(), got
}

// fetchMissing checks for a call that has nothing to serve. After a failure it spares GitLab:
// beyond a few tries, calls get the last error until the next try is due.
func (l *Store) fetchMissing(ctx context.Context, stillness time.Duration) outcome {
	want := terms{after: l.now(), question: l.limits.longQuestion}
	if last := l.latestCheck(); last != nil && l.remote() {
		if !last.finished() {
			want.after = time.Time{}
		} else if last.err != nil && !l.mayRetry(last) {
			return outcome{err: last.err}
		}
	}
	got := l.await(ctx, want, patience{from: time.Now(), stillness: stillness})
	got.fetched = true
	return got
}

func (l *Store) mayRetry(failed *check) bool {
	now := l.now()
	return l.offline() || now.Sub(failed.started) >= min(retryAfter(failed.err), longestRetryAfter) && l.retries.AllowN(now, 1)
}

func (l *Store) latestCheck() *check {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lastCheck
}

// withoutArchive serves a call whose copy has lost both its index and its archive. It is fetched again,
// or failing that gives way to the newest earlier copy.
func (l *Store) withoutArchive(ctx context.Context, got outcome, use func(*Copy) error) error {
	var stillness time.Duration
	if l.remote() && len(l.slot.Record().Earlier) > 0 {
		stillness = l.limits.stillness
	}
	for attempt := 0; attempt < attempts && got.err == nil; attempt++ {
		if got = l.fetchMissing(ctx, stillness); got.err == nil {
			record := l.slot.Record()
			if err := l.lend(ctx, record, record.Version, got, toServe, use); !errors.Is(err, errLost) {
				return err
			}
		}
	}
	if record := l.slot.Record(); l.remote() && ctx.Err() == nil {
		for _, version := range record.Earlier {
			if err := l.lend(ctx, record, version, outcome{}, toServe, use); !errors.Is(err, errLost) {
				return err
			}
		}
	}
	return cmp.Or[error](ctx.Err(), got.err, &UnavailableError{errLost})
}

// lend opens one version of a record for the length of use. It returns errLost if that version cannot be had.
func (l *Store) lend(ctx context.Context, record cache.Record, version cache.Version, got outcome, why purpose, use func(*Copy) error) error {
	for attempt := 1; ; attempt++ {
		x, rebuilt, err := l.open(ctx, version.Digest, why)
		if err != nil {
			return err
		}
		got.fetched = got.fetched || rebuilt
		err = func() error {
			defer x.release()
			return use(l.describe(x, record, version, got, why))
		}()
		if !l.discardIfDamaged(x, err) || attempt == attempts {
			return err
		}
	}
}

func (l *Store) describe(x *index, record cache.Record, version cache.Version, got outcome, why purpose) *Copy {
	c := &Copy{
		Snapshot: x.snapshot, Source: spec.Source{Kind: l.kind}, Digest: version.Digest,
		Confirmed: got.confirmed, Fetched: got.fetched, Dir: got.dir, projectURL: record.ProjectURL,
	}
	if l.remote() {
		c.Path = l.key.Path
		c.Source.Ref, c.Source.Commit, c.Source.CheckedAt = cmp.Or(l.key.Ref, "HEAD"), version.Commit, version.CheckedAt.Truncate(time.Second)
	} else if l.looksBack() {
		c.Source.Ref, c.Source.Commit = l.key.Ref, version.Commit
	}
	var staleness string
	if l.remote() && why == toServe {
		staleness = stalenessOf(record, version, l.now())
	}
	c.Source.Warning = sentences(staleness, version.Warning, x.leftOut())
	return c
}
