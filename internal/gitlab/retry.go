package gitlab

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// call is the one retry layer. It runs ask until it works, its failure allows no more tries, or the
// next try, if as slow as the last, would end too late.
func (c *Client) call(ctx context.Context, ask func(place) error) error {
	waits := backoff.ExponentialBackOff{
		InitialInterval: c.timing.Backoff, RandomizationFactor: 0.5, Multiplier: 2, MaxInterval: c.timing.Budget,
	}
	latest := time.Now().Add(c.timing.Budget)
	if deadline, ok := ctx.Deadline(); ok && deadline.Before(latest) {
		latest = deadline
	}
	tries := map[Cause]int{}
	for {
		start := time.Now()
		err := c.locate(func(at place) error { return c.explain(ctx, ask(at)) })
		failure, ok := errors.AsType[*Error](err)
		if !ok {
			return err
		}
		tries[failure.Cause]++
		wait := failure.RetryAfter + waits.NextBackOff()
		if tries[failure.Cause] > failure.retries || time.Now().Add(wait+time.Since(start)).After(latest) {
			return failure
		}
		c.log.Debug("trying GitLab again", "cause", failure.Cause, "wait", wait)
		if err := sleep(ctx, wait); err != nil {
			return c.explain(ctx, err)
		}
	}
}

// explain strips the wrapping that net/http puts round the transport's errors. Any other error comes
// from decoding a reply, which then was not GitLab's.
func (c *Client) explain(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return c.messages.outOfTime()
	case ctx.Err() != nil:
		return ctx.Err()
	}
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure
	}
	return c.messages.notGitLab("a reply that is not the JSON expected")
}

func sleep(ctx context.Context, wait time.Duration) error {
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
