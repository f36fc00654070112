package specstore

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/config"
	"ctc-mcp/internal/gitlab"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

func (s *Store) serveGitLab() {
	where := s.settings.GitLab
	label := where.Project
	if address, err := url.Parse(where.URL); err == nil {
		label = address.Host + " " + label
	}
	store := cache.New(s.settings.CacheDir, label, strings.ToLower(where.URL+"/"+where.Project), s.log)
	s.connection = &connection{settings: s.settings, log: s.log}
	from := gitlabSource{connection: s.connection, ref: where.Ref, path: where.Path}
	s.serve(from, spec.FromGitLab, store, cache.Key{Ref: where.Ref, Path: where.Path})
}

// connection makes the client when it is first needed, which a warm start never does.
type connection struct {
	settings config.Settings
	log      *slog.Logger
	options  []gitlab.Option

	mu     sync.Mutex
	client *gitlab.Client
}

// get tries afresh after a failure, since a missing CA file may have been put in place.
func (c *connection) get() (client *gitlab.Client, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.client == nil {
		c.client, err = gitlab.New(c.settings, c.log, c.options...)
	}
	return c.client, err
}

func (c *connection) close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.client != nil {
		c.client.Close()
	}
}

// gitlabSource is a folder of a GitLab project at a ref.
type gitlabSource struct {
	connection *connection
	ref, path  string
	// at, if set, asks for the ref as it was then.
	at time.Time
	// past says that the folder may not have been made yet.
	past bool
	// audit has each archive compared with the list of files.
	audit bool
}

// Auditing makes s, which must not be in use yet, count as left out the files that an export-ignore
// rule keeps from GitLab's archive. That costs more requests than a sync may make.
func (s *Store) Auditing() *Store {
	if from, ok := s.source.(gitlabSource); ok {
		from.audit = true
		s.source = from
	}
	return s
}

func (s gitlabSource) head(ctx context.Context) (head, error) {
	client, err := s.connection.get()
	if err != nil {
		return head{}, err
	}
	var found gitlab.Head
	if s.at.IsZero() {
		found, err = client.Head(ctx, s.ref)
	} else {
		found, err = client.HeadAt(ctx, s.ref, s.at)
	}
	if s.past && hasCause(err, gitlab.Ref) {
		return head{}, err
	}
	if err != nil {
		return head{}, &UnavailableError{err}
	}
	return head{
		commit: found.Commit, projectURL: found.ProjectURL, notice: found.Warning,
		fetch: func(ctx context.Context, with transfer) (download, error) {
			return s.fetch(ctx, client, found.Commit, with)
		},
	}, nil
}

func (s gitlabSource) fetch(ctx context.Context, client *gitlab.Client, commit string, with transfer) (download, error) {
	fetched, err := client.Files(ctx, gitlab.Request{
		Commit: commit, Path: s.path, Wanted: specfile.Wanted, Cached: cachedIn(with.previous), Audit: s.audit,
		Progress:    func(p gitlab.Progress) { with.progress(transferred{p.Done, p.Total, p.Throttled}) },
		MaxFileSize: specfile.MaxFileSize, MaxTotalSize: specfile.MaxTotalSize, MaxFiles: specfile.MaxFiles,
	})
	if s.past && hasCause(err, gitlab.Folder) {
		return download{}, nil
	}
	if hasCause(err, gitlab.Folder) || hasCause(err, gitlab.TooLarge) {
		err = &BrokenHeadError{err: err}
	}
	if err != nil {
		return download{}, &UnavailableError{err}
	}
	got := download{warnings: fetched.Warnings}
	for _, f := range fetched.Files {
		if f.Size > specfile.MaxFileSize {
			f.Skipped = skippedForSize
		}
		got.files = append(got.files, file{path: f.Path, data: f.Data, skipped: f.Skipped})
	}
	return got, nil
}

// cachedIn offers the previous copy's files. The client takes those that still match their blob ids.
func cachedIn(previous func() []file) func(path string) ([]byte, bool) {
	return func(path string) ([]byte, bool) {
		files := previous()
		i, found := slices.BinarySearchFunc(files, path, func(f file, path string) int { return strings.Compare(f.path, path) })
		if !found || files[i].skipped != "" {
			return nil, false
		}
		return files[i].data, true
	}
}

// retryAfter is how long GitLab asked to be left alone, if err says so.
func retryAfter(err error) time.Duration {
	if failure, ok := errors.AsType[*gitlab.Error](err); ok {
		return failure.RetryAfter
	}
	return 0
}

func hasCause(err error, cause gitlab.Cause) bool {
	failure, ok := errors.AsType[*gitlab.Error](err)
	return ok && failure.Cause == cause
}
