package specstore

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// inParallel calls do for each index below n, on all cores. A panic comes out in the caller.
func inParallel(ctx context.Context, n int, do func(i int)) error {
	var (
		next    atomic.Int64
		workers sync.WaitGroup
	)
	cores := min(runtime.GOMAXPROCS(0), n)
	panicked := make(chan any, cores)
	for range cores {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panicked <- cause
				}
			}()
			for i := int(next.Add(1) - 1); i < n && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				do(i)
			}
		})
	}
	workers.Wait()
	if len(panicked) > 0 {
		panic(<-panicked)
	}
	return ctx.Err()
}
