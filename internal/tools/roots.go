package tools

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

const (
	rootsRequestID = "roots"
	// rootsTimeout is how long a call that needs the client's roots waits for them.
	rootsTimeout = 10 * time.Second
)

// hasRootsKey is the context key under which a transport says that the client declared roots in its handshake.
type hasRootsKey struct{}

func hasRoots(ctx context.Context) bool {
	has, _ := ctx.Value(hasRootsKey{}).(bool)
	return has
}

// errAskForRoots ends a call so that a stateless client can repeat it with its roots.
var errAskForRoots = errors.New("the client's roots are needed")

// optionalRootsTimeout is the wait of a call that can do without roots. It is brief once a client has failed to answer.
func (s *Server) optionalRootsTimeout() time.Duration {
	if s.rootsOverdue.Load() {
		return 250 * time.Millisecond
	}
	return 4 * time.Second
}

// findRoots returns a workspace with no paths yet. Roots that cannot be had or used are named in the call's warning.
func (c *call) findRoots(ctx context.Context, timeout time.Duration) (workspace, error) {
	if len(c.roots) > 0 {
		return workspace{roots: c.roots}, nil
	}
	named, err := c.clientRoots(ctx, timeout)
	switch {
	case errors.Is(err, errAskForRoots) || ctx.Err() != nil:
		return workspace{}, errors.Join(err, ctx.Err())
	case errors.Is(err, context.DeadlineExceeded):
		c.warning = fmt.Sprintf("the client has not listed its roots within %v", timeout)
		return workspace{fromClient: true}, nil
	case err != nil:
		c.warning = fmt.Sprintf("the client has not listed its roots (%.200v)", err)
		return workspace{fromClient: true}, nil
	case len(named) > 0:
		return workspace{roots: c.usableRoots(named), fromClient: true}, nil
	}
	if project := repo.ProjectHere(); project != "" {
		return workspace{roots: []string{project}}, nil
	}
	return workspace{}, nil
}

// clientRoots returns nothing for a client that does not support roots.
func (c *call) clientRoots(ctx context.Context, timeout time.Duration) ([]mcp.Root, error) {
	if answered := server.RootsResponse(c.request.Params.InputResponses, rootsRequestID); answered != nil {
		return answered.Roots, nil
	}
	if server.IsModernRequest(ctx) {
		switch capabilities := server.RequestProtocolInfoFromContext(ctx).ClientCapabilities; {
		case capabilities == nil || capabilities.Roots == nil:
			return nil, nil
		case len(c.request.Params.InputResponses) > 0:
			return nil, errors.New("its answer holds none")
		default:
			return nil, errAskForRoots
		}
	}
	// The library would ask even a client that has no roots, and then wait.
	if !hasRoots(ctx) {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	answered, err := c.mcp.RequestRoots(ctx, mcp.ListRootsRequest{})
	c.rootsOverdue.Store(errors.Is(err, context.DeadlineExceeded))
	if err != nil {
		return nil, err
	}
	return answered.Roots, nil
}

func (c *call) usableRoots(named []mcp.Root) []string {
	const mostNamed = 5
	var folders, unusable []string
	for _, root := range named {
		if folder, err := rootFolder(root.URI); err != nil {
			unusable = append(unusable, fmt.Sprintf("%.300s (%v)", root.URI, err))
		} else if !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	if len(unusable) > mostNamed {
		unusable = append(unusable[:mostNamed], fmt.Sprintf("and %d more", len(unusable)-mostNamed))
	}
	if len(unusable) > 0 {
		c.warning = "these roots of the client cannot be used: " + strings.Join(unusable, ", ")
	}
	return folders
}

func rootFolder(uri string) (string, error) {
	folder := decodedIfMissing(filepath.Clean(localPath(uri)))
	if !filepath.IsAbs(folder) {
		return "", errors.New("not a full path on this machine")
	}
	info, err := os.Stat(folder)
	switch {
	case err != nil:
		return "", problem.Cause(err)
	case !info.IsDir():
		return "", errors.New("not a folder")
	case sameFile(info, filepath.Dir(folder)) || sameFile(info, localPath("~")):
		return "", errors.New("the home folder and the top of a disk are not scanned")
	}
	return folder, nil
}

func sameFile(info os.FileInfo, path string) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}

// takeWarning returns the call's warning, for an error that says it in its own words.
func (c *call) takeWarning() (warning string) {
	warning, c.warning = c.warning, ""
	return warning
}
