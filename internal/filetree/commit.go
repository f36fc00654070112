package filetree

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"ctc-mcp/internal/git"
	"ctc-mcp/internal/repo"
)

// Earlier is a root's files as they were at a commit: those on disk, but for the ones that git says differ.
// Files that git ignores are thus the same in both.
type Earlier struct {
	// Files holds the earlier content of the wanted files that have been changed or deleted since, by name.
	Files fstest.MapFS
	// Unread holds the files and submodules whose earlier content cannot be had, each with the cause and the fix.
	Unread map[string]string
	// changed holds the files, and the new or unreadable submodules, for which the disk must not be asked.
	changed map[string]bool
	disk    fs.FS
}

// At reads from git's objects what the root had at a commit. Of the files that differ, it reads those that wanted accepts.
func At(ctx context.Context, root repo.Root, commit string, wanted func(name string) bool) (*Earlier, error) {
	e := &Earlier{Files: fstest.MapFS{}, Unread: map[string]string{}, changed: map[string]bool{}, disk: os.DirFS(root.Dir)}
	if err := e.add(ctx, &root, ".", commit, wanted); err != nil {
		return nil, fmt.Errorf("cannot read %s as it was at %.8s: %w; run `git fetch` if the clone is partial", root.Name, commit, err)
	}
	return e, nil
}

// add reads the changes of the root's own repository, or of the submodule in folder.
func (e *Earlier) add(ctx context.Context, root *repo.Root, folder, commit string, wanted func(string) bool) error {
	repository := git.Repo{Dir: root.Abs(folder)}
	changes, err := repository.Changes(ctx, commit)
	if err != nil {
		return err
	}
	var entries []git.Entry
	for _, change := range changes {
		name, before := path.Join(folder, change.Path), change.Before
		if before.Mode == git.Submodule {
			_, err := os.Stat(root.Abs(name + "/.git"))
			if (err != nil || e.add(ctx, root, name, before.ID, wanted) != nil) && root.Reaches(name) {
				e.changed[name] = true
				e.Unread[name] = "It is a submodule whose earlier commit is not here. Run git fetch in it, or compare with a saved report."
			}
			continue
		}
		e.changed[name] = true
		if before.Path = name; before.ID != "" && before.Mode != git.Symlink && wanted(name) {
			entries = append(entries, before)
		}
	}
	return e.read(ctx, repository, entries)
}

func (e *Earlier) read(ctx context.Context, repository git.Repo, entries []git.Entry) error {
	if len(entries) == 0 {
		return nil
	}
	if err := repository.WithSizes(ctx, entries); err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(entry git.Entry) bool {
		if entry.Size > repo.MaxSourceSize {
			e.Unread[entry.Path] = repo.SourceTooBig
		}
		return entry.Size > repo.MaxSourceSize
	})
	contents, err := repository.Contents(ctx, entries)
	for i, data := range contents {
		e.Files[entries[i].Path] = &fstest.MapFile{Data: data}
	}
	return err
}

// Differs says that what is on disk under this name is not what the commit had.
func (e *Earlier) Differs(name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if e.changed[name] {
			return true
		}
	}
	return false
}

// Open makes Earlier an fs.FS, in which the files that differ and were not wanted are missing.
func (e *Earlier) Open(name string) (fs.File, error) {
	if !e.Differs(name) {
		if file, err := e.disk.Open(name); err == nil {
			return file, nil
		}
	}
	return e.Files.Open(name)
}

// ReadDir lists a folder as it was.
func (e *Earlier) ReadDir(folder string) ([]fs.DirEntry, error) {
	now, err := fs.ReadDir(e.disk, folder)
	earlier, earlierErr := e.Files.ReadDir(folder)
	if err != nil && earlierErr != nil {
		return nil, err
	}
	now = slices.DeleteFunc(now, func(entry fs.DirEntry) bool { return e.Differs(path.Join(folder, entry.Name())) })
	entries := slices.SortedStableFunc(slices.Values(append(now, earlier...)),
		func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}
