package tools

import (
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"ctc-mcp/internal/repo"
)

const (
	rootsRequestID = "roots"
	// rootsTimeout is for a client that declares roots and never answers.
	rootsTimeout = 2 * time.Second
)

// errAskForRoots ends a call so that a stateless client can repeat it with its roots.
var errAskForRoots = errors.New("the client's roots are needed")

// workspace is where a call looks for source.
type workspace struct {
	// bases are the folders that relative paths start from, and paths those to scan.
	bases, paths []string
}

// workspace takes the call's paths, else the server's roots, else the client's, else the working directory if it is a project.
func (c *call) workspace(ctx context.Context) (workspace, error) {
	w := workspace{bases: c.roots}
	paths := c.args.lists["paths"]
	isRelative := func(path string) bool { return !filepath.IsAbs(localPath(path)) }
	if len(w.bases) == 0 && (len(paths) == 0 || slices.ContainsFunc(slices.Concat(paths, c.args.lists["results"]), isRelative)) {
		var err error
		if w.bases, err = c.clientRoots(ctx); err != nil {
			return w, err
		}
	}
	if project := c.project(); len(w.bases) == 0 && project != "" {
		w.bases = []string{project}
	}
	if w.paths = w.resolve(paths); len(paths) == 0 {
		w.paths = w.bases
	}
	if len(w.paths) == 0 {
		return w, errors.New("there is no folder to scan: the client named no workspace, and the server's working directory is not a project; " +
			"give paths, with the repository's full path, or start the server with --root DIR")
	}
	w.bases = slices.Concat(w.bases, w.paths)
	return w, nil
}

// project is the one folder that the server can take for the user's without asking, or "".
func (c *call) project() string {
	if len(c.roots) > 0 {
		return c.roots[0]
	}
	return repo.ProjectHere()
}

// resolve makes each relative path or glob start from the first base that has it.
// One that no base has is left for the error to name, as seen from the first.
func (w workspace) resolve(paths []string) []string {
	resolved := slices.Clone(paths)
	for i := range paths {
		path := localPath(paths[i])
		resolved[i] = path
		if filepath.IsAbs(path) || len(w.bases) == 0 {
			continue
		}
		fixedPart := path
		if wildcard := strings.IndexAny(path, "*?[{"); wildcard >= 0 {
			fixedPart = filepath.Dir(path[:wildcard+1])
		}
		base := slices.IndexFunc(w.bases, func(base string) bool { return exists(filepath.Join(base, fixedPart)) })
		if base >= 0 || !exists(fixedPart) {
			resolved[i] = filepath.Join(w.bases[max(base, 0)], path)
		}
	}
	return resolved
}

// localPath reads the forms that no shell has expanded for a tool: ~/app and file:///app.
func localPath(path string) string {
	if rest, inHome := strings.CutPrefix(filepath.ToSlash(path), "~/"); inHome {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if folder, isURI := pathOfURI(path); isURI {
		return folder
	}
	return path
}

func pathOfURI(uri string) (string, bool) {
	address, err := url.Parse(uri)
	if err != nil || address.Scheme != "file" {
		return "", false
	}
	path := filepath.Clean(filepath.FromSlash(address.Path))
	// On Windows, file:///C:/app has the path /C:/app.
	if filepath.VolumeName(path[1:]) != "" {
		path = path[1:]
	}
	return path, true
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (c *call) clientRoots(ctx context.Context) ([]string, error) {
	if answered := server.RootsResponse(c.request.Params.InputResponses, rootsRequestID); answered != nil {
		return foldersOf(answered.Roots), nil
	}
	if server.IsModernRequest(ctx) {
		capabilities := server.RequestProtocolInfoFromContext(ctx).ClientCapabilities
		if capabilities != nil && capabilities.Roots != nil && len(c.request.Params.InputResponses) == 0 {
			return nil, errAskForRoots
		}
		return nil, nil
	}
	// The library would ask even a client that has no roots, and then wait.
	if session, ok := server.ClientSessionFromContext(ctx).(server.SessionWithClientInfo); !ok || session.GetClientCapabilities().Roots == nil {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, rootsTimeout)
	defer cancel()
	answered, err := c.mcp.RequestRoots(ctx, mcp.ListRootsRequest{})
	if err != nil {
		c.log.Debug("the client gave no roots", "error", err)
		return nil, nil
	}
	return foldersOf(answered.Roots), nil
}

// foldersOf gives the roots that are local folders, leaving out the home folder and the top of a disk.
func foldersOf(roots []mcp.Root) []string {
	home, _ := os.UserHomeDir()
	var folders []string
	for _, root := range roots {
		if folder, isLocal := pathOfURI(root.URI); isLocal && folder != filepath.Clean(home) && folder != filepath.Dir(folder) && exists(folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}
