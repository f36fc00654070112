package git

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

const fetchHint = "run `git fetch`, or in GitLab CI set `GIT_DEPTH: 0`"

// MergeBase gives the commit at which the work in Dir left ref. An empty ref means the target of the
// merge request in GitLab CI, else the default branch.
func (r Repo) MergeBase(ctx context.Context, ref string) (string, error) {
	names := []string{ref, "refs/remotes/origin/" + ref} // A CI job's clone has no local branches.
	if ref == "" {
		names = defaultBases()
	}
	commits := r.resolveAll(ctx, append([]string{"HEAD"}, names...))
	at := slices.IndexFunc(commits[1:], func(commit string) bool { return commit != "" })
	if commits[0] == "" || at < 0 {
		return "", cmp.Or(r.checkHead(ctx), r.missingBase(ref, names[0]))
	}
	target, name := commits[1+at], names[at]
	if target == commits[0] {
		return target, nil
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

// resolveAll is Resolve for many names in one process. A commit is empty if its name gives none, or if git fails.
func (r Repo) resolveAll(ctx context.Context, names []string) []string {
	var input strings.Builder
	for _, name := range names {
		// A line break would make two names of one. No ref has a tilde in its name.
		input.WriteString(strings.NewReplacer("\n", "~?", "\x00", "~?").Replace(name) + "^{commit}\n")
	}
	out, _ := r.Run(ctx, input.String(), "cat-file", "--batch-check=%(objectname)")
	commits := make([]string, len(names))
	for i, line := range strings.SplitN(string(out), "\n", len(names)) {
		commits[i] = ObjectID(strings.TrimSpace(line))
	}
	return commits
}

func (r Repo) missingBase(ref, name string) error {
	if ref == "" && ObjectID(name) == "" {
		return fmt.Errorf("cannot find the default branch of %s; name the base, or %s", r.Dir, fetchHint)
	}
	return fmt.Errorf("cannot compare with %.200q: %s has no such branch, tag or commit; check the name, %s", name, r.Dir, fetchHint)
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
