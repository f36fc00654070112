package buildsys

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
)

// GradleTask is the name of a task that runs tests.
type GradleTask string

// OnDevice says that it runs instrumented tests, which are chosen by the runner's arguments and not by --tests.
func (t GradleTask) OnDevice() bool {
	name := string(t)
	return strings.HasPrefix(name, "connected") || strings.HasSuffix(name, "AndroidTest") || strings.HasSuffix(name, "DeviceTest")
}

func (t GradleTask) platform() platform.Platform {
	if strings.HasPrefix(string(t), "ios") {
		return platform.IOS
	}
	return platform.Android
}

// Paparazzi gives the task that runs the same tests and compares their images, if it is known.
func (t GradleTask) Paparazzi() (verify GradleTask, known bool) {
	if variant, found := gradleBetween(string(t), "test", "UnitTest"); found {
		return GradleTask("verifyPaparazzi" + variant), true
	}
	return t, strings.Contains(string(t), "Paparazzi")
}

func gradleBetween(name, prefix, suffix string) (string, bool) {
	rest, hasPrefix := strings.CutPrefix(name, prefix)
	middle, hasSuffix := strings.CutSuffix(rest, suffix)
	return middle, hasPrefix && hasSuffix
}

// UsesPaparazzi says whether the module applies that plugin.
func (m *GradleModule) UsesPaparazzi() bool { return m.applies("app.cash.paparazzi") }

// UsesRoborazzi says whether the module applies that plugin.
func (m *GradleModule) UsesRoborazzi() bool { return m.applies("io.github.takahirom.roborazzi") }

// gradleMovesOutput takes the property only at the start of a statement or after its owner: a variable may have the same name.
var gradleMovesOutput = gradlePattern(`(?m)(?:(?:^|[{;])\s*|\b(?:layout|project|rootProject|it)\.)buildDir(?:ectory)?\s*` +
	`(?:=[^=]|\.set\(|\.value\()|junitXml\.(?:outputLocation|destination)`)

// Results is a glob, from the root, for the result files of a task. It is empty if the scripts move them.
func (m *GradleModule) Results(task GradleTask) string {
	name := string(task)
	if _, variant, found := strings.Cut(name, "Paparazzi"); found {
		name = "test" + variant + "UnitTest"
	}
	switch {
	case gradleMovesOutput().MatchString(string(m.applied)):
		return ""
	case strings.HasPrefix(name, "connected"):
		return path.Join(m.Dir, "build/outputs/androidTest-results/connected/**/*.xml")
	case task.OnDevice():
		return path.Join(m.Dir, "build/outputs/androidTest-results/managedDevice/**/*.xml")
	default:
		return path.Join(m.Dir, "build/test-results", name, "*.xml")
	}
}

// Task gives the task that runs a source set's tests on a platform. Its error names the setting that would tell.
func (m *GradleModule) Task(sourceSet string, on platform.Platform, settings repo.RunSettings) (GradleTask, error) {
	key := m.Path
	if sourceSet != "" {
		key += "/" + sourceSet
	}
	if task := GradleTask(settings.Tasks[key]); task != "" && task.platform() == on {
		return task, nil
	}
	task, err := m.findTask(sourceSet, on, gradleTitle(settings.Variant))
	if given := GradleTask(settings.Tasks[m.Path]); given != "" && given.platform() == on && given.mayRun(sourceSet, task, err == nil) {
		task, err = given, nil
	}
	if errors.Is(err, errGradleSourceSet) {
		return "", fmt.Errorf(`the Gradle files do not show which task runs it on %s; `+
			`name the task in .ctc.json, as in "run": {"tasks": {%q: "TASK"}}`, on.Title(), key)
	}
	return task, err
}

// mayRun says whether a task that the settings give for a whole module replaces the one found for a source set.
func (t GradleTask) mayRun(sourceSet string, found GradleTask, isFound bool) bool {
	if variant, onDevice := strings.CutPrefix(sourceSet, "androidTest"); onDevice || found.OnDevice() {
		return t.OnDevice() && (!onDevice || strings.Contains(gradleTitle(string(t)), variant))
	}
	if variant, isUnit := strings.CutPrefix(sourceSet, "test"); isUnit {
		return !t.OnDevice() && strings.Contains(string(t), variant)
	}
	return !isFound || sourceSet == "commonTest"
}

