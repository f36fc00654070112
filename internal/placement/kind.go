package placement

import (
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// suitability is what a file's score is multiplied by for a type of test: 0 if the test does not belong there.
func suitability(file scan.Traits, testType spec.TestType) float64 {
	// An instrumented test with no sign of a screen may test a database, or drive the screen through a base class.
	const uncertain = 0.5
	unit, onDevice := !file.UI && !file.Snapshot, file.OnDevice || file.Benchmark
	switch {
	case testType == spec.Snapshot && file.Snapshot, testType == spec.UI && file.UI && !file.Snapshot && !file.Benchmark:
		return 1
	case testType == spec.UI && (file.UI || unit && onDevice), testType == spec.BareIntegration && unit && onDevice:
		return uncertain
	case testType == spec.BareIntegration && unit:
		return 1
	case testType == spec.UI || testType == spec.Snapshot || testType == spec.BareIntegration:
		return 0
	default:
		return 1
	}
}

// folderFor is the folder of a test file, or its twin in the source set where tests of that type go. Xcode's targets have no twins.
func folderFor(file *scan.Conventions, testType spec.TestType) string {
	folder := path.Dir(file.File)
	if suitability(file.Traits, testType) > 0 || (testType == spec.UI) == (file.OnDevice || file.XCUITest) {
		return folder
	}
	module, set, rest := splitSourceSet(folder)
	switch {
	case set == "" || path.Ext(file.File) == ".swift":
		return ""
	case testType == spec.UI:
		return path.Join(module, "src/androidTest", rest)
	default:
		return path.Join(module, "src/test", rest)
	}
}

// splitSourceSet takes apart app/src/test/kotlin. The set is empty if the path is in none.
func splitSourceSet(name string) (module, set, rest string) {
	module, after, _ := strings.Cut("/"+name, "/src/")
	set, rest, _ = strings.Cut(after, "/")
	return strings.TrimPrefix(module, "/"), set, rest
}

// nearestMarker gives a file that has no marker the style of the nearest that has. A real annotation is sure to compile only
// in the same source set, so elsewhere it becomes a comment.
func nearestMarker(tree *scan.Tree, file *scan.Conventions) scan.MarkerStyle {
	var nearest *scan.Test
	longest := -1
	for i := range tree.Links {
		link := &tree.Links[i]
		if n := sharedPrefix(link.File, file.File); n > longest && link.Owner != nil && path.Ext(link.File) == path.Ext(file.File) {
			nearest, longest = link.Owner, n
		}
	}
	if nearest == nil {
		return scan.MarkerStyle{}
	}
	other := candidate{File: File{tree, nearest.File}, tests: []*scan.Test{nearest}}.conventions()
	if other == nil {
		return scan.MarkerStyle{}
	}
	marker := other.Marker
	module, set, _ := splitSourceSet(file.File)
	otherModule, otherSet, _ := splitSourceSet(other.File)
	if marker.Annotation && marker.Import.Path == "" && !strings.Contains(marker.Name, ".") {
		// It is in that file's own package, unless an import of a whole package brought it in.
		marker.Annotation = other.Package != "" && !slices.ContainsFunc(other.Imports, func(i scan.Import) bool { return i.Name == "*" })
		marker.Import = scan.Import{Path: other.Package + "." + marker.Name, Name: marker.Name}
	}
	marker.Annotation = marker.Annotation && module == otherModule && set == otherSet
	return marker
}

func sharedPrefix(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
