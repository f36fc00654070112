package testmatch

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// sourceTest is a scanned test, with its place.
type sourceTest struct {
	*scan.Test
	// declared is the test that gets the results: this one, or the one in a base class that it stands for.
	declared *scan.Test
	root     *sourceRoot
	class    *scope
	// folders are those above a Swift test, spelt as a module of that name would be.
	folders []string
	// gradle says that it is Kotlin or Java, whatever its platform.
	gradle bool
}

// makesUpNames says whether its entries may lack its name. Swift Testing's always have it.
func (t *sourceTest) makesUpNames() bool { return t.Generated && !t.SwiftTesting }

// scope is the tests that one class name in the results can stand for. Twins in several modules or roots share one.
type scope struct {
	names
	// withNested also holds the tests of the classes inside it, and generators those that make up their names.
	withNested, generators []*sourceTest
	patterns               *patternIndex
	hasLeaves, hasResults  bool
}

// noScope is that of a class that was not scanned. It is shared, and so never changes.
var noScope = &scope{}

func (s *scope) add(t *sourceTest) {
	s.tests, s.hasLeaves = append(s.tests, t), s.hasLeaves || t.Leaf
	if t.makesUpNames() {
		s.generators = append(s.generators, t)
	}
}

// joinScopes gives one scope for the tests of several.
func joinScopes(scopes []*scope) *scope {
	switch len(scopes) {
	case 0:
		return noScope
	case 1:
		return scopes[0]
	}
	joined := &scope{}
	for _, s := range scopes {
		for _, t := range s.tests {
			joined.add(t)
		}
		joined.withNested = append(joined.withNested, s.withNested...)
	}
	return joined
}

// classKey keeps the classes of the two toolchains apart. Its name includes the package.
type classKey struct {
	gradle bool
	name   string
}

// scopeKey is all of an entry that its scope depends on.
type scopeKey struct {
	class             string
	toolchain, likely results.Toolchain
	hasModule         bool
}

// testIndex finds the tests that an entry may name.
type testIndex struct {
	roots   []*sourceRoot
	classes map[classKey]*scope
	// inOrder holds each class once, with its key, for the index in similar.go.
	inOrder []classKey
	// displayed holds classes by their display names.
	displayed map[string][]*scope
	// swiftTesting and marked span all classes.
	swiftTesting, marked names
	// functions holds the names of Kotlin and Java test functions.
	functions map[string]bool
	// swiftClasses holds each Module.Class that the results name.
	swiftClasses map[string]bool
	scopes       map[scopeKey]*scope
	similarClasses
}

func newTestIndex(trees []*scan.Tree, runs []results.Run) *testIndex {
	x := &testIndex{
		classes: map[classKey]*scope{}, displayed: map[string][]*scope{}, scopes: map[scopeKey]*scope{},
		functions: map[string]bool{}, swiftClasses: map[string]bool{},
	}
	if len(runs) == 0 {
		return x
	}
	for _, tree := range trees {
		root := &sourceRoot{Tree: tree, dir: filepath.ToSlash(tree.Root.Dir)}
		x.roots = append(x.roots, root)
		for _, test := range tree.Tests {
			x.add(root, test, test)
		}
		for _, inherited := range tree.Inherited() {
			x.add(root, &inherited.Test, inherited.Declared)
		}
	}
	for i := range runs {
		if module := x.swiftModuleOf(&runs[i]); module != "" {
			x.swiftClasses[module+"."+lastPart(runs[i].Class)] = true
		}
	}
	return x
}

func (x *testIndex) add(root *sourceRoot, test, declared *scan.Test) {
	t := &sourceTest{Test: test, declared: declared, root: root}
	t.gradle = strings.HasSuffix(t.File, ".kt") || strings.HasSuffix(t.File, ".java")
	for _, p := range t.Platforms {
		root.withTests = withPlatform(root.withTests, p)
	}
	t.class = x.class(t, t.Class)
	t.class.add(t)
	for outer := t.Class; ; {
		s := x.class(t, outer)
		s.withNested = append(s.withNested, t)
		at := strings.LastIndexByte(outer, '.')
		if at < 0 {
			break
		}
		outer = outer[:at]
	}
	if name := strings.Map(dotForNesting, t.ClassDisplayName); name != "" && !slices.Contains(x.displayed[name], t.class) {
		x.displayed[name] = append(x.displayed[name], t.class)
	}
	if t.Linked && declared == test {
		x.marked.tests = append(x.marked.tests, t)
	}
	if t.SwiftTesting {
		x.swiftTesting.tests = append(x.swiftTesting.tests, t)
	}
	if !t.gradle {
		for folder := range strings.SplitSeq(path.Dir(t.File), "/") {
			t.folders = append(t.folders, asIdentifier(folder))
		}
	} else if !t.Leaf {
		x.functions[t.Name] = true
	}
}

