package affected

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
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

// candidate is a path that git takes for changed.
type candidate struct {
	*File
	old git.Entry
	// now is nil if the path is gone.
	now fs.FileInfo
}

func (c *candidate) wasFile() bool {
	return c.old.ID != "" && c.old.Mode != git.Symlink && c.old.Mode != git.Submodule
}

func (c *candidate) isFile() bool { return c.now != nil && c.now.Mode().IsRegular() }

func (r *reader) addChanges(ctx context.Context, repository git.Repo, base string) error {
	changes, err := repository.Changes(ctx, base)
	if err != nil {
		return err
	}
	var candidates []*candidate
	for _, change := range sourceFirst(changes, func(c git.Change) string { return c.Path }) {
		if err := ctx.Err(); err != nil {
			return err
		}
		c := &candidate{File: &File{Dir: repository.Dir, Name: change.Path}, old: change.Before}
		if !change.Deleted || change.Untracked {
			c.now, _ = os.Lstat(c.abs())
		}
		if !c.isUnchanged() && !r.addSubmodule(ctx, c) {
			candidates = append(candidates, c)
		}
	}
	files, err := r.readVersions(ctx, repository, joinExactMoves(candidates, base))
	r.Files = append(r.Files, joinMoves(files)...)
	return err
}

// addSubmodule adds the files that changed within a submodule. If they cannot be told, the submodule stands for them.
func (r *reader) addSubmodule(ctx context.Context, c *candidate) bool {
	if c.old.Mode != git.Submodule || git.Top(c.abs()) != c.abs() {
		return false
	}
	before := len(r.Files)
	if r.addChanges(ctx, git.Repo{Dir: c.abs(), Offline: true}, c.old.ID) != nil {
		r.Files = r.Files[:before]
		return false
	}
	for _, f := range r.Files[before:] {
		if f.Dir, f.Name = c.Dir, path.Join(c.Name, f.Name); f.OldName != "" {
			f.OldName = path.Join(c.Name, f.OldName)
		}
	}
	return true
}

// isUnchanged knows a file that was only touched, or that differs from the stored one only by what a checkout does to it.
func (c *candidate) isUnchanged() bool {
	if c.old.Mode == git.Symlink {
		target, err := os.Readlink(c.abs())
		return err == nil && git.BlobID([]byte(filepath.ToSlash(target)), c.old.ID) == c.old.ID
	}
	return c.wasFile() && slices.Contains(c.blobIDs(c.old.ID), c.old.ID)
}

// blobIDs gives the ids under which git may store the file: as it is, with Unix line ends, or as a pointer of Git LFS.
func (c *candidate) blobIDs(like string) []string {
	if !c.isFile() {
		return nil
	}
	var ids []string
	file, err := os.Open(c.abs())
	if err != nil {
		return nil
	}
	defer file.Close()
	if plain, lfs, err := git.BlobIDs(file, c.now.Size(), like); err == nil {
		ids = append(ids, plain, lfs)
	}
	if data, err := textfile.ReadFile(c.abs(), repo.MaxSourceSize); err == nil && bytes.Contains(data, []byte("\r\n")) {
		ids = append(ids, git.BlobID(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), like))
	}
	return ids
}

// joinExactMoves makes one file of a deleted and an added one with the same content, which need not be text.
func joinExactMoves(candidates []*candidate, base string) []*candidate {
	deleted, moved := map[string][]*candidate{}, map[*candidate]bool{}
	for _, c := range candidates {
		if c.wasFile() && c.now == nil {
			deleted[c.old.ID] = append(deleted[c.old.ID], c)
		}
	}
	for _, c := range candidates {
		if len(deleted) == 0 || c.old.ID != "" {
			continue
		}
		for _, id := range c.blobIDs(base) {
			if same := deleted[id]; len(same) > 0 {
				c.old, c.OldName, moved[same[0]], deleted[id] = same[0].old, same[0].Name, true, same[1:]
				break
			}
		}
	}
	return slices.DeleteFunc(candidates, func(c *candidate) bool { return moved[c] })
}

// readVersions reads the text of the candidates, before and after.
func (r *reader) readVersions(ctx context.Context, repository git.Repo, candidates []*candidate) ([]*File, error) {
	var entries []git.Entry
	for _, c := range candidates {
		if c.wasFile() && !hasBinaryName(c.Name) {
			entries = append(entries, c.old)
		}
	}
	if len(entries) > 0 {
		if err := repository.WithSizes(ctx, entries); err != nil {
			return nil, err
		}
	}
	sizes := map[string]int{}
	for _, entry := range entries {
		sizes[entry.ID] = entry.Size
	}
	var files []*File
	var admitted []*candidate
	entries = nil
	for _, c := range candidates {
		var size int64
		if c.isFile() {
			size = c.now.Size()
		}
		files, c.old.Size = append(files, c.File), sizes[c.old.ID]
		if r.admit(c.File, size, int64(c.old.Size)) {
			if admitted = append(admitted, c); c.wasFile() {
				entries = append(entries, c.old)
			}
		}
	}
	var contents [][]byte
	if len(entries) > 0 {
		var err error
		if contents, err = repository.Contents(ctx, entries); err != nil {
			return nil, err
		}
	}
	for _, c := range admitted {
		var before, after []byte
		if c.wasFile() {
			before, contents = contents[0], contents[1:]
		}
		if c.isFile() {
			after = r.read(c.File)
		}
		c.setContent(before, after)
	}
	return files, nil
}
