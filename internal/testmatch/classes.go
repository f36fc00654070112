package testmatch

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// sourceTest is a scanned test, with its place.
type sourceTest struct {
	*scan.Test
	// declared is the test that gets the results: this one, or the one in a base class that it stands for.
	declared *scan.Test
	// pattern is NamePattern, compiled on first use.
	pattern *regexp.Regexp
	// rootDir is absolute, with slashes and no links.
	rootDir       string
	rootIsPartial bool
	// folders are those above a Swift test, spelt as a module of that name would be.
	folders []string
	// gradle says that it is Kotlin or Java, whatever its platform.
	gradle bool
	class  *testClass
}

// testClass is the tests of one class name. Twins in several modules or roots share it.
type testClass struct {
	names
	linked, generated []*sourceTest
}

// classKey keeps the classes of the two toolchains apart. Its name includes the package.
type classKey struct {
	gradle bool
	name   string
}

// testIndex finds the tests that a result may name.
type testIndex struct {
	classes map[classKey]*testClass
	// displayed holds classes by their display names.
	displayed map[string][]*testClass
	// swiftTesting and linked span all classes.
	swiftTesting, linked names
	// functions holds the names of Kotlin and Java tests.
	functions map[string]bool
	// swiftClasses holds each Module.Class that the results name.
	swiftClasses map[string]bool
}

func newTestIndex(trees []*scan.Tree, runs []results.Run) *testIndex {
	x := &testIndex{
		classes: map[classKey]*testClass{}, displayed: map[string][]*testClass{},
		functions: map[string]bool{}, swiftClasses: map[string]bool{},
	}
	for _, tree := range trees {
		add := func(test, declared *scan.Test) {
			x.add(&sourceTest{
				Test: test, declared: declared, rootDir: filepath.ToSlash(tree.Root.Dir), rootIsPartial: tree.Root.Partial,
				gradle: strings.HasSuffix(test.File, ".kt") || strings.HasSuffix(test.File, ".java"),
			})
		}
		for _, test := range tree.Tests {
			add(test, test)
		}
		for _, inherited := range tree.Inherited() {
			add(&inherited.Test, inherited.Declared)
		}
	}
	for i := range runs {
		if module := x.swiftModuleOf(&runs[i]); module != "" {
			x.swiftClasses[module+"."+lastPart(runs[i].Class)] = true
		}
	}
	return x
}

func (x *testIndex) add(t *sourceTest) {
	key := classKey{t.gradle, strings.TrimPrefix(t.Package+"."+t.Class, ".")}
	if t.class = x.classes[key]; t.class == nil {
		t.class = &testClass{}
		x.classes[key] = t.class
	}
	t.class.tests = append(t.class.tests, t)
	if name := strings.Map(dotForNesting, t.ClassDisplayName); name != "" && !slices.Contains(x.displayed[name], t.class) {
		x.displayed[name] = append(x.displayed[name], t.class)
	}
	if t.Linked {
		t.class.linked = append(t.class.linked, t)
	}
	if t.Linked && t.declared == t.Test {
		x.linked.tests = append(x.linked.tests, t)
	}
	if t.SwiftTesting {
		x.swiftTesting.tests = append(x.swiftTesting.tests, t)
	}
	if !t.gradle {
		for folder := range strings.SplitSeq(path.Dir(t.File), "/") {
			t.folders = append(t.folders, asIdentifier(folder))
		}
		return
	}
	x.functions[t.Name] = true
	if t.Generated {
		t.class.generated = append(t.class.generated, t)
	}
}

// find gives the tests, on a platform that the result may be of, whose class and name it fits.
func (x *testIndex) find(e entry) []*sourceTest {
	var found []*sourceTest
	classes := x.classesOf(e)
	for _, class := range classes {
		// Beside a test that makes up its names, "add(1, 2)" is no run of the plain test add.
		found = append(found, keep(class.find(e), func(t *sourceTest) bool { return len(class.generated) == 0 || t.Generated || !hasValues(e.name, t) })...)
	}
	if len(found) == 0 && e.class == swiftTestingClass {
		found = x.swiftTesting.find(e)
	}
	// A function outside any suite is reported under its module, whose name a class may have too.
	if free := x.classes[classKey{}]; len(found) == 0 && free != nil && !strings.Contains(e.class, ".") {
		found = keep(free.find(e), func(t *sourceTest) bool { return len(classes) == 0 || t.liesIn(asIdentifier(e.class)) })
	}
	return keep(found, e.isOnPlatformOf)
}

// classesOf gives the scanned classes that a result's class may be.
func (x *testIndex) classesOf(e entry) []*testClass {
	var found []*testClass
	if e.toolchain != results.Xcode {
		class := x.classes[classKey{true, e.class}]
		// A source file with no package line cannot contradict the result's package.
		if class == nil && hasPackage(e.class) {
			class = x.classes[classKey{true, withoutPackage(e.class)}]
		}
		found = append(found, class)
	}
	if e.toolchain != results.Gradle && e.class != "" {
		class := x.classes[classKey{false, strings.ReplaceAll(e.class, "`", "")}]
		if _, inModule, qualified := strings.Cut(e.class, "."); class == nil && qualified && e.Module == "" {
			class = x.classes[classKey{false, strings.ReplaceAll(inModule, "`", "")}]
		}
		found = append(found, class)
	}
	if found = keep(found, func(class *testClass) bool { return class != nil }); len(found) > 0 {
		return found
	}
	if displayed := x.displayed[e.class]; len(displayed) > 0 {
		return displayed
	}
	return x.displayed[lastPart(e.class)]
}

func withoutPackage(class string) string {
	for hasPackage(class) {
		_, class, _ = strings.Cut(class, ".")
	}
	return class
}

// keep filters without changing items, which may belong to an index.
func keep[T any](items []T, wanted func(T) bool) []T {
	if !slices.ContainsFunc(items, func(item T) bool { return !wanted(item) }) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}
