package buildsys

import (
	"io/fs"
	"path"
	"strings"
)

// IsXcodeFile says whether a file or folder of this name tells how Swift and Objective-C tests are built or run.
// A walk notes the paths of these for [LoadXcode]; it need not enter the folders.
func IsXcodeFile(name string) bool { return kindOf(name) != notBuildFile }

type fileKind uint8

const (
	notBuildFile fileKind = iota
	projectFolder
	workspaceFolder
	testPlanFile
	packageManifest
	podspecFile
	// generatorInput is the input of XcodeGen or Tuist, and otherBuildFile one of Bazel, Buck or CMake. Neither is read.
	generatorInput
	otherBuildFile
)

func kindOf(name string) fileKind {
	switch path.Ext(name) {
	case ".xcodeproj":
		return projectFolder
	case ".xcworkspace":
		return workspaceFolder
	case ".xctestplan":
		return testPlanFile
	case ".podspec":
		return podspecFile
	}
	switch name {
	case "Package.swift":
		return packageManifest
	case "project.yml", "project.yaml", "Project.swift":
		return generatorInput
	case "BUILD", "BUILD.bazel", "BUCK":
		return otherBuildFile
	}
	switch {
	case strings.HasPrefix(name, "Package@swift-") && strings.HasSuffix(name, ".swift"):
		return packageManifest
	case strings.HasSuffix(name, ".podspec.json"):
		return podspecFile
	}
	return notBuildFile
}

// Xcode is what the Xcode projects, Swift packages and podspecs of a root say about its tests.
type Xcode struct{}

// TargetKind is the kind of build file that declares a target.
type TargetKind uint8

// The kinds of target.
const (
	ProjectTarget TargetKind = iota
	PackageTarget
	PodTarget
)

// Target is a target that compiles source files. Paths are from the root, with slashes.
type Target struct {
	Kind TargetKind
	// Name is what -only-testing takes. Module is the Swift module, which swift test --filter takes.
	Name, Module string
	// Container is the .xcodeproj folder, the package's folder ("." for the root) or the podspec.
	Container string
	// Test says that it is a test bundle, and UITest that it is a UI test bundle.
	Test, UITest bool
}

// TestID names a test as plans and schemes do.
type TestID struct {
	// Class has dots between nested types. Name has no parentheses.
	Class, Name string
}

// Run is one way to run tests with xcodebuild.
type Run struct {
	// Scheme is the name of a shared scheme. Plan is the name of one of its test plans, or empty if it has none.
	Scheme, Plan string
	// DefaultPlan says that the scheme runs this plan when none is named.
	DefaultPlan bool
	// Container is the .xcworkspace or .xcodeproj folder to open.
	Container string
}

// IgnoredFunc says which of some paths git ignores and does not track.
type IgnoredFunc func(paths []string) map[string]bool

// LoadXcode reads the build files at paths, which are all those of a root that [IsXcodeFile] accepts. ignored may be nil.
// It never fails: a file that cannot be read only makes the answers about its folder uncertain.
func LoadXcode(_ fs.FS, _ []string, _ IgnoredFunc) *Xcode { return &Xcode{} }

// Targets lists the targets that compile a file, test bundles first.
func (x *Xcode) Targets(string) []*Target { return nil }

// Runs lists the shared schemes and plans that run a test of a project's target, in order of name.
func (x *Xcode) Runs(*Target, TestID) []Run { return nil }
