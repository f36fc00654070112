package service

import (
	"context"

	"ctc-mcp/internal/library"
	"ctc-mcp/internal/spec"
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
	changed, err := s.library.Refresh(ctx)
	if err != nil {
		return nil, err
	}
	var reply *RefreshReply
	err = s.library.With(ctx, Held, func(held *library.Copy) error {
		reply = &RefreshReply{changed, held.Len(), held.Source}
		return nil
	})
	return reply, err
}
