package setup

import (
	"context"
	"errors"
	"slices"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/git"
	"ctc-mcp/internal/gitlab"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/specstore"
)

// stage is one thing that must be right for specs to arrive. It is also the name of its check.
type stage string

const (
	hostStage    stage = "host"
	tlsStage     stage = "tls"
	tokenStage   stage = "token"
	accessStage  stage = "access"
	projectStage stage = "project"
	refStage     stage = "ref"
	folderStage  stage = "folder"
)

// stages are in the order in which they can fail. One that fails hides those after it.
// git deals with certificates and credentials itself, so a git remote has one stage for both.
func stages(settings config.Settings) []stage {
	if settings.SpecsRepo.Address != "" {
		return []stage{hostStage, accessStage, projectStage, refStage, folderStage}
	}
	return []stage{hostStage, tlsStage, tokenStage, projectStage, refStage, folderStage}
}

// trial is what came of really fetching the specs.
type trial struct {
	// err is nil when every stage passed, and else the error of the stage that failed.
	err    error
	failed stage
	// sent is false when it failed before any connection was tried.
	sent  bool
	head  gitlab.Head
	token *gitlab.TokenInfo
	specs *specsFound
}

type specsFound struct {
	registry.Health
	cases int
	// dir is the specs folder of a local source.
	dir string
	// commit is that of a remote source.
	commit  string
	leftOut []problem.Problem
}

// try fetches the specs into memory, so that the cache can neither hide an error nor be changed.
func try(ctx context.Context, settings config.Settings) trial {
	var t trial
	if settings.GitLab.Project != "" {
		t = askGitLab(ctx, settings)
	}
	if t.err == nil {
		settings.CacheDir = ""
		t.specs, t.err = readSpecs(ctx, settings)
	}
	if settings.SpecsRepo.Address != "" {
		t.sent = true
	}
	if t.err != nil {
		t.failed = stageOf(t.err)
	}
	return t
}

func askGitLab(ctx context.Context, settings config.Settings) trial {
	client, err := gitlab.New(settings, nil)
	if err != nil {
		return trial{err: err}
	}
	defer client.Close()
	t := trial{sent: true}
	t.head, t.err = client.Head(ctx, settings.GitLab.Ref)
	if t.err == nil || slices.Contains([]stage{projectStage, refStage}, stageOf(t.err)) {
		// The token's details are optional: whether it works has just been seen.
		if info, err := client.TokenInfo(ctx); err == nil {
			t.token = &info
		}
	}
	return t
}

func readSpecs(ctx context.Context, settings config.Settings) (found *specsFound, err error) {
	specs := specstore.New(settings, nil).Auditing()
	defer specs.Close()
	err = specs.With(ctx, specstore.Cached, func(c *specstore.Copy) error {
		leftOut, err := c.LeftOut()
		if err != nil {
			return err
		}
		found = &specsFound{Health: c.Health(), cases: c.Len(), dir: c.Dir, commit: c.Source.Commit}
		for _, left := range leftOut {
			found.leftOut = append(found.leftOut, left.Problem)
		}
		return nil
	})
	return found, err
}

func stageOf(err error) stage {
	if failure, ok := errors.AsType[*git.FetchError](err); ok {
		return stageOfFetch(failure.Cause)
	}
	failure, ok := errors.AsType[*gitlab.Error](err)
	if !ok {
		return folderStage
	}
	switch failure.Cause {
	case gitlab.TLS:
		return tlsStage
	case gitlab.Token, gitlab.Forbidden:
		return tokenStage
	case gitlab.Project:
		return projectStage
	case gitlab.Ref:
		return refStage
	case gitlab.Folder, gitlab.TooLarge:
		return folderStage
	default:
		return hostStage
	}
}

func stageOfFetch(cause git.Cause) stage {
	switch cause {
	case git.Denied:
		return accessStage
	case git.NoRepository:
		return projectStage
	case git.NoRef:
		return refStage
	case git.TooLarge:
		return folderStage
	default:
		return hostStage
	}
}
