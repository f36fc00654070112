package specstore

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"time"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/git"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

// gitStall is how long git may go without progress.
const gitStall = 12 * time.Second

func (s *Store) serveRemote() {
	repo, where := s.settings.SpecsRepo, s.settings.GitLab
	remote := git.Remote{
		Address: repo.Address, User: string(repo.User), Password: string(repo.Password), Stall: gitStall, MaxSize: specfile.MaxTotalSize,
	}
	store := cache.New(s.settings.CacheDir, "git "+path.Base(filepath.ToSlash(repo.Address)), "git "+repo.Address, s.log)
	s.serve(remoteSource{remote: remote, ref: where.Ref, path: where.Path}, spec.FromGit, store, cache.Key{Ref: where.Ref, Path: where.Path})
}

// remoteSource is a folder of a git remote at a ref.
type remoteSource struct {
	remote    git.Remote
	ref, path string
	// at, if set, asks for the ref as it was then.
	at time.Time
	// past says that the folder may not have been made yet.
	past bool
}

func (s remoteSource) head(ctx context.Context) (head, error) {
	var (
		commit string
		err    error
	)
	if s.at.IsZero() {
		commit, err = s.remote.Resolve(ctx, s.ref)
	} else {
		commit, err = s.remote.ResolveAt(ctx, s.ref, s.at)
	}
	if err != nil {
		return head{}, s.classify(err)
	}
	return head{commit: commit, projectURL: projectPage(s.remote.Address), fetch: func(ctx context.Context, with transfer) (download, error) {
		files, err := s.fetch(ctx, commit, with)
		if err != nil {
			return download{}, s.classify(err)
		}
		return download{files: files}, nil
	}}, nil
}

// classify makes a ref that someone asked to look back to their mistake, and any other failure the source's.
func (s remoteSource) classify(err error) error {
	if s.past && git.HasCause(err, git.NoRef) {
		return unknownRefError{err}
	}
	if git.HasCause(err, git.TooLarge) || errors.As(err, new(limitError)) {
		err = &BrokenHeadError{err: err}
	}
	return &UnavailableError{err}
}

func (s remoteSource) fetch(ctx context.Context, commit string, with transfer) ([]file, error) {
	s.remote.Progress = func(size int64) { with.progress(transferred{done: size}) }
	with.progress(transferred{})
	clone, err := s.remote.Fetch(ctx, commit, 1)
	if err != nil {
		return nil, err
	}
	defer clone.Close()
	entries, err := clone.List(ctx, commit, s.path)
	switch {
	case errors.Is(err, git.ErrNoFolder) && s.past:
		return nil, nil
	case errors.Is(err, git.ErrNoFolder):
		return nil, &BrokenHeadError{err: fmt.Errorf("no specs were found: %s has no folder %q at commit %.8s; "+
			"set gitlab.path to the folder that holds the specs, and check the ref", s.remote.Address, s.path, commit)}
	case err != nil:
		return nil, err
	}
	return readEntries(ctx, clone.Repo, s.remote.Address, entries, clone.Download)
}

// projectPage is empty for a host whose pages of files may have another form than GitLab's or GitHub's.
func projectPage(address string) string {
	page, err := url.Parse(git.WebURL(address))
	if err != nil || !strings.Contains(page.Host, "gitlab") && !strings.Contains(page.Host, "github") {
		return ""
	}
	return page.String()
}
