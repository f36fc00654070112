package scan

import (
	"fmt"
	"slices"
	"sync"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
)

// treeFile is a file's findings, and what they come to in one tree.
type treeFile struct {
	*Findings
	platforms []platform.Platform
	// resolved are the tree's own copies of tests, in the same order. One that proved to be no test is Detached.
	resolved []Test
}

// NewTree makes the tree of a root from its files, which are in order of path. The types declared in all decide
// what is a test; all is files, or those of the whole root where [NeedsOtherFiles] says so.
// It only reads the findings, so they may be shared between trees and goroutines.
func NewTree(root repo.Root, opts Options, files, all []*Findings) *Tree {
	tree := &Tree{Root: root, Markers: markerNames(opts.Markers), types: newHierarchy(all)}
	tree.fill(files)
	tree.inherited = sync.OnceValue(tree.findInherited)
	return tree
}

// NeedsOtherFiles says that a test's state may depend on a class or annotation that none of files declares.
func NeedsOtherFiles(files []*Findings) bool {
	types := newHierarchy(files)
	return slices.ContainsFunc(files, func(f *Findings) bool {
		return slices.ContainsFunc(f.tests, func(test declaredTest) bool { return types.lacks(f, &test) })
	})
}

// Disable marks the tests for which reason gives a text as never running, with their links.
func (t *Tree) Disable(reason func(*Test) string) {
	for _, test := range t.Tests {
		if test.State == Disabled {
			continue
		}
		if why := reason(test); why != "" {
			test.disable(why)
		}
	}
	t.inherited = sync.OnceValue(t.findInherited)
	for i := range t.Links {
		if link := &t.Links[i]; link.Owner != nil {
			link.State, link.Reason = link.Owner.State, link.Owner.Reason
		}
	}
}

// fill resolves what depends on other files, and lists the tests, links and problems of files.
func (t *Tree) fill(files []*Findings) {
	above := sourceSetAbove(t.Root.Dir)
	classes := &classChecker{
		hierarchy: t.types, wholeScan: t.isWholeScan(files), reasons: map[*declaredType]string{}, subclassReasons: map[typeKey]string{},
	}
	t.files = make([]treeFile, len(files))
	tests, links := 0, 0
	for i, f := range files {
		t.files[i] = treeFile{Findings: f, platforms: platformsOf(above+f.file, t.Root.Settings.Platforms)}
		tests += len(f.tests)
		for _, m := range f.markers {
			links += len(m.ids) * len(t.files[i].platforms)
		}
	}
	t.Tests, t.Links = make([]*Test, 0, tests), make([]Link, 0, links)
	copies := make([]Test, tests)
	for i := range t.files {
		f := &t.files[i]
		if len(f.platforms) == 0 && len(f.markers) > 0 {
			t.addProblems(f, Skipped(f.file, "Its source set runs on neither Android nor iOS. "+
				"Move its marked tests to one that does, or add it to exclude in .ctc.json.").problems...)
			continue
		}
		t.addProblems(f, f.problems...)
		if len(f.platforms) > 0 {
			f.resolved, copies = copies[:len(f.tests)], copies[len(f.tests):]
			t.addTests(f, classes)
			t.addLinks(f)
		}
	}
	problem.Sort(t.Problems)
}

func (t *Tree) addProblems(f *treeFile, problems ...problem.Problem) {
	for _, p := range problems {
		p.Root, p.File = t.Root.Name, f.file
		t.Problems = append(t.Problems, p)
	}
}

// isWholeScan says that no source file of the project can have gone unseen.
func (t *Tree) isWholeScan(files []*Findings) bool {
	return t.Root.Dir != "" && !t.Root.Partial && len(t.Root.Settings.Exclude) == 0 && sourceSetAbove(t.Root.Dir) == "" &&
		!slices.ContainsFunc(files, func(f *Findings) bool { return f.lang == notSource })
}

func (t *Tree) addTests(f *treeFile, classes *classChecker) {
	for i := range f.tests {
		declared, test := &f.tests[i], &f.resolved[i]
		if !classes.isTest(declared) {
			test.State = Detached
			continue
		}
		*test = declared.Test
		test.Platforms = f.platforms
		t.Tests = append(t.Tests, test)
		if classes.disables(declared) || declared.offUnlessInherited && !classes.runsInSubclass(f.Findings, declared) {
			test.State, test.Reason, test.StateIfRun, test.SkipsWhenRun = Disabled, reasonGroupSwitchedOff, "", false
		}
		own := classes.traitsOf(declared.annotations)
		if test.Generated = test.Generated || own.generated; own.disabled {
			test.disable(reasonSwitchedOff)
		}
		class, found := classes.classOf(f.Findings, declared)
		if !found || test.SwiftTesting {
			continue
		}
		test.ClassRepeats = test.ClassRepeats || classes.repeats(class)
		test.InBaseClass, test.Abstract = classes.isBase(class), class.abstract
		if classes.isSwitchedOff(class) {
			test.disable(reasonGroupSwitchedOff)
		}
		// A leaf in an abstract class or an interface may be in a function that any spec can call.
		if reason := classes.reason(class); reason != "" && (!test.Leaf || class.base != "") {
			test.disable(reason)
		}
	}
}

func (t *Tree) addLinks(f *treeFile) {
	for _, m := range f.markers {
		link := Link{Root: t.Root.Name, File: f.file, Line: m.line, State: Detached, Pins: m.pins}
		why := m.why
		if why == attached {
			switch declared, test := &f.tests[m.test], &f.resolved[m.test]; {
			case test.State != Detached:
				link.Owner, link.State, link.Reason, link.Test, link.Class = test, test.State, test.Reason, test.Name, test.Class
				if declared.excerpt != "" {
					link.Excerpt, link.EndLine = declared.excerpt, test.EndLine
				}
			case declared.precondition != ifXCTest:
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
				t.addProblems(f, problem.Problem{
					Kind: KindDetached, Severity: problem.Warning, Line: m.line, ID: link.ID, Excerpt: m.lineText,
					Message: fmt.Sprintf("The marker for %s counts for nothing: %s", link.ID, why.explain()),
				})
			}
		}
	}
}
