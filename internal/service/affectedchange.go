package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"ctc-mcp/internal/affected"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/git"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

// readChanges gives at least one change. Of several folders, one that git cannot compare is only a warning.
func (s *Service) readChanges(ctx context.Context, request AffectedRequest) (changes []*affected.Change, warnings []string, err error) {
	var dirs []string
	for _, path := range request.Paths {
		dir := realPath(path)
		if info, err := os.Stat(dir); err != nil {
			return nil, nil, fmt.Errorf("cannot read %s: %w; check the path", path, problem.Cause(err))
		} else if !info.IsDir() {
			return nil, nil, fmt.Errorf("%s is not a folder; name the repository's folder, and a changed file with --file or files", path)
		}
		dirs = append(dirs, dir)
	}
	if len(request.Files) > 0 {
		if request.Base != "" {
			return nil, nil, &ArgumentError{"base", errors.New("it has no use when the changed files are named; give one or the other")}
		}
		return namedChange(request.Files, dirs)
	}
	var firstErr error
	for _, dir := range checkoutsOf(dirs) {
		change, err := affected.FromGit(ctx, dir, request.Base, s.offline)
		if err != nil {
			if git.Top(dir) == "" || errors.Is(err, git.ErrNotInstalled) {
				err = fmt.Errorf("%w, or name the changed files", err)
			}
			firstErr, warnings = cmp.Or(firstErr, err), append(warnings, "A folder's changes are left out: "+err.Error()+".")
			continue
		}
		changes = append(changes, change)
	}
	if len(changes) == 0 {
		return nil, nil, cmp.Or(firstErr, errors.New("there is no folder to compare; name the repository's folder"))
	}
	return changes, warnings[:min(len(warnings), 2)], nil
}

// checkoutsOf replaces a folder that is in no checkout with the checkouts that it holds, such as two apps side by side.
func checkoutsOf(dirs []string) []string {
	var checkouts []string
	for _, dir := range dirs {
		before := len(checkouts)
		if git.Top(dir) == "" {
			roots, _, _ := repo.Find([]string{dir})
			for _, root := range roots {
				if root.InGit && !repo.Within(checkouts[before:], root.Dir) {
					checkouts = append(checkouts, root.Dir)
				}
			}
		}
		if len(checkouts) == before {
			checkouts = append(checkouts, dir)
		}
	}
	return checkouts
}

// namedChange reads only files within dirs, since their words are given back.
func namedChange(paths, dirs []string) ([]*affected.Change, []string, error) {
	var files []*affected.File
	var missing []string
	for _, path := range paths {
		abs := realPath(path)
		at := slices.IndexFunc(dirs, func(dir string) bool { return repo.Within([]string{dir}, abs) })
		if at < 0 {
			return nil, nil, fmt.Errorf("%s is outside %s; name the folder that holds it too", clip(path), english.ListSome(dirs))
		}
		name, _ := filepath.Rel(dirs[at], abs)
		if _, err := os.Lstat(abs); err != nil {
			missing = append(missing, filepath.ToSlash(name))
		}
		files = append(files, &affected.File{Dir: dirs[at], Name: filepath.ToSlash(name)})
	}
	var warnings []string
	if len(missing) > 0 {
		warnings = []string{fmt.Sprintf("Not found, and so taken for deleted: %s.", clip(english.ListSome(missing)))}
	}
	change, err := affected.FromFiles(files)
	return []*affected.Change{change}, warnings, err
}

// withholdQuotes marks the files of the folders that are not the workspace's own.
func withholdQuotes(files []*affected.File, ownRoots []string) {
	outside := map[string]bool{}
	for _, file := range files {
		if _, known := outside[file.Dir]; !known {
			outside[file.Dir] = !repo.Within(ownRoots, file.Dir)
		}
		file.NoQuotes = outside[file.Dir]
	}
}
