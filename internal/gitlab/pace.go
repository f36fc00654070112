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

// waitForQuota holds one of many requests back while the server's quota is used up. A download of
// more files than the quota allows could otherwise never finish.
func (p *pacer) waitForQuota(ctx context.Context) error {
	p.mu.Lock()
	p.remaining--
	spent, wait := p.remaining < 0, time.Until(p.reset)
	p.mu.Unlock()
	if !spent || wait > longestWindow {
		return nil
	}
	return sleep(ctx, wait)
}

// note reads the quota from a successful reply.
func (p *pacer) note(header http.Header) {
	remaining, err := strconv.Atoi(header.Get("RateLimit-Remaining"))
	seconds, resetErr := strconv.ParseInt(header.Get("RateLimit-Reset"), 10, 64)
	if err != nil || resetErr != nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if reset := time.Unix(seconds, 0); reset.After(p.reset) {
		// The server may not have counted the other requests under way.
		p.reset, p.remaining = reset, remaining-(parallelBlobs-1)
	} else if reset.Equal(p.reset) {
		p.remaining = min(p.remaining, remaining)
	}
}
