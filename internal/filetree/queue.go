package filetree

import (
	"io/fs"
	"sync"
)

// filesPerJob is small enough to share out one huge folder, and large enough to make the queue's cost vanish.
const filesPerJob = 32

// job is a folder to list, or with files, some of its files to scan.
type job struct {
	folder string
	files  []fs.DirEntry
}

// queue hands jobs to workers, which add more, until none is left or under way.
type queue struct {
	mu      sync.Mutex
	changed sync.Cond
	jobs    []job
	pending int
}

func (q *queue) add(j job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, j)
	q.pending++
	q.changed.Signal()
}

func (q *queue) work(do func(job)) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.pending > 0 {
		if len(q.jobs) == 0 {
			q.changed.Wait()
			continue
		}
		j := q.jobs[len(q.jobs)-1]
		q.jobs = q.jobs[:len(q.jobs)-1]
		q.mu.Unlock()
		do(j)
		q.mu.Lock()
		q.pending--
	}
	q.changed.Broadcast()
}
