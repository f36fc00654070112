package gitlab

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"

	api "github.com/xanzy/go-gitlab"
)

// maxSubPath is how many segments of a pasted address may belong to the instance.
const maxSubPath = 3

// A place is an instance, and the project's name or number there.
type place struct {
	api     *api.Client
	project string
	// moved says that project is the number to which GitLab redirected the configured name.
	moved bool
}

// possiblePlaces splits a pasted address in each way that leaves a group and a name, since nothing
// in it tells where the instance's own path ends.
func (c *Client) possiblePlaces(base *url.URL) ([]place, error) {
	segments := strings.Split(c.settings.Project, "/")
	depths := []int{0}
	for depth := 1; c.settings.URLIsGuessed && depth <= min(maxSubPath, len(segments)-2); depth++ {
		depths = append(depths, depth)
	}
	// By far the commonest sub-path: trying it first saves a request in every process.
	if len(depths) > 1 && segments[0] == "gitlab" {
		depths[0], depths[1] = 1, 0
	}
	places := make([]place, len(depths))
	for i, depth := range depths {
		client, err := c.connect(base.JoinPath(segments[:depth]...))
		if err != nil {
			return nil, err
		}
		places[i] = place{api: client, project: strings.Join(segments[depth:], "/")}
	}
	return places, nil
}

// locate runs ask at each possible place until GitLab itself answers, and remembers where it worked.
func (c *Client) locate(ask func(place) error) error {
	c.mu.Lock()
	places := slices.Clone(c.places)
	c.mu.Unlock()

	var first, specific *Error
	for _, at := range places {
		err := c.askFollowingMove(at, ask)
		failure, ok := errors.AsType[*Error](err)
		if !ok || !failure.foreign {
			return err
		}
		first = cmp.Or(first, failure)
		if failure.Cause != NotGitLab {
			specific = cmp.Or(specific, failure)
		}
	}
	return cmp.Or(specific, first)
}

// askFollowingMove asks again by number when the project has moved. It stays on the configured
// instance, whatever host the redirect names.
func (c *Client) askFollowingMove(at place, ask func(place) error) error {
	err := ask(at)
	if failure, ok := errors.AsType[*Error](err); ok && failure.movedTo != "" && !at.moved {
		at.project, at.moved = failure.movedTo, true
		err = ask(at)
	}
	if err == nil {
		c.mu.Lock()
		c.places = []place{at}
		c.mu.Unlock()
	}
	return err
}
