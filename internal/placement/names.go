package placement

import (
	"path"
	"slices"

	"ctc-mcp/internal/scan"
)

// addRelatedNames notes the names that other files give to tests of the same class: in its Swift extensions, superclasses
// and subclasses. A second test of such a name would not compile, or would replace the first.
func addRelatedNames(tree *scan.Tree, file *scan.Conventions) {
	after := file.After
	if after.Leaf || after.Class == "" {
		return
	}
	isSwift := func(test *scan.Test) bool { return path.Ext(test.File) == ".swift" }
	var subclasses []string
	if after.InBaseClass {
		subclasses = tree.Subclasses(after)
	}
	isAbove := map[string]bool{}
	for _, test := range tree.Tests {
		if isSwift(test) != isSwift(after) {
			continue
		}
		if _, known := isAbove[test.Class]; !known && test.InBaseClass {
			isAbove[test.Class] = slices.Contains(tree.Subclasses(test), after.Class)
		}
		if isAbove[test.Class] || slices.Contains(subclasses, test.Class) || isSwift(test) && test.Class == after.Class {
			file.Declared[test.Name] = true
		}
	}
}
