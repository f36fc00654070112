package specstore

import (
	"context"
	"slices"
	"strings"

	"ctc-mcp/internal/cache"
)

// Auditing makes every check of s, which must not be in use yet, compare GitLab's archive with the list of files.
func (s *Store) Auditing() *Store {
	if from, ok := s.source.(gitlabSource); ok {
		from.mustList, s.alwaysAudit = true, true
		s.source = from
	}
	return s
}

// audit counts as left out the files that the source omitted from the current copy without saying so. It runs once for
// each commit, and only for calls that decide something, so that a sync stays at two requests.
func (s *Store) audit(ctx context.Context, c *check, found head) error {
	record := s.slot.Record()
	if found.omitted == nil || record.Audited || record.Commit != found.commit {
		return nil
	}
	with := s.transferFor(c.task)
	files := with.previous()
	if files == nil {
		return nil
	}
	c.update(func(state *taskState) { state.building = false })
	omitted, err := found.omitted(ctx, with)
	if err != nil {
		// Nothing is known to be missing, so the copy stands, and the next check asks again.
		s.log.Warn("Cannot check whether export-ignore hides spec files.", "cause", err)
		return nil
	}
	version := record.Version
	if len(omitted.files) > 0 {
		lock := s.store.Lock(ctx, s.limits.lockTimeout, func() {})
		defer lock.Unlock()
		found.fetch = func(context.Context, transfer) (download, error) {
			return download{files: slices.Concat(files, omitted.files)}, nil
		}
		if version, err = s.fetch(ctx, c, found); err != nil {
			return err
		}
	}
	version.Audited, version.Warning = true, sentences(record.Warning, strings.Join(omitted.warnings, " "))
	s.slot.Update(func(r *cache.Record) {
		if r.Commit == version.Commit && !r.Audited {
			version.CheckedAt = r.CheckedAt
			r.Version = version
		}
	})
	return nil
}