func (m *GradleModule) findTask(sourceSet string, on platform.Platform, variant string) (GradleTask, error) {
	switch {
	case m.kind == gradleMultiplatform && on == platform.IOS:
		return m.iosTask(sourceSet)
	case on == platform.IOS:
		return "", errGradleSourceSet
	case m.kind == gradleMultiplatform:
		return m.multiplatformTask(sourceSet, variant)
	case m.kind == gradleAndroid:
		return m.androidTask(sourceSet, variant)
	case m.kind == gradleJVM && (sourceSet == "test" || m.declaresTask(sourceSet)):
		return GradleTask(sourceSet), nil
	default:
		return "", errGradleSourceSet
	}
}

var gradleTestType = gradlePattern(`\b(?:Test|JvmTestSuite)\b`)

// declaresTask says whether the scripts make a test task or suite of that name.
func (m *GradleModule) declaresTask(name string) bool {
	for line := range strings.Lines(string(m.applied)) {
		if strings.HasSuffix(name, "Test") && strings.Contains(line, name) && gradleTestType().MatchString(line) {
			return true
		}
	}
	return false
}

func (m *GradleModule) androidTask(sourceSet, chosen string) (GradleTask, error) {
	// A module of tests alone keeps them in main. One for benchmarks has variants of its plugin's making.
	if sourceSet == "main" && m.applies("com.android.test") && !m.applies("androidx.baselineprofile") && !m.own.has("beforeVariants") {
		sourceSet = "androidTest"
	}
	if own, found := strings.CutPrefix(sourceSet, "androidTest"); found {
		variant, err := m.variant(own, chosen, true)
		return GradleTask("connected" + variant + "AndroidTest"), err
	}
	if own, found := strings.CutPrefix(sourceSet, "test"); found && own != "Fixtures" {
		variant, err := m.variant(own, chosen, false)
		return GradleTask("test" + variant + "UnitTest"), err
	}
	return "", errGradleSourceSet
}

func (m *GradleModule) multiplatformTask(sourceSet, variant string) (GradleTask, error) {
	hasHostTests := m.applied.has("withHostTest")
	hasVariants := m.applies("com.android.library", "com.android.application")
	jvm := m.targets("jvm")
	if own, found := strings.CutPrefix(sourceSet, "androidUnitTest"); found && hasVariants {
		return m.androidTask("test"+own, variant)
	}
	if own, found := strings.CutPrefix(sourceSet, "androidInstrumentedTest"); found && hasVariants {
		return m.androidTask("androidTest"+own, variant)
	}
	switch {
	case sourceSet == "androidDeviceTest":
		return "connectedAndroidDeviceTest", nil
	case sourceSet == "androidHostTest", sourceSet == "commonTest" && hasHostTests:
		return "testAndroidHostTest", nil
	case sourceSet == "commonTest" && hasVariants:
		return m.androidTask("test", variant)
	case sourceSet == "commonTest" && len(jvm) > 0:
		return GradleTask(jvm[0] + "Test"), nil
	case slices.Contains(jvm, strings.TrimSuffix(sourceSet, "Test")):
		return GradleTask(sourceSet), nil
	default:
		return "", errGradleSourceSet
	}
}

// iosTask prefers the simulator of today's Macs. Gradle runs no tests on an iPhone.
func (m *GradleModule) iosTask(sourceSet string) (GradleTask, error) {
	simulators := slices.Concat(m.targets("iosSimulatorArm64"), m.targets("iosX64"))
	switch target := strings.TrimSuffix(sourceSet, "Test"); {
	case slices.Contains(simulators, target):
		return GradleTask(sourceSet), nil
	case len(simulators) > 0 && slices.Contains([]string{"common", "ios", "apple", "native"}, target):
		return GradleTask(simulators[0] + "Test"), nil
	case len(simulators) == 0 && sourceSet == "commonTest" && len(m.targets("jvm")) > 0:
		return "", errors.New("its module has no iOS simulator target; " + `add one, or set "platforms": ["android"] in .ctc.json`)
	default:
		return "", errGradleSourceSet
	}
}

// targets lists the names of the Kotlin targets of a kind, as in jvm() and jvm("desktop").
func (m *GradleModule) targets(kind string) []string {
	var names []string
	for word, after := range m.applied.words {
		if next := after.trimLeft(); word == kind && next != "" && (next[0] == '(' || next[0] == '{') {
			call, _ := after.readCall(kind)
			names = append(names, cmp.Or(call.arguments.literal(), kind))
		}
	}
	return names
}
