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
	// mustList has an audit list the files, whatever .gitattributes says.
	mustList bool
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
		omitted: func(ctx context.Context, with transfer) (download, error) {
			downloaded := map[string]bool{}
			for _, f := range with.previous() {
				downloaded[f.path] = true
			}
			omitted, err := client.Omitted(ctx, s.request(found.Commit, with), downloaded, s.mustList)
			omitted.Files = slices.DeleteFunc(omitted.Files, func(f gitlab.File) bool { return downloaded[f.Path] })
			return downloadOf(omitted), err
		},
	}, nil
}

func (s gitlabSource) request(commit string, with transfer) gitlab.Request {
	return gitlab.Request{
		Commit: commit, Path: s.path, Wanted: specfile.Wanted, Optional: specfile.MayBeMisnamed, Cached: cachedIn(with.previous),
		Progress:    func(p gitlab.Progress) { with.progress(transferred{p.Done, p.Total, p.Throttled}) },
		MaxFileSize: specfile.MaxFileSize, MaxTotalSize: specfile.MaxTotalSize, MaxFiles: specfile.MaxFiles,
	}
}

func (s gitlabSource) fetch(ctx context.Context, client *gitlab.Client, commit string, with transfer) (download, error) {
	fetched, err := client.Files(ctx, s.request(commit, with))
	switch {
	case err == nil:
		return downloadOf(fetched), nil
	case s.past && hasCause(err, gitlab.Folder):
		return download{}, nil
	case hasCause(err, gitlab.Folder), hasCause(err, gitlab.TooLarge):
		err = &BrokenHeadError{err: err}
	}
	return download{}, &UnavailableError{err}
}

func downloadOf(fetched gitlab.Download) download {
	got := download{warnings: fetched.Warnings}
	for _, f := range fetched.Files {
		if f.Size > specfile.MaxFileSize {
			f.Skipped = skippedForSize
		}
		got.files = append(got.files, file{path: f.Path, data: f.Data, skipped: f.Skipped})
	}
	return got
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
