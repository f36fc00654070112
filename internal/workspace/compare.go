package workspace

import (
	"context"
	"path"
	"slices"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/filetree"
	"ctc-mcp/internal/git"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
)

// Comparison is the trees of some paths today, and at the commit from which their work started.
type Comparison struct {
	// Now and Problems are as Paths gives them.
	Now      []*scan.Tree
	Problems []problem.Problem
	// Before has a tree for each root that had or has tests. Its Root.Commit is the merge base.
	Before []*scan.Tree
}

// Compare scans paths as they are, and as they were at their merge base with ref. Only the files that differ are scanned
// twice, from git's objects: the work tree and the index are left alone.
func Compare(ctx context.Context, paths []string, opts scan.Options, ref string) (Comparison, error) {
	var c Comparison
	var err error
	c.Now, c.Problems, err = eachRoot(paths, func(root repo.Root) (*scan.Tree, error) {
		base := inBackground(func() earlierFiles { return readBase(ctx, root, ref) })
		now, current, err := scanRoot(ctx, nil, root, opts)
		if err != nil {
			return nil, err
		}
		hasTests := len(now.Tests)+len(now.Links) > 0
		if base().err != nil && root.Incidental && !hasTests {
			return now, nil
		}
		before, err := base().tree(ctx, current, opts)
		if err == nil && (hasTests || len(before.Links) > 0) {
			c.Before = append(c.Before, before)
		}
		return now, err
	})
	return c, err
}

// earlierFiles is a root at a commit, or why it cannot be read.
type earlierFiles struct {
	*filetree.Earlier
	commit string
	err    error
}

func readBase(ctx context.Context, root repo.Root, ref string) (e earlierFiles) {
	if e.commit, e.err = (git.Repo{Dir: root.Dir}).MergeBase(ctx, ref); e.err == nil {
		e.Earlier, e.err = filetree.At(ctx, root, e.commit, func(name string) bool {
			return name == repo.SettingsFile || repo.IsSource(path.Base(name)) || buildFileOf(name) != ""
		})
	}
	return e
}

// buildFileOf gives the build file that a path is, or the project or workspace that it lies in; else "".
func buildFileOf(name string) (buildFile string) {
	for ; name != "."; name = path.Dir(name) {
		if buildsys.IsXcodeFile(path.Base(name)) {
			buildFile = name
		}
	}
	return buildFile
}

func (e earlierFiles) tree(ctx context.Context, current *snapshot, opts scan.Options) (*scan.Tree, error) {
	if e.err != nil {
		return nil, e.err
	}
	// A change that excludes a folder, or renames the marker, loses tests as surely as one that deletes them.
	if root := current.root; e.Differs(repo.SettingsFile) {
		var earlier repo.Settings
		var err error
		if file := e.Files[repo.SettingsFile]; file != nil {
			earlier, _, err = repo.ParseSettings(repo.SettingsFile, file.Data)
		}
		if err == nil {
			root.Settings.Exclude, root.Settings.Markers = earlier.Exclude, earlier.Markers
			if current, err = takeSnapshot(ctx, nil, root, opts); err != nil {
				return nil, err
			}
		}
	}
	before, whole := *current, current.root
	whole.Paths, whole.Partial = []string{"."}, false
	before.root.Commit = e.commit
	before.scanned, before.whole = e.revert(current.scanned, current.root, current.opts), e.revert(current.whole, whole, current.opts)
	return before.tree(e.Earlier, nil), nil
}

// revert gives a listing with the earlier scan of each file that differs.
func (e earlierFiles) revert(now *listing, root repo.Root, opts scan.Options) *listing {
	before := &listing{
		files:      slices.DeleteFunc(slices.Clone(now.files), func(file *scannedFile) bool { return e.Differs(file.name) }),
		buildFiles: slices.DeleteFunc(slices.Clone(now.buildFiles), e.Differs),
	}
	scanner := scan.NewScanner(opts)
	for name, file := range e.Files {
		if buildFile := buildFileOf(name); buildFile != "" && root.Reaches(buildFile) {
			before.buildFiles = append(before.buildFiles, buildFile)
		}
		if repo.IsSource(path.Base(name)) && root.Reaches(name) {
			before.files = append(before.files, &scannedFile{name: name, findings: scanner.Scan(name, file.Data)})
		}
	}
	for name, why := range e.Unread {
		if root.Reaches(name) {
			before.files = append(before.files, &scannedFile{name: name, findings: scan.Skipped(name, why)})
		}
	}
	before.sort()
	return before
}
