package gitlab

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	api "github.com/xanzy/go-gitlab"
)

// Head is where a ref points.
type Head struct {
	// Commit is the id in full.
	Commit string
	// ProjectURL is the project's web page, or empty if GitLab did not say.
	ProjectURL string
	// Warning says that the project has moved, if it has.
	Warning string
}

// commitReply is all that is read of a commit. The library's own type fails on replies that GitLab
// really sends, such as one for a commit with a Signed-off-by trailer.
type commitReply struct {
	ID      string   `json:"id"`
	Parents []string `json:"parent_ids"`
	WebURL  string   `json:"web_url"`
}

// Head finds the commit of a branch, tag or commit id, in one request. "" is the default branch.
func (c *Client) Head(ctx context.Context, ref string) (Head, error) {
	return c.head(ctx, ref, func(at place) (commit commitReply, err error) {
		err = at.get(ctx, "commits/"+url.PathEscape(cmp.Or(ref, "HEAD")), &api.GetCommitOptions{Stats: new(false)}, &commit)
		return commit, err
	})
}

// get decodes the reply of one of the repository's routes.
func (at place) get(ctx context.Context, route string, query, reply any) error {
	path := "projects/" + api.PathEscape(at.project) + "/repository/" + route
	req, err := at.api.NewRequest(http.MethodGet, path, query, []api.RequestOptionFunc{api.WithContext(ctx)})
	if err == nil {
		_, err = at.api.Do(req, reply)
	}
	return err
}

// HeadAt finds the ref's last commit at or before a moment. It follows first parents, since a
// commit on a side branch was not the ref's until it was merged.
func (c *Client) HeadAt(ctx context.Context, ref string, moment time.Time) (Head, error) {
	query := &api.ListCommitsOptions{
		ListOptions: api.ListOptions{PerPage: 1}, RefName: optional(ref), Until: new(moment.UTC()), FirstParent: new(true),
	}
	none := c.messages.noCommitBefore(ref, moment)
	head, err := c.head(ctx, ref, func(at place) (commitReply, error) {
		var commits []commitReply
		if err := at.get(ctx, "commits", query, &commits); err != nil {
			return commitReply{}, err
		}
		if len(commits) == 0 {
			return commitReply{}, none
		}
		return commits[0], nil
	})
	if errors.Is(err, none) {
		// An unknown ref has an empty history too.
		if _, refErr := c.Head(ctx, ref); refErr != nil {
			return Head{}, refErr
		}
	}
	return head, err
}

func (c *Client) head(ctx context.Context, ref string, find func(place) (commitReply, error)) (Head, error) {
	var head Head
	err := c.call(ctx, func(at place) error {
		commit, err := find(at)
		if err != nil {
			return err
		}
		if !isObjectID(commit.ID) {
			return c.messages.notGitLab("JSON that names no commit")
		}
		head = Head{Commit: commit.ID, ProjectURL: c.projectURL(commit.WebURL)}
		if at.moved {
			head.Warning = c.messages.moved(at.project, head.ProjectURL)
		}
		return nil
	})
	if failure, ok := errors.AsType[*Error](err); ok && failure.isMissing() {
		return Head{}, c.messages.noRef(ref)
	}
	return head, err
}

// projectURL cuts a commit's page down to the project's. It ends up in links and in the cache, so
// it must be a plain web address.
func (c *Client) projectURL(commitURL string) string {
	end := strings.LastIndex(commitURL, "/commit/")
	if end < 0 {
		return ""
	}
	project := strings.TrimSuffix(commitURL[:end], "/-")
	address, err := url.Parse(project)
	if err != nil || (address.Scheme != "http" && address.Scheme != "https") || address.User != nil || c.messages.hide(project) != project {
		return ""
	}
	return address.String()
}

// optional leaves an empty parameter out of a query.
func optional(value string) *string {
	if value == "" {
		return nil
	}
	return &value
}
