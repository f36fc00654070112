package gitlab

import (
	"context"
	"errors"
	"fmt"
	"net/url"

	api "github.com/xanzy/go-gitlab"
)

const (
	pageSize = 100
	linkMode = "120000"
)

// tree fetches a folder file by file: a listing, then each blob that the caller does not hold.
func (c *Client) tree(ctx context.Context, req Request) (*collection, error) {
	files, blobs, err := c.listing(ctx, req)
	if err != nil {
		return nil, err
	}
	return files, c.fill(ctx, files, blobs)
}

// listing is the folder's files, as yet without content.
func (c *Client) listing(ctx context.Context, req Request) (*collection, []blob, error) {
	files := c.newCollection(req)
	var blobs []blob
	err := c.list(ctx, req, func(node *api.TreeNode) error {
		name, err := files.admit(node.Path)
		switch {
		case name == "":
			return err
		case node.Type == "commit":
			return files.addSubmodule(name)
		case node.Mode == linkMode:
			return files.addLink(name)
		case node.Type != "blob" || !req.takes(name):
			return nil
		}
		blobs = append(blobs, blob{id: node.ID, index: len(files.files)})
		return files.add(File{Path: name})
	})
	if failure, ok := errors.AsType[*Error](err); (ok && failure.isMissing()) || (err == nil && files.entries == 0) {
		return nil, nil, c.messages.noFolder(req)
	}
	return files, blobs, err
}

// list visits every row of the folder. It cannot loop: visit refuses a row that it has seen or that
// is one too many, and a page with no row must be the last.
func (c *Client) list(ctx context.Context, req Request, visit func(*api.TreeNode) error) error {
	pages := pager{ids: map[string]bool{}}
	for link := ""; ; {
		nodes, resp, err := c.listPage(ctx, req, link)
		if err != nil {
			return err
		}
		before := len(pages.paths)
		for _, node := range nodes {
			if node == nil || !isObjectID(node.ID) {
				return c.messages.notGitLab("JSON that lists no files")
			}
			if pages.add(node) {
				if err := visit(node); err != nil {
					return err
				}
			}
		}
		req.Progress(Progress{Done: int64(len(pages.paths))})
		switch link = nextLink(resp); {
		case link != "" && len(nodes) == 0:
			return c.messages.incomplete("the list of files had an empty page before its end")
		case link != "":
		case resp.CurrentPage > 0 || len(nodes) != pageSize || len(pages.paths) == before:
			return nil
		default:
			// A full last page has no link, but nor has any page if a proxy drops them.
			link = pages.resume()
		}
	}
}

// pager follows a listing, so that it can be resumed without a link.
type pager struct {
	paths []string
	ids   map[string]bool
	// next is the place in paths of the row that is due. It is their end unless a resumed page overlaps them.
	next int
	// token is the last id that no earlier row has, and afterToken the place after its row.
	token      string
	afterToken int
}

// add says whether a row is new, rather than part of an overlap.
func (p *pager) add(node *api.TreeNode) bool {
	if p.next < len(p.paths) && p.paths[p.next] == node.Path {
		p.next++
		return false
	}
	p.paths = append(p.paths, node.Path)
	if p.next = len(p.paths); !p.ids[node.ID] {
		p.ids[node.ID], p.token, p.afterToken = true, node.ID, p.next
	}
	return true
}

// resume cannot always name the last row: equal files share an id, and GitLab goes on after the first that has it.
func (p *pager) resume() (link string) {
	p.next = p.afterToken
	return "?page_token=" + url.QueryEscape(p.token)
}

// listPage takes only the query from link, so the host that it names is never asked.
func (c *Client) listPage(ctx context.Context, req Request, link string) (nodes []*api.TreeNode, resp *api.Response, err error) {
	if err := c.awaitQuota(ctx, 1, func() { req.Progress(Progress{Throttled: true}) }); err != nil {
		return nil, nil, err
	}
	query := &api.ListTreeOptions{
		ListOptions: api.ListOptions{Pagination: "keyset", PerPage: pageSize}, Ref: &req.Commit, Path: optional(req.Path), Recursive: new(true),
	}
	err = c.call(ctx, func(at place) (err error) {
		nodes, resp, err = at.api.Repositories.ListTree(at.project, query, api.WithContext(ctx), api.WithKeysetPaginationParameters(link))
		return err
	})
	return nodes, resp, err
}

func nextLink(resp *api.Response) string {
	if resp.NextLink == "" && resp.NextPage > 0 {
		return fmt.Sprintf("?page=%d", resp.NextPage)
	}
	return resp.NextLink
}
