package service

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"ctc-mcp/internal/affected"
	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specstore"
)

// AffectedRequest asks what the change under Paths touches.
type AffectedRequest struct {
	Paths, Markers []string
	// Base is a git ref, or empty for the default. Files, which are absolute or from the working directory, replace git.
	Base   string
	Files  []string
	Filter registry.Filter
	Page   Page
	// OwnRoots are the workspace's folders. Source text is quoted only from these.
	OwnRoots []string
	// Whole keeps every test file and command, whatever the reply's size.
	Whole     bool
	Freshness Freshness
}

// AffectedCase is a case that a change touches, and why.
type AffectedCase struct {
	spec.Summary
	ByPlatform coverage.ByPlatform `json:"byPlatform"`
	Reasons    []affected.Reason   `json:"reasons"`
}

// AffectedReply is a page of the cases that a change touches, and the test files to run.
type AffectedReply struct {
	// Base is the commit compared with: that of the first folder, if there are several. It is empty for named files.
	Base             string         `json:"base,omitempty"`
	ChangedFileCount int            `json:"changedFileCount"`
	Total            int            `json:"total"`
	Cases            []AffectedCase `json:"cases"`
	Paged
	TestFileCount int                 `json:"testFileCount"`
	TestFiles     []affected.TestFile `json:"testFiles"`
	RunPlan
	Roots []ScannedRoot `json:"roots"`
	// Warning says what could not be read, and Hint what was left out.
	Warning string      `json:"warning,omitempty"`
	Hint    string      `json:"hint,omitempty"`
	Source  spec.Source `json:"source"`
}

// Affected finds the cases and the test files that a change touches.
func (s *Service) Affected(ctx context.Context, request AffectedRequest) (*AffectedReply, error) {
	platforms, err := parsePlatforms(request.Filter[registry.Platform])
	if err != nil {
		return nil, err
	}
	var changes []*affected.Change
	var warnings []string
	var group errgroup.Group
	group.Go(func() (err error) {
		changes, warnings, err = s.readChanges(ctx, request)
		return err
	})
	trees, _, scanErr := s.scanPaths(ctx, request.Paths, scan.Options{Markers: request.Markers})
	if err := cmp.Or(scanErr, group.Wait()); err != nil {
		return nil, err
	}
	files := affected.Files(changes)
	withholdQuotes(files, request.OwnRoots)
	tests, err := s.finder.Tests(ctx, files, trees, platforms)
	if err != nil {
		return nil, err
	}
	// The commands need build files and no specs, so they are made meanwhile.
	withTests := sync.OnceValue(func() *AffectedReply { return listTests(tests, rootsOf(trees), platforms, request) })
	go withTests()
	return answer(ctx, s, request.Freshness, func(specs *specstore.Copy) (*AffectedReply, error) {
		in := affected.Specs{Index: specs.Snapshot, Digest: specs.Digest}
		if in.Scope, err = specs.Select(request.Filter); err != nil {
			return nil, err
		}
		if in.Summaries, err = specs.Summaries(); err != nil {
			return nil, err
		}
		cases, err := s.finder.Cases(changes, tests, in)
		if err != nil {
			return nil, err
		}
		page := request.Page
		listed, err := withStatuses(cases[min(page.Offset, len(cases)):min(page.end(), len(cases))], in.Summaries, trees, platforms)
		if err != nil {
			return nil, err
		}
		reply := withTests()
		reply.Base, reply.ChangedFileCount, reply.Total, reply.Cases = changes[0].Base, len(files), len(cases), listed
		reply.Warning, reply.Source = strings.Join(append(warnings, unreadWarnings(changes, trees)...), " "), specs.Source
		if len(files) == 0 {
			reply.Hint = "No file differs from the base. To ask about earlier commits, name another base, such as HEAD~1."
		}
		fit(reply, &reply.Cases, page, len(cases))
		return reply, nil
	})
}

