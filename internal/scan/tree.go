package scan

import (
	"fmt"
	"slices"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

// NewTree makes the tree of a root from its files, which are in order of path. The types declared in all decide
// what is a test; all is files, or those of the whole root where [NeedsOtherFiles] says so.
func NewTree(root repo.Root, opts Options, files, all []*Findings) *Tree {
	above := sourceSetAbove(root.Dir)
	for _, f := range files {
		f.platforms = platformsOf(above+f.file, root.Settings.Platforms)
	}
	tree := &Tree{Root: root, Markers: markerNames(opts.Markers)}
	tree.fill(files, newHierarchy(all))
	return tree
}

// NeedsOtherFiles says that a test's state depends on a class that none of files declares.
func NeedsOtherFiles(files []*Findings) bool {
	types := newHierarchy(files)
	return slices.ContainsFunc(files, func(f *Findings) bool {
		return slices.ContainsFunc(f.tests, func(test declaredTest) bool { return types.lacks(&test) })
	})
}

// fill settles what depends on other files, and lists the tests, links and problems of files.
func (t *Tree) fill(files []*Findings, types hierarchy) {
	t.files = files
	tests, links := 0, 0
	for _, f := range files {
		tests += len(f.tests)
		for _, m := range f.markers {
			links += len(m.ids) * len(f.platforms)
		}
	}
	t.Tests, t.Links = make([]*Test, 0, tests), make([]Link, 0, links)
	for _, f := range files {
		if len(f.platforms) > 0 {
			t.addTests(f, types)
			t.addLinks(f)
		} else if len(f.markers) > 0 {
			f.problems = Skipped(f.file, "Its source set runs on neither Android nor iOS. "+
				"Move its marked tests to one that does, or add it to exclude in .ctc.json.").problems
		}
		for _, p := range f.problems {
			p.Root, p.File = t.Root.Name, f.file
			t.Problems = append(t.Problems, p)
		}
	}
	problem.Sort(t.Problems)
}

func (t *Tree) addTests(f *Findings, types hierarchy) {
	for i := range f.tests {
		test := &f.tests[i]
		if !types.isTest(test) {
			test.State = Detached
			continue
		}
		if types.disables(test) {
			test.State = Disabled
		}
		test.Platforms = f.platforms
		t.Tests = append(t.Tests, &test.Test)
	}
}

func (t *Tree) addLinks(f *Findings) {
	for _, m := range f.markers {
		link := Link{Root: t.Root.Name, File: f.file, Line: m.line, State: Detached, Pins: m.pins}
		why := m.why
		if why == attached {
			switch test := &f.tests[m.test]; {
			case test.State != Detached:
				link.Owner, link.State, link.Test, link.Class, link.Excerpt = &test.Test, test.State, test.Name, test.Class, test.excerpt
			case test.precondition == ifJUnit3:
				why = lacksTestAnnotation
			default:
				why = notInTestCase
			}
		}
		for _, link.ID = range m.ids {
			for _, link.Platform = range f.platforms {
				t.Links = append(t.Links, link)
			}
			if why != attached {
				f.problems = append(f.problems, problem.Problem{
					Kind: KindDetached, Severity: problem.Warning, Line: m.line, ID: link.ID, Excerpt: m.lineText,
					Message: fmt.Sprintf("The marker for %s counts for nothing: %s", link.ID, why.explain()),
				})
			}
		}
	}
}
