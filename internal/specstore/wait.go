package specstore

import (
	"context"
	"errors"
	"fmt"
	"time"

	"ctc-mcp/internal/english"
)

// Progress is what a caller is waiting for. Total is 0 when it is not known.
type Progress struct {
	Message     string
	Done, Total int64
}

type (
	progressKey  struct{}
	waitLimitKey struct{}
	waitEndKey   struct{}
)

// WithProgress has report told what a slow call is waiting for. It runs on the caller's own goroutine,
// so never after the call has returned.
func WithProgress(ctx context.Context, report func(Progress)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

// WithWaitLimit bounds how long each call waits for a fetch, which goes on without it.
func WithWaitLimit(ctx context.Context, d time.Duration) context.Context {
	return context.WithValue(ctx, waitLimitKey{}, d)
}

// startWaiting starts the clock of the wait limit, which covers all the waits of one call.
func startWaiting(ctx context.Context) context.Context {
	if d, ok := ctx.Value(waitLimitKey{}).(time.Duration); ok && ctx.Value(waitEndKey{}) == nil {
		return context.WithValue(ctx, waitEndKey{}, time.Now().Add(d))
	}
	return ctx
}

const (
	waitPoll = 50 * time.Millisecond
	// progressEvery is how often progress is told while it changes, and progressRepeat while it does not.
	progressEvery  = 100 * time.Millisecond
	progressRepeat = time.Second
)

// timeouts say when a caller gives up on a task. With the zero value, it never does.
type timeouts struct {
	// from is when the caller began to wait, by the real clock.
	from time.Time
	// response bounds the time until the head is known, and idle any time without progress.
	response, idle time.Duration
	// source is what the messages call the source.
	source string
}

// timeoutError says that a caller gave up on a task, which goes on.
type timeoutError struct{ reason string }

func (e *timeoutError) Error() string { return e.reason }

func isTimeout(err error) bool {
	_, ok := errors.AsType[*timeoutError](err)
	return ok
}

// expired is the reason to stop waiting, if there is one.
func (p timeouts) expired(ctx context.Context, state taskState) string {
	const hint = "check the network, VPN or proxy"
	waited := time.Since(p.from)
	still := p.idle > 0 && min(waited, time.Since(state.movedAt)) > p.idle
	end, limited := ctx.Value(waitEndKey{}).(time.Time)
	switch {
	case !state.answered && (still || p.response > 0 && waited > p.response):
		return fmt.Sprintf("%s did not answer within %s; %s", p.source, english.Count(int(waited.Round(time.Second).Seconds()), "second"), hint)
	case still && state.throttled:
		return "GitLab's rate limit is holding up the download; try again in a minute, or run `ctc-mcp sync`, which waits for it"
	case still:
		return "the download from " + p.source + " is not moving; " + hint
	case limited && time.Now().After(end):
		return fmt.Sprintf("the specs are still being fetched and loaded (%s); try again in a moment", state.progress.Message)
	}
	return ""
}

// wait returns the task's error, or the caller's reason for leaving.
func (t *task) wait(ctx context.Context, p timeouts) error {
	report, _ := ctx.Value(progressKey{}).(func(Progress))
	var told Progress
	toldAt := time.Now()
	poll := time.NewTicker(waitPoll)
	defer poll.Stop()
	for !t.finished() {
		state := t.snapshot()
		if reason := p.expired(ctx, state); reason != "" {
			return &UnavailableError{&timeoutError{reason}}
		}
		if quiet := time.Since(toldAt); report != nil && (quiet >= progressRepeat || quiet >= progressEvery && state.progress != told) {
			told, toldAt = state.progress, time.Now()
			report(told)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-t.done:
		case <-poll.C:
		}
	}
	return t.err
}
