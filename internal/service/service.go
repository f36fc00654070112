// Package service has one function for each operation, returning its reply. Tools and commands both call it.
package service

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"sync/atomic"

	"ctc-mcp/internal/affected"
	"ctc-mcp/internal/config"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/placement"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/workspace"
)

// Service answers from the configured specs. It is safe for concurrent use.
type Service struct {
	store *specstore.Store
	// broken is why the settings cannot be used, if they cannot.
	broken             error
	hasSource, offline bool
	stats              stats
	places             placement.Index
	matches            matchMemo
	finder             affected.Finder
	// scans is nil outside a server: a command scans once, so it would pay for stamps and gain nothing.
	scans atomic.Pointer[workspace.Cache]
}

// New does no I/O.
func New(settings config.Settings, log *slog.Logger) *Service {
	return &Service{
		store:     specstore.New(settings, log),
		hasSource: settings.HasSource(),
		offline:   settings.Offline,
	}
}

// Broken is a service whose every answer is err, so that a server with bad settings can start and say why.
func Broken(err error, log *slog.Logger) *Service {
	return &Service{store: specstore.New(config.Settings{}, log), broken: err}
}

// Watch keeps the copy fresh until ctx ends. From then on, each file's scan is kept between calls.
func (s *Service) Watch(ctx context.Context) {
	s.scans.Store(&workspace.Cache{})
	s.store.Watch(ctx)
}

// Close releases open files.
func (s *Service) Close() { s.store.Close() }

// Freshness is how new the copy must be.
type Freshness = specstore.Need

// The degrees of freshness: tools mostly take the cached copy, and commands that evaluate ask GitLab first.
const (
	Cached  = specstore.Cached
	Checked = specstore.Checked
)

// answer builds a reply from one whole copy, and counts the call.
func answer[R any](ctx context.Context, s *Service, need Freshness, build func(*specstore.Copy) (R, error)) (R, error) {
	return answerByID(ctx, s, need, func(specs *specstore.Copy) (R, bool, error) {
		reply, err := build(specs)
		return reply, false, err
	})
}

// answerByID is answer for a call that names cases. If build misses an id, the case may be new,
// so GitLab is asked, and the reply is built again from what that check left.
func answerByID[R any](
	ctx context.Context, s *Service, need Freshness, build func(*specstore.Copy) (reply R, missed bool, err error),
) (R, error) {
	var reply R
	if s.broken != nil {
		return reply, s.broken
	}
	call := s.stats.start()
	defer call.end()
	missed := false
	use := func(specs *specstore.Copy) (err error) {
		call.cacheHit = !specs.Fetched && !missed
		reply, missed, err = build(specs)
		return err
	}
	err := s.store.With(ctx, need, use)
	if missed && need == Cached {
		s.store.CheckForNewID(ctx)
		err = s.store.With(ctx, Cached, use)
	}
	return reply, err
}

// JSON is a reply as tools and commands print it: compact, with no escapes that JSON does not need.
func JSON[R any](reply R) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(reply)
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), err
}

// clip shortens what a caller sent, before it is echoed back.
func clip(text string) string { return english.Clip(text, 200) }