// withStatuses evaluates only the given cases.
func withStatuses(cases []affected.Case, all *registry.Summaries, trees []*scan.Tree, asked []platform.Platform) ([]AffectedCase, error) {
	listed := make([]AffectedCase, len(cases))
	if len(cases) == 0 {
		return listed, nil
	}
	wanted := map[string]spec.Summary{}
	for _, c := range cases {
		wanted[c.ID] = c.Summary
	}
	in := coverage.Input{Catalog: all, Platforms: asked, AllowNoTests: true, Today: time.Now()}
	for _, id := range slices.Sorted(maps.Keys(wanted)) {
		in.Cases = append(in.Cases, wanted[id])
	}
	narrowed := make([]*scan.Tree, len(trees))
	for i, tree := range trees {
		narrowed[i] = new(*tree)
		narrowed[i].Links = nil
		for j := range tree.Links {
			if c, _, found := all.Resolve(tree.Links[j].ID); found && wanted[c.ID].ID != "" {
				narrowed[i].Links = append(narrowed[i].Links, tree.Links[j])
			}
		}
	}
	in.Evidence = coverage.Gather(narrowed, nil)
	hasPlatform := func(root coverage.Root) bool { return len(root.Tests)+len(root.Settings.Platforms) > 0 }
	if len(asked) == 0 && !slices.ContainsFunc(in.Evidence.Roots, hasPlatform) {
		in.Platforms = platform.All()
	}
	report, err := coverage.Compute(in)
	if err != nil {
		return nil, err
	}
	cells := map[string]coverage.ByPlatform{}
	for i := range report.Cases {
		cells[report.Cases[i].ID] = report.Cases[i].ByPlatform
	}
	for i, c := range cases {
		listed[i] = AffectedCase{c.Summary, cells[c.ID], c.Reasons}
	}
	return listed, nil
}

// listTests gives the likeliest test files that fit, and the commands for as many of those as fit.
func listTests(tests *affected.Tests, roots []ScannedRoot, platforms []platform.Platform, request AffectedRequest) *AffectedReply {
	const mostFiles, filesBudget, commandsBudget = 10, 2800, 2400
	r := &AffectedReply{TestFileCount: len(tests.Files), TestFiles: tests.Files, Roots: roots}
	isBounded := !request.Whole && request.Page.Limit == 0
	if !request.Whole {
		r.TestFiles = r.TestFiles[:min(len(r.TestFiles), max(request.Page.Limit, mostFiles))]
	}
	if isBounded {
		r.TestFiles = within(r.TestFiles, filesBudget)
	}
	choices := make([]RunChoice, len(r.TestFiles))
	for i, file := range r.TestFiles {
		if choices[i] = (RunChoice{Tree: file.Tree, File: file.File}); len(platforms) == 1 {
			choices[i].Platform = platforms[0]
		}
	}
	for r.RunPlan = RunCommands(choices); isBounded && sizeOf(r.RunPlan) > commandsBudget; r.RunPlan = RunCommands(choices) {
		choices = choices[:len(choices)*commandsBudget/sizeOf(r.RunPlan)]
	}
	var hints []string
	if len(choices) < len(tests.Files) {
		hints = append(hints, fmt.Sprintf("Of %s, testFiles has the first %d and run covers the first %d; give a limit for more, "+
			"or run `ctc-mcp affected` for all.", english.Count(len(tests.Files), "file"), len(r.TestFiles), len(choices)))
	}
	if tests.WideFiles > 0 {
		hints = append(hints, fmt.Sprintf("Left out: %s tied to the change only by widely used names (%s). Run all tests to be sure.",
			english.Count(tests.WideFiles, "test file"), clip(english.ListSome(tests.WideNames))))
	}
	r.Hint = strings.Join(hints, " ")
	return r
}

func unreadWarnings(changes []*affected.Change, trees []*scan.Tree) []string {
	var warnings []string
	unread, skipped := 0, 0
	for _, change := range changes {
		unread += change.Unread
	}
	if unread > 0 {
		warnings = append(warnings, fmt.Sprintf("The text of %s was not read, only the name: the change or the file is too large, "+
			"or the file is unreadable.", english.Count(unread, "changed file")))
	}
	for _, tree := range trees {
		for _, p := range tree.Problems {
			if p.Kind == scan.KindSkippedFile {
				skipped++
			}
		}
	}
	if skipped > 0 {
		warnings = append(warnings, fmt.Sprintf("%s could not be scanned: see `ctc-mcp scan`.", english.Count(skipped, "file")))
	}
	return warnings
}
