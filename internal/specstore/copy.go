package specstore

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"time"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/weblink"
)

// Need says how fresh a call wants its copy.
type Need int

const (
	// Cached uses the copy there is, and fetches only if there is none.
	Cached Need = iota
	// Checked asks the source first. If that fails or stands still, it goes on from the copy within 10 s, and warns.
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
	// Confirmed says that the source confirmed the copy in this call's check. A folder and the demo always are.
	Confirmed bool
	// Fetched says that this call had to wait for a fetch or a rebuild.
	Fetched bool
	// BrokenHead is set when this call's check found a newer head that cannot be served.
	BrokenHead *BrokenHeadError
	// Dir is the specs folder of a local source, and Path the one within a remote one.
	Dir, Path string

	projectURL string
	isWorkTree bool
	warnings   func() ([]problem.Problem, error)
}

// Name is the copy's commit. A local folder, whose files may differ from its commit's, and the demo are named by their content.
func (c *Copy) Name() string {
	const shown = 12
	if c.Source.Commit != "" && !c.isWorkTree {
		return c.Source.Commit
	}
	return string(c.Source.Kind) + ":" + c.Digest[:min(shown, len(c.Digest))]
}

// Warnings gives the problems that a coverage report should repeat, since cases may be missing or under the wrong team.
// Their files are relative to the specs folder.
func (c *Copy) Warnings() ([]problem.Problem, error) {
	warnings, err := c.warnings()
	return slices.Clone(warnings), err
}

// FileURL is the page of a spec file on GitLab or GitHub, or "" for another source.
func (c *Copy) FileURL(file string, line int) string {
	return weblink.FileURL(c.projectURL, c.Source.Commit, path.Join(c.Path, file), line)
}

// With calls use with one whole copy. If use returns registry.ErrDamaged, the index is rebuilt and use runs again.
func (s *Store) With(ctx context.Context, need Need, use func(*Copy) error) error {
	if s.source == nil {
		return errNoSource
	}
	ctx = startWaiting(ctx)
	record, got := s.freshen(ctx, need)
	if err := ctx.Err(); err != nil {
		return err
	}
	if got.err != nil && (!s.remote() || record.Digest == "") {
		return got.err
	}
	err := s.withVersion(ctx, record, record.Version, got, toServe, use)
	if errors.Is(err, errLost) {
		return s.withoutArchive(ctx, need, got, use)
	}
	return err
}

// freshen runs the check that a call is due, if any, and gives the record after it.
func (s *Store) freshen(ctx context.Context, need Need) (cache.Record, outcome) {
	var got outcome
	switch s.kind {
	case spec.FromDemo:
		got = s.await(ctx, checkOptions{}, timeouts{})
	case spec.FromDir:
		got = s.await(ctx, checkOptions{after: s.now().Add(-s.limits.walkEvery)}, timeouts{})
	case spec.FromGitLab, spec.FromGit:
		audit := need == Checked && s.kind == spec.FromGitLab && !s.isHistorical()
		switch record := s.slot.Recover(); {
		case record.Digest == "":
			got = s.fetchMissing(ctx, 0, audit)
		case (need == Checked || record.Recovered && s.latestCheck() == nil) && !s.offline():
			want := checkOptions{after: s.now(), headTimeout: s.limits.headTimeout, audit: audit}
			got = s.await(ctx, want, timeouts{from: time.Now(), idle: s.limits.idleTimeout})
		default:
			return record, got
		}
	}
	return s.slot.Record(), got
}

// fetchMissing checks for a call that has nothing to serve. After a failure it spares the source:
// beyond a few tries, calls get the last error until the next try is due.
func (s *Store) fetchMissing(ctx context.Context, idleTimeout time.Duration, audit bool) outcome {
	want := checkOptions{after: s.now(), headTimeout: s.limits.longHeadTimeout, audit: audit}
	if last := s.latestCheck(); last != nil && s.remote() {
		if !last.finished() {
			want.after = time.Time{}
		} else if last.err != nil && !s.mayRetry(last) {
			return outcome{err: last.err}
		}
	}
	got := s.await(ctx, want, timeouts{from: time.Now(), idle: idleTimeout})
	got.fetched = true
	return got
}

func (s *Store) mayRetry(failed *check) bool {
	now := s.now()
	return s.offline() || now.Sub(failed.started) >= min(retryAfter(failed.err), longestRetryAfter) && s.retries.AllowN(now, 1)
}

func (s *Store) latestCheck() *check {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lastCheck
}

// withoutArchive serves a call whose copy has lost both its index and its archive. It is fetched again,
// or failing that gives way to the newest earlier copy.
func (s *Store) withoutArchive(ctx context.Context, need Need, got outcome, use func(*Copy) error) error {
	var idleTimeout time.Duration
	if s.remote() && len(s.slot.Record().Earlier) > 0 {
		idleTimeout = s.limits.idleTimeout
	}
	for attempt := 0; attempt < attempts && got.err == nil; attempt++ {
		if got = s.fetchMissing(ctx, idleTimeout, need == Checked); got.err == nil {
			record := s.slot.Record()
			if err := s.withVersion(ctx, record, record.Version, got, toServe, use); !errors.Is(err, errLost) {
				return err
			}
		}
	}
	if record := s.slot.Record(); s.remote() && ctx.Err() == nil {
		for _, version := range record.Earlier {
			if err := s.withVersion(ctx, record, version, outcome{}, toServe, use); !errors.Is(err, errLost) {
				return err
			}
		}
	}
	return cmp.Or[error](ctx.Err(), got.err, &UnavailableError{errLost})
}

// withVersion opens one cached version's index, calls use, and closes it. If the index proves damaged,
// it is rebuilt and use runs again. It returns errLost if the version cannot be restored.
func (s *Store) withVersion(
	ctx context.Context, record cache.Record, version cache.Version, got outcome, why purpose, use func(*Copy) error,
) error {
	for attempt := 1; ; attempt++ {
		x, rebuilt, err := s.open(ctx, version.Digest, why)
		if err != nil {
			return err
		}
		got.fetched = got.fetched || rebuilt
		err = func() error {
			defer x.release()
			return use(s.describe(x, record, version, got, why))
		}()
		if !s.discardIfDamaged(x, err) || attempt == attempts {
			return err
		}
	}
}

func (s *Store) describe(x *index, record cache.Record, version cache.Version, got outcome, why purpose) *Copy {
	c := &Copy{
		Snapshot: x.snapshot, Source: spec.Source{Kind: s.kind}, Digest: version.Digest,
		Confirmed: got.confirmed, Fetched: got.fetched, Dir: got.local.dir,
		projectURL: record.ProjectURL, isWorkTree: s.kind == spec.FromDir && !s.isHistorical(), warnings: x.warnings,
	}
	c.BrokenHead, _ = errors.AsType[*BrokenHeadError](got.err)
	switch {
	case s.remote():
		c.Path = s.key.Path
		c.Source.Ref, c.Source.Commit, c.Source.CheckedAt = cmp.Or(s.key.Ref, "HEAD"), version.Commit, version.CheckedAt.Truncate(time.Second)
	case s.isHistorical():
		c.Source.Ref, c.Source.Commit = s.key.Ref, version.Commit
	case why == toServe:
		c.Source.Commit = got.local.commit
	}
	var staleness string
	if s.remote() && why == toServe {
		staleness = stalenessOf(s.remoteName(), record, version, s.now())
	}
	c.Source.Warning = sentences(staleness, version.Warning, x.leftOut())
	return c
}
