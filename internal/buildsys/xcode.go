package buildsys

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Xcode is what the Xcode projects, Swift packages and podspecs of a root say about its tests.
type Xcode struct {
	root    fs.FS
	builds  []*buildFile
	schemes []*scheme
	// plans are by pathKey.
	plans      map[string]*testSelection
	workspaces []workspace
	// selections are every way to run tests: the plans, and the schemes that have none.
	selections []*testSelection
	// isIgnored asks git on first use.
	isIgnored func(file string) bool
}

// buildFile is a project, package or podspec, or a build file of a kind that is not read.
type buildFile struct {
	path    string
	targets []*Target
	// scope is the pathKey of the folder whose files it may compile.
	scope string
	// incomplete says that it may compile more than targets say.
	incomplete bool
	// listed are the pathKeys of the files that a project shows, compiled or not.
	listed map[string]bool
	// compiled gives the paths that a project compiles, by the pathKey of their base name. One that is computed is empty.
	compiled map[string][]string
	// subprojects are the projects that a project refers to.
	subprojects []string
}

// sourceSet is the files of a target. Its methods take a pathKey.
type sourceSet interface {
	contains(file string) bool
	// excludes says that the build file takes the file out by name or pattern.
	excludes(file string) bool
}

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

	// id is the target's key in its project file.
	id      string
	sources sourceSet
}

// TestID names a test as plans and schemes do.
type TestID struct {
	// Class has dots between nested types. Name has no parentheses.
	Class, Name string
	// Labels are a Swift Testing function's argument labels: "from:to:".
	Labels string
	// Dynamic says that the runner makes up the test's name, as Quick does.
	Dynamic bool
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
func LoadXcode(root fs.FS, paths []string, ignored IgnoredFunc) *Xcode {
	x := &Xcode{root: root, plans: map[string]*testSelection{}}
	paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	for _, file := range paths {
		switch dir := path.Dir(file); kindOf(path.Base(file)) {
		case projectFolder:
			x.loadProject(file)
			x.loadSchemes(file)
		case workspaceFolder:
			x.loadWorkspace(file)
			x.loadSchemes(file)
		case testPlanFile:
			x.loadPlan(file)
		case packageManifest:
			x.loadPackage(file)
		case podspecFile:
			x.loadPodspec(file)
		case generatorInput:
			if !slices.ContainsFunc(paths, func(p string) bool { return path.Dir(p) == dir && path.Ext(p) == ".xcodeproj" }) {
				text, err := x.read(file)
				x.addUnread(file, projectScope(dir, text, err))
			}
		case otherBuildFile:
			if info, err := fs.Stat(root, file); err != nil || !info.IsDir() {
				x.addUnread(file, dir)
			}
		}
	}
	x.selections = slices.Collect(maps.Values(x.plans))
	for _, s := range x.schemes {
		if len(s.plans) == 0 {
			x.selections = append(x.selections, s.testables)
		}
	}
	ignoredFiles := sync.OnceValue(func() map[string]bool { return ignored(x.files()) })
	x.isIgnored = func(file string) bool { return ignored != nil && ignoredFiles()[file] }
	return x
}

// addUnread records a build file that may compile anything in a folder.
func (x *Xcode) addUnread(file, scope string) {
	x.builds = append(x.builds, &buildFile{path: file, scope: pathKey(scope), incomplete: true})
}

// projectScope is the folder that a project in dir can take files from, as far as its text shows.
func projectScope(dir string, text []byte, readErr error) string {
	if readErr != nil || bytes.Contains(text, []byte("..")) || bytes.Contains(text, []byte("relativeToRoot")) ||
		bytes.Contains(text, []byte(`"//`)) {
		return "."
	}
	return dir
}

func (x *Xcode) files() []string {
	var files []string
	for _, b := range x.builds {
		files = append(files, b.path)
	}
	for _, s := range x.selections {
		files = append(files, s.path)
	}
	return files
}

// Targets lists the targets that compile a file, test bundles first.
func (x *Xcode) Targets(file string) []*Target {
	var tests, others []*Target
	key := pathKey(file)
	for _, b := range x.builds {
		for _, target := range b.targets {
			switch {
			case !target.sources.contains(key):
			case target.Test:
				tests = append(tests, target)
			default:
				others = append(others, target)
			}
		}
	}
	return append(tests, others...)
}

// Runs lists the shared schemes and plans that run a test of a target, in order of name.
func (x *Xcode) Runs(target *Target, test TestID) []Run {
	var runs []Run
	for _, s := range x.schemes {
		run := Run{Scheme: s.name, Container: x.workspaceOf(s.container)}
		if len(s.plans) == 0 && s.testables.runs(target, test) {
			runs = append(runs, run)
		}
		for _, ref := range s.plans {
			if ref.plan.runs(target, test) {
				run.Plan, run.DefaultPlan = strings.TrimSuffix(path.Base(ref.plan.path), ".xctestplan"), ref.isDefault || len(s.plans) == 1
				runs = append(runs, run)
			}
		}
	}
	slices.SortStableFunc(runs, func(a, b Run) int { return cmp.Or(cmp.Compare(a.Scheme, b.Scheme), cmp.Compare(a.Plan, b.Plan)) })
	return runs
}

// Container is what xcodebuild opens for a target: the workspace that holds its project, else [Target.Container].
func (x *Xcode) Container(target *Target) string { return x.workspaceOf(target.Container) }

// moduleName is the identifier that Xcode and SwiftPM make of a name.
func moduleName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '_'
	}, name)
}
