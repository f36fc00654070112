package gitlab

import (
	"context"
	"errors"
	"net/http"
	"net/url"

	api "github.com/xanzy/go-gitlab"
)

// ErrNoFile says that GitLab has no such file at that commit, or does not serve single files to this token.
var ErrNoFile = errors.New("no such file")

// FileAt fetches one file of at most limit bytes. path runs from the top of the project.
func (c *Client) FileAt(ctx context.Context, commit, path string, limit int64) (data []byte, err error) {
	ctx = withBodyLimit(ctx, limit)
	err = c.call(ctx, func(at place) (err error) {
		data, _, err = at.api.RepositoryFiles.GetRawFile(at.project, path, &api.GetRawFileOptions{Ref: &commit}, api.WithContext(ctx))
		return err
	})
	if failure, ok := errors.AsType[*Error](err); ok && failure.Status == http.StatusNotFound {
		return nil, ErrNoFile
	}
	return data, err
}

// EarlierCommits gives at most limit commits, newest first, at which a file may differ from what it is at commit.
// The last is the one before the oldest change that was found. A job token may not ask for a file's history,
// so it gets the commit's first parents instead.
func (c *Client) EarlierCommits(ctx context.Context, commit, path string, limit int) ([]string, error) {
	if c.settings.JobToken {
		return c.ancestors(ctx, commit, limit)
	}
	var changes []commitReply
	query := &api.ListCommitsOptions{ListOptions: api.ListOptions{PerPage: limit}, RefName: &commit, Path: &path}
	if err := c.call(ctx, func(at place) error { return at.get(ctx, "commits", query, &changes) }); err != nil || len(changes) == 0 {
		return nil, err
	}
	changes = changes[:min(len(changes), limit)]
	var commits []string
	for _, change := range changes[1:] {
		commits = append(commits, change.ID)
	}
	if oldest := changes[len(changes)-1]; len(oldest.Parents) > 0 {
		commits = append(commits, oldest.Parents[0])
	}
	return commits, nil
}

// ancestors remembers each parent, since every file's history asks for the same ones.
func (c *Client) ancestors(ctx context.Context, commit string, limit int) (commits []string, err error) {
	c.parentsMu.Lock()
	defer c.parentsMu.Unlock()
	for len(commits) < limit {
		parents, known := c.parents[commit]
		if !known {
			var reply commitReply
			query := &api.GetCommitOptions{Stats: new(false)}
			if err := c.call(ctx, func(at place) error { return at.get(ctx, "commits/"+url.PathEscape(commit), query, &reply) }); err != nil {
				return nil, err
			}
			parents, c.parents[commit] = reply.Parents, reply.Parents
		}
		if len(parents) == 0 {
			break
		}
		commit = parents[0]
		commits = append(commits, commit)
	}
	return commits, nil
}
