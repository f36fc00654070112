package gitlab

import (
	"context"
	"errors"
	"fmt"
	"sync"

	api "github.com/xanzy/go-gitlab"
	"golang.org/x/sync/errgroup"
)

const parallelBlobs = 6

// A blob is a wanted file whose content is still to be had.
type blob struct {
	id string
	// index is its place among the collection's files.
	index int
}

// fill gives each blob's file its content, and downloads only those that the caller does not hold.
func (c *Client) fill(ctx context.Context, files *collection, blobs []blob) error {
	var missing []blob
	for _, wanted := range blobs {
		name := files.files[wanted.index].Path
		if data, ok := files.req.Cached(name); !ok || !isBlob(wanted.id, data) {
			missing = append(missing, wanted)
		} else if err := files.set(wanted.index, regularFile(name, data)); err != nil {
			return err
		}
	}
	return c.downloadBlobs(ctx, files, missing)
}

func (c *Client) downloadBlobs(ctx context.Context, files *collection, blobs []blob) error {
	var (
		mu   sync.Mutex // guards files, done and the caller's Progress
		done int64
	)
	total, parallel := int64(len(blobs)), min(len(blobs), parallelBlobs)
	throttled := func() {
		mu.Lock()
		defer mu.Unlock()
		files.req.Progress(Progress{Done: done, Total: total, Throttled: true})
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelBlobs)
	for _, wanted := range blobs {
		group.Go(func() error {
			if err := c.awaitQuota(ctx, parallel, throttled); err != nil {
				return err
			}
			file, err := c.downloadBlob(ctx, files, wanted)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			done++
			files.req.Progress(Progress{Done: done, Total: total})
			return files.set(wanted.index, file)
		})
	}
	return group.Wait()
}

func (c *Client) downloadBlob(ctx context.Context, files *collection, wanted blob) (File, error) {
	name, limit := files.files[wanted.index].Path, files.req.MaxFileSize
	ctx = withBodyLimit(ctx, limit)
	var data []byte
	err := c.call(ctx, func(at place) (err error) {
		data, _, err = at.api.Repositories.RawBlobContent(at.project, wanted.id, api.WithContext(ctx))
		if err == nil && !isBlob(wanted.id, data) {
			return c.messages.incomplete(fmt.Sprintf("the content of %q did not match its hash", c.messages.quote(name))).retried(1)
		}
		return err
	})
	if errors.Is(err, errOverLimit) {
		return files.oversizeFile(name, limit+1), nil
	}
	return regularFile(name, data), err
}
