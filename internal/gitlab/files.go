package gitlab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// Request asks for the files of one folder at one commit.
type Request struct {
	// Commit is a full id, so that a push cannot mix two versions. Path is empty for the whole project.
	Commit, Path string
	// Wanted chooses files by their path from that folder. Nil takes all.
	Wanted func(path string) bool
	// Optional, if not nil, chooses more files, which are fetched like the wanted ones but never missed.
	Optional func(path string) bool
	// Cached, if not nil, offers content that the caller has, to spare its download when files are
	// fetched one by one. An offer that does not match the file's hash is ignored.
	Cached func(path string) ([]byte, bool)
	// Progress, if not nil, is told of each step. Like Wanted and Cached, it is called by one goroutine at a time.
	Progress func(Progress)
	// A larger file is skipped; more bytes or files in all are an error. Zero means no limit to speak of.
	MaxFileSize, MaxTotalSize int64
	MaxFiles                  int
}

// Progress is how far a download has come.
type Progress struct {
	// Done counts the bytes of an archive or the rows of a listing, with no Total; or else files.
	Done, Total int64
	// Throttled says that the download is waiting for GitLab's rate limit.
	Throttled bool
}

// Download is all the wanted files of a commit.
type Download struct {
	// Files are sorted by path.
	Files    []File
	Warnings []string
}

func (d Download) lookup(path string) ([]byte, bool) {
	i, found := slices.BinarySearchFunc(d.Files, path, func(f File, path string) int { return strings.Compare(f.Path, path) })
	if !found {
		return nil, false
	}
	return d.Files[i].Data, true
}

// File is one file, with its path from the folder asked for.
type File struct {
	Path string
	Data []byte
	// Size is the length of Data; for a file over the limit, at least as much of it as is known.
	Size int64
	// Skipped says why there is no Data, and the hint.
	Skipped string
}

// Files fetches a folder: as one archive, or file by file when the archive cannot be had or trusted.
// It returns all the files or an error, never a part.
func (c *Client) Files(ctx context.Context, req Request) (Download, error) {
	req = req.withDefaults()
	archive, err := c.archive(ctx, req)
	if err == nil && archive.hasSpecs() && archive.exportIgnore == noRisk {
		return archive.download(), nil
	}
	failure, _ := errors.AsType[*Error](err)
	if err != nil && (failure == nil || !failure.allowsFallback()) {
		return Download{}, err
	}
	if c.settings.JobToken {
		return c.withoutTree(req, archive, failure)
	}

	c.log.Debug("fetching the specs file by file", "archiveError", err)
	if archive != nil && archive.hasSpecs() {
		req.Cached = archive.download().lookup
	}
	tree, err := c.tree(ctx, req)
	if err != nil {
		return Download{}, err
	}
	if archive != nil && tree.countWanted() > archive.countWanted() {
		tree.warn("GitLab's archive leaves out spec files, so they were fetched one by one, which is slow. " +
			"Remove their export-ignore rule from .gitattributes.")
	}
	return tree.download(), nil
}

// allowsFallback says whether an archive's failure may be the archive's alone.
func (e *Error) allowsFallback() bool {
	switch e.Cause {
	case Unavailable, Incomplete, NotGitLab, Forbidden, Project:
		return true
	case RateLimited:
		return e.retries == 0 // The archive's own limit comes without Retry-After; the general one with.
	default:
		return false
	}
}

// withoutTree makes the best of an archive that may be incomplete, since a job token may not list files.
func (c *Client) withoutTree(req Request, archive *collection, failure *Error) (Download, error) {
	if failure == nil && archive.hasSpecs() {
		if archive.exportIgnore == highRisk {
			archive.files = append(archive.files, unlistedFiles())
		} else {
			archive.warn(mayBeUnlisted)
		}
		return archive.download(), nil
	}
	if failure == nil || (failure.Status == http.StatusNotFound && failure.Cause != Project) {
		failure = c.messages.noFolder(req)
	}
	if failure.Cause != Project { // That message has the hint already.
		failure.message += fmt.Sprintf("; a job token can only fetch the archive: to fetch file by file, %s", jobTokenHint)
	}
	return Download{}, failure
}

func (r Request) takes(path string) bool {
	return r.Wanted(path) || r.Optional != nil && r.Optional(path)
}

func (r Request) withDefaults() Request {
	if r.Wanted == nil {
		r.Wanted = func(string) bool { return true }
	}
	if r.Cached == nil {
		r.Cached = func(string) ([]byte, bool) { return nil, false }
	}
	if r.Progress == nil {
		r.Progress = func(Progress) {}
	}
	r.MaxTotalSize = cmp.Or(r.MaxTotalSize, 4<<30)
	r.MaxFileSize = cmp.Or(r.MaxFileSize, r.MaxTotalSize)
	r.MaxFiles = cmp.Or(r.MaxFiles, 1_000_000)
	return r
}
