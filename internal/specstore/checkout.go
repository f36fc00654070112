package specstore

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/specfile"
)

const (
	skippedForSubmodule = "It is a git submodule, whose files are not read. Keep the specs in the repository itself."
	againstHint         = "compare with an older copy of the folder: `ctc-mcp changes --against DIR`"
)

// gitSource is a local specs folder as its git repository had it at a ref or a moment.
type gitSource struct {
	folder  folderSource
	ref     string
	at      time.Time
	offline bool
}

func (s gitSource) head(ctx context.Context) (head, error) {
	dir, err := s.folder.specsFolder()
	if err != nil {
		return head{}, err
	}
	repo := git.Repo{Dir: dir, Offline: s.offline}
	if _, err := repo.Run(ctx, "", "rev-parse", "--git-dir"); errors.Is(err, git.ErrNotInstalled) {
		return head{}, errors.New("the history of a local folder comes from git, which is not installed; install it, or " + againstHint)
	} else if err != nil {
		return head{}, fmt.Errorf("the folder %s has no history that git can read (%w); use a git checkout, or %s", dir, err, againstHint)
	}
	args, what := []string{"rev-parse", "--verify", "--quiet", s.ref + "^{commit}"}, "tag, branch or commit "+strconv.Quote(s.ref)
	if !s.at.IsZero() {
		moment := s.at.Format(time.RFC3339)
		args, what = []string{"rev-list", "-1", "--first-parent", "--before=" + moment, s.ref, "--"}, "commit as old as "+moment
	}
	out, err := repo.Run(ctx, "", args...)
	commit := string(bytes.TrimSpace(out))
	if err != nil || commit == "" {
		return head{}, unknownRefError{fmt.Errorf("the git repository of %s has no %s; "+
			"check it, and run `git fetch` if the clone is shallow or behind", dir, what)}
	}
	return head{commit: commit, dir: dir, fetch: func(ctx context.Context, _ transfer) (download, error) {
		files, err := filesAt(ctx, repo, commit)
		if err != nil {
			err = fmt.Errorf("the specs at commit %.8s cannot be read from git: %w; run `git fetch` if the clone is partial, or %s",
				commit, err, againstHint)
		}
		return download{files: files}, err
	}}, nil
}

// filesAt reads the spec files of a commit.
func filesAt(ctx context.Context, repo git.Repo, commit string) ([]file, error) {
	entries, err := repo.Tree(ctx, commit)
	if err != nil {
		return nil, err
	}
	wanted, files := specEntries(entries)
	var size int64
	for _, entry := range wanted {
		size += int64(entry.Size)
	}
	if err := checkLimits(repo.Dir, len(wanted)+len(files), size); err != nil {
		return nil, err
	}
	contents, err := repo.Contents(ctx, wanted)
	if err != nil {
		return nil, err
	}
	for i, entry := range wanted {
		files = append(files, file{path: entry.Path, data: contents[i]})
	}
	return files, nil
}

// specEntries sorts a tree's entries into spec files to read, and those that cannot be read.
func specEntries(entries []git.Entry) (wanted []git.Entry, skipped []file) {
	for _, entry := range entries {
		switch {
		case entry.Mode == git.Submodule && specfile.WantedFolder(entry.Path):
			skipped = append(skipped, file{path: entry.Path, skipped: skippedForSubmodule})
		case !specfile.Wanted(entry.Path):
		case entry.Mode == git.Symlink:
			skipped = append(skipped, file{path: entry.Path, skipped: skippedForLink})
		case entry.Size > specfile.MaxFileSize:
			skipped = append(skipped, file{path: entry.Path, skipped: skippedForSize})
		default:
			wanted = append(wanted, entry)
		}
	}
	return wanted, skipped
}
