package git

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"
)

const fetchHint = "run `git fetch`, or in GitLab CI set `GIT_DEPTH: 0`"

// MergeBase gives the commit at which the work in Dir left ref. An empty ref means the target of the
// merge request in GitLab CI, else the default branch.
func (r Repo) MergeBase(ctx context.Context, ref string) (string, error) {
	if err := r.checkHead(ctx); err != nil {
		return "", err
	}
	target, name, err := r.resolveBase(ctx, ref)
	if err != nil {
		return "", err
	}
	base, err := r.line(ctx, "merge-base", target, "HEAD")
	if err != nil {
		return "", fmt.Errorf("cannot compare with %q: it shares no commit with HEAD in this clone, which may be shallow; "+
			"run `git fetch --unshallow`, or in GitLab CI set `GIT_DEPTH: 0`", name)
	}
	return base, nil
}

func (r Repo) checkHead(ctx context.Context) error {
	_, err := r.line(ctx, "rev-parse", "--verify", "--quiet", "HEAD^{commit}")
	switch {
	case err == nil || ctx.Err() != nil:
		return err
	case errors.Is(err, ErrNotInstalled):
		return fmt.Errorf("cannot read the history of %s: %w; install it", r.Dir, err)
	case isSilentFailure(err):
		return fmt.Errorf("cannot read the history of %s: it has no commit yet; commit once first", r.Dir)
	default:
		return fmt.Errorf("cannot read the history of %s: %w; use a git checkout", r.Dir, err)
	}
}

// resolveBase gives the base's commit, and the name by which it was found.
func (r Repo) resolveBase(ctx context.Context, ref string) (commit, name string, err error) {
	names := []string{ref, "refs/remotes/origin/" + ref} // A CI job's clone has no local branches.
	if ref == "" {
		names = defaultBases()
	}
	for _, name := range names {
		if commit, found := r.Resolve(ctx, name); found {
			return commit, name, nil
		}
	}
	if ref == "" && ObjectID(names[0]) == "" {
		return "", "", fmt.Errorf("cannot find the default branch of %s; name the base, or %s", r.Dir, fetchHint)
	}
	return "", "", fmt.Errorf("cannot compare with %q: %s has no such branch, tag or commit; check the name, %s", names[0], r.Dir, fetchHint)
}

// defaultBases lists the names to try. A merge request's base has no fallback: another base would give another answer.
func defaultBases() []string {
	for _, variable := range []string{"CI_MERGE_REQUEST_TARGET_BRANCH_SHA", "CI_MERGE_REQUEST_DIFF_BASE_SHA"} {
		if commit := os.Getenv(variable); commit != "" {
			return []string{commit}
		}
	}
	var names []string
	if branch := os.Getenv("CI_DEFAULT_BRANCH"); branch != "" {
		names = append(names, "refs/remotes/origin/"+branch, "refs/heads/"+branch)
	}
	names = append(names, "refs/remotes/origin/HEAD")
	for _, prefix := range []string{"refs/remotes/origin/", "refs/heads/"} {
		for _, branch := range []string{"main", "master", "develop", "trunk"} {
			names = append(names, prefix+branch)
		}
	}
	return names
}

// Resolve gives the commit that a branch, tag or abbreviated id names.
func (r Repo) Resolve(ctx context.Context, ref string) (commit string, found bool) {
	commit, err := r.line(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}")
	return commit, err == nil && ObjectID(commit) != ""
}

// CommitTime gives when a commit was made, in UTC.
func (r Repo) CommitTime(ctx context.Context, commit string) (time.Time, error) {
	text, err := r.line(ctx, "log", "-1", "--format=%ct", "--end-of-options", commit, "--")
	if err != nil {
		return time.Time{}, err
	}
	seconds, err := strconv.ParseInt(text, 10, 64)
	return time.Unix(seconds, 0).UTC(), err
}
