package specstore

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"ctc-mcp/internal/specfile"
)

const (
	skippedForSubmodule = "It is a git submodule, whose files are not read. Keep the specs in the repository itself."
	againstCure         = "compare with an older copy of the folder: `ctc-mcp changes --against DIR`."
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
	repo := gitRepo{dir: dir, offline: s.offline}
	if _, err := repo.run(ctx, "", "rev-parse", "--git-dir"); errors.Is(err, exec.ErrNotFound) {
		return head{}, errors.New("The history of a local folder comes from git, which is not installed. Install it, or " + againstCure)
	} else if err != nil {
		return head{}, fmt.Errorf("The folder %s has no history that git can read (%w). Use a git checkout, or %s", dir, err, againstCure)
	}
	args, what := []string{"rev-parse", "--verify", "--quiet", s.ref + "^{commit}"}, "tag, branch or commit "+strconv.Quote(s.ref)
	if !s.at.IsZero() {
		moment := s.at.Format(time.RFC3339)
		args, what = []string{"rev-list", "-1", "--first-parent", "--before=" + moment, s.ref, "--"}, "commit as old as "+moment
	}
	out, err := repo.run(ctx, "", args...)
	commit := string(bytes.TrimSpace(out))
	if err != nil || commit == "" {
		return head{}, unknownRefError{fmt.Errorf("The git repository of %s has no %s. Check it, and run `git fetch` if the clone is shallow or behind.", dir, what)}
	}
	return head{commit: commit, dir: dir, fetch: func(ctx context.Context, _ transfer) (download, error) {
		files, err := repo.files(ctx, commit)
		if err != nil {
			err = fmt.Errorf("The specs at commit %.8s cannot be read from git: %w. Run `git fetch` if the clone is partial, or %s", commit, err, againstCure)
		}
		return download{files: files}, err
	}}, nil
}

// gitRepo runs git in a specs folder, so that paths are relative to it.
type gitRepo struct {
	dir     string
	offline bool
}

func (r gitRepo) run(ctx context.Context, input string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Stdin = r.dir, strings.NewReader(input)
	cmd.Env = append(os.Environ(), "GIT_TERMINAL_PROMPT=0")
	if r.offline {
		// A partial clone would fetch the blobs that it lacks.
		cmd.Env = append(cmd.Env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=")
	}
	out, err := cmd.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok && len(failed.Stderr) > 0 {
		reason, _, _ := strings.Cut(string(failed.Stderr), "\n")
		err = errors.New(reason)
	}
	return out, err
}

// blob is a file whose content is still to be read.
type blob struct {
	path, id string
	size     int
}

func (r gitRepo) files(ctx context.Context, commit string) ([]file, error) {
	tree, err := r.run(ctx, "", "ls-tree", "-r", "-z", "--long", commit)
	if err != nil {
		return nil, err
	}
	blobs, files := parseTree(string(tree))
	var (
		ids  strings.Builder
		size int64
	)
	for _, b := range blobs {
		ids.WriteString(b.id + "\n")
		size += int64(b.size)
	}
	if err := checkLimits(r.dir, len(blobs)+len(files), size); err != nil {
		return nil, err
	}
	out, err := r.run(ctx, ids.String(), "cat-file", "--batch")
	if err != nil {
		return nil, err
	}
	for _, b := range blobs {
		rest, found := bytes.CutPrefix(out, fmt.Appendf(nil, "%s blob %d\n", b.id, b.size))
		if !found || len(rest) <= b.size {
			return nil, fmt.Errorf("%s is missing from the repository", b.path)
		}
		files, out = append(files, file{path: b.path, data: rest[:b.size]}), rest[b.size+1:]
	}
	return files, nil
}

// parseTree reads rows of "mode type id size\tpath".
func parseTree(tree string) (blobs []blob, skipped []file) {
	const linkMode, submoduleMode = "120000", "160000"
	for row := range strings.SplitSeq(tree, "\x00") {
		about, path, _ := strings.Cut(row, "\t")
		fields := strings.Fields(about)
		if len(fields) != 4 {
			continue
		}
		size, _ := strconv.Atoi(fields[3])
		switch mode := fields[0]; {
		case mode == submoduleMode && specfile.WantedFolder(path):
			skipped = append(skipped, file{path: path, skipped: skippedForSubmodule})
		case !specfile.Wanted(path):
		case mode == linkMode:
			skipped = append(skipped, file{path: path, skipped: skippedForLink})
		case size > specfile.MaxFileSize:
			skipped = append(skipped, file{path: path, skipped: skippedForSize})
		default:
			blobs = append(blobs, blob{path: path, id: fields[2], size: size})
		}
	}
	return blobs, skipped
}
