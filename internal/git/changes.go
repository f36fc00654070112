package git

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Change is a path whose content in the work tree may differ from that at a commit.
type Change struct {
	Path string
	// Before is the entry at the commit, without its size. Its ID is empty if there was none.
	Before Entry
	// Deleted says that the path is gone from the work tree, and Untracked that git does not track it now.
	Deleted, Untracked bool
}

// Changes compares the work tree under Dir, untracked files included, with a commit, in order of path. A renamed file is
// one deleted and one added. A file that was only touched is listed too, since telling would mean rewriting the index.
// An untracked folder that is a repository of its own is left out.
func (r Repo) Changes(ctx context.Context, commit string) ([]Change, error) {
	var rows, untracked []string
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		options, err := r.withoutFilters(ctx)
		if err != nil {
			return err
		}
		rows, err = r.list(ctx, "", append(options, "diff-index", "--raw", "-z", "--no-abbrev", "--no-renames", "--relative",
			"--ignore-submodules=none", "--end-of-options", commit, "--")...)
		return err
	})
	group.Go(func() (err error) {
		untracked, err = r.list(ctx, "", "ls-files", "-z", "--others", "--exclude-standard")
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	byPath := map[string]Change{}
	// Each pair is ":oldMode newMode oldID newID status", then the path.
	for pair := range slices.Chunk(rows, 2) {
		fields := strings.Fields(strings.TrimPrefix(pair[0], ":"))
		if len(pair) != 2 || len(fields) != 5 {
			continue
		}
		change := Change{Path: pair[1], Deleted: fields[4] == "D"}
		if strings.Trim(fields[2], "0") != "" {
			change.Before = Entry{Path: pair[1], ID: fields[2], Mode: Mode(fields[0])}
		}
		byPath[change.Path] = change
	}
	for _, path := range untracked {
		if !strings.HasSuffix(path, "/") {
			byPath[path] = Change{Path: path, Before: byPath[path].Before, Untracked: true}
		}
	}
	changes := make([]Change, 0, len(byPath))
	for _, change := range byPath {
		changes = append(changes, change)
	}
	slices.SortFunc(changes, func(a, b Change) int { return strings.Compare(a.Path, b.Path) })
	return changes, nil
}

// withoutFilters gives the options that turn off the clean filters of the checkout and of its submodules.
// Git runs one on each file whose time is too close to the index's to trust.
func (r Repo) withoutFilters(ctx context.Context) ([]string, error) {
	keys, err := r.list(ctx, "", "config", "-z", "--name-only", "--get-regexp", `^filter\..+\.(clean|process)$`)
	if err != nil && !isSilentFailure(err) {
		return nil, err
	}
	var options []string
	for _, key := range keys {
		filter := key[:strings.LastIndexByte(key, '.')]
		if strings.Contains(filter, "=") {
			return nil, fmt.Errorf("cannot turn off git's %s: its name has an equals sign; rename it", filter)
		}
		options = append(options, "-c", filter+".clean=", "-c", filter+".process=", "-c", filter+".required=false")
	}
	if readText(filepath.Join(Top(r.Dir), ".gitmodules")) == "" {
		return options, nil
	}
	index, err := r.Index(ctx)
	if err != nil {
		return nil, err
	}
	for _, name := range index.Submodules {
		if dir := filepath.Join(r.Dir, name); Top(dir) == dir {
			more, err := Repo{Dir: dir, Offline: true}.withoutFilters(ctx)
			if err != nil {
				return nil, err
			}
			options = append(options, more...)
		}
	}
	return options, nil
}

// Tracked lists the files and submodules under Dir that are in the index, sorted.
func (r Repo) Tracked(ctx context.Context) ([]string, error) {
	return r.list(ctx, "", "ls-files", "-z")
}

// Ignored gives those of paths that an ignore rule matches, whether they are tracked or not.
func (r Repo) Ignored(ctx context.Context, paths []string) ([]string, error) {
	if len(paths) == 0 {
		return nil, nil
	}
	// "./" keeps a name that starts with a colon from being read as a pathspec.
	ignored, err := r.list(ctx, "./"+strings.Join(paths, "\x00./")+"\x00", "check-ignore", "--no-index", "-z", "--stdin")
	if isSilentFailure(err) {
		return nil, nil
	}
	for i := range ignored {
		ignored[i] = strings.TrimPrefix(ignored[i], "./")
	}
	return ignored, err
}
