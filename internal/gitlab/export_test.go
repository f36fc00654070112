package gitlab

import (
	"context"
	"net"
)

// SetDialer keeps a test that names a host from ever leaving the machine.
func (c *Client) SetDialer(dial func(ctx context.Context, network, address string) (net.Conn, error)) {
	c.network.DialContext = dial
}

const (
	HoldOnTrust   = maxUnverified
	ParallelBlobs = parallelBlobs
)

// FilesByTree takes the fallback route at once.
func (c *Client) FilesByTree(ctx context.Context, req Request) (Download, error) {
	files, err := c.tree(ctx, req.withDefaults())
	if err != nil {
		return Download{}, err
	}
	return files.download(), nil
}

// BlobID lets a test compare the hash with git's own.
var BlobID = blobID
