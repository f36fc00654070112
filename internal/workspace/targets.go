package workspace

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/scan"
)

// HasXcodeTests says whether a tree has Swift or Objective-C tests, without which [DisableUnbuiltTests] does nothing.
func HasXcodeTests(tree *scan.Tree) bool { return slices.ContainsFunc(tree.Tests, isXcodeTest) }

func isXcodeTest(test *scan.Test) bool {
	ext := path.Ext(test.File)
	return ext != ".kt" && ext != ".java"
}

// DisableUnbuiltTests disables the tests that are in no target, or that every test plan and scheme leaves out.
// buildFiles are the paths in the whole root, even for a partial scan, that [buildsys.IsXcodeFile] accepts.
func DisableUnbuiltTests(tree *scan.Tree, root fs.FS, buildFiles []string, ignored buildsys.IgnoredFunc) {
	if len(buildFiles) == 0 || !HasXcodeTests(tree) {
		return
	}
	xcode := buildsys.LoadXcode(root, buildFiles, ignored)
	// Tests are in order of file, so each file is looked up once.
	var file string
	var plans buildsys.FilePlans
	var inNoTarget bool
	tree.Disable(func(test *scan.Test) string {
		if !isXcodeTest(test) {
			return ""
		}
		if test.File != file {
			file, inNoTarget, plans = test.File, xcode.InNoTarget(test.File), xcode.Plans(test.File)
		}
		if inNoTarget {
			return "its file is in no target"
		}
		return leftOutReason(tree, plans, test)
	})
}

// leftOutReason names the plans and schemes that leave a test out, if none runs it in its class or in a subclass.
func leftOutReason(tree *scan.Tree, plans buildsys.FilePlans, test *scan.Test) string {
	id := buildsys.TestID{Class: test.Class, Name: test.Name, Labels: test.Labels, Dynamic: test.Leaf}
	files := plans.LeftOutBy(id)
	if files == nil {
		return ""
	}
	// A subclass may be in another target, which then compiles this file too.
	for _, id.Class = range tree.Subclasses(test) {
		if plans.LeftOutBy(id) == nil {
			return ""
		}
	}
	for i, file := range files {
		files[i] = path.Base(file)
	}
	return "every test plan or scheme that has its target leaves it out (" + strings.Join(files, ", ") + ")"
}
