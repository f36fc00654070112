package git

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"
)

// remoteName is what a Clone calls its remote. The address is never written to its config.
const remoteName = "ctc-specs"

// These options leave part of each commit out of a fetch. A server that cannot filter ignores them.
const (
	noContent   = "--filter=blob:none"
	commitsOnly = "--filter=tree:0"
)

// Remote is a repository that the user's git can fetch, with the user's own keys and credential helpers.
// Every failure is a [*FetchError], except a cancelled context's own error.
type Remote struct {
	// Address holds no password, so errors may show it.
	Address string
	// User and Password, if set, go to Address's host alone.
	User, Password string
	// Stall is how long git may go without progress, and MaxSize how many bytes a Clone may hold.
	Stall   time.Duration
	MaxSize int64
	// Progress, if not nil, is told how many bytes a Clone holds while it grows.
	Progress func(size int64)
}

// Resolve gives the commit of a branch, tag or commit id. "" is the default branch.
func (r Remote) Resolve(ctx context.Context, ref string) (string, error) {
	name := cmp.Or(ref, "HEAD")
	out, err := r.run(ctx, "", "", "ls-remote", "--", remoteName, name, name+"^{}")
	if err != nil {
		return "", err
	}
	ids := map[string]string{}
	for line := range strings.Lines(out) {
		id, fullName, _ := strings.Cut(strings.TrimSpace(line), "\t")
		ids[fullName] = ObjectID(id)
	}
	// This is git's own order. An annotated tag's commit is listed with ^{}.
	for _, prefix := range []string{"", "refs/", "refs/tags/", "refs/heads/"} {
		for _, suffix := range []string{"^{}", ""} {
			if id := ids[prefix+name+suffix]; id != "" {
				return id, nil
			}
		}
	}
	const shortestID = 7
	switch id := strings.ToLower(ref); {
	case ObjectID(id) != "":
		return id, nil
	case len(id) >= shortestID && strings.Trim(id, "0123456789abcdef") == "":
		return r.resolveShortID(ctx, id)
	default:
		return "", r.noRef(ref)
	}
}

// resolveShortID needs the history, since a remote takes only whole ids.
func (r Remote) resolveShortID(ctx context.Context, id string) (string, error) {
	clone, err := r.newClone(ctx, "")
	if err != nil {
		return "", err
	}
	defer clone.Close()
	if err := clone.fetchPart(ctx, allRefs(), depthOption(0), commitsOnly); err != nil {
		return "", err
	}
	commit, found := clone.Resolve(ctx, id)
	if !found {
		return "", r.noRef(id)
	}
	return commit, nil
}

// ResolveAt gives the ref's last commit at or before a moment, following first parents.
func (r Remote) ResolveAt(ctx context.Context, ref string, moment time.Time) (string, error) {
	head, err := r.Resolve(ctx, ref)
	if err != nil {
		return "", err
	}
	clone, err := r.fetchCommit(ctx, head, 0, commitsOnly)
	if err != nil {
		return "", err
	}
	defer clone.Close()
	when := moment.Format(time.RFC3339)
	commit, err := clone.line(ctx, "rev-list", "-1", "--first-parent", "--before="+when, head, "--")
	if err == nil && commit == "" {
		return "", &FetchError{Cause: NoRef, message: fmt.Sprintf("%s has no commit at or before %s; give a later date", r.Address, when)}
	}
	return commit, r.failure(ctx, err)
}
