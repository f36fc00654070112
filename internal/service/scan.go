package service

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/measure"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/workspace"
)

// ScanReply is the markers in some source, whatever the specs say of them.
type ScanReply struct {
	Links    []scan.Link       `json:"links"`
	Problems []problem.Problem `json:"problems"`
	// Tests counts those found, with or without a marker.
	Tests int           `json:"tests"`
	Roots []ScannedRoot `json:"roots"`
}

// Scan finds tests and markers. It needs no specs.
func Scan(ctx context.Context, paths, markers []string) (*ScanReply, error) {
	trees, problems, err := workspace.Paths(ctx, nil, paths, scan.Options{Markers: markers})
	if err != nil {
		return nil, err
	}
	reply := &ScanReply{Links: []scan.Link{}, Problems: append([]problem.Problem{}, problems...), Roots: rootsOf(trees)}
	for _, tree := range trees {
		reply.Links, reply.Problems = append(reply.Links, tree.Links...), append(reply.Problems, tree.Problems...)
		reply.Tests += len(tree.Tests)
	}
	return reply, requireTests(trees, paths)
}

// requireTests keeps a wrong folder from passing for one with nothing to do.
func requireTests(trees []*scan.Tree, paths []string) error {
	if slices.ContainsFunc(trees, measure.HasTests) {
		return nil
	}
	return fmt.Errorf("no test was found in %s; name a folder that holds Kotlin, Java, Swift or Objective-C tests", strings.Join(paths, ", "))
}

// scanPaths finds the roots of folders or files, and scans each.
func (s *Service) scanPaths(ctx context.Context, paths []string, opts scan.Options) ([]*scan.Tree, []problem.Problem, error) {
	return workspace.Paths(ctx, s.scans.Load(), paths, opts)
}

// ScannedRoot names a root that a reply is about, with the keys of a coverage report's roots.
type ScannedRoot struct {
	Name    string `json:"name"`
	Partial bool   `json:"partial,omitempty"`
}

func rootsOf(trees []*scan.Tree) []ScannedRoot {
	roots := make([]ScannedRoot, len(trees))
	for i, tree := range trees {
		roots[i] = ScannedRoot{tree.Root.Name, tree.Root.Partial}
	}
	return roots
}
