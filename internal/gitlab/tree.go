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
		case node.Type != "blob" || !req.Wanted(name):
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
	var listed int64
	for link := ""; ; {
		nodes, next, err := c.listPage(ctx, req, link)
		if err != nil {
			return err
		}
		for _, node := range nodes {
			if node == nil || !isObjectID(node.ID) {
				return c.messages.notGitLab("JSON that lists no files")
			}
			if err := visit(node); err != nil {
				return err
			}
		}
		listed += int64(len(nodes))
		req.Progress(Progress{Done: listed})
		if next == "" {
			return nil
		}
		if len(nodes) == 0 {
			return c.messages.incomplete("the list of files had an empty page before its end")
		}
		link = next
	}
}

// listPage takes only the query from link, so the host that it names is never asked.
func (c *Client) listPage(ctx context.Context, req Request, link string) (nodes []*api.TreeNode, next string, err error) {
	if err := c.awaitQuota(ctx, 1, func() { req.Progress(Progress{Throttled: true}) }); err != nil {
		return nil, "", err
	}
	query := &api.ListTreeOptions{ListOptions: api.ListOptions{Pagination: "keyset",
		PerPage: pageSize}, Ref: &req.Commit, Path: optional(req.Path), Recursive: new(true)}
	err = c.call(ctx, func(at place) (err error) {
		var resp *api.Response
		if nodes, resp,
			err = at.api.Repositories.ListTree(at.project, query, api.WithContext(ctx), api.WithKeysetPaginationParameters(link)); err == nil {
			next = nextPage(resp, nodes)
		}
		return err
	})
	return nodes, next, err
}

// nextPage does not rely on the Link header, since a proxy that dropped it would silently cut the list short.
func nextPage(resp *api.Response, nodes []*api.TreeNode) string {
	switch {
	case resp.NextLink != "":
		return resp.NextLink
	case resp.NextPage > 0:
		return fmt.Sprintf("?page=%d", resp.NextPage)
	case resp.CurrentPage == 0 && len(nodes) == pageSize && nodes[pageSize-1] != nil:
		return "?page_token=" + url.QueryEscape(nodes[pageSize-1].ID)
	default:
		return ""
	}
}
