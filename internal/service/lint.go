package service

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/template"
)

// LintReply is everything wrong in the specs. Paths are as seen from the working directory, or from the GitLab project.
type LintReply struct {
	Files    int               `json:"files"`
	Cases    int               `json:"cases"`
	Problems []problem.Problem `json:"problems"`
	Source   spec.Source       `json:"source"`
}

// LintFolder checks a folder of specs. It needs no settings and no cache.
func LintFolder(ctx context.Context, dir string) (*LintReply, error) {
	set, specsDir, err := specstore.ReadFolder(ctx, dir)
	if err != nil {
		return nil, err
	}
	if set.Files == 0 {
		return nil, fmt.Errorf("%s holds no .yaml or .yml file; name the specs folder, or a checkout that has specs/", specsDir)
	}
	return &LintReply{set.Files, len(set.Cases), placeProblems(set.Problems, set.Templates, fromWorkingDir(specsDir)),
		spec.Source{Kind: spec.FromDir}}, nil
}

// Lint checks the configured source.
func (s *Service) Lint(ctx context.Context) (*LintReply, error) {
	return answer(ctx, s, Checked, func(specs *specstore.Copy) (*LintReply, error) {
		problems, err := specs.Problems()
		if err != nil {
			return nil, err
		}
		templates, err := specs.Templates()
		return &LintReply{specs.Health().Files, specs.Len(), placeProblems(problems, templates, specsPath(specs)), specs.Source}, err
	})
}

func placeProblems(problems []problem.Problem, templates map[string]string, folder string) []problem.Problem {
	placed := append(append([]problem.Problem{}, problems...), template.Check(templates)...)
	for i := range placed {
		if placed[i].File != "" {
			placed[i].File = path.Join(folder, placed[i].File)
		}
	}
	problem.Sort(placed)
	return placed
}

// specsPath is the specs folder as the working directory, or else the specs' own repository, sees it.
func specsPath(specs *specstore.Copy) string {
	if specs.Dir != "" {
		return fromWorkingDir(specs.Dir)
	}
	return specs.Path
}

func fromWorkingDir(dir string) string {
	if !filepath.IsAbs(dir) {
		return filepath.ToSlash(dir)
	}
	// The working directory may be reached through a link, as it is in macOS's temporary folder.
	here, _ := os.Getwd()
	if resolved, err := filepath.EvalSymlinks(here); err == nil {
		here = resolved
	}
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	if relative, err := filepath.Rel(here, dir); err == nil {
		dir = relative
	}
	return filepath.ToSlash(dir)
}
