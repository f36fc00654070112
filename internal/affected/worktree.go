package affected

import (
	"bytes"
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/textfile"
)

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
		c.isNew, c.isGone = c.old.ID == "", c.now == nil
		c.setContent(before, after)
	}
	return files, nil
}
