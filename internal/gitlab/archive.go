package gitlab

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"net"
	"net/http"

	api "github.com/xanzy/go-gitlab"
)

// maxUnverified is how many unpacked bytes are kept before the whole archive is known to be within the
// limits. A larger one is unpacked a second time, so that one that is refused never fills memory.
const maxUnverified = 16 << 20

func (c *Client) archive(ctx context.Context, req Request) (*collection, error) {
	var files *collection
	err := c.call(ctx, func(at place) (err error) {
		files, err = c.fetchArchive(ctx, at, req)
		return err
	})
	return files, err
}

func (c *Client) fetchArchive(ctx context.Context, at place, req Request) (*collection, error) {
	files := c.newCollection(req)
	body, stop := openArchive(withBodyLimit(ctx, files.maxArchiveSize()), at, req)
	defer stop()

	packed := &recorder{source: body, progress: req.Progress}
	err := unpack(packed, files, maxUnverified)
	if errors.Is(err, errNotAllKept) {
		files = c.newCollection(req)
		err = unpack(&packed.chunks, files, math.MaxInt64)
	}
	if err != nil {
		return nil, c.archiveFailure(err, files, packed.size > 0)
	}
	return files, nil
}

// archiveFailure gives one more try to an archive that began to arrive and was no good.
func (c *Client) archiveFailure(err error, files *collection, begun bool) *Error {
	failure, ok := errors.AsType[*Error](err)
	switch {
	case errors.Is(err, errOverLimit):
		return files.tooManyBytes()
	case !ok, begun && failure.Cause == Unavailable:
		return c.messages.incomplete("the archive was empty, cut short or damaged").retried(1)
	case failure.Status == http.StatusOK, begun && failure.Cause == Incomplete:
		return failure.retried(1)
	default:
		return failure
	}
}

// openArchive turns the library's push into a stream to read. stop ends the download, which the
// library would otherwise read to its end.
func openArchive(ctx context.Context, at place, req Request) (body io.Reader, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	reader, writer := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer close(done)
		query := &api.ArchiveOptions{Format: new("tar.gz"), SHA: &req.Commit, Path: optional(req.Path)}
		_, err := at.api.Repositories.StreamArchive(at.project, writer, query, api.WithContext(ctx))
		writer.CloseWithError(err)
	}()
	return reader, func() {
		cancel()
		reader.Close()
		<-done
	}
}

// recorder keeps what is read through it, and reports how much that is.
type recorder struct {
	source   io.Reader
	progress func(Progress)
	chunks   net.Buffers
	size     int64
}

func (r *recorder) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	if n > 0 {
		r.chunks = append(r.chunks, bytes.Clone(p[:n]))
		r.size += int64(n)
		r.progress(Progress{Done: r.size})
	}
	return n, err
}
