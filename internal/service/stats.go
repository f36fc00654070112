package service

import (
	"slices"
	"sync"
	"time"
)

// Stats describes the calls that this process has finished.
type Stats struct {
	Calls int `json:"calls"`
	// CacheHits counts those that waited for no fetch or rebuild.
	CacheHits int `json:"cacheHits"`
	// P50Ms is the median time of the latest ones.
	P50Ms float64 `json:"p50Ms"`
}

type stats struct {
	mutex       sync.Mutex
	calls, hits int
	latest      [1024]time.Duration
}

type timedCall struct {
	stats    *stats
	started  time.Time
	cacheHit bool
}

func (s *stats) start() *timedCall { return &timedCall{stats: s, started: time.Now()} }

func (c *timedCall) end() {
	s := c.stats
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.latest[s.calls%len(s.latest)] = time.Since(c.started)
	s.calls++
	if c.cacheHit {
		s.hits++
	}
}

func (s *stats) read() Stats {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	read := Stats{Calls: s.calls, CacheHits: s.hits}
	if times := slices.Sorted(slices.Values(s.latest[:min(s.calls, len(s.latest))])); len(times) > 0 {
		read.P50Ms = float64(times[len(times)/2].Microseconds()) / 1000
	}
	return read
}
