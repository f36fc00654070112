package workspace

import (
	"io/fs"
	"path"
	"slices"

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
	buildsys.LoadXcode(root, buildFiles, ignored)
}
