package service

import (
	"context"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// RefreshReply says whether the specs had changed.
type RefreshReply struct {
	Changed bool        `json:"changed"`
	Total   int         `json:"total"`
	Source  spec.Source `json:"source"`
}

// Refresh asks the source now, and fails if it could not be asked.
func (s *Service) Refresh(ctx context.Context) (*RefreshReply, error) {
	if s.broken != nil {
		return nil, s.broken
	}
	defer s.stats.start().end()
	changed, err := s.store.Refresh(ctx)
	if err != nil {
		return nil, err
	}
	var reply *RefreshReply
	err = s.store.With(ctx, Cached, func(specs *specstore.Copy) error {
		reply = &RefreshReply{changed, specs.Len(), specs.Source}
		return nil
	})
	return reply, err
}

// Sync is Refresh for a process that is about to end, to which specs that could not be stored are of no use.
func (s *Service) Sync(ctx context.Context) (*RefreshReply, error) {
	reply, err := s.Refresh(ctx)
	if err != nil {
		return nil, err
	}
	return reply, s.store.Unsaved()
}
