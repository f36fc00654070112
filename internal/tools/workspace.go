package tools

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/service"
)

// workspace is where a call looks for source.
type workspace struct {
	// roots are the workspace's own folders: the server's, else the client's, else the working directory if it is a project.
	// Source text may be given only from these.
	roots []string
	// paths are what to scan: the call's paths, else the roots.
	paths []string
	// fromClient says that the client has roots, so the working directory must not be used.
	fromClient bool
}

// workspace returns the call's workspace, and fails if it has nothing to scan.
func (c *call) workspace(ctx context.Context) (workspace, error) {
	var w workspace
	var err error
	paths := c.args.lists["paths"]
	switch {
	case len(paths) == 0 || slices.ContainsFunc(slices.Concat(paths, c.args.lists["results"]), isRelative):
		w, err = c.findRoots(ctx, rootsTimeout)
	case len(c.args.lists["ids"]) > 0:
		// The roots only decide whether the tests' source is given.
		w, err = c.findRoots(ctx, c.optionalRootsTimeout())
	default:
		w.roots = c.roots
	}
	if err != nil {
		return w, err
	}
	if w.fromClient && len(w.roots) == 0 && (len(paths) == 0 || slices.ContainsFunc(paths, isRelative)) {
		return w, errors.New("there is no folder to scan: " + c.takeWarning() + adviceOnRoots)
	}
	if w.setPaths(paths); len(w.paths) == 0 {
		return w, errors.New("there is no folder to scan: the client named no workspace, " +
			"and the server's working directory is not a project" + adviceOnRoots)
	}
	return w, nil
}

const adviceOnRoots = "; give paths, with the repository's full path, or start the server with --root DIR"

// optionalWorkspace is for a tool that can answer without one: its paths may be empty.
// Its error must still be returned, since it may ask the client for its roots.
func (c *call) optionalWorkspace(ctx context.Context) (workspace, error) {
	w, err := c.findRoots(ctx, c.optionalRootsTimeout())
	paths := c.args.lists["paths"]
	if w.fromClient && len(w.roots) == 0 {
		paths = slices.DeleteFunc(slices.Clone(paths), isRelative)
	}
	w.setPaths(paths)
	return w, err
}

func (w *workspace) setPaths(paths []string) {
	if len(paths) == 0 {
		w.paths = w.roots
	}
	for _, path := range paths {
		for _, found := range w.locate(localPath(path), w.roots) {
			w.paths = append(w.paths, expandGlob(found)...)
		}
	}
}

// resolve makes each relative result path or glob start from every root where it finds results, keeping a prefix such as android=.
func (w workspace) resolve(patterns []string) []string {
	folders := slices.Concat(w.roots, slices.DeleteFunc(slices.Clone(w.paths), w.holds))
	var resolved []string
	for _, pattern := range patterns {
		prefix, path := cutPlatform(pattern)
		found := w.locate(localPath(path), folders, w.paths)
		// A folder such as build is in many roots, but may hold results in only some.
		if len(found) > 1 {
			found = service.WithResults(context.Background(), found)
		}
		for _, path := range found {
			resolved = append(resolved, prefix+path)
		}
	}
	return resolved
}

// file returns the one file that a path names, which need not exist yet. It fails if several roots have it.
func (w workspace) file(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	if w.fromClient && len(w.roots)+len(w.paths) == 0 && isRelative(path) {
		return "", fmt.Errorf("cannot find %s: none of the client's roots can be used; give its full path", path)
	}
	found := w.locate(localPath(path), w.paths, w.roots)
	if !exists(found[0]) && isRelative(path) {
		found = w.locate(filepath.Dir(path), w.paths, w.roots)
		return filepath.Join(found[0], filepath.Base(path)), nil
	}
	if len(found) > 1 {
		return "", fmt.Errorf("%s is in several roots (%s); give its full path", path, strings.Join(found, ", "))
	}
	return found[0], nil
}

// locate joins a relative path or glob to each folder that has it, in the first group of folders where any does.
// If none does, it returns the path as seen from the first folder, for an error to name.
func (w workspace) locate(path string, groups ...[]string) []string {
	all := slices.Concat(groups...)
	if filepath.IsAbs(path) || len(all) == 0 {
		return []string{decodedIfMissing(path)}
	}
	for _, group := range groups {
		var found []string
		for _, folder := range group {
			if full := filepath.Join(folder, path); !slices.Contains(found, full) {
				if full = decodedIfMissing(full); matchesAny(full) {
					found = append(found, full)
				}
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	if !w.fromClient && exists(path) {
		return []string{path}
	}
	return []string{filepath.Join(all[0], path)}
}

// holds says whether path is in one of the workspace's own roots.
func (w workspace) holds(path string) bool {
	return slices.ContainsFunc(w.roots, func(root string) bool {
		rel, err := filepath.Rel(root, path)
		return err == nil && filepath.IsLocal(rel)
	})
}
