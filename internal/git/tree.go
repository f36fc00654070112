package git

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"strings"
)

// Mode is the kind of an entry in a tree, as git writes it.
type Mode string

// The modes that are not regular files.
const (
	Symlink   Mode = "120000"
	Submodule Mode = "160000"
)

// Entry is a file, link or submodule at a commit.
type Entry struct {
	Path, ID string
	Mode     Mode
	Size     int
}

// Tree lists what a commit holds under the folder.
func (r Repo) Tree(ctx context.Context, commit string) ([]Entry, error) {
	out, err := r.Run(ctx, "", "ls-tree", "-r", "-z", "--long", "--end-of-options", commit)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	// Each row is "mode type id size\tpath".
	for row := range strings.SplitSeq(string(out), "\x00") {
		about, path, _ := strings.Cut(row, "\t")
		if fields := strings.Fields(about); len(fields) == 4 {
			size, _ := strconv.Atoi(fields[3])
			entries = append(entries, Entry{Path: path, ID: fields[2], Mode: Mode(fields[0]), Size: size})
		}
	}
	return entries, nil
}

// Contents reads files that Tree listed, in their order.
func (r Repo) Contents(ctx context.Context, entries []Entry) ([][]byte, error) {
	out, err := r.Run(ctx, idLines(entries), "cat-file", "--batch")
	if err != nil {
		return nil, err
	}
	contents := make([][]byte, len(entries))
	for i, entry := range entries {
		rest, found := bytes.CutPrefix(out, fmt.Appendf(nil, "%s blob %d\n", entry.ID, entry.Size))
		if !found || len(rest) <= entry.Size {
			return nil, fmt.Errorf("%s is missing from the repository", entry.Path)
		}
		contents[i], out = rest[:entry.Size], rest[entry.Size+1:]
	}
	return contents, nil
}

// WithSizes fills in the sizes of files that Changes listed, so that a caller can leave out those too large to read.
func (r Repo) WithSizes(ctx context.Context, entries []Entry) error {
	out, err := r.Run(ctx, idLines(entries), "cat-file", "--batch-check=%(objectsize)")
	if err != nil {
		return err
	}
	sizes := strings.Split(string(out), "\n")
	for i := range entries {
		if entries[i].Size, err = strconv.Atoi(sizes[min(i, len(sizes)-1)]); err != nil {
			return fmt.Errorf("%s is missing from the repository", entries[i].Path)
		}
	}
	return nil
}

func idLines(entries []Entry) string {
	var ids strings.Builder
	for _, entry := range entries {
		ids.WriteString(entry.ID + "\n")
	}
	return ids.String()
}
