package specstore

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile"
)

// source is where specs come from: GitLab, a git remote, a folder, the git history of a folder, or the demo.
type source interface {
	// head asks, cheaply, what the source holds now.
	head(ctx context.Context) (head, error)
}

// head is one state of a source.
type head struct {
	// commit changes whenever the files do. It is empty when the source cannot vouch for that.
	commit     string
	projectURL string
	notice     string
	local      localFolder
	// fetch gets the files of this state.
	fetch func(ctx context.Context, with transfer) (download, error)
	// omitted, if not nil, names the files that fetch left out of the current copy without saying so.
	omitted func(ctx context.Context, with transfer) (download, error)
}

// localFolder is a specs folder on this machine, and the commit of the git checkout that it is in, if any.
type localFolder struct{ dir, commit string }

// transfer is what a fetch may use.
type transfer struct {
	progress func(transferred)
	// previous is the copy before, or nothing.
	previous func() []file
}

// transferred is how far a fetch has come, in bytes or files. total is 0 when it is not known.
type transferred struct {
	done, total int64
	throttled   bool
}

type download struct {
	files    []file
	warnings []string
	// incomplete says that fetching the same head again may give more.
	incomplete bool
}

// file is a file of a specs folder, or the reason why it could not be had.
type file struct {
	// path is relative to the specs folder, with slashes.
	path    string
	data    []byte
	skipped string
}

// skippedForSize is the reason that every source gives for a file over the limit.
const skippedForSize = "The file is over the limit of 8 MiB. Split it into smaller files."

// lfsPointer starts what Git holds in place of a file that is kept in LFS.
const lfsPointer = "version https://git-lfs.github.com/spec/"

var errLFSPointer = errors.New("it is a Git LFS pointer, not the file's content; commit the file without LFS; " +
	"in a checkout, `git lfs pull` also fixes it")

func (f file) input() spec.Input {
	size := int64(len(f.data))
	if f.skipped == skippedForSize {
		// The reader then reports it as over the limit, not as unreadable.
		size = specfile.MaxFileSize + 1
	}
	return spec.Input{Path: f.path, Size: size, Read: func() ([]byte, error) {
		if f.skipped != "" {
			return nil, errors.New(f.skipped)
		}
		if bytes.HasPrefix(f.data, []byte(lfsPointer)) {
			return nil, errLFSPointer
		}
		return f.data, nil
	}}
}

// isRead says whether a source should fetch a regular file.
func isRead(path string) bool { return specfile.Wanted(path) || specfile.MayBeMisnamed(path) }

// isUnrelated is true of a file that was fetched only in case it is a misnamed spec, and is not one. It is no part of a copy.
func (f file) isUnrelated() bool {
	return !specfile.Wanted(f.path) && (f.skipped == "" || f.skipped == skippedForSize) && !specfile.IsMisnamed(f.input())
}

func sortFiles(files []file) {
	slices.SortFunc(files, func(a, b file) int { return strings.Compare(a.path, b.path) })
}

// load reads files into a set. What was skipped is left out and reported, and that includes a whole
// folder, such as a link or a submodule, whose name alone would not make it a spec file.
func load(ctx context.Context, files []file) (*spec.Set, error) {
	inputs := make([]spec.Input, 0, len(files))
	var folders []file
	for _, f := range files {
		if specfile.Wanted(f.path) || f.skipped == "" || f.skipped == skippedForSize {
			inputs = append(inputs, f.input())
		} else {
			folders = append(folders, f)
		}
	}
	set, err := specfile.Load(ctx, inputs)
	if err != nil || len(folders) == 0 {
		return set, err
	}
	for _, f := range folders {
		lost := problem.Problem{Kind: specfile.KindUnreadableFile, Severity: problem.Error, File: f.path, Message: f.skipped}
		set.Problems = append(set.Problems, lost)
		set.LeftOut = append(set.LeftOut, spec.LeftOut{Problem: lost, WholeFile: true})
	}
	problem.Sort(set.Problems)
	return set, nil
}
