package gitlab

import (
	"context"
	"errors"
	"net/http"
	"time"

	api "github.com/xanzy/go-gitlab"
)

// ErrNoTokenInfo says that there is nothing to learn about the token, which is not a failure: none is set,
// it is a job or OAuth token, or the instance is too old to tell.
var ErrNoTokenInfo = errors.New("GitLab does not describe this kind of token")

// TokenInfo is what GitLab knows of an access token.
type TokenInfo struct {
	Scopes []string
	// ExpiresAt is the moment it stops working, or zero for never.
	ExpiresAt time.Time
}

// TokenInfo describes the token, or returns [ErrNoTokenInfo].
func (c *Client) TokenInfo(ctx context.Context) (TokenInfo, error) {
	if c.settings.Token == "" || c.settings.JobToken {
		return TokenInfo{}, ErrNoTokenInfo
	}
	var token *api.PersonalAccessToken
	err := c.call(ctx, func(at place) (err error) {
		token, _, err = at.api.PersonalAccessTokens.GetSinglePersonalAccessToken(api.WithContext(ctx))
		return err
	})
	if failure, ok := errors.AsType[*Error](err); ok && (failure.Status == http.StatusBadRequest || failure.Status == http.StatusNotFound) {
		return TokenInfo{}, ErrNoTokenInfo
	}
	if err != nil {
		return TokenInfo{}, err
	}
	var info TokenInfo
	for _, scope := range token.Scopes {
		info.Scopes = append(info.Scopes, c.messages.quote(scope))
	}
	if token.ExpiresAt != nil {
		info.ExpiresAt = time.Time(*token.ExpiresAt)
	}
	return info, nil
}
