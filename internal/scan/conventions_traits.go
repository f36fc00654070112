package scan

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/textfile"
)

// Library is what declares and runs a test.
type Library string

// The libraries that a test may be written with.
const (
	JUnit3       Library = "junit3"
	JUnit4       Library = "junit4"
	JUnit5       Library = "junit5"
	TestNG       Library = "testng"
	KotlinTest   Library = "kotlin-test"
	Kotest       Library = "kotest"
	XCTest       Library = "xctest"
	SwiftTesting Library = "swift-testing"
	Quick        Library = "quick"
	// AnnotationSpec is the style of Kotest whose tests are methods, with an @Test that the base class declares.
	AnnotationSpec Library = "kotest-annotation-spec"
)

// Traits say what kind of test file a file is.
type Traits struct {
	Library Library
	// Generated says that a tool writes the file, so an edit would be lost.
	Generated bool
	// UI says that its tests drive a screen, and Snapshot that they compare images. OnDevice is for Android's instrumented tests.
	UI, Snapshot, OnDevice bool
	// Benchmark says that it measures speed, not behaviour.
	Benchmark bool
	// Compose, Paparazzi and XCUITest say that it uses those.
	Compose, Paparazzi, XCUITest bool
}

// TraitsReader reads the traits of one file after another, reusing its memory.
type TraitsReader struct{ source source }

// Read gives the traits of the file that holds test.
func (r *TraitsReader) Read(test *Test, src []byte) Traits {
	text, _ := textfile.Decode(src)
	r.source.load(languageOf(test.File), textfile.WithoutLoneCR(text))
	return r.source.traits(test, r.source.imports())
}

func (s *source) traits(test *Test, imports []Import) Traits {
	t := Traits{Library: s.library(test, imports), Generated: s.isGenerated(test.File)}
	folders := strings.Split(path.Dir(test.File), "/")
	if s.lang.onJVM() {
		t.OnDevice = slices.ContainsFunc(folders, isDeviceSourceSet)
		t.Compose = importsFrom(imports, "androidx.compose.ui.test.") || s.hasWordWith("onNodeWith", "ComposeTest", "ComposeUiTest")
		t.Benchmark = importsFrom(imports, "androidx.benchmark.")
		t.Paparazzi = s.hasWordWith("aparazzi")
		t.Snapshot = t.Paparazzi || s.hasWordWith("roborazzi", "captureRoboImage", "dropshots", "ScreenshotTest") ||
			importsFrom(imports, "com.android.tools.screenshot.")
		t.UI = t.Compose || s.hasWordWith("espresso", "uiautomator", "kaspresso", "kakaocup", "ActivityScenario", "ActivityTestRule") ||
			importsFrom(imports, "androidx.fragment.app.testing.")
		return t
	}
	// A UI test runs outside the app and cannot import it, which tells AppUITests from the unit tests of a module named CoreUI.
	inUITarget := slices.ContainsFunc(folders, func(folder string) bool { return strings.Contains(folder, "UITest") }) &&
		!slices.ContainsFunc(imports, func(i Import) bool { return strings.Contains(i.Line, "@testable") })
	t.XCUITest = t.Library != SwiftTesting && (inUITarget || s.hasWordWith("XCUI", "waitForExistence", "staticTexts"))
	t.UI = t.XCUITest || importsFrom(imports, "KIF", "EarlGrey")
	t.Snapshot = s.hasWordWith("SnapshotTest", "assertSnapshot")
	return t
}

func isDeviceSourceSet(folder string) bool {
	return strings.HasPrefix(folder, "androidTest") || folder == "androidInstrumentedTest" || folder == "androidDeviceTest"
}

func (s *source) library(test *Test, imports []Import) Library {
	switch {
	case test.Leaf && s.lang.onJVM():
		return Kotest
	case test.Leaf:
		return Quick
	case test.SwiftTesting:
		return SwiftTesting
	case !s.lang.onJVM():
		return XCTest
	}
	// An import by name beats one of a whole package, as it does for the compiler.
	for _, name := range []string{"Test", "*"} {
		for _, i := range imports {
			if library := libraryOfPackage(strings.TrimSuffix(i.Path, "."+name)); library != "" {
				return library
			}
		}
	}
	var h header
	s.readHeader(&h, s.tokenFrom(int32(test.Offset)))
	switch {
	case s.hasWordWith("jupiter"):
		return JUnit5
	case h.test && importsFrom(imports, "io.kotest.core.spec.style.AnnotationSpec"):
		return AnnotationSpec
	case h.test:
		return JUnit4
	case strings.HasPrefix(test.Name, "test") && (!h.custom || s.hasWordWith("TestCase", "junit")):
		return JUnit3
	default:
		// Only JUnit 5 lets a team's own annotation stand for @Test.
		return JUnit5
	}
}

func libraryOfPackage(name string) Library {
	switch name {
	case "org.junit":
		return JUnit4
	case "org.junit.jupiter.api":
		return JUnit5
	case "org.testng.annotations":
		return TestNG
	case "kotlin.test":
		return KotlinTest
	default:
		return ""
	}
}

func importsFrom(imports []Import, prefixes ...string) bool {
	return slices.ContainsFunc(imports, func(i Import) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(i.Path, prefix) })
	})
}

// hasWordWith says whether an identifier holds one of parts. Strings, comments, names in backticks and of classes do not count.
func (s *source) hasWordWith(parts ...string) bool {
	for _, part := range parts {
		for from := 0; ; from += len(part) {
			n := bytes.Index(s.text[from:], []byte(part))
			if n < 0 {
				break
			}
			from += n
			i := s.tokenFrom(int32(from)+1) - 1
			if t := s.at(i); t.kind == word && int(t.end) > from && s.text[t.start] != '`' && !s.is(i-1, "class") {
				return true
			}
		}
	}
	return false
}

// isGenerated goes by the file's path, a @Generated annotation, and the comments above its first declaration.
func (s *source) isGenerated(file string) bool {
	if lower := "/" + strings.ToLower(file); strings.Contains(lower, "/generated/") || strings.Contains(lower, ".generated.") {
		return true
	}
	var h header
	for i := 0; i < len(s.tokens); i = s.after(h.next) {
		s.readHeader(&h, i)
		for j := h.first; j < h.next; j++ {
			if s.kind(j) == '@' && s.is(s.lastOfPath(j+1), "Generated") {
				return true
			}
		}
		if s.kind(h.next) == '{' {
			break
		}
	}
	for _, comment := range s.comments {
		if comment.start > s.at(h.next).start {
			break
		}
		for line := range strings.Lines(strings.ToLower(string(s.bytes(comment)))) {
			if saysGenerated(strings.Trim(line, "/*!-=# \t\r\n")) {
				return true
			}
		}
	}
	return false
}

// saysGenerated tells a generator's notice from a remark such as "checks the keys generated by the server".
func saysGenerated(line string) bool {
	for _, phrase := range []string{"do not edit", "don't edit", "do not modify", "@generated"} {
		if strings.Contains(line, phrase) {
			return true
		}
	}
	before, after, found := strings.Cut(line, "generated")
	if !found || after != "" && isASCIIWordByte(after[0]) {
		return false
	}
	leads := strings.Fields("this file code class source is was has been auto automatically machine warning note")
	for lead := range strings.FieldsFuncSeq(before, func(r rune) bool { return r < 'a' || r > 'z' }) {
		if !slices.Contains(leads, lead) {
			return false
		}
	}
	return true
}
