package buildsys_test

import (
	"cmp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/testenv"
)

// gradleTask gives the path of the task that runs a file, or the error. A path that is only a guess ends in "?".
func gradleTask(files fstest.MapFS, file string, on platform.Platform, settings repo.RunSettings) string {
	module, sourceSet, err := buildsys.NewGradle(files).Module(file)
	if err != nil {
		return err.Error()
	}
	task, err := module.Task(sourceSet, on, settings)
	if err != nil {
		return err.Error()
	}
	name := strings.TrimSuffix(module.Path, ":") + ":" + string(task)
	if module.PathGuessed {
		name += "?"
	}
	return name
}

func gradleFiles(archive string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, file := range txtar.Parse([]byte(archive)).Files {
		files[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	return files
}

func oneModule(script string) fstest.MapFS {
	return fstest.MapFS{"settings.gradle": {Data: []byte("include ':app'")}, "app/build.gradle": {Data: []byte(script)}}
}

// wantTask takes a want that starts with a colon for the whole answer, and any other for a part of the error.
func wantTask(t *testing.T, got, want string) {
	t.Helper()
	if strings.HasPrefix(want, ":") {
		testenv.Equal(t, "task", got, want)
	} else {
		testenv.WantText(t, got, want)
	}
}

const (
	androidApp   = "plugins { id 'com.android.application' }\n"
	devAndProd   = androidApp + `android { flavorDimensions "env"; productFlavors { dev { dimension "env" }; prod { dimension "env" } } }`
	twoDimension = androidApp + `android {
		flavorDimensions += listOf("store", "env")
		buildTypes { create("staging") { initWith(getByName("debug")) } }
		productFlavors {
			create("dev") { dimension = "env" }
			register("devLocal") { dimension = "env" }
			val play by creating { dimension = "store"; isDefault = true }
			create("fdroid") { dimension = "store" }
			configureEach { minSdk = 24 }
		}
	}`
	computedFlavors = androidApp + `android { productFlavors { Flavor.entries.forEach { register(it.name) { } } } }`
	multiplatform   = "plugins { kotlin(\"multiplatform\") }\n"
)

func TestGradleTaskOfASourceSet(t *testing.T) {
	for _, c := range []struct{ name, script, sourceSet, variant, want string }{
		{"Java", "apply plugin: 'java'", "test", "", ":app:test"},
		{"Kotlin", `plugins { kotlin("jvm") version "2.3.0" }`, "test", "devDebug", ":app:test"},
		{"backticks", "plugins {\n  `java-library`\n}", "test", "", ":app:test"},
		{"application is not Android's", "plugins { application }", "test", "", ":app:test"},
		{"alias with no catalog", "plugins { alias(libs.plugins.kotlin.jvm) }", "test", "", ":app:test"},
		{"plugin in a comment", "// apply plugin: 'com.android.library'\n/* android { } */ plugins { id 'java' }", "test", "", ":app:test"},
		{"plugin not applied", "plugins {\n id('com.android.library') version '9' apply false\n id 'java'\n}", "test", "", ":app:test"},
		{"unknown plugin", "plugins { id 'com.example.module' }", "test", "", `"tasks": {":app/test": "TASK"}`},
		{"suite", "plugins { java }\nval integrationTest by registering(JvmTestSuite::class)", "integrationTest", "", ":app:integrationTest"},
		{"source set with no task", "plugins { java }", "integrationTest", "", `":app/integrationTest"`},

		{"Android", androidApp, "test", "", ":app:testDebugUnitTest"},
		{"android block", "plugins { id 'com.example.module' }\nandroid { }", "test", "", ":app:testDebugUnitTest"},
		{"instrumented", androidApp, "androidTest", "", ":app:connectedDebugAndroidTest"},
		{"build type's set", androidApp, "testRelease", "", ":app:testReleaseUnitTest"},
		{"tested build type", androidApp + "android { testBuildType 'release' }", "androidTest", "debug", ":app:connectedReleaseAndroidTest"},
		{"computed build type", androidApp + "android { testBuildType = chosen }", "androidTest", "", "computes its testBuildType"},
		{"shared set", androidApp, "sharedTest", "", `":app/sharedTest"`},
		{"fixtures", androidApp, "testFixtures", "", `":app/testFixtures"`},
		{"module of tests", "plugins { id 'com.android.test' }", "main", "", ":app:connectedDebugAndroidTest"},
		{"flavors out of sight", androidApp, "test", "devDebug", ":app:testDevDebugUnitTest"},

		{"no flavor chosen", devAndProd, "test", "", `flavors dev, prod; choose a variant in .ctc.json, as in "run": {"variant": "devDebug"}`},
		{"mistyped flavor", devAndProd, "test", "devvDebug", "flavors dev, prod"},
		{"chosen flavor", devAndProd, "test", "prodRelease", ":app:testProdReleaseUnitTest"},
		{"flavor alone", devAndProd, "test", "prod", ":app:testProdDebugUnitTest"},
		{"flavor's set", devAndProd, "androidTestProd", "devDebug", ":app:connectedProdDebugAndroidTest"},
		{"set of no flavor", devAndProd, "testBeta", "devDebug", `":app/testBeta"`},
		{"default flavor", twoDimension, "testDev", "", ":app:testPlayDevDebugUnitTest"},
		{"two dimensions", twoDimension, "test", "fdroidDevLocalStaging", ":app:testFdroidDevLocalStagingUnitTest"},
		{"only flavor", androidApp + "android.productFlavors.create('free') { }", "test", "", ":app:testFreeDebugUnitTest"},
		{"flavors only read", androidApp + "variant.productFlavors?.find { it.name in names }", "test", "", ":app:testDebugUnitTest"},
		{"computed flavors", computedFlavors, "test", "", "computes its product flavors"},
		{"computed and chosen", computedFlavors, "testDemo", "demoDebug", ":app:testDemoDebugUnitTest"},
		{"computed, another's set", computedFlavors, "testProd", "demoDebug", `":app/testProd"`},
		{"dimension with no flavor", androidApp + "flavorDimensions 'env'\nwith(productFlavors) { create(name) }", "test", "", "computes"},

		{"shared, on the JVM", multiplatform + `kotlin { jvm("desktop") }`, "commonTest", "", ":app:desktopTest"},
		{"JVM target", multiplatform + "kotlin { jvm { } }", "jvmTest", "", ":app:jvmTest"},
		{"shared, on the host", multiplatform + "kotlin { jvm(); android { withHostTest { } } }", "commonTest", "", ":app:testAndroidHostTest"},
		{"device", multiplatform, "androidDeviceTest", "", ":app:connectedAndroidDeviceTest"},
		{"shared, in a library", multiplatform + "apply plugin: 'com.android.library'", "commonTest", "", ":app:testDebugUnitTest"},
		{"library's device set", multiplatform + "apply plugin: 'com.android.library'", "androidInstrumentedTest", "", ":app:connectedDebugAndroidTest"},
	} {
		t.Run(c.name, func(t *testing.T) {
			settings := repo.RunSettings{Variant: c.variant}
			wantTask(t, gradleTask(oneModule(c.script), "app/src/"+c.sourceSet+"/kotlin/ATest.kt", platform.Android, settings), c.want)
		})
	}
}

func TestGradleTaskOnIOS(t *testing.T) {
	for targets, want := range map[string]string{
		"listOf(iosX64(), iosArm64(), iosSimulatorArm64())": ":app:iosSimulatorArm64Test",
		"iosX64()": ":app:iosX64Test",
		"jvm()":    "has no iOS simulator target",
	} {
		settings := repo.RunSettings{Tasks: map[string]string{":app": "jvmTest"}}
		wantTask(t, gradleTask(oneModule(multiplatform+"kotlin { "+targets+" }"), "app/src/commonTest/A.kt", platform.IOS, settings), want)
	}
}

func TestGradleTasksFromSettings(t *testing.T) {
	for _, c := range []struct{ key, task, script, sourceSet, want string }{
		{":app", "jvmTest", multiplatform + "withHostTest { }", "commonTest", ":app:jvmTest"},
		{":app", "jvmTest", multiplatform + "withHostTest { }", "androidHostTest", ":app:testAndroidHostTest"},
		{":app", "check", "", "test", ":app:check"},
		{":app", "testDevDebugUnitTest", androidApp, "androidTest", ":app:connectedDebugAndroidTest"},
		{":app", "testDevDebugUnitTest", devAndProd, "androidTest", "choose a variant"},
		{":app", "pixelDebugAndroidTest", androidApp, "androidTest", ":app:pixelDebugAndroidTest"},
		{":app", "pixelDebugAndroidTest", androidApp, "test", ":app:testDebugUnitTest"},
		{":app", "testDemoDebugUnitTest", computedFlavors, "testProd", "choose a variant"},
		{":app/sharedTest", "testDebugUnitTest", androidApp, "sharedTest", ":app:testDebugUnitTest"},
	} {
		settings := repo.RunSettings{Tasks: map[string]string{c.key: c.task}}
		wantTask(t, gradleTask(oneModule(c.script), "app/src/"+c.sourceSet+"/A.kt", platform.Android, settings), c.want)
	}
}

func TestGradleResultsAreUnknownIfTheOutputMoves(t *testing.T) {
	for script, want := range map[string]string{
		"val buildDir = layout.buildDirectory.get()": "app/build/test-results/test/*.xml",
		"buildDir = '../out'":                        "",
		"project.layout.buildDirectory.value(out)":   "",
	} {
		module, _, err := buildsys.NewGradle(oneModule(script)).Module("app/src/test/A.kt")
		testenv.OK(t, err)
		testenv.Equal(t, script, module.Results("test"), want)
	}
}

func TestGradleProjectPaths(t *testing.T) {
	for _, c := range []struct{ settings, dir, want string }{
		{"include ':a',\n  ':libs:core'", "libs/core", ":libs:core:test"},
		{"include(\n  \"libs:core\",\n)", "libs/core", ":libs:core:test"},
		{"include ':core'\nproject(':core').projectDir = new File(rootDir, 'libs/core')", "libs/core", ":core:test"},
		{"rootProject.name = 'x'\nfolders.each { include it }", "libs/core", ":libs:core:test"},
		{"folders.each { include \":$it.name\"; project(\":$it.name\").projectDir = it }", "libs/core", ":libs:core:test?"},
		{"include ':libs:core'\nproject(':libs:core').name = 'kernel'", "libs/core", ":libs:core:test?"},
		{"include ':a'\n// include ':libs:core'", "libs/core", "do not include libs/core"},
		{"rootProject.name = 'x'", "", ":test"},
	} {
		dir := cmp.Or(c.dir, ".")
		files := fstest.MapFS{"settings.gradle": {Data: []byte(c.settings)}}
		files[strings.TrimPrefix(dir+"/build.gradle", "./")] = &fstest.MapFile{Data: []byte("apply plugin: 'java'")}
		wantTask(t, gradleTask(files, strings.TrimPrefix(dir+"/src/test/A.java", "./"), platform.Android, repo.RunSettings{}), c.want)
	}
}

const conventions = `
-- settings.gradle.kts --
pluginManagement { includeBuild("logic") }
include(":feature", ":model", ":plain", ":legacy", ":bare", ":shots")
-- build.gradle.kts --
project(":bare") { apply(plugin = "java") }
-- gradle/libs.versions.toml --
[plugins]
shop-feature = { id = "shop.feature" }
pictures = "app.cash.paparazzi:2.0.0"
-- logic/plugins/build.gradle.kts --
plugins { ` + "`kotlin-dsl`" + ` }
gradlePlugin {
    plugins {
        register("feature") {
            id = libs.plugins.shop.feature.get().pluginId
            implementationClass = "shop.FeaturePlugin"
        }
    }
}
-- logic/plugins/src/main/kotlin/FeaturePlugin.kt --
class FeaturePlugin : Plugin<Project> {
    override fun apply(target: Project) = with(target) {
        pluginManager.apply(Ids.Library.android)
        extensions.configure<LibraryExtension> { addFlavors() }
    }
}
-- logic/plugins/src/main/kotlin/Flavors.kt --
internal fun CommonExtension<*, *>.addFlavors() {
    productFlavors { create("demo"); create("full") }
}
fun Project.unused() { apply(plugin = "org.jetbrains.kotlin.multiplatform") }
-- logic/plugins/src/main/kotlin/Ids.kt --
object Ids {
    object App { const val android = "shop.app" }
    object Library {
        const val android = "shop.library"
        const val jvm = "shop.jvm"
    }
}
-- logic/plugins/src/main/kotlin/shop.library.gradle.kts --
plugins { id("com.android.library") }
-- logic/plugins/src/main/kotlin/shop.jvm.gradle.kts --
plugins { kotlin("jvm") }
-- gradle/library.gradle --
apply plugin: 'com.android.library'
apply from: "$rootDir/gradle/library.gradle"
-- feature/build.gradle.kts --
plugins { alias(libs.plugins.shop.feature) }
-- model/build.gradle.kts --
plugins { id(Ids.Library.jvm) }
-- plain/plain.gradle.kts --
plugins { id("shop.library") }
-- legacy/build.gradle --
apply from: '../gradle/library.gradle'
-- shots/build.gradle.kts --
plugins { alias(libs.plugins.pictures) }
`

func TestGradleFollowsConventionPlugins(t *testing.T) {
	files := gradleFiles(conventions)
	for module, want := range map[string]string{
		"feature": ":feature:testDemoDebugUnitTest", "model": ":model:test", "plain": ":plain:testDebugUnitTest",
		"legacy": ":legacy:testDebugUnitTest", "bare": ":bare:test",
	} {
		wantTask(t, gradleTask(files, module+"/src/test/A.kt", platform.Android, repo.RunSettings{Variant: "demoDebug"}), want)
	}
	shots, _, err := buildsys.NewGradle(files).Module("shots/src/test/A.kt")
	testenv.OK(t, err)
	testenv.Equal(t, "uses Paparazzi", shots.UsesPaparazzi(), true)
}

func TestGradleReadsScriptsAsEditorsSaveThem(t *testing.T) {
	script := strings.ReplaceAll(twoDimension, "\n", " // it's a \"comment\r\n")
	utf16 := []byte{0xff, 0xfe}
	for _, b := range []byte(script) {
		utf16 = append(utf16, b, 0)
	}
	for _, saved := range []string{script, "\ufeff" + script, string(utf16)} {
		wantTask(t, gradleTask(oneModule(saved), "app/src/testDev/A.kt", platform.Android, repo.RunSettings{}), ":app:testPlayDevDebugUnitTest")
	}
}

// checkAnyScript puts a text in each place where a script is read. Whatever it is, the answer is a task or a reason.
func checkAnyScript(t interface{ Fatalf(string, ...any) }, text string) {
	files := oneModule(text)
	files["settings.gradle"].Data = []byte("include ':app'\n" + text)
	for _, name := range []string{"build.gradle", "buildSrc/build.gradle", "buildSrc/src/main/A.kt", "gradle/libs.versions.toml"} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	for _, sourceSet := range []string{"test", "androidTestDev", "commonTest"} {
		if got := gradleTask(files, "app/src/"+sourceSet+"/A.kt", platform.Android, repo.RunSettings{Variant: "devDebug"}); strings.HasSuffix(got, ":") {
			t.Fatalf("%s has the task %q", sourceSet, got)
		}
	}
}

func TestGradleSurvivesBrokenScripts(t *testing.T) {
	whole := twoDimension + conventions
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.IntRange(0, len(whole)).Draw(t, "from")
		checkAnyScript(t, androidApp+whole[from:rapid.IntRange(from, len(whole)).Draw(t, "to")])
	})
}

func FuzzGradle(f *testing.F) {
	for _, seed := range []string{devAndProd, twoDimension, computedFlavors, multiplatform + "jvm()", conventions} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) { checkAnyScript(t, text) })
}
