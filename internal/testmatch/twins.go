package testmatch

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
)

// choiceKey is a set of tests, and all of an entry that a choice among them may depend on.
// The indexes give the same slice for the same set, so its address stands for it.
type choiceKey struct {
	first                 **sourceTest
	length                int
	file                  *results.File
	module, class, target string
	toolchain             results.Toolchain
	outcome               results.Outcome
	retry                 results.Retry
	parentheses           parentheses
	indexed               bool
}

// parentheses is what follows a function's name.
type parentheses uint8

const (
	noParentheses parentheses = iota
	emptyParentheses
	filledParentheses
)

func newChoiceKey(tests []*sourceTest, e entry) choiceKey {
	key := choiceKey{
		first: &tests[0], length: len(tests), file: e.File, module: e.Module, class: e.Class, target: e.target,
		toolchain: e.toolchain, outcome: e.Outcome, retry: e.Retry,
	}
	if strings.HasSuffix(e.name, "()") {
		key.parentheses = emptyParentheses
	} else if strings.Contains(e.name, "(") {
		key.parentheses = filledParentheses
	}
	return key
}

// choose keeps the tests that an entry can belong to, and of twins those that it fits best.
func (m *Matches) choose(tests []*sourceTest, e entry) []*sourceTest {
	if len(tests) < 2 {
		return m.index.narrow(tests, e, noParentheses)
	}
	key := newChoiceKey(tests, e)
	chosen, known := m.choices[key]
	if !known {
		chosen = m.index.narrow(tests, e, key.parentheses)
		m.choices[key] = chosen
	}
	return chosen
}

// narrow drops the tests of other platforms and modules, and then tells twins apart by whatever else the entry shows.
func (x *testIndex) narrow(tests []*sourceTest, e entry, after parentheses) []*sourceTest {
	module := x.swiftModuleOf(e.Run)
	tests = keep(tests, func(t *sourceTest) bool {
		return e.isOnPlatformOf(t) && (t.gradle && !t.builtElsewhere(e.File) || !t.gradle && !x.inOtherSwiftModule(t, module))
	})
	if len(tests) < 2 {
		return tests
	}
	likely, overloads := cmp.Or(e.toolchain, e.File.Likely), sync.OnceValue(func() bool { return areOverloads(tests) })
	for _, fit := range []func(*sourceTest) int{
		func(t *sourceTest) int { return oneIf(slices.Contains(e.File.Platforms, e.executionOf(t).platform)) },
		func(t *sourceTest) int {
			return oneIf(likely != results.AnyToolchain && t.gradle == (likely == results.Gradle))
		},
		func(t *sourceTest) int { return t.moduleFit(e, module) },
		func(t *sourceTest) int { return oneIf(t.root.holds(e.File.Path)) * len(t.root.dir) },
		func(t *sourceTest) int { return t.sourceSetFit(e.File) },
		// Kotlin names its target in the results of all but Android.
		func(t *sourceTest) int {
			return oneIf(e.toolchain == results.Gradle && e.executionOf(t).platform == platform.Android)
		},
		// Of overloads, f() is the one without parameters.
		func(t *sourceTest) int {
			return oneIf(after != noParentheses && overloads() && t.Generated == (after == filledParentheses))
		},
		// A test that is switched off did not run. One that is disabled by inference may have.
		func(t *sourceTest) int {
			return oneIf(e.Outcome != results.Skipped && (t.State != scan.Disabled || t.StateIfRun != ""))
		},
	} {
		tests = best(tests, fit)
	}
	return tests
}

func areOverloads(tests []*sourceTest) bool {
	first := tests[0]
	return !slices.ContainsFunc(tests, func(t *sourceTest) bool {
		return t.Name != first.Name || t.root != first.root || t.File != first.File || t.class != first.class
	})
}

// gradleModule gives the folder above src, from the root with a leading slash, and the source set below it.
// Modules may themselves lie below a src, so the last one that holds a set of tests counts.
func (t *sourceTest) gradleModule() (module, sourceSet string, known bool) {
	file := "/" + t.File
	for at := strings.LastIndex(file, "/src/"); at >= 0; at = strings.LastIndex(file[:at+1], "/src/") {
		module, known = file[:at], true
		sourceSet, _, _ = strings.Cut(file[at+len("/src/"):], "/")
		if strings.Contains(sourceSet, "test") || strings.Contains(sourceSet, "Test") {
			break
		}
	}
	return module, sourceSet, known
}

// isForIOSAlone asks the source set, since a root's settings may narrow shared tests to iOS too.
func (t *sourceTest) isForIOSAlone() bool {
	_, sourceSet, _ := t.gradleModule()
	return strings.HasPrefix(sourceSet, "ios")
}

// builtElsewhere says that the file lies in the build output of another module of the test's root.
func (t *sourceTest) builtElsewhere(file *results.File) bool {
	module, _, known := t.gradleModule()
	return known && file.InPlace && t.root.holds(file.Path) && file.BuiltIn != t.root.dir+module
}

// moduleFit is higher the more of the test's module the result names, in its content or its path.
func (t *sourceTest) moduleFit(e entry, swiftModule string) int {
	if !t.gradle && t.Class == "" {
		swiftModule = cmp.Or(swiftModule, asIdentifier(e.class))
	}
	if !t.gradle {
		return oneIf(t.liesIn(swiftModule))
	}
	module, _, known := t.gradleModule()
	for _, name := range []string{t.root.dir + module, "/" + path.Base(t.root.dir) + module, module} {
		if known && name != "" && (strings.HasSuffix(e.File.BuiltIn, name) || "/"+e.Module == name) {
			return len(name)
		}
	}
	return 0
}

// sourceSetFit tells instrumented tests from unit tests, and one flavour's from another's.
func (t *sourceTest) sourceSetFit(file *results.File) int {
	_, sourceSet, _ := t.gradleModule()
	onDevice := strings.HasPrefix(sourceSet, "androidTest") || sourceSet == "androidInstrumentedTest" || sourceSet == "androidDeviceTest"
	switch {
	case !t.gradle:
		return 0
	case file.OnDevice:
		return oneIf(onDevice)
	case file.Task == "" || onDevice:
		return 0
	default:
		return 1 + oneIf(strings.HasPrefix(file.Task, sourceSet))
	}
}

// swiftModuleOf gives the module that a result names, as its bundle or before its class.
func (x *testIndex) swiftModuleOf(run *results.Run) string {
	if run.File.Toolchain == results.Xcode && run.Module != "" {
		return asIdentifier(run.Module)
	}
	module, _, qualified := strings.Cut(run.Class, ".")
	if !qualified || hasPackage(run.Class) || x.classes[classKey{false, run.Class}] != nil {
		return ""
	}
	return module
}

// inOtherSwiftModule needs evidence, since a target's folder need not bear its name: the module's folder has a class
// of the same name, the results have the class in the test's own module too, or the module may not have been scanned.
func (x *testIndex) inOtherSwiftModule(t *sourceTest, module string) bool {
	if module == "" || t.liesIn(module) {
		return false
	}
	return slices.ContainsFunc(t.class.tests, func(twin *sourceTest) bool { return twin.liesIn(module) }) ||
		slices.ContainsFunc(t.folders, func(folder string) bool {
			return x.swiftClasses[folder+"."+lastPart(t.Class)] || t.root.Root.Partial && folder != "Tests" && strings.HasSuffix(folder, "Tests")
		})
}

func (t *sourceTest) liesIn(module string) bool { return slices.Contains(t.folders, module) }
