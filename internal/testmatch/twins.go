package testmatch

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
)

// narrow drops the tests of other modules, and then tells twins apart by whatever else the result shows.
func (x *testIndex) narrow(tests []*sourceTest, e entry) []*sourceTest {
	module := x.swiftModuleOf(e.Run)
	tests = keep(tests, func(t *sourceTest) bool {
		if t.gradle {
			return !t.builtElsewhere(e.File)
		}
		return !x.inOtherSwiftModule(t, module)
	})
	if len(tests) < 2 {
		return tests
	}
	likely := cmp.Or(e.toolchain, e.File.Likely)
	for _, fit := range []func(*sourceTest) int{
		func(t *sourceTest) int {
			return oneIf(likely != results.AnyToolchain && t.gradle == (likely == results.Gradle))
		},
		func(t *sourceTest) int { return t.moduleFit(e, module) },
		func(t *sourceTest) int { return oneIf(t.holds(e.File.Path)) * len(t.rootDir) },
		func(t *sourceTest) int { return t.sourceSetFit(e.File) },
		// Kotlin names its target in the results of all but Android.
		func(t *sourceTest) int {
			return oneIf(e.toolchain == results.Gradle && e.executionOf(t).platform == platform.Android)
		},
		// Of overloads, f() is the one without parameters.
		func(t *sourceTest) int {
			return oneIf(strings.HasPrefix(e.name, t.Name+"(") && sameClass(tests) && t.Generated != strings.HasSuffix(e.name, t.Name+"()"))
		},
	} {
		tests = best(tests, fit)
	}
	return tests
}

func best(tests []*sourceTest, fit func(*sourceTest) int) []*sourceTest {
	highest := 0
	for _, t := range tests {
		highest = max(highest, fit(t))
	}
	return keep(tests, func(t *sourceTest) bool { return fit(t) == highest })
}

func sameClass(tests []*sourceTest) bool {
	first, last := tests[0], tests[len(tests)-1]
	return first.rootDir == last.rootDir && first.File == last.File && first.class == last.class
}

func (t *sourceTest) holds(file string) bool { return strings.HasPrefix(file, t.rootDir+"/") }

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
	return known && file.InPlace && t.holds(file.Path) && file.BuiltIn != t.rootDir+module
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
	for _, name := range []string{t.rootDir + module, "/" + path.Base(t.rootDir) + module, module} {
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
			return x.swiftClasses[folder+"."+lastPart(t.Class)] || t.rootIsPartial && folder != "Tests" && strings.HasSuffix(folder, "Tests")
		})
}

func (t *sourceTest) liesIn(module string) bool { return slices.Contains(t.folders, module) }

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
