package service

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/runcmd"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// RunChoice is a test to run, or a file of tests.
type RunChoice struct {
	Tree *scan.Tree
	// Test is one of the tree's tests, or one that is about to be pasted into a class.
	Test *scan.Test
	// NewFile is the text of Test's file, if that is not saved yet.
	NewFile string
	// File, with no Test, stands for the classes of that file. It is from the root.
	File string
	// Platform is empty for each of the test's platforms.
	Platform platform.Platform
	// ID is the case that the test is for, if any.
	ID string
}

// RunPlan says how to run some tests.
type RunPlan struct {
	Run         []runcmd.Command `json:"run"`
	NotSelected []NotSelected    `json:"notSelected"`
}

// NotSelected is a case or a file that has a test which no command runs, or that has no test to run.
type NotSelected struct {
	ID       string            `json:"id,omitempty"`
	Platform platform.Platform `json:"platform,omitempty"`
	Root     string            `json:"root,omitempty"`
	File     string            `json:"file,omitempty"`
	Reason   string            `json:"reason"`
}

// SelectReply is the answer of Select.
type SelectReply struct {
	Source spec.Source `json:"source"`
	// Total counts the cases that were chosen.
	Total int `json:"total"`
	RunPlan
	Roots   []ScannedRoot `json:"roots"`
	Warning string        `json:"warning,omitempty"`
}

// Select gives the commands that run the active tests of the cases that a request chooses.
func (s *Service) Select(ctx context.Context, request CoverageRequest) (*SelectReply, error) {
	verdict, err := s.Coverage(ctx, request)
	if err != nil {
		return nil, err
	}
	report := verdict.Report
	total := len(report.Select(report.Selection))
	return &SelectReply{
		Source: report.Source, Total: total, RunPlan: SelectTests(verdict), Roots: rootsOf(verdict.Trees), Warning: report.Warning,
	}, nil
}

// SelectTests gives the commands that run the active tests of a verdict's chosen cases.
func SelectTests(verdict *Verdict) RunPlan {
	report := verdict.Report
	trees := map[string]*scan.Tree{}
	for _, tree := range verdict.Trees {
		trees[tree.Root.Name] = tree
	}
	links := map[string][]*coverage.Link{}
	for i := range report.Links {
		if link := &report.Links[i]; link.InRun && link.State == scan.Active {
			links[link.CaseID] = append(links[link.CaseID], link)
		}
	}
	var choices []RunChoice
	var left []NotSelected
	for _, c := range report.Select(report.Selection) {
		platforms := chosenPlatforms(report, &c)
		before := len(choices) + len(left)
		for _, link := range links[c.ID] {
			switch {
			case !slices.Contains(platforms, link.Platform):
			case link.Owner == nil || trees[link.Root] == nil:
				const reason = "Its test is known only from a result or a report."
				left = append(left, NotSelected{ID: c.ID, Platform: link.Platform, Reason: reason})
			default:
				choices = append(choices, RunChoice{Tree: trees[link.Root], Test: link.Owner, Platform: link.Platform, ID: c.ID})
			}
		}
		if len(choices)+len(left) == before {
			left = append(left, NotSelected{ID: c.ID, Reason: whyNoTest(&c, report.Platforms)})
		}
	}
	plan := RunCommands(choices)
	// What a setting would fix comes before the cases that simply have no test.
	plan.NotSelected = append(plan.NotSelected, slices.Compact(left)...)
	return plan
}

// chosenPlatforms are those on which a case applies. If it was chosen for its status on some, they are only those.
func chosenPlatforms(report *coverage.Report, c *coverage.Case) []platform.Platform {
	var applies, chosen []platform.Platform
	for _, p := range report.Platforms {
		cell := c.ByPlatform.On(p)
		if cell.Status == coverage.NotApplicable {
			continue
		}
		applies = append(applies, p)
		alone := coverage.Case{Summary: c.Summary}
		*alone.ByPlatform.On(p) = *cell
		if slices.ContainsFunc(alone.Conditions(), func(w coverage.Condition) bool { return slices.Contains(report.Selection, w) }) {
			chosen = append(chosen, p)
		}
	}
	if len(chosen) == 0 {
		return applies
	}
	return chosen
}

func whyNoTest(c *coverage.Case, platforms []platform.Platform) string {
	statuses := make([]string, len(platforms))
	for i, p := range platforms {
		statuses[i] = fmt.Sprintf("%s on %s", c.ByPlatform.On(p).Status, p.Title())
	}
	return "It has no active test to run: it is " + strings.Join(statuses, " and ") + "."
}

// RunCommands gives the commands that run the choices. It reads the roots' build files, and runs nothing.
func RunCommands(choices []RunChoice) RunPlan {
	plan := RunPlan{Run: []runcmd.Command{}, NotSelected: []NotSelected{}}
	var trees []*scan.Tree
	byTree := map[*scan.Tree][]RunChoice{}
	for _, choice := range choices {
		if byTree[choice.Tree] == nil {
			trees = append(trees, choice.Tree)
		}
		byTree[choice.Tree] = append(byTree[choice.Tree], choice)
	}
	slices.SortFunc(trees, func(a, b *scan.Tree) int { return cmp.Compare(a.Root.Name, b.Root.Name) })
	for _, tree := range trees {
		plan.add(tree, byTree[tree])
	}
	return plan
}

func (plan *RunPlan) add(tree *scan.Tree, choices []RunChoice) {
	var tests []runcmd.Choice
	var origins []NotSelected
	var byFile map[string][]*scan.Test
	for _, choice := range choices {
		chosen := []*scan.Test{choice.Test}
		if choice.Test == nil {
			if byFile == nil {
				byFile = activeTestsByFile(tree)
			}
			chosen = byFile[choice.File]
		}
		for _, test := range chosen {
			for _, p := range test.Platforms {
				if choice.Platform == "" || choice.Platform == p {
					tests = append(tests, runcmd.Choice{Test: test, Platform: p, WholeClass: choice.Test == nil, NewFile: choice.NewFile})
					origins = append(origins, NotSelected{ID: choice.ID, Platform: p, Root: tree.Root.Name, File: test.File})
				}
			}
		}
	}
	commands, unselected := runcmd.Plan(tree, os.DirFS(tree.Root.Dir), tests)
	plan.Run = append(plan.Run, commands...)
	seen := map[NotSelected]bool{}
	for _, u := range unselected {
		entry := origins[u.Choice]
		if entry.Reason = "Its test cannot be selected: " + u.Err.Error() + "."; !seen[entry] {
			seen[entry], plan.NotSelected = true, append(plan.NotSelected, entry)
		}
	}
}

// activeTestsByFile includes the tests that a file's classes inherit.
func activeTestsByFile(tree *scan.Tree) map[string][]*scan.Test {
	tests := slices.Clone(tree.Tests)
	for _, inherited := range tree.Inherited() {
		tests = append(tests, &inherited.Test)
	}
	byFile := map[string][]*scan.Test{}
	for _, test := range tests {
		if test.State == scan.Active {
			byFile[test.File] = append(byFile[test.File], test)
		}
	}
	return byFile
}
