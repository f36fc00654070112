package gitlab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"ctc-mcp/internal/config"
)

const (
	maxRedirects = 3
	maxJSONReply = 16 << 20
	// minProgress is how many bytes count as progress, so that a trickle cannot hold a request for ever.
	minProgress = 256
)

var (
	errStalled   = errors.New("stalled")
	errOverLimit = errors.New("the reply is over its limit")
)

// transport stands between the library and the network. It adds the token, follows redirects within
// one origin, and passes on nothing but a 200 that is not a web page: all else becomes an [*Error].
type transport struct {
	client *Client
	base   *url.URL
}

type bodyLimitKey struct{}

// withBodyLimit makes a reply fail with errOverLimit past limit bytes.
func withBodyLimit(ctx context.Context, limit int64) context.Context {
	return context.WithValue(ctx, bodyLimitKey{}, limit)
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	messages := t.client.messages
	address := req.URL
	for range maxRedirects + 1 {
		resp, err := t.send(req, address)
		if err != nil {
			return nil, err
		}
		if resp.StatusCode == http.StatusOK && !isWebPage(resp.Header) {
			t.client.pace.note(resp.Header)
			keepNextLink(resp.Header)
			return resp, nil
		}
		target, err := resp.Location()
		if resp.StatusCode/100 != 3 || err != nil {
			defer resp.Body.Close()
			return nil, messages.refusal(resp)
		}
		resp.Body.Close()
		number := movedProject(resp.StatusCode, address, target)
		if number != "" || origin(target) != origin(t.base) {
			failure := messages.redirected(target.Scheme + "://" + target.Host)
			failure.Status, failure.movedTo, failure.foreign = resp.StatusCode, number, true
			return nil, failure
		}
		address = target
	}
	return nil, messages.notGitLab("one redirect after another")
}

// send makes one request to an address of the configured origin.
func (t *transport) send(original *http.Request, address *url.URL) (*http.Response, error) {
	c := t.client
	if err := c.pace.wait(original.Context()); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancelCause(original.Context())
	body := &watchedBody{client: c, ctx: ctx, cancel: cancel, left: maxJSONReply}
	body.watchdog = time.AfterFunc(c.timing.Stall, func() { cancel(errStalled) })
	if limit, ok := ctx.Value(bodyLimitKey{}).(int64); ok {
		body.left = limit
	}

	var connected atomic.Bool
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }}
	req := original.Clone(httptrace.WithClientTrace(ctx, trace))
	req.URL = address
	t.authorize(req.Header)

	start := time.Now()
	resp, err := c.network.RoundTrip(req)
	if err != nil {
		defer body.release()
		failure := body.explain(err, connected.Load())
		t.log(ctx, address, start, string(failure.Cause))
		return nil, failure
	}
	t.log(ctx, address, start, fmt.Sprint(resp.StatusCode))
	body.watchdog.Reset(c.timing.Stall)
	body.source, resp.Body = resp.Body, body
	return resp, nil
}

func (t *transport) authorize(header http.Header) {
	settings := t.client.settings
	header.Del("Private-Token") // The library sends it even when empty.
	switch {
	case settings.Token == "":
	case settings.JobToken:
		header.Set("Job-Token", string(settings.Token))
	default:
		header.Set("Private-Token", string(settings.Token))
	}
}

func (t *transport) log(ctx context.Context, address *url.URL, start time.Time, outcome string) {
	if c := t.client; c.log.Enabled(ctx, slog.LevelDebug) {
		c.log.Debug("asked GitLab",
			"path", c.messages.hide(address.RequestURI()), "outcome", outcome, "took", time.Since(start).Round(time.Millisecond))
	}
}

// origin is scheme, host and port, with the default port spelt out.
func origin(address *url.URL) string {
	port := "443"
	if address.Scheme == "http" {
		port = "80"
	}
	return address.Scheme + "://" + strings.ToLower(address.Hostname()) + ":" + cmp.Or(address.Port(), port)
}

// movedProject is the project's number, if a redirect leads there from its name.
func movedProject(status int, from, to *url.URL) string {
	number := projectIn(to)
	if status != http.StatusMovedPermanently || strings.Trim(number, "0123456789") != "" || number == projectIn(from) {
		return ""
	}
	return number
}

func projectIn(address *url.URL) string {
	_, rest, _ := strings.Cut(address.EscapedPath(), "/api/v4/projects/")
	project, _, _ := strings.Cut(rest, "/")
	return project
}

// keepNextLink drops every part of the Link header but the next page: the library panics on some.
func keepNextLink(header http.Header) {
	links := strings.Join(header.Values("Link"), ",")
	header.Del("Link")
	for link := range strings.SplitSeq(links, ",") {
		address, parameters, _ := strings.Cut(link, ";")
		if strings.Contains(strings.ReplaceAll(parameters, `"`, ""), "rel=next") {
			header.Set("Link", address+`; rel="next"`)
		}
	}
}

// watchedBody is a reply that fails when it stalls or passes its limit.
type watchedBody struct {
	client   *Client
	source   io.ReadCloser
	ctx      context.Context
	cancel   context.CancelCauseFunc
	watchdog *time.Timer
	left     int64
	// fresh counts the bytes since the watchdog was last put back.
	fresh int
}

func (b *watchedBody) Read(p []byte) (int, error) {
	if b.left < 0 {
		return 0, b.overLimit()
	}
	n, err := b.source.Read(p)
	if b.left -= int64(n); b.left < 0 {
		return 0, b.overLimit()
	}
	if b.fresh += n; b.fresh >= minProgress {
		b.fresh = 0
		b.watchdog.Reset(b.client.timing.Stall)
	}
	// A server may answer our hanging up on a stall by ending its reply, which then looks whole.
	if err != nil && (!errors.Is(err, io.EOF) || b.stalled()) {
		return n, b.explain(err, true)
	}
	return n, err
}

func (b *watchedBody) stalled() bool { return errors.Is(context.Cause(b.ctx), errStalled) }

func (b *watchedBody) overLimit() *Error {
	failure := fail(TooLarge, "a reply from %s is too large to be GitLab's: it passed the limit of %s; check %s",
		b.client.messages.host, byteCount(maxJSONReply), b.client.messages.setting(config.KeyURL))
	failure.wrapped = errOverLimit
	return failure
}

func (b *watchedBody) explain(err error, connected bool) *Error {
	c := b.client
	switch {
	case b.stalled():
		c.Close() // A stalled HTTP/2 connection would be used again.
		return c.messages.unreachable(fmt.Sprintf("it timed out, with no progress for %s", c.timing.Stall))
	case connected:
		return c.messages.broken(err)
	default:
		return c.messages.connectFailure(err)
	}
}

func (b *watchedBody) Close() error {
	defer b.release()
	return b.source.Close()
}

func (b *watchedBody) release() {
	b.watchdog.Stop()
	b.cancel(nil)
}
