package service

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/placement"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/template"
)

// TemplateRequest asks for a test's skeleton.
type TemplateRequest struct {
	ID, Platform, Framework string
	// Paths are the folders whose tests the skeleton follows. With none, it is plain.
	Paths []string
	// WholeWorkspace says that the caller did not name Paths, so a scan that fails is no error.
	WholeWorkspace bool
	// Roots are the workspace's own folders. Source text is given only from these, and their settings may rename the marker.
	Roots []string
	// File is the test file to write into, if the caller chose one.
	File string
	// AllSteps keeps every step of the case in the skeleton, however long the reply.
	AllSteps bool
}

// TemplateReply holds the skeleton, or a Miss.
type TemplateReply struct {
	Found bool `json:"found"`
	*template.Skeleton
	*Fitted
	// Note says why the skeleton is plain, or what else of the repository it could not follow.
	Note string `json:"note,omitempty"`
	*Miss
	// Roots are those that were scanned, if any.
	Roots  []ScannedRoot `json:"roots,omitempty"`
	Source spec.Source   `json:"source"`
}

// Template writes a skeleton for one case.
func (s *Service) Template(ctx context.Context, request TemplateRequest) (*TemplateReply, error) {
	target, err := platform.Parse(clip(request.Platform))
	if err != nil {
		return nil, err
	}
	app, err := s.scanForTemplate(ctx, request)
	if err != nil {
		return nil, err
	}
	return answerByID(ctx, s, Cached, func(specs *specstore.Copy) (*TemplateReply, bool, error) {
		found, miss, err := s.find(ctx, specs, request.ID)
		if found == nil {
			return &TemplateReply{Miss: miss, Source: specs.Source}, miss != nil, err
		}
		render := template.Request{Case: found, Platform: target, Framework: clip(request.Framework)}
		if render.Overrides, err = specs.Templates(); err != nil {
			return nil, false, err
		}
		reply, err := s.fitTemplate(ctx, specs, app, render)
		if reply != nil && !request.AllSteps {
			reply.trimSteps()
		}
		if reply != nil || err != nil {
			return reply, false, err
		}
		if projects := slices.Concat(request.Paths, request.Roots); len(projects) > 0 {
			render.Marker = markerOf(projects[0])
		}
		skeleton, err := template.Render(render)
		reply = &TemplateReply{Found: true, Skeleton: &skeleton, Note: app.whyPlain(target), Roots: rootsOf(app.trees), Source: specs.Source}
		return reply, false, err
	})
}

// scannedApp is the source that a skeleton is to fit.
type scannedApp struct {
	trees []*scan.Tree
	// own are the workspace's own folders.
	own  []string
	file *placement.File
	// scanErr is why a workspace that nobody named could not be scanned.
	scanErr error
}

func (s *Service) scanForTemplate(ctx context.Context, request TemplateRequest) (*scannedApp, error) {
	app := &scannedApp{own: request.Roots}
	paths, file := request.Paths, ""
	if request.File != "" {
		var err error
		if file, err = checkTestFile(request); err != nil {
			return nil, err
		}
		if !repo.Within(paths, file) {
			paths = append(slices.Clip(paths), file)
		}
	}
	// The scan is the one that suggestions use, so that both find it warm.
	app.trees, _, app.scanErr = s.scanPaths(ctx, paths, scan.Options{Bodies: true})
	if app.scanErr != nil && (!request.WholeWorkspace || file != "" || ctx.Err() != nil) {
		return nil, app.scanErr
	}
	if file == "" {
		return app, nil
	}
	for _, tree := range app.trees {
		// Of roots within each other, the innermost has the file.
		if name, inside := tree.Root.Rel(file); inside && (app.file == nil || len(name) < len(app.file.Name)) {
			app.file = &placement.File{Tree: tree, Name: name}
		}
	}
	if app.file == nil {
		return nil, fmt.Errorf("cannot write into %s: it is not a test file, since its repository has no test; name another, or none", file)
	}
	return app, nil
}

// checkTestFile gives the real path of the request's file, which must lie in its paths or its roots.
func checkTestFile(request TemplateRequest) (string, error) {
	name, folders := clip(request.File), slices.Concat(request.Paths, request.Roots)
	if len(folders) == 0 {
		return "", fmt.Errorf("cannot write into %s: it is outside the roots, since there is no workspace; give its repository in paths", name)
	}
	file := realPath(request.File)
	if !repo.Within(folders, file) {
		return "", fmt.Errorf("cannot write into %s: it is outside the roots (%s); name a test file in one of them",
			name, strings.Join(slices.Compact(slices.Sorted(slices.Values(folders))), ", "))
	}
	if !exists(file) {
		return "", fmt.Errorf("cannot write into %s: there is no such file; name a test file, or none to get the path of a new one", name)
	}
	return file, nil
}

// realPath makes a path absolute, and resolves the symbolic links in as much of it as exists.
func realPath(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}

// owns says whether a file's text may be given.
func (app *scannedApp) owns(tree *scan.Tree, file string) bool {
	return repo.Within(app.own, realPath(tree.Root.Abs(file)))
}

func (app *scannedApp) whyPlain(target platform.Platform) string {
	const plain = "This is a plain skeleton, not fitted to a repository: "
	switch {
	case app.scanErr != nil:
		return plain + "the workspace could not be scanned (" + app.scanErr.Error() + ")."
	case len(app.trees) == 0:
		return plain + "there is no workspace. Name the app's folder in paths (or with --root)."
	default:
		return plain + "the workspace has no " + target.Title() + " test to follow."
	}
}
