package service

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"ctc-mcp/internal/authoring"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/template"
)

// LintReply is everything wrong in the specs. Paths are as seen from the working directory, or from the top of a remote source.
type LintReply struct {
	Files    int               `json:"files"`
	Cases    int               `json:"cases"`
	Problems []problem.Problem `json:"problems"`
	Source   spec.Source       `json:"source"`
}

// LintRequest chooses the checks. Quality adds the warnings of near-duplicates.
type LintRequest struct{ Quality bool }

// LintFolder checks a folder of specs. It needs no settings and no cache.
func LintFolder(ctx context.Context, dir string, request LintRequest) (*LintReply, error) {
	set, specsDir, err := specstore.ReadFolder(ctx, dir)
	if err != nil {
		return nil, err
	}
	if set.Files == 0 && len(set.LeftOut) == 0 {
		return nil, fmt.Errorf("%s holds no .yaml or .yml file; name the specs folder, or a checkout that has specs/", specsDir)
	}
	return request.check(set, len(set.Cases), fromWorkingDir(specsDir), specstore.SourceOf(ctx, specsDir)), nil
}

// Lint checks the head of the configured source, even when that is too broken to replace the cached copy.
func (s *Service) Lint(ctx context.Context, request LintRequest) (*LintReply, error) {
	reply, err := answer(ctx, s, Checked, func(specs *specstore.Copy) (*LintReply, error) {
		if specs.BrokenHead != nil {
			return nil, &specstore.UnavailableError{Err: specs.BrokenHead}
		}
		set := &spec.Set{Files: specs.Health().Files}
		var problemsErr, templatesErr, casesErr error
		set.Problems, problemsErr = specs.Problems()
		set.Templates, templatesErr = specs.Templates()
		if request.Quality {
			casesErr = specs.Each(func(c *spec.Case) error {
				set.Cases = append(set.Cases, *c)
				return nil
			})
		}
		return request.check(set, specs.Len(), specsPath(specs), specs.Source), errors.Join(problemsErr, templatesErr, casesErr)
	})
	// A head with no error to list, such as one with no files, fails as it does for a sync.
	head, isBroken := errors.AsType[*specstore.BrokenHeadError](err)
	if isBroken && head.Set != nil && problem.Count(head.Set.Problems, problem.Error) > 0 {
		return request.check(head.Set, 0, head.Path, head.Source), nil
	}
	return reply, err
}

func (r LintRequest) check(set *spec.Set, cases int, folder string, source spec.Source) *LintReply {
	problems := set.Problems
	if r.Quality {
		problems = slices.Concat(problems, authoring.NearDuplicates(set.Cases))
	}
	return &LintReply{Files: set.Files, Cases: cases, Problems: placeProblems(problems, set.Templates, folder), Source: source}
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
