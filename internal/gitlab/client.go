package gitlab

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	api "github.com/xanzy/go-gitlab"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/version"
)

// Client reads one project. It is safe for concurrent use.
type Client struct {
	settings config.GitLab
	timing   Timing
	messages messages
	log      *slog.Logger
	network  *http.Transport
	pace     *pacer

	mu sync.Mutex
	// places are where the project may be, likeliest first. One is left once GitLab has answered.
	places []place

	parentsMu sync.Mutex
	parents   map[string][]string
}

// Timing bounds how long a failure takes to show. Nothing bounds a download that keeps moving.
type Timing struct {
	// Stall is how long a request may go without progress.
	Stall time.Duration
	// Backoff is about the first wait between tries; it doubles.
	Backoff time.Duration
	// Budget is the time into which a request's tries, and the waits between them, must fit.
	Budget time.Duration
}

// An Option changes a Client from its defaults.
type Option func(*Client)

// WithTiming replaces the default time limits, under which a failure shows in 12 seconds or so.
func WithTiming(timing Timing) Option {
	return func(c *Client) { c.timing = timing }
}

// New checks the settings and reads the CA file. It opens no connection. log may be nil.
func New(settings config.Settings, log *slog.Logger, options ...Option) (*Client, error) {
	if log == nil {
		log = slog.New(slog.DiscardHandler)
	}
	gitLab := settings.GitLab
	gitLab.Token = config.Secret(strings.TrimSpace(string(gitLab.Token)))
	c := &Client{
		settings: gitLab,
		timing:   Timing{Stall: 12 * time.Second, Backoff: 250 * time.Millisecond, Budget: 10 * time.Second},
		messages: messages{settings: gitLab, origins: settings.Origins},
		log:      log,
		pace:     newPacer(),
		parents:  map[string][]string{},
	}
	for _, option := range options {
		option(c)
	}

	base, err := url.Parse(strings.TrimRight(gitLab.URL, "/"))
	if err != nil || (base.Scheme != "http" && base.Scheme != "https") || base.Hostname() == "" {
		return nil, c.messages.badURL()
	}
	base.User, base.RawQuery, base.Fragment = nil, "", ""
	c.messages.host = base.Host
	if !gitLab.Token.FitsHeader() {
		return nil, c.messages.malformedToken()
	}
	if c.network, err = newNetwork(gitLab.CAFile); err != nil {
		return nil, c.messages.badCAFile(err)
	}
	if c.places, err = c.possiblePlaces(base); err != nil {
		return nil, err
	}
	return c, nil
}

// Close drops the idle connections. The client stays usable.
func (c *Client) Close() { c.network.CloseIdleConnections() }

// connect makes the library's client for one base address. The library gets no token, and its own
// retries and throttle are off: the transport and [Client.call] do those jobs.
func (c *Client) connect(base *url.URL) (*api.Client, error) {
	client, err := api.NewClient("",
		api.WithBaseURL(base.String()),
		api.WithHTTPClient(&http.Client{Transport: &transport{client: c, base: base}}),
		api.WithoutRetries(),
		api.WithCustomLimiter(noLimiter{}),
	)
	if err != nil {
		return nil, fmt.Errorf("cannot set up the GitLab client: %w", err)
	}
	client.UserAgent = "ctc-mcp/" + version.String()
	return client, nil
}

type noLimiter struct{}

func (noLimiter) Wait(context.Context) error { return nil }
