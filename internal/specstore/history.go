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
	"ctc-mcp/internal/gitlab"
)

// Earlier visits the earlier copies in the cache that differ from the current one, newest first.
// It opens no connection, and passes over a copy that the cache has lost.
func (l *Store) Earlier(ctx context.Context, visit func(*Copy) (more bool, err error)) error {
	return l.visitHeld(ctx, visit, func(own cache.Record) []cache.Version { return own.Earlier })
}

// Others is Earlier, going on to the copies that are held of other refs and dates.
func (l *Store) Others(ctx context.Context, visit func(*Copy) (more bool, err error)) error {
	return l.visitHeld(ctx, visit, func(own cache.Record) []cache.Version {
		versions := slices.Clone(own.Earlier)
		records, _ := l.store.Records()
		for _, record := range records {
			for _, version := range record.Versions() {
				seen := func(v cache.Version) bool { return v.Digest == version.Digest }
				if record.Path == l.key.Path && !seen(own.Version) && !slices.ContainsFunc(versions, seen) {
					versions = append(versions, version)
				}
			}
		}
		return versions
	})
}

func (l *Store) visitHeld(ctx context.Context, visit func(*Copy) (bool, error), choose func(own cache.Record) []cache.Version) error {
	if l.source == nil {
		return errNoSource
	}
	ctx = startWaiting(ctx)
	record, got := l.slot.Recover(), outcome{}
	if !l.remote() {
		if record, got = l.freshen(ctx, Cached); got.err != nil {
			return got.err
		}
	}
	more := true
	for _, version := range choose(record) {
		err := l.lend(ctx, record, version, outcome{dir: got.dir}, toVisit, func(c *Copy) (err error) {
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
func (l *Store) At(ctx context.Context, since string, use func(*Copy) error) error {
	when, err := parseSince(since)
	if err != nil {
		return err
	}
	past, key := l.sibling(), l.key
	defer past.Close()
	if key.Since = when.text; len(when.moments) == 0 {
		key.Ref = when.text
	}
	switch from := l.source.(type) {
	case nil:
		return errNoSource
	case gitlabSource:
		past.serve(l.unlessJustUnreachable(pastSource{when, func(ref string, at time.Time) source {
			return gitlabSource{connection: from.connection, path: from.path, ref: cmp.Or(ref, from.ref), at: at, past: true}
		}}), l.kind, l.store, key)
	case folderSource:
		past.serve(pastSource{when, func(ref string, at time.Time) source {
			return gitSource{folder: from, ref: cmp.Or(ref, "HEAD"), at: at, offline: l.settings.Offline}
		}}, l.kind, l.store, key)
	default:
		return errors.New("the demo specs have no history; leave out since, or use specs from GitLab or a git checkout")
	}
	return past.lookBack(startWaiting(ctx), use)
}

// unlessJustUnreachable spares a call that has already waited for GitLab in vain a second wait.
func (l *Store) unlessJustUnreachable(from source) source {
	switch c, record := l.latestCheck(), l.slot.Record(); {
	case c == nil || l.now().Sub(c.started) > l.limits.longQuestion:
	case c.finished() && hasCause(c.err, gitlab.Unreachable):
		return failedSource{c.err}
	case !c.finished() && record.FailedAt.After(c.started):
		return failedSource{&UnavailableError{errors.New(record.Failure)}}
	}
	return from
}

type failedSource struct{ err error }

func (s failedSource) head(context.Context) (head, error) { return head{}, s.err }

// lookBack needs no connection for a commit that the cache holds, since a commit never changes.
func (l *Store) lookBack(ctx context.Context, use func(*Copy) error) error {
	const shortestCommit = 7
	since := strings.ToLower(l.key.Since)
	if version, held := l.findHeld(func(v cache.Version) bool { return len(since) >= shortestCommit && strings.HasPrefix(v.Commit, since) }); held {
		record := cache.Record{Version: version, ProjectURL: l.projectURL()}
		if err := l.lend(ctx, record, version, outcome{confirmed: true}, toVisit, use); !errors.Is(err, errLost) {
			return err
		}
	}
	err := l.With(ctx, Checked, use)
	if errors.Is(err, errOfflineNoCopy) {
		return &UnavailableError{fmt.Errorf("the cache holds no copy of the specs as of %s, and offline mode forbids fetching one; leave out --offline or CTC_OFFLINE", l.key.Since)}
	}
	return err
}

// projectURL is the same for every record of a store.
func (l *Store) projectURL() string {
	if records, _ := l.store.Records(); len(records) > 0 {
		return records[0].ProjectURL
	}
	return ""
}
