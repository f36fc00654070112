package tools

import (
	"context"
	"net/url"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"ctc-mcp/internal/service"
	"ctc-mcp/internal/specstore"
)

const (
	catalogURI = "ctc://catalog"
	caseURI    = "ctc://case/"
	jsonType   = "application/json"
)

func (s *Server) addResources() {
	s.mcp.AddResource(
		mcp.NewResource(catalogURI, "catalog", mcp.WithResourceDescription("The teams and features, with how many specs each has"),
			mcp.WithMIMEType(jsonType)),
		resource(func(ctx context.Context, _ string) (string, error) {
			text, err := encode(s.service.Catalog(ctx, "", service.Page{Limit: service.NoLimit}))
			return string(text), err
		}))
	s.mcp.AddResourceTemplate(
		mcp.NewResourceTemplate(caseURI+"{id}", "test case", mcp.WithTemplateDescription("One spec in full"), mcp.WithTemplateMIMEType(jsonType)),
		server.ResourceTemplateHandlerFunc(resource(func(ctx context.Context, uri string) (string, error) {
			id, err := url.PathUnescape(strings.TrimPrefix(uri, caseURI))
			if err != nil {
				return "", err
			}
			reply, err := s.service.Get(ctx, id)
			if err == nil && !reply.Found {
				err = notFoundError{reply.Err()}
			}
			text, err := encode(reply, err)
			return string(text), err
		})))
}

func resource(read func(ctx context.Context, uri string) (string, error)) server.ResourceHandlerFunc {
	return func(ctx context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
		text, err := read(specstore.WithWaitLimit(ctx, longestWait), request.Params.URI)
		if err != nil {
			return nil, err
		}
		return []mcp.ResourceContents{mcp.TextResourceContents{URI: request.Params.URI, MIMEType: jsonType, Text: text}}, nil
	}
}
