package specstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/git"
	"ctc-mcp/internal/gitlab"
)

// Earlier visits the earlier copies in the cache that differ from the current one, newest first.
// It opens no connection, and passes over a copy that the cache has lost.
func (s *Store) Earlier(ctx context.Context, visit func(*Copy) (more bool, err error)) error {
	return s.visitCached(ctx, visit, func(own cache.Record) []cache.Version { return own.Earlier })
}

// Others is Earlier, going on to the copies that are cached of other refs and dates.
func (s *Store) Others(ctx context.Context, visit func(*Copy) (more bool, err error)) error {
	return s.visitCached(ctx, visit, func(own cache.Record) []cache.Version {
		versions := slices.Clone(own.Earlier)
		records, _ := s.store.Records()
		for _, record := range records {
			for _, version := range record.Versions() {
				seen := func(v cache.Version) bool { return v.Digest == version.Digest }
				if record.Path == s.key.Path && !seen(own.Version) && !slices.ContainsFunc(versions, seen) {
					versions = append(versions, version)
				}
			}
		}
		return versions
	})
}

func (s *Store) visitCached(ctx context.Context, visit func(*Copy) (bool, error), choose func(own cache.Record) []cache.Version) error {
	if s.source == nil {
		return errNoSource
	}
	ctx = startWaiting(ctx)
	record, got := s.slot.Recover(), outcome{}
	if !s.remote() {
		if record, got = s.freshen(ctx, Cached); got.err != nil {
			return got.err
		}
	}
	more := true
	for _, version := range choose(record) {
		err := s.withVersion(ctx, record, version, outcome{local: got.local}, toVisit, func(c *Copy) (err error) {
			more, err = visit(c)
			return err
		})
		if !errors.Is(err, errLost) && (err != nil || !more) {
			return err
		}
	}
	return nil
}

// At calls use with the specs as they were at a tag, branch, commit or date. The copy being served is left alone.
func (s *Store) At(ctx context.Context, since string, use func(*Copy) error) error {
	when, err := parseSince(since)
	if err != nil {
		return err
	}
	past, key := s.sibling(), s.key
	defer past.Close()
	if key.Since = when.text; len(when.moments) == 0 {
		key.Ref = when.text
	}
	switch from := s.source.(type) {
	case nil:
		return errNoSource
	case gitlabSource:
		past.serve(s.unlessJustUnreachable(pastSource{when, func(ref string, at time.Time) source {
			return gitlabSource{connection: from.connection, path: from.path, ref: cmp.Or(ref, from.ref), at: at, past: true}
		}}), s.kind, s.store, key)
	case remoteSource:
		past.serve(s.unlessJustUnreachable(pastSource{when, func(ref string, at time.Time) source {
			return remoteSource{remote: from.remote, path: from.path, ref: cmp.Or(ref, from.ref), at: at, past: true}
		}}), s.kind, s.store, key)
	case folderSource:
		past.serve(pastSource{when, func(ref string, at time.Time) source {
			return checkoutSource{folder: from, ref: cmp.Or(ref, "HEAD"), at: at}
		}}, s.kind, s.store, key)
	default:
		return errors.New("the demo specs have no history; leave out since, or use specs from GitLab, a git remote or a git checkout")
	}
	return past.withHistorical(startWaiting(ctx), use)
}

// unlessJustUnreachable spares a call that has already waited for the source in vain a second wait.
func (s *Store) unlessJustUnreachable(from source) source {
	switch c, record := s.latestCheck(), s.slot.Record(); {
	case c == nil || s.now().Sub(c.started) > s.limits.longHeadTimeout:
	case c.finished() && (hasCause(c.err, gitlab.Unreachable) || git.HasCause(c.err, git.Unreachable)):
		return failedSource{c.err}
	case !c.finished() && record.FailedAt.After(c.started):
		return failedSource{&UnavailableError{errors.New(record.Failure)}}
	}
	return from
}

type failedSource struct{ err error }

func (s failedSource) head(context.Context) (head, error) { return head{}, s.err }

// withHistorical needs no connection for a commit that the cache holds, since a commit never changes.
func (s *Store) withHistorical(ctx context.Context, use func(*Copy) error) error {
	const shortestCommit = 7
	since := strings.ToLower(s.key.Since)
	isNamed := func(v cache.Version) bool { return len(since) >= shortestCommit && strings.HasPrefix(v.Commit, since) }
	if version, cached := s.findCached(isNamed); cached {
		record := cache.Record{Version: version, ProjectURL: s.projectURL()}
		if err := s.withVersion(ctx, record, version, outcome{confirmed: true}, toVisit, use); !errors.Is(err, errLost) {
			return err
		}
	}
	err := s.With(ctx, Checked, use)
	if errors.Is(err, errOfflineNoCopy) {
		return &UnavailableError{fmt.Errorf("the cache holds no copy of the specs as of %s, and offline mode forbids fetching one; "+
			"leave out --offline or CTC_OFFLINE", s.key.Since)}
	}
	return err
}

// projectURL is the same for every record of a store.
func (s *Store) projectURL() string {
	if records, _ := s.store.Records(); len(records) > 0 {
		return records[0].ProjectURL
	}
	return ""
}
