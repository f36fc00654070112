package scan

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/platform"
)

type language uint8

const (
	notSource language = iota
	kotlin
	java
	swift
	objectiveC
)

func languageOf(file string) language {
	switch path.Ext(file) {
	case ".kt":
		return kotlin
	case ".java":
		return java
	case ".swift":
		return swift
	case ".m", ".mm":
		return objectiveC
	default:
		return notSource
	}
}

func (l language) onJVM() bool { return l == kotlin || l == java }

// platformsOf says where a file's tests run: nowhere, for a Kotlin source set such as jsTest.
// The root's own platforms only narrow shared code: they never make an Android test count for iOS.
func platformsOf(file string, ofRoot []platform.Platform) []platform.Platform {
	switch languageOf(file) {
	case swift, objectiveC:
		return []platform.Platform{platform.IOS}
	case java:
		return []platform.Platform{platform.Android}
	}
	for folder := range strings.SplitSeq(path.Dir(file), "/") {
		switch sourceSetTarget(folder) {
		case "common", "mobile":
			return slices.DeleteFunc(platform.All(), func(p platform.Platform) bool {
				return len(ofRoot) > 0 && !slices.Contains(ofRoot, p)
			})
		case "ios", "apple", "darwin", "native", "uikit":
			return []platform.Platform{platform.IOS}
		case "js", "wasm", "web", "linux", "mingw", "macos", "tvos", "watchos":
			return nil
		}
	}
	return []platform.Platform{platform.Android}
}

// sourceSetTarget is the first word of a folder named like iosSimulatorArm64Test, else empty.
// Of a set shared by only some targets, such as commonJvmTest, it is the word that says which.
func sourceSetTarget(folder string) string {
	if !strings.HasSuffix(folder, "Test") && !strings.HasSuffix(folder, "Main") {
		return ""
	}
	first := strings.IndexFunc(folder, func(r rune) bool { return r >= 'A' && r <= 'Z' })
	switch target, rest := folder[:first], folder[first:]; {
	case target == "non" && (strings.HasPrefix(rest, "Jvm") || strings.HasPrefix(rest, "Android")):
		return "native"
	case target == "common":
		for _, narrower := range []string{"Jvm", "Android", "Desktop", "Ios", "Apple", "Native", "Js", "Web"} {
			if strings.HasPrefix(rest, narrower) {
				return strings.ToLower(narrower)
			}
		}
		return target
	default:
		return target
	}
}

// sourceSetAbove is "commonTest/" or the like for a root that itself lies in a source set.
func sourceSetAbove(dir string) string {
	dir = filepath.ToSlash(dir)
	i := strings.LastIndex(dir, "/src/")
	if i < 0 {
		return ""
	}
	set, _, _ := strings.Cut(dir[i+len("/src/"):], "/")
	return set + "/"
}

// isInOtherSourceSet says that a JVM file is in a source set other than the main ones, such as src/it/kotlin.
func isInOtherSourceSet(file string) bool {
	_, below, found := strings.Cut("/"+file, "/src/")
	set, rest, _ := strings.Cut(below, "/")
	return found && set != "main" && !strings.HasSuffix(set, "Main") &&
		(strings.HasPrefix(rest, "kotlin/") || strings.HasPrefix(rest, "java/"))
}
