package service

import (
	"context"

	"ctc-mcp/internal/authoring"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// DraftRequest is a case to be drafted.
type DraftRequest = authoring.Request

// DraftReply is a drafted case. Nothing has been written.
type DraftReply struct {
	*authoring.Draft
	Source spec.Source `json:"source"`
}

// Draft proposes a case. It checks the source first, since someone may just have taken the next id.
func (s *Service) Draft(ctx context.Context, request DraftRequest) (*DraftReply, error) {
	if err := checkQuery(request.Description, nil); err != nil {
		return nil, err
	}
	return answer(ctx, s, Checked, func(specs *specstore.Copy) (*DraftReply, error) {
		draft, err := authoring.New(authoring.Specs{
			Current:  specs.Snapshot,
			ReadFile: func(path string) ([]byte, error) { return s.store.ReadFile(specs, path) },
			Earlier: func(visit func(*registry.Snapshot) error) error {
				return s.store.Others(ctx, func(other *specstore.Copy) (bool, error) { return true, visit(other.Snapshot) })
			},
		}, request)
		return &DraftReply{draft, specs.Source}, err
	})
}
