package testmatch

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/results"
)

// swiftTestingClass is the class that xcbeautify gives every Swift Testing test.
const swiftTestingClass = "SwiftTesting"

// entry is a result, with its names taken apart.
type entry struct {
	*results.Run
	// class has dots where the result has $ or /. name has lost its Kotlin Multiplatform target.
	class, name string
	// target is the Kotlin Multiplatform target that it ran on, if it says.
	target string
	// toolchain is what the file proves, else what its names show.
	toolchain results.Toolchain
}

var (
	// A target such as [ios] could as well be a parameter, so only shared tests are held to it.
	targetSuffix = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\[(jvm|android|desktop|ios|js|wasmJs|wasmWasi|` +
			`(?:ios|macos|tvos|watchos|linux|mingw|androidNative)\w*(?:X64|X86|Arm32|Arm64))(?:, [^\]]*)?\]$`)
	})
	targetTask = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^((?:ios|macos|tvos|watchos|linux|mingw)\w*(?:X64|Arm64)|ios|js(?:Node|Browser)|wasm(?:Js|Wasi)\w*)Test$`)
	})
)

func newEntry(run *results.Run) entry {
	e := entry{Run: run, class: strings.Map(dotForNesting, run.Class), name: run.Name}
	e.target = targetOfTask(run.File.Task)
	// Kotlin/Native and Kotlin/JS put their task before the package.
	if task, class, found := strings.Cut(e.class, "."); found && targetOfTask(task) != "" {
		e.target, e.class = targetOfTask(task), class
	}
	if at := strings.LastIndexByte(e.name, '['); at > 0 {
		if match := targetSuffix().FindStringSubmatch(e.name[at:]); match != nil {
			e.target, e.name = match[1], strings.TrimSpace(e.name[:at])
		}
	}
	e.toolchain = cmp.Or(run.File.Toolchain, e.toolchainByName())
	return e
}

// toolchainByName goes by the class, and for a bare one by the name and place of its file.
func (e entry) toolchainByName() results.Toolchain {
	switch {
	case e.File.Likely == results.Xcode && e.target == "" && strings.Count(e.class, ".") == 1:
		return results.Xcode // Its module may be in lower case.
	case e.target != "" || hasPackage(e.class) || strings.Contains(e.Class, "$") && !strings.Contains(e.Class, " "):
		return results.Gradle
	case e.File.Likely == results.Xcode:
		return results.Xcode
	case !strings.Contains(e.class, ".") && (e.File.InPlace || strings.HasSuffix(e.File.Path, "/TEST-"+e.class+".xml")):
		return results.Gradle
	default:
		return results.AnyToolchain
	}
}

func dotForNesting(r rune) rune {
	if r == '$' || r == '/' {
		return '.'
	}
	return r
}

func targetOfTask(task string) string {
	if !strings.HasSuffix(task, "Test") {
		return ""
	}
	if match := targetTask().FindStringSubmatch(task); match != nil {
		return match[1]
	}
	return ""
}

// hasPackage tells com.app.LoginTest from AppTests.LoginTest: a package is in lower case, and a test module is not.
func hasPackage(class string) bool {
	first, _, qualified := strings.Cut(class, ".")
	return qualified && !strings.ContainsFunc(first, unicode.IsUpper) && !strings.HasSuffix(first, "_tests")
}

// executionOf says on which platform the result would be the test's. It is empty if on none.
func (e entry) executionOf(t *sourceTest) execution {
	on := func(p platform.Platform) execution {
		if !slices.Contains(t.Platforms, p) {
			p = ""
		}
		return execution{t.declared, p}
	}
	runsOnIOS := slices.Contains(t.Platforms, platform.IOS)
	switch {
	case !t.gradle && e.toolchain == results.Gradle, t.gradle && e.toolchain == results.Xcode:
		return on("")
	case !t.gradle, e.target == "ios" && runsOnIOS, e.target != "ios" && strings.HasPrefix(e.target, "ios"):
		return on(platform.IOS)
	case e.target == "" && runsOnIOS && slices.Equal(e.File.Platforms, []platform.Platform{platform.IOS}) && e.File.Task == "",
		e.target == "" && e.File.Toolchain == results.AnyToolchain && e.File.Task == "" && t.isForIOSAlone():
		return on(platform.IOS)
	case isAndroidTarget(e.target), !runsOnIOS && (e.target == "ios" || e.target == "js"):
		return on(platform.Android)
	default:
		return on("")
	}
}

func isAndroidTarget(target string) bool {
	return target == "" || target == "jvm" || target == "android" || target == "desktop"
}

func (e entry) isOnPlatformOf(t *sourceTest) bool { return e.executionOf(t).platform != "" }

// mayComeFrom is false when the entry is plainly of the other platform's tools.
func (e entry) mayComeFrom(t *sourceTest) bool {
	return e.isOnPlatformOf(t) && (!t.gradle || !e.looksLikeXcode() || e.class == t.Class)
}

// looksLikeXcode knows Module.Class and xcbeautify's class for Swift Testing, in a file that proves nothing.
func (e entry) looksLikeXcode() bool {
	module, class, qualified := strings.Cut(e.class, ".")
	inModule := qualified && module == asIdentifier(module) && !hasPackage(class) && !strings.Contains(class, " ")
	return e.toolchain == results.AnyToolchain && (inModule || e.class == swiftTestingClass)
}

// platform is the one that the entry itself shows. For a Kotlin target such as js it is known, and empty.
func (e entry) platform() (p platform.Platform, known bool) {
	switch {
	case e.toolchain == results.Xcode, e.looksLikeXcode(), strings.HasPrefix(e.target, "ios"):
		return platform.IOS, true
	case e.toolchain != results.Gradle:
		return "", false
	case e.target == "" && len(e.File.Platforms) > 0 && e.File.Toolchain == results.AnyToolchain:
		return e.File.Platforms[0], true // Dart's and WebdriverIO's classes look like the JVM's.
	case isAndroidTarget(e.target):
		return platform.Android, true
	default:
		return "", true
	}
}

// isFinalFailure is false for an attempt that the file itself shows to have been made good.
func (e entry) isFinalFailure() bool {
	return e.Outcome == results.Failed && e.Retry != results.RetryRecorded
}

// hasIndex finds the number that JUnit gives to each parameter set or repetition.
func hasIndex(name string) bool {
	for rest, found := name, true; found; {
		if _, rest, found = strings.Cut(rest, "["); found && rest != "" && unicode.IsDigit(rune(rest[0])) {
			return true
		}
	}
	return strings.HasPrefix(name, "repetition ")
}

// looksLikeFunction says whether a name is a function's, with or without parameters, and so no display name.
func looksLikeFunction(name string) bool {
	end := strings.IndexFunc(name, func(r rune) bool { return !isIdentifierRune(r) })
	return end < 0 || end > 0 && strings.ContainsRune("([{$", rune(name[end])) || strings.HasSuffix(name, "()")
}

func isIdentifierRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func lastPart(class string) string { return class[strings.LastIndexByte(class, '.')+1:] }
