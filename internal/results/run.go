package results

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"ctc-mcp/internal/platform"
)

// Run is one test's entry in a result file, named as the file names it.
type Run struct {
	File        *File
	Class, Name string
	// Alias is a second name for the test, if the file gives one: its plain name or its display name.
	Alias string
	// Module is the Xcode test bundle, or the Gradle project as a path, if the file names it.
	Module string
	// CaseIDs are the values of its testCaseId properties.
	CaseIDs []string
	// Outcome is empty if the entry gives none, or one that is not known.
	Outcome Outcome
	// Message is the first lines of its failure, or of a flaky entry's failed attempt.
	Message string
	// Trace is the start of a failure's text, which on the JVM is a stack trace.
	Trace string
	// Flaky says that the entry passed, and itself records an attempt that failed.
	Flaky bool
	// Retry says, of a failure, how it is known that a later entry is an attempt that passed.
	Retry Retry
	// OfRunner says that it is a failure of the runner and of no test. Load has reported it.
	OfRunner bool
}

// FullName is the class and the name, for messages.
func (r *Run) FullName() string {
	if r.Class == "" || r.Name == "" || r.Class == r.Name {
		return cmp.Or(r.Name, r.Class)
	}
	return r.Class + "." + r.Name
}

// Retry is the evidence that a failed attempt was made good.
type Retry uint8

// The kinds of evidence.
const (
	NotRetried Retry = iota
	// RetryRecorded means that the file numbers the attempts.
	RetryRecorded
	// RetryInferred means that only the order of the entries shows it, which holds if their name stands for one run of one test.
	RetryInferred
	// RetryOfClass is RetryInferred where tests of the class ran again after passing: a retry of the class, or another configuration.
	RetryOfClass
)

// Toolchain is the family of tools that wrote a file.
type Toolchain uint8

// The toolchains. Gradle stands for Maven too.
const (
	AnyToolchain Toolchain = iota
	Gradle
	Xcode
)

// File is what a result file, and the place where it lies, tell of all its runs.
type File struct {
	// Path is absolute, with slashes and no links. Name is for messages, and is never absolute.
	Path, Name string
	// Toolchain is what the content proves, and Likely what the name, the place or a property suggests.
	Toolchain, Likely Toolchain
	// OnDevice says that these are instrumented Android tests.
	OnDevice bool
	// BuiltIn is the folder above the build output that holds the file, if it lies in such.
	// InPlace says that this folder has sources too, and so is the module itself and no copy.
	BuiltIn string
	InPlace bool
	// Task is the Gradle task that wrote it, if the path says.
	Task string
	// RanAt is the latest time that it gives for its run, if any.
	RanAt time.Time
	// Platforms are those that it was given for, as in android=PATH.
	Platforms []platform.Platform
	// SkipsAsPasses says that `swift test` wrote it for XCTest, where a skipped test looks like one that passed.
	SkipsAsPasses bool
	// SpacesForPunctuation says that its names have a space for all punctuation, as WebdriverIO writes them.
	SpacesForPunctuation bool
}

func describeFile(given, resolved string) *File {
	f := &File{Path: filepath.ToSlash(resolved), Name: displayName(given)}
	for _, output := range []string{
		"/build/test-results/", "/build/outputs/androidTest-results/", "/target/surefire-reports/", "/target/failsafe-reports/",
	} {
		if at := strings.LastIndex(f.Path, output); at >= 0 {
			f.BuiltIn = f.Path[:at]
			info, err := os.Stat(filepath.Join(f.BuiltIn, "src"))
			f.InPlace = err == nil && info.IsDir()
		}
	}
	if folder := path.Base(path.Dir(f.Path)); strings.HasSuffix(folder, "Test") {
		f.Task = folder
	}
	f.OnDevice = strings.Contains(f.Path, "/androidTest-results/")
	switch base := path.Base(f.Path); {
	case strings.HasSuffix(base, ".junit"), strings.HasSuffix(base, "-swift-testing.xml"):
		f.Likely = Xcode
	case strings.HasPrefix(base, "TEST-"), f.InPlace:
		f.Likely = Gradle
	}
	return f
}

// displayName keeps this machine's folders out of reports.
func displayName(given string) string {
	if !filepath.IsAbs(given) {
		return filepath.ToSlash(filepath.Clean(given))
	}
	if here, err := os.Getwd(); err == nil && filepath.Dir(here) != here {
		if relative, err := filepath.Rel(here, given); err == nil && filepath.IsLocal(relative) {
			return filepath.ToSlash(relative)
		}
	}
	return filepath.Base(given)
}
