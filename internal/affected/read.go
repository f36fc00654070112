package affected

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"slices"

	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/textfile"
)

// Past these limits, a file is known only by its name.
const (
	maxFileSize  = 1 << 20
	maxFilesRead = 1000
	maxBytesRead = 16 << 20
)

// maxMessages is the number of commits whose messages are read.
const maxMessages = 250

// FromGit compares the work tree under dir, which must be absolute, with its merge base with ref. An empty ref is the default base.
func FromGit(ctx context.Context, dir, ref string, offline bool) (*Change, error) {
	repository := git.Repo{Dir: dir, Offline: offline}
	base, err := repository.MergeBase(ctx, ref)
	if err != nil {
		return nil, err
	}
	r := &reader{Change: Change{Base: base, Branch: repository.Branch(ctx)}}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		r.Messages, err = repository.Messages(ctx, base, maxMessages)
		return err
	})
	group.Go(func() error { return r.addChanges(ctx, repository, base) })
	if err := group.Wait(); err != nil {
		return nil, fmt.Errorf("cannot compare %s with %.8s: %w", dir, base, err)
	}
	return &r.Change, nil
}

// FromFiles takes whole files for the change, and needs no git. Each has its Dir and Name. One that does not exist counts as deleted.
func FromFiles(files []*File) (*Change, error) {
	r := &reader{}
	for _, f := range sourceFirst(files, func(f *File) string { return f.Name }) {
		f.named = true
		switch info, err := os.Stat(f.abs()); {
		case os.IsNotExist(err):
		case err != nil:
			return nil, fmt.Errorf("cannot read %s: %w", f.abs(), problem.Cause(err))
		case !info.Mode().IsRegular():
			return nil, fmt.Errorf("%s is not a file; name each changed file", f.abs())
		case r.admit(f, info.Size()):
			f.setContent(nil, r.read(f))
		}
		r.Files = append(r.Files, f)
	}
	return &r.Change, nil
}

// reader builds a change within the limits.
type reader struct {
	Change
	filesRead int
	bytesRead int64
}

// sourceFirst puts the apps' source before other files, so that it is the last to go unread.
func sourceFirst[T any](files []T, name func(T) string) []T {
	rank := func(file T) int {
		if repo.IsSource(path.Base(name(file))) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(files, func(a, b T) int { return cmp.Compare(rank(a), rank(b)) })
	return files
}

// admit says whether to read a file whose versions have these sizes.
func (r *reader) admit(f *File, sizes ...int64) bool {
	if f.binary = hasBinaryName(f.Name); f.binary || isLockFile(f.Name) {
		return false
	}
	size := slices.Max(sizes)
	if size > maxFileSize || r.filesRead == maxFilesRead || r.bytesRead+size > maxBytesRead {
		r.Unread++
		return false
	}
	r.filesRead, r.bytesRead = r.filesRead+1, r.bytesRead+size
	return true
}

func (r *reader) read(f *File) []byte {
	data, err := textfile.ReadFile(f.abs(), maxFileSize)
	if err != nil {
		r.Unread++
	}
	return data
}
