package service

import (
	"context"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
	"ctc-mcp/internal/template"
)

// TemplateRequest asks for a test's skeleton.
type TemplateRequest struct {
	ID, Platform, Framework string
	// Project is the folder that the test is for, if known. Its settings may rename the marker.
	Project string
}

// TemplateReply holds the skeleton, or a Miss.
type TemplateReply struct {
	Found bool `json:"found"`
	*template.Skeleton
	*Miss
	Source spec.Source `json:"source"`
}

// Template writes a skeleton for one case.
func (s *Service) Template(ctx context.Context, request TemplateRequest) (*TemplateReply, error) {
	target, err := platform.Parse(clip(request.Platform))
	if err != nil {
		return nil, err
	}
	return answerByID(ctx, s, Cached, func(specs *specstore.Copy) (*TemplateReply, bool, error) {
		found, miss, err := s.find(ctx, specs, request.ID)
		if found == nil {
			return &TemplateReply{Miss: miss, Source: specs.Source}, miss != nil, err
		}
		overrides, err := specs.Templates()
		if err != nil {
			return nil, false, err
		}
		skeleton, err := template.Render(template.Request{
			Case: found, Platform: target, Framework: clip(request.Framework), Marker: markerOf(request.Project), Overrides: overrides,
		})
		return &TemplateReply{Found: true, Skeleton: &skeleton, Source: specs.Source}, false, err
	})
}
