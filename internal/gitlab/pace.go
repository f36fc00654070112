package gitlab

import (
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// Together these stay under GitLab.com's 2,000 requests a minute.
	requestsPerSecond = 25
	requestBurst      = 400
	// longestWindow is the longest wait for a new quota: GitLab counts by the minute.
	longestWindow = 62 * time.Second
)

// pacer keeps requests under our own rate, and under the quota that the server announces.
type pacer struct {
	limiter *rate.Limiter

	mu        sync.Mutex
	remaining int
	reset     time.Time
}

func newPacer() *pacer {
	return &pacer{limiter: rate.NewLimiter(requestsPerSecond, requestBurst)}
}

// wait holds a request back until it fits our own rate.
func (p *pacer) wait(ctx context.Context) error {
	return sleep(ctx, p.limiter.Reserve().Delay())
}

// quotaWait is how long so many parallel requests must wait, if the server's quota has no room for them.
// A download of more files than the quota allows could otherwise never finish.
func (p *pacer) quotaWait(parallel int) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if wait := time.Until(p.reset); p.remaining < parallel && wait > 0 && wait <= longestWindow {
		return wait
	}
	return 0
}

// note reads the quota from a successful reply. Replies may come out of order.
func (p *pacer) note(header http.Header) {
	remaining, err := strconv.Atoi(header.Get("RateLimit-Remaining"))
	seconds, resetErr := strconv.ParseInt(header.Get("RateLimit-Reset"), 10, 64)
	if err != nil || resetErr != nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if reset := time.Unix(seconds, 0); reset.After(p.reset) {
		p.reset, p.remaining = reset, remaining
	} else if reset.Equal(p.reset) {
		p.remaining = min(p.remaining, remaining)
	}
}

// awaitQuota holds back one of so many parallel requests until the server's quota has room for them.
func (c *Client) awaitQuota(ctx context.Context, parallel int, throttled func()) error {
	if wait := c.pace.quotaWait(parallel); wait > 0 {
		throttled()
		return c.explain(ctx, sleep(ctx, wait))
	}
	return c.explain(ctx, ctx.Err())
}
