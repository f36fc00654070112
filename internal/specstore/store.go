package specstore

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"ctc-mcp/internal/cache"
	"ctc-mcp/internal/config"
	"ctc-mcp/internal/spec"
)

// UnavailableError says that the specs could not be had or refreshed, though the settings may be right.
type UnavailableError struct{ Err error }

func (e *UnavailableError) Error() string { return e.Err.Error() }

// Unwrap gives the cause, which is a *gitlab.Error or a *git.FetchError when the source failed.
func (e *UnavailableError) Unwrap() error { return e.Err }

var (
	errNoSource = errors.New("no source of specs is set; " +
		"run `ctc-mcp init`, or set CTC_GITLAB_PROJECT to the GitLab project's address (and CTC_GITLAB_TOKEN), " +
		"or CTC_SPECS_REPO to any git remote, or pass --specs DIR for a local folder, or --demo for the sample specs")
	errOfflineRefresh = errors.New("the specs cannot be refreshed in offline mode; " +
		"leave out --offline, CTC_OFFLINE and the config key offline")
	errOfflineNoCopy = errors.New("the cache holds no usable copy of these specs, and offline mode forbids fetching one; " +
		"run `ctc-mcp sync` once without --offline or CTC_OFFLINE")
)

// limits are the times and sizes of docs/cache.md.
type limits struct {
	// headTimeout bounds asking for the head when there is a copy to go on from, and longHeadTimeout otherwise.
	headTimeout, longHeadTimeout time.Duration
	// idleTimeout is how long a caller that has a copy waits for a check that is not moving. It is a little
	// over headTimeout, so that the check's own error, which names the cause, comes first, and leaves a
	// second of the promised ten for the answer.
	idleTimeout time.Duration
	// missTimeout and missEvery bound the check that an unknown id causes.
	missTimeout, missEvery time.Duration
	// watchDelay keeps a server's first check out of the way of its first reply.
	watchDelay, watchPoll, watchEvery time.Duration
	walkEvery                         time.Duration
	lockTimeout                       time.Duration
	cacheSize                         int64
}

func defaultLimits() limits {
	return limits{
		headTimeout: 8700 * time.Millisecond, longHeadTimeout: 20 * time.Second, idleTimeout: 9 * time.Second,
		missTimeout: 3 * time.Second, missEvery: time.Minute,
		watchDelay: 250 * time.Millisecond, watchPoll: 20 * time.Second, watchEvery: 15 * time.Minute,
		walkEvery: time.Second, lockTimeout: 7 * time.Second, cacheSize: 1 << 30,
	}
}

const (
	// With no copy to serve, callers may try the source retryBurst times running, then once every retryEvery.
	retryBurst = 3
	retryEvery = 3 * time.Second
	// longestRetryAfter caps GitLab's own wish, which may outlast its cause.
	longestRetryAfter = time.Minute
	// closeTimeout is how long Close lets cancelled tasks tidy up.
	closeTimeout = time.Second
)

// Store is the specs of one source. It is safe for concurrent use.
type Store struct {
	settings config.Settings
	log      *slog.Logger
	now      func() time.Time
	limits   limits

	// source is nil when none is set.
	source      source
	kind        spec.SourceKind
	key         cache.Key
	store       *cache.Store
	slot        *cache.Slot
	retries     *rate.Limiter
	alwaysAudit bool
	// connection is set only in the Store that made it.
	connection *connection

	// life ends at Close, and with it every task.
	life  context.Context
	end   context.CancelFunc
	tasks sync.WaitGroup

	mu        sync.Mutex
	current   *index
	lastCheck *check
	rebuilds  map[string]*task

	lastHistoryFailure atomic.Pointer[historyFailure]

	// missed is when an unknown id last made this process check.
	missing sync.Mutex
	missed  time.Time
}

// New does no I/O and never fails. With no source set, every call says how to set one.
func New(settings config.Settings, log *slog.Logger) *Store {
	if log == nil {
		log = slog.New(slog.DiscardHandler)
	}
	s := newStore(settings, log, time.Now, defaultLimits())
	switch {
	case settings.Demo:
		s.serve(demoSource{}, spec.FromDemo, cache.New("", "", "", log), cache.Key{})
	case settings.SpecsDir != "":
		s.serveFolder(settings.SpecsDir)
	case settings.SpecsRepo.Address != "":
		s.serveRemote()
	case settings.GitLab.Project != "":
		s.serveGitLab()
	}
	return s
}

func newStore(settings config.Settings, log *slog.Logger, now func() time.Time, limits limits) *Store {
	s := &Store{
		settings: settings, log: log, now: now, limits: limits,
		retries: rate.NewLimiter(rate.Every(retryEvery), retryBurst), rebuilds: map[string]*task{},
	}
	s.life, s.end = context.WithCancel(context.Background())
	return s
}

// sibling is a Store with the same settings and, as yet, no source.
func (s *Store) sibling() *Store { return newStore(s.settings, s.log, s.now, s.limits) }

func (s *Store) serve(from source, kind spec.SourceKind, store *cache.Store, key cache.Key) {
	s.source, s.kind, s.store, s.key, s.slot = from, kind, store, key, store.Slot(key)
}

// Folder is the Store of another local folder, in the same cache. The caller closes it.
func (s *Store) Folder(dir string) *Store {
	other := s.sibling()
	other.serveFolder(dir)
	return other
}

// Close stops the work under way. Copies in use stay readable until they are given back.
func (s *Store) Close() {
	s.mu.Lock()
	s.end()
	s.setCurrent(nil)
	s.mu.Unlock()

	stopped := make(chan struct{})
	go func() {
		s.tasks.Wait()
		close(stopped)
	}()
	select {
	case <-stopped:
	case <-time.After(closeTimeout):
	}
	if s.connection != nil {
		s.connection.close()
	}
}

// remote says whether a copy outlives a failed check. A folder that cannot be read is an error instead.
func (s *Store) remote() bool { return s.kind == spec.FromGitLab || s.kind == spec.FromGit }

// remoteName is what messages call a remote source.
func (s *Store) remoteName() string {
	if s.kind == spec.FromGit {
		return "the git remote"
	}
	return "GitLab"
}

func (s *Store) offline() bool { return s.remote() && s.settings.Offline }

// isHistorical says whether this Store serves one call of At.
func (s *Store) isHistorical() bool { return s.key.Since != "" }
