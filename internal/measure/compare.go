package measure

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/delta"
	"ctc-mcp/internal/english"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/workspace"
)

// base is the earlier tests: trees at a commit, or the evidence of a saved report.
type base struct {
	name  string
	trees []*scan.Tree
	saved *coverage.Evidence
}

// isReport tells a saved report from a git ref. A missing x.json is a report, so that the error says what is wrong.
func isReport(compare string) bool {
	info, err := os.Stat(compare)
	return err == nil && !info.IsDir() || strings.EqualFold(filepath.Ext(compare), ".json")
}

func savedBase(path string) (*base, error) {
	saved, err := readReport(path)
	return &base{name: path, saved: &saved}, err
}

func (in *Inputs) scanWithBase(ctx context.Context, request Request, opts scan.Options) error {
	if len(request.Paths) == 0 {
		return fmt.Errorf("cannot compare with %q: nothing is scanned; name the source folder, or compare with a saved report", request.Compare)
	}
	c, err := workspace.Compare(ctx, request.Paths, opts, request.Compare)
	var commits []string
	for _, tree := range c.Before {
		if !slices.Contains(commits, tree.Root.Commit) {
			commits = append(commits, tree.Root.Commit)
		}
	}
	in.Trees, in.problems, in.base = c.Now, c.Problems, &base{name: strings.Join(commits, ", "), trees: c.Before}
	return err
}

// compare evaluates the earlier tests as now evaluated today's.
func (in *Inputs) compare(now coverage.Input, report *coverage.Report) (*delta.Delta, error) {
	before := now
	before.SpecDiff, before.GroupBy, before.AllowNoTests = nil, "", true
	var err error
	if before.Evidence, err = in.earlierEvidence(now.Evidence); err != nil {
		return nil, err
	}
	var warnings []string
	if before.Platforms, warnings = in.comparedPlatforms(before.Evidence, now.Platforms, report); len(before.Platforms) == 0 {
		return nil, fmt.Errorf("cannot compare with %s: it has no test for the platforms of this run; give a report of the same source",
			in.base.name)
	}
	earlier, err := coverage.Compute(before)
	if err == nil && !slices.Equal(before.Platforms, report.Platforms) {
		now.Platforms, now.AllowNoTests = before.Platforms, true
		report, err = coverage.Compute(now)
	}
	if err != nil {
		return nil, err
	}
	d := delta.Between(earlier, report, in.base.saved != nil)
	d.Base, d.Warning = in.base.name, strings.Join(append(warnings, unreadEarlier(earlier, report)...), " ")
	if d.NewUnlinkedTests = delta.NewUnlinkedTests(in.base.trees, in.Trees, report.Platforms); in.base.saved != nil {
		d.NewUnlinkedTests = max(*report.Summary.All.UnlinkedTests-*earlier.Summary.All.UnlinkedTests, 0)
	}
	return d, nil
}

func (in *Inputs) earlierEvidence(now coverage.Evidence) (coverage.Evidence, error) {
	if in.base.saved != nil {
		return delta.OfSameRoots(*in.base.saved, now), nil
	}
	return in.withSaved(delta.WithRunOf(coverage.Gather(in.base.trees, nil), now))
}

// comparedPlatforms are those of the run, and any whose last test has gone. One that a saved report lacks is left out,
// since all of its cases would seem gained.
func (in *Inputs) comparedPlatforms(earlier coverage.Evidence, asked []platform.Platform, now *coverage.Report) (
	compared []platform.Platform, warnings []string,
) {
	if in.base.saved != nil {
		for _, root := range in.base.saved.Roots {
			if !slices.ContainsFunc(earlier.Roots, func(kept coverage.Root) bool { return kept.Name == root.Name }) {
				warnings = append(warnings, fmt.Sprintf("The tests of %s are not compared, since it is not in this run.", root.Name))
			}
		}
	}
	for _, p := range platform.All() {
		inRun := slices.Contains(now.Platforms, p)
		had := slices.ContainsFunc(earlier.Roots, func(root coverage.Root) bool {
			_, hasTests := root.Tests[p]
			return hasTests && (inRun || len(root.Settings.Platforms) == 0 || slices.Contains(root.Settings.Platforms, p))
		})
		switch {
		case inRun && !had && in.base.saved != nil:
			warnings = append(warnings, fmt.Sprintf("%s is not compared, since %s has no test for it.", p.Title(), in.base.name))
		case inRun || had && len(asked) == 0:
			compared = append(compared, p)
		}
	}
	return compared, warnings
}

// unreadEarlier warns of earlier files that could not be scanned, whose tests therefore cannot be seen to be lost.
func unreadEarlier(earlier, now *coverage.Report) []string {
	var files []string
	for _, p := range earlier.Problems {
		isSame := func(other problem.Problem) bool { return other.Kind == p.Kind && other.File == p.File }
		if p.Kind == scan.KindSkippedFile && !slices.ContainsFunc(now.Problems, isSame) {
			files = append(files, p.File)
		}
	}
	if len(files) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("The earlier state of %s could not be read, so tests lost there do not show.", english.ListSome(files))}
}
