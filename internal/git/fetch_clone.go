package git

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Clone is a temporary repository with part of a remote in it. The caller closes it.
type Clone struct {
	Repo
	remote Remote
	sha256 bool
}

// Fetch clones a commit and its ancestors to a depth; 0 means all. Where the server allows it,
// the content of files is left out until [Clone.Download] asks for it.
func (r Remote) Fetch(ctx context.Context, commit string, depth int) (*Clone, error) {
	return r.fetchCommit(ctx, commit, depth, noContent)
}

func (r Remote) fetchCommit(ctx context.Context, commit string, depth int, filter string) (*Clone, error) {
	clone, err := r.newClone(ctx, commit)
	if err != nil {
		return nil, err
	}
	if err = clone.fetchPart(ctx, []string{commit}, depthOption(depth), filter); err == nil {
		if _, found := clone.Resolve(ctx, commit); !found {
			err = r.failure(ctx, r.noRef(commit))
		}
	}
	if err != nil {
		clone.Close()
		return nil, err
	}
	return clone, nil
}

// newClone makes an empty repository whose ids are as long as commit.
func (r Remote) newClone(ctx context.Context, commit string) (*Clone, error) {
	dir, err := os.MkdirTemp("", "ctc-mcp-fetch-")
	if err != nil {
		return nil, r.failure(ctx, err)
	}
	const sha256Length = 64
	clone := &Clone{Repo: Repo{Dir: dir, Offline: true}, remote: r, sha256: len(commit) == sha256Length}
	if err := clone.reset(ctx); err != nil {
		clone.Close()
		return nil, err
	}
	return clone, nil
}

// reset empties the clone. It is not bare, since safe.bareRepository may forbid finding one that is; nothing is checked out.
func (c *Clone) reset(ctx context.Context) error {
	args := []string{"init", "--quiet", "--template="}
	if c.sha256 {
		args = append(args, "--object-format=sha256")
	}
	err := os.RemoveAll(filepath.Join(c.Dir, ".git"))
	if err == nil {
		_, err = c.Run(ctx, "", args...)
	}
	return c.remote.failure(ctx, err)
}

// Close deletes the clone.
func (c *Clone) Close() { _ = os.RemoveAll(c.Dir) }

// fetchPart asks for no more than is wanted. A server that cannot give that can still give every branch and tag, whole.
func (c *Clone) fetchPart(ctx context.Context, wanted []string, options ...string) error {
	err := c.fetch(ctx, wanted, options...)
	if !HasCause(err, unsupported) {
		return err
	}
	if err := c.reset(ctx); err != nil {
		return err
	}
	return c.fetch(ctx, allRefs())
}

func allRefs() []string {
	return []string{"+refs/heads/*:refs/remotes/all/*", "+refs/tags/*:refs/tags/*"}
}

// depthOption is given even for the whole history: a server of plain files refuses it at once, but hangs on a filter alone.
func depthOption(depth int) string { return "--depth=" + strconv.Itoa(cmp.Or(depth, math.MaxInt32)) }

func (c *Clone) fetch(ctx context.Context, wanted []string, options ...string) error {
	args := append([]string{"fetch", "--progress", "--no-tags", "--no-recurse-submodules", "--stdin"}, options...)
	if filepath.IsAbs(c.remote.Address) {
		args = append(args, "--upload-pack=git -c uploadpack.allowFilter=true -c uploadpack.allowAnySHA1InWant=true upload-pack")
	}
	_, err := c.remote.run(ctx, c.Dir, strings.Join(wanted, "\n")+"\n", append(args, "--", remoteName)...)
	return err
}

// ErrNoFolder says that a commit has no such folder.
var ErrNoFolder = errors.New("no such folder")

// List gives the entries under a folder of a commit, without their sizes. Paths are from that folder.
func (c *Clone) List(ctx context.Context, commit, folder string) ([]Entry, error) {
	tree := commit + ":" + folder
	if kind, _ := c.line(ctx, "cat-file", "-t", tree); kind != "tree" && ctx.Err() == nil {
		return nil, ErrNoFolder
	}
	// A small pack can hold trees that list each other a million times over.
	out := &limitedBuffer{limit: maxListing}
	if err := c.Stream(ctx, "", out, "ls-tree", "-r", "-z", tree); out.overflowed {
		return nil, c.remote.tooLarge()
	} else if err != nil {
		return nil, c.remote.failure(ctx, err)
	}
	var entries []Entry
	// Each row is "mode type id\tpath".
	for row := range strings.SplitSeq(out.text.String(), "\x00") {
		about, path, _ := strings.Cut(row, "\t")
		if fields := strings.Fields(about); len(fields) == 3 {
			entries = append(entries, Entry{Path: path, ID: fields[2], Mode: Mode(fields[0])})
		}
	}
	return entries, nil
}

// Download fetches the content of the files that the clone lacks, and fills in the sizes of all.
func (c *Clone) Download(ctx context.Context, files []Entry) error {
	missing, err := c.fillSizes(ctx, files)
	if err != nil || len(missing) == 0 {
		return err
	}
	if err := c.fetchPart(ctx, missing, noContent); err != nil {
		return err
	}
	if missing, err = c.fillSizes(ctx, files); len(missing) > 0 {
		return c.remote.failure(ctx, errors.New("it did not send every file"))
	}
	return err
}

// fillSizes goes by the objects at hand: asking for a missing one by name would have git fetch it alone.
func (c *Clone) fillSizes(ctx context.Context, files []Entry) (missing []string, err error) {
	out, err := c.line(ctx, "cat-file", "--batch-all-objects", "--batch-check=%(objectname) %(objectsize)")
	if err != nil {
		return nil, c.remote.failure(ctx, err)
	}
	sizes := map[string]int{}
	for line := range strings.Lines(out) {
		id, size, _ := strings.Cut(strings.TrimSpace(line), " ")
		sizes[id], _ = strconv.Atoi(size)
	}
	for i := range files {
		size, found := sizes[files[i].ID]
		if files[i].Size = size; !found {
			missing = append(missing, files[i].ID)
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing), nil
}