// class gives the scope of a test's class, or of one around it.
func (x *testIndex) class(t *sourceTest, class string) *scope {
	key := classKey{t.gradle, strings.TrimPrefix(t.Package+"."+class, ".")}
	if x.classes[key] == nil {
		x.classes[key], x.inOrder = &scope{}, append(x.inOrder, key)
	}
	return x.classes[key]
}

// findWithoutClass finds a Swift Testing test whose entry has no suite, or a function that is in none.
func (x *testIndex) findWithoutClass(e entry) []*sourceTest {
	if e.class == swiftTestingClass {
		return x.swiftTesting.find(e)
	}
	free := x.classes[classKey{}]
	if free == nil || strings.Contains(e.class, ".") {
		return nil
	}
	// It is reported under its module, whose name a class may have too.
	if x.scopeOf(e) == noScope {
		return free.find(e)
	}
	return keep(free.find(e), func(t *sourceTest) bool { return t.liesIn(asIdentifier(e.class)) })
}

// scopeOf gives the tests of the classes that an entry's class certainly names.
func (x *testIndex) scopeOf(e entry) *scope {
	key := scopeKey{e.class, e.toolchain, e.File.Likely, e.Module != ""}
	s := x.scopes[key]
	if s == nil {
		s = joinScopes(x.classesOf(e))
		x.scopes[key] = s
	}
	return s
}

// classParameters matches an argument's index, or Maven's reportNameSuffix, after a class.
var classParameters = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s*(?:\[[^\]]*\]|\([^)]*\))`) })

// classesOf tries the closest spelling first: the declared name, then the display name.
func (x *testIndex) classesOf(e entry) []*scope {
	spellings := []string{e.class}
	if strings.ContainsAny(e.class, "[(") {
		spellings = append(spellings, classParameters().ReplaceAllString(e.class, ""))
	}
	for _, class := range spellings {
		if found := x.declaredAs(class, e); len(found) > 0 {
			return found
		}
	}
	for _, class := range spellings {
		if found := x.displayed[class]; len(found) > 0 {
			return found
		}
		// On the JVM the package may be left out, and the display names of nested classes joined.
		if (e.toolchain == results.Gradle || e.File.Likely == results.Gradle) && (!hasPackage(class) || strings.Contains(class, " ")) {
			if found := keep(x.foldedAs(withoutPackage(class)), func(s *scope) bool { return s.withNested[0].gradle }); len(found) > 0 {
				return found
			}
		}
		if found := x.displayed[lastPart(class)]; len(found) > 0 && (!hasPackage(class) || strings.Contains(class, " ")) {
			return found
		}
	}
	return nil
}

func (x *testIndex) declaredAs(class string, e entry) []*scope {
	var found []*scope
	if e.toolchain != results.Xcode {
		s := x.classes[classKey{true, class}]
		// A merged report may put a module before the package; one word is too little to go by.
		for rest := class; s == nil && strings.Count(rest, ".")-strings.Count(withoutPackage(rest), ".") > 2; {
			_, rest, _ = strings.Cut(rest, ".")
			s = x.classes[classKey{true, rest}]
		}
		// A source file with no package line cannot contradict the result's package.
		if s == nil && hasPackage(class) {
			s = x.classes[classKey{true, withoutPackage(class)}]
		}
		found = append(found, s)
	}
	if class = strings.ReplaceAll(class, "`", ""); e.toolchain != results.Gradle && class != "" {
		s := x.classes[classKey{false, class}]
		if _, inModule, qualified := strings.Cut(class, "."); s == nil && qualified && e.Module == "" {
			s = x.classes[classKey{false, inModule}]
		}
		found = append(found, s)
	}
	return keep(found, func(s *scope) bool { return s != nil })
}

func withoutPackage(class string) string {
	for hasPackage(class) {
		_, class, _ = strings.Cut(class, ".")
	}
	return class
}
