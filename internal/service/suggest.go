package service

import (
	"context"
	"slices"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// SuggestRequest asks which cases the unmarked tests under Paths may be for.
type SuggestRequest struct {
	Paths, Markers []string
	// IDs asks instead for the likeliest tests of these cases.
	IDs    []string
	Filter registry.Filter
	Page   Page
}

// Candidate is a case that a test may be for. Its score runs from 0 to 1.
type Candidate struct {
	ID          string  `json:"id"`
	Description string  `json:"description"`
	Score       float64 `json:"score"`
}

// Suggestion is a test with no marker, and its likeliest cases.
type Suggestion struct {
	Root string `json:"root"`
	File string `json:"file"`
	Line int    `json:"line"`
	Test string `json:"test"`
	// Within tells the test from others of its name.
	Within     string      `json:"within,omitempty"`
	Candidates []Candidate `json:"candidates"`
}

// SuggestReply is a page of suggestions, surest first. A test that nothing fits has none.
type SuggestReply struct {
	Total       int          `json:"total"`
	Suggestions []Suggestion `json:"suggestions"`
	Paged
	UnlinkedTests int `json:"unlinkedTests"`
	// SkippedFiles counts the source files that could not be read.
	SkippedFiles int           `json:"skippedFiles,omitempty"`
	Roots        []ScannedRoot `json:"roots"`
	Source       spec.Source   `json:"source"`
}

// Suggest finds cases for existing tests, or tests for the cases that the request names. It writes nothing.
// Paths and filters only choose what is listed: all the tests of a root compete for all the cases.
func (s *Service) Suggest(ctx context.Context, request SuggestRequest) (*SuggestReply, error) {
	platforms, err := parsePlatforms(request.Filter[registry.Platform])
	if err != nil {
		return nil, err
	}
	opts := scan.Options{Markers: request.Markers, Bodies: true}
	trees, _, err := s.scanPaths(ctx, request.Paths, opts)
	if err != nil {
		return nil, err
	}
	if err := requireTests(trees, request.Paths); err != nil {
		return nil, err
	}
	whole, err := s.wholeRoots(ctx, trees, opts)
	if err != nil {
		return nil, err
	}
	pool := poolOf(whole)
	listed, count := pool.listed(trees, platforms)
	return answerByID(ctx, s, Cached, func(specs *specstore.Copy) (*SuggestReply, bool, error) {
		matches, err := s.match(ctx, specs, pool, request, func(test int) bool { return listed[test] })
		if err != nil {
			return nil, IsUnknownID(err), err
		}
		reply := &SuggestReply{Suggestions: pool.suggestions(matches), UnlinkedTests: count, SkippedFiles: skippedFiles(trees)}
		reply.Roots = rootsOf(trees)
		reply.Total, reply.Source = len(reply.Suggestions), specs.Source
		paginate(reply, &reply.Suggestions, request.Page)
		return reply, false, nil
	})
}

// wholeRoots replaces each tree of a part of a root by that of all of it.
func (s *Service) wholeRoots(ctx context.Context, trees []*scan.Tree, opts scan.Options) ([]*scan.Tree, error) {
	whole := slices.Clone(trees)
	for i, tree := range trees {
		if !tree.Root.Partial {
			continue
		}
		found, _, err := s.scanPaths(ctx, []string{tree.Root.Dir}, opts)
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(found, func(other *scan.Tree) bool { return other.Root.Dir == tree.Root.Dir })
		if at >= 0 && hasFilesOf(found[at], tree) {
			whole[i] = found[at]
		}
	}
	return whole, nil
}

// hasFilesOf is false when a path names files that a scan of the whole root passes over.
func hasFilesOf(whole, part *scan.Tree) bool {
	files := map[string]bool{}
	for _, test := range whole.Tests {
		files[test.File] = true
	}
	return !slices.ContainsFunc(part.Tests, func(test *scan.Test) bool { return !files[test.File] })
}

func (s *Service) match(
	ctx context.Context, specs *specstore.Copy, pool *testPool, request SuggestRequest, listed func(test int) bool,
) ([]registry.Match, error) {
	scope, err := specs.Select(request.Filter)
	if err != nil {
		return nil, err
	}
	if len(request.IDs) == 0 {
		scores, err := s.matches.scoreTests(ctx, specs, pool)
		if err != nil {
			return nil, err
		}
		return specs.BestCases(scores, scope, listed)
	}
	named, err := scopeOfIDs(specs, request.IDs)
	if err != nil {
		return nil, err
	}
	scores, err := s.matches.scoreCases(ctx, specs, pool, named)
	if err != nil {
		return nil, err
	}
	return specs.BestTests(scores, scope.And(named), listed)
}

// LikelyTest is a test with no marker that may be for a case, with the chance that it is.
type LikelyTest struct {
	Tree  *scan.Tree
	Test  *scan.Test
	Score float64
}

// likelyTests gives the few unmarked tests on a platform that have a fair chance of being for one case, best first.
// The trees must have been scanned with bodies.
func (s *Service) likelyTests(
	ctx context.Context, specs *specstore.Copy, trees []*scan.Tree, id string, on platform.Platform,
) ([]LikelyTest, error) {
	const leastScore = 0.1
	pool := poolOf(trees)
	matches, err := s.match(ctx, specs, pool, SuggestRequest{IDs: []string{id}}, func(test int) bool {
		return slices.Contains(pool.tests[test].test.Platforms, on)
	})
	var likely []LikelyTest
	for _, m := range matches {
		if unlinked := pool.tests[m.Test]; m.Score >= leastScore {
			likely = append(likely, LikelyTest{unlinked.tree, unlinked.test, m.Score})
		}
	}
	return likely, err
}

func skippedFiles(trees []*scan.Tree) (count int) {
	for _, tree := range trees {
		for _, p := range tree.Problems {
			if p.Kind == scan.KindSkippedFile {
				count++
			}
		}
	}
	return count
}
