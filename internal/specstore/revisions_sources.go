package specstore

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/gitlab"
	"ctc-mcp/internal/specfile"
)

// How far back a search for pinned revisions goes. docs/cache.md states these.
const (
	gitCommits  = 1000
	gitVersions = 2000
	// gitBatch bounds the bytes of versions that are in memory at once.
	gitBatch = 16 << 20

	gitlabCommits  = 30
	gitlabFiles    = 50
	gitlabParallel = 4
	// gitlabFolders leaves room under GitLab's limit of five archives a minute.
	gitlabFolders = 3
)

var errShallow = errors.New("the pinned revision is not in this shallow clone of the specs; " +
	"run `git fetch --unshallow`, or in GitLab CI set `GIT_DEPTH: 0`")

func (s folderSource) searchHistory(ctx context.Context, current *Copy, search *search) (string, error) {
	repo := git.Repo{Dir: current.Dir, Offline: s.offline}
	if err := searchGit(ctx, repo, "HEAD", "", repo.WithSizes, search); err != nil {
		return "", fmt.Errorf("cannot read the history of the specs folder: %w", err)
	}
	if !search.done() && repo.IsShallow(ctx) {
		return "", errShallow
	}
	return fmt.Sprintf("the specs' last %d commits", gitCommits), nil
}

func (s remoteSource) searchHistory(ctx context.Context, current *Copy, search *search) (string, error) {
	clone, err := s.remote.Fetch(ctx, current.Source.Commit, gitCommits)
	if err != nil {
		return "", err
	}
	defer clone.Close()
	err = searchGit(ctx, clone.Repo, current.Source.Commit, s.path, clone.Download, search)
	return fmt.Sprintf("the repository's last %d commits", gitCommits), err
}

// searchGit reads the earlier versions of the files that hold the cases today, and then, since a case may have moved, of the others.
func searchGit(ctx context.Context, repo git.Repo, ref, folder string, prepare prepareFunc, search *search) error {
	versions, err := repo.Versions(ctx, ref, folder, gitCommits)
	if err != nil {
		return err
	}
	var own, others []git.Entry
	files := search.files()
	for _, version := range versions {
		if _, isOwn := slices.BinarySearch(files, version.Path); isOwn {
			own = append(own, version)
		} else if specfile.Wanted(version.Path) {
			others = append(others, version)
		}
	}
	for _, group := range [][]git.Entry{own, others} {
		if group = group[:min(len(group), gitVersions)]; len(group) == 0 || search.done() {
			continue
		}
		if err := prepare(ctx, group); err != nil {
			return err
		}
		if err := readVersions(ctx, repo, group, search); err != nil {
			return err
		}
	}
	return nil
}

func readVersions(ctx context.Context, repo git.Repo, versions []git.Entry, search *search) error {
	versions = slices.DeleteFunc(versions, func(version git.Entry) bool { return version.Size > specfile.MaxFileSize })
	for len(versions) > 0 && !search.done() {
		count := 0
		for size := 0; count < len(versions) && size < gitBatch; count++ {
			size += versions[count].Size
		}
		contents, err := repo.Contents(ctx, versions[:count])
		for i := 0; i < len(contents) && err == nil && !search.done(); i++ {
			_, err = search.readFiles(ctx, file{path: versions[i].Path, data: contents[i]})
		}
		if err != nil {
			return err
		}
		versions = versions[count:]
	}
	return nil
}

// searchHistory reads each file's earlier versions. Where a case is not in its file any more, it reads the whole folder at that commit.
func (s gitlabSource) searchHistory(ctx context.Context, current *Copy, search *search) (string, error) {
	client, err := s.connection.get()
	if err != nil {
		return "", err
	}
	var (
		mu    sync.Mutex
		moves []string
	)
	files := search.files()
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(gitlabParallel)
	for _, name := range files[:min(len(files), gitlabFiles)] {
		group.Go(func() error {
			absentAt, err := s.searchFile(groupCtx, client, current.Source.Commit, name, search)
			mu.Lock()
			defer mu.Unlock()
			moves = append(moves, absentAt...)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return "", err
	}
	if err := s.searchFolders(ctx, client, moves, search); err != nil {
		return "", err
	}
	switch {
	case len(files) > gitlabFiles:
		return "", fmt.Errorf("one run reads the history of at most %d spec files; run it again for the next", gitlabFiles)
	case s.connection.settings.GitLab.JobToken:
		return fmt.Sprintf("the last %d commits (the limit with a job token)", gitlabCommits), nil
	default:
		return fmt.Sprintf("the last %d versions of its file", gitlabCommits), nil
	}
}

// searchFile also gives the commits at which the file lacked a case that is still sought.
func (s gitlabSource) searchFile(ctx context.Context, client *gitlab.Client, head, name string, search *search) ([]string, error) {
	commits, err := client.EarlierCommits(ctx, head, path.Join(s.path, name), gitlabCommits)
	if err != nil {
		return nil, err
	}
	var absentAt []string
	for _, commit := range commits {
		data, err := client.FileAt(ctx, commit, path.Join(s.path, name), specfile.MaxFileSize)
		if err != nil && !errors.Is(err, gitlab.ErrNoFile) && !hasCause(err, gitlab.TooLarge) {
			return nil, err
		}
		set, err := search.readFiles(ctx, file{path: name, data: data})
		if err != nil || !slices.Contains(search.files(), name) {
			return nil, err
		}
		if search.lacksAny(set, name) {
			absentAt = append(absentAt, commit)
		}
	}
	return absentAt, nil
}

func (s gitlabSource) searchFolders(ctx context.Context, client *gitlab.Client, commits []string, search *search) error {
	s.past = true
	with := transfer{progress: func(transferred) {}, previous: func() []file { return nil }}
	read := map[string]bool{}
	for _, commit := range commits {
		if read[commit] || len(read) == gitlabFolders || search.done() {
			continue
		}
		read[commit] = true
		got, err := s.fetch(ctx, client, commit, with)
		if err == nil {
			_, err = search.readFiles(ctx, got.files...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
