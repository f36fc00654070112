package specstore

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/specfile"
)

const (
	skippedForSubmodule = "It is a git submodule, whose files are not read. Keep the specs in the repository itself."
	againstHint         = "compare with an older copy of the folder: `ctc-mcp changes --against DIR`"
)

// checkoutSource is a local specs folder as its git repository had it at a ref or a moment.
type checkoutSource struct {
	folder folderSource
	ref    string
	at     time.Time
}

func (s checkoutSource) head(ctx context.Context) (head, error) {
	dir, err := s.folder.specsFolder()
	if err != nil {
		return head{}, err
	}
	repo := git.Repo{Dir: dir, Offline: s.folder.offline}
	if _, err := repo.Run(ctx, "", "rev-parse", "--git-dir"); errors.Is(err, git.ErrNotInstalled) {
		return head{}, errors.New("the history of a local folder comes from git, which is not installed; install it, or " + againstHint)
	} else if err != nil {
		return head{}, fmt.Errorf("the folder %s has no history that git can read (%w); use a git checkout, or %s", dir, err, againstHint)
	}
	args := []string{"rev-parse", "--verify", "--quiet", "--end-of-options", s.ref + "^{commit}"}
	what := "tag, branch or commit " + strconv.Quote(s.ref)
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
	return head{commit: commit, local: localFolder{dir: dir}, fetch: func(ctx context.Context, _ transfer) (download, error) {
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
	return readEntries(ctx, repo, repo.Dir, entries, func(context.Context, []git.Entry) error { return nil })
}

// prepareFunc makes the content of files readable in their repository, and fills in their sizes.
type prepareFunc func(ctx context.Context, files []git.Entry) error

// readEntries reads the spec files among a tree's entries, and names those that cannot be read. place is for errors.
func readEntries(ctx context.Context, repo git.Repo, place string, entries []git.Entry, prepare prepareFunc) ([]file, error) {
	wanted, files := specEntries(entries)
	if err := checkLimits(place, len(wanted)+len(files), 0); err != nil {
		return nil, err
	}
	if err := prepare(ctx, wanted); err != nil {
		return nil, err
	}
	var size int64
	wanted = slices.DeleteFunc(wanted, func(entry git.Entry) bool {
		if entry.Size > specfile.MaxFileSize {
			files = append(files, file{path: entry.Path, skipped: skippedForSize})
			return true
		}
		size += int64(entry.Size)
		return false
	})
	if err := checkLimits(place, 0, size); err != nil {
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

// specEntries sorts a tree's entries into files to read, and links and submodules that may stand for specs.
func specEntries(entries []git.Entry) (wanted []git.Entry, skipped []file) {
	for _, entry := range entries {
		switch entry.Mode {
		case git.Submodule:
			if specfile.WantedFolder(entry.Path) {
				skipped = append(skipped, file{path: entry.Path, skipped: skippedForSubmodule})
			}
		case git.Symlink:
			if specfile.MayNameSpecs(entry.Path) {
				skipped = append(skipped, file{path: entry.Path, skipped: skippedForLink})
			}
		default:
			if isRead(entry.Path) {
				wanted = append(wanted, entry)
			}
		}
	}
	return wanted, skipped
}
