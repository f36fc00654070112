package specstore

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// task is slow work that any number of callers wait for.
type task struct {
	done chan struct{}
	// err is read only after done.
	err error

	mu    sync.Mutex
	state taskState
}

type taskState struct {
	progress Progress
	movedAt  time.Time
	// answered says that the source has named its head. building is work on this machine, which always moves.
	answered, building bool
	// worked says that something was fetched or built, and large that it took much memory.
	worked, large bool
	// throttled says that the fetch is waiting for GitLab's rate limit.
	throttled bool
}

func newTask(message string) *task {
	return &task{done: make(chan struct{}), state: taskState{progress: Progress{Message: message}}}
}

// start runs work as t. The caller holds s.mu, so that Close waits for every task.
func (s *Store) start(t *task, work func(context.Context) error) {
	if t.err = s.life.Err(); t.err != nil {
		close(t.done)
		return
	}
	s.tasks.Go(func() {
		t.err = s.guard(func() error { return work(s.life) })
		close(t.done)
		if t.snapshot().large {
			go debug.FreeOSMemory()
		}
	})
}

// guard turns a panic into an error, since nothing above a background goroutine would catch it.
func (s *Store) guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Error("Loading the specs panicked.", "cause", cause, "stack", string(debug.Stack()))
			err = &UnavailableError{fmt.Errorf("the specs could not be loaded because of a bug in ctc-mcp (%v); please report it with the log",
				cause)}
		}
	}()
	return work()
}

func (t *task) snapshot() taskState {
	t.mu.Lock()
	defer t.mu.Unlock()
	state := t.state
	if state.building {
		state.movedAt = time.Now()
	}
	return state
}

func (t *task) update(change func(*taskState)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change(&t.state)
}

func (t *task) finished() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}
