package service

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"ctc-mcp/internal/marker"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// SuggestRequest asks which cases the unmarked tests under Paths may be for.
type SuggestRequest struct {
	Paths, Markers []string
	Filter         registry.Filter
	Page           Page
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
	SkippedFiles int         `json:"skippedFiles,omitempty"`
	Source       spec.Source `json:"source"`
}

type unlinkedTest struct {
	root string
	*scan.Test
}

// Suggest finds cases for existing tests. It writes nothing.
func (s *Service) Suggest(ctx context.Context, request SuggestRequest) (*SuggestReply, error) {
	platforms, err := parsePlatforms(request.Filter[registry.Platform])
	if err != nil {
		return nil, err
	}
	trees, _, err := s.scanPaths(ctx, request.Paths, scan.Options{Markers: request.Markers, Bodies: true})
	if err != nil {
		return nil, err
	}
	if err := requireTests(trees, request.Paths); err != nil {
		return nil, err
	}
	tests, skipped := unlinkedTests(trees, platforms)
	return answer(ctx, s, Cached, func(specs *specstore.Copy) (*SuggestReply, error) {
		matches, err := s.matches.match(ctx, specs, request.Filter, textsOf(tests))
		if err != nil {
			return nil, err
		}
		reply := &SuggestReply{
			Suggestions: suggestionsOf(tests, matches), UnlinkedTests: len(tests), SkippedFiles: skipped, Source: specs.Source,
		}
		reply.Total = len(reply.Suggestions)
		paginate(reply, &reply.Suggestions, request.Page)
		return reply, nil
	})
}

func unlinkedTests(trees []*scan.Tree, platforms []platform.Platform) (tests []unlinkedTest, skippedFiles int) {
	wanted := func(p platform.Platform) bool { return len(platforms) == 0 || slices.Contains(platforms, p) }
	for _, tree := range trees {
		for _, test := range tree.Tests {
			if !test.Linked && slices.ContainsFunc(test.Platforms, wanted) {
				tests = append(tests, unlinkedTest{tree.Root.Name, test})
			}
		}
		skippedFiles += len(slices.DeleteFunc(tree.Problems, func(p problem.Problem) bool { return p.Kind != scan.KindSkippedFile }))
	}
	return tests, skippedFiles
}

func textsOf(tests []unlinkedTest) []registry.TestText {
	testText := make([]registry.TestText, len(tests))
	for i, test := range tests {
		testText[i] = registry.TestText{
			Name:      cmp.Or(test.DisplayName, test.Name),
			Context:   strings.Join(append([]string{test.Class}, test.Containers...), " "),
			Body:      test.Body,
			Platforms: test.Platforms,
		}
	}
	return testText
}

func suggestionsOf(tests []unlinkedTest, matches [][]registry.Match) []Suggestion {
	suggestions := []Suggestion{}
	for i, test := range tests {
		var candidates []Candidate
		for _, match := range matches[i] {
			candidates = append(candidates, Candidate{match.ID, match.Description, match.Score})
		}
		if len(candidates) > 0 {
			suggestions = append(suggestions, Suggestion{test.root, test.File, test.Line, test.Name, marker.Within(test.Test), candidates})
		}
	}
	slices.SortStableFunc(suggestions, func(a, b Suggestion) int { return cmp.Compare(b.Candidates[0].Score, a.Candidates[0].Score) })
	return suggestions
}
