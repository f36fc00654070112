// Package runcmd makes the commands that run chosen tests with Gradle, xcodebuild or swift test. It runs none.
//
// [Plan] takes a scanned tree, its build files and the choices. It finds the job (a Gradle task, a scheme or a package)
// that runs each test, and gives one [Command] for each job. A test whose job cannot be told is [Unselected], with the reason.
package runcmd

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/scan"
)

// Choice is a test to run on one platform. The test need not be in the tree yet.
type Choice struct {
	Test     *scan.Test
	Platform platform.Platform
	// WholeClass also runs the other tests of its class.
	WholeClass bool
	// NewFile is the text of the test's file, if that is not saved yet.
	NewFile string
}

// Command runs some tests. Dir and Results are from the root, with slashes.
type Command struct {
	Root     string            `json:"root"`
	Dir      string            `json:"dir"`
	Platform platform.Platform `json:"platform"`
	Argv     []string          `json:"argv"`
	// Command is Argv quoted for a POSIX shell. Before and Then are shell commands to run before and after it, also in Dir.
	Command string `json:"command"`
	Before  string `json:"before,omitempty"`
	Then    string `json:"then,omitempty"`
	// Results is a glob for the result files, if their place is known.
	Results string `json:"results,omitempty"`
	// Tests counts the tests that it runs, as the source declares them.
	Tests int `json:"tests"`

	// RootDir is the root's folder on disk.
	RootDir string `json:"-"`
}

// Unselected is a choice that no command runs, or not in every class that inherits it.
type Unselected struct {
	// Choice is its index among the choices.
	Choice int
	Err    error
}

// job collects the tests of one command.
type job interface{ command() Command }

// selected says which job runs a test, and whether it runs the test's whole class.
type selected struct {
	job     job
	byClass bool
}

// instance is a test as one class runs it: the class that declares it, or one that inherits it.
type instance struct {
	*scan.Test
	declared *scan.Test
}

// classKey is a class in its file.
type classKey struct{ file, class string }

// testKey is a test of a class. Its offset tells overloads and Kotest's namesakes apart.
type testKey struct {
	class, name string
	offset      int
}

type planner struct {
	tree   *scan.Tree
	files  fs.FS
	gradle *buildsys.Gradle
	xcode  *buildsys.Xcode
	// inherited gives the instances of a test in subclasses, and members those that each class runs.
	inherited map[*scan.Test][]instance
	members   map[classKey][]instance

	jobs map[string]job
	// runs holds the tests that each job runs.
	runs map[job]map[testKey]bool

	// These remember answers that many tests share.
	sources         map[string]*jvmSource
	gradleTasks     map[folderKey]gradleTask
	packagesNeedIOS map[string]bool
}

var errNoSubclass = errors.New("its class is abstract, and no subclass was scanned; scan the whole root")

// Plan gives the commands that run the choices, in a stable order. files are those of the tree's root.
func Plan(tree *scan.Tree, files fs.FS, choices []Choice) ([]Command, []Unselected) {
	p := newPlanner(tree, files, choices)
	var unselected []Unselected
	for i, choice := range choices {
		instances := p.instances(choice.Test)
		if len(instances) == 0 {
			unselected = append(unselected, Unselected{i, errNoSubclass})
		}
		for _, test := range instances {
			if !slices.Contains(test.Platforms, choice.Platform) && test.Test != choice.Test {
				continue
			}
			if err := p.add(test, choice); err != nil {
				unselected = append(unselected, Unselected{i, err})
			}
		}
	}
	var commands []Command
	for _, key := range slices.Sorted(maps.Keys(p.jobs)) {
		command := p.jobs[key].command()
		command.Root, command.RootDir, command.Tests = tree.Root.Name, tree.Root.Dir, len(p.runs[p.jobs[key]])
		command.Command = Quote(command.Argv...)
		commands = append(commands, command)
	}
	slices.SortStableFunc(commands, func(a, b Command) int { return cmp.Compare(a.Platform, b.Platform) })
	return commands, unselected
}

func newPlanner(tree *scan.Tree, files fs.FS, choices []Choice) *planner {
	p := &planner{
		tree: tree, files: files, gradle: buildsys.NewGradle(files),
		inherited: map[*scan.Test][]instance{}, members: map[classKey][]instance{},
		jobs: map[string]job{}, runs: map[job]map[testKey]bool{},
		sources: map[string]*jvmSource{}, gradleTasks: map[folderKey]gradleTask{}, packagesNeedIOS: map[string]bool{},
	}
	chosenFiles := map[string]bool{}
	for _, choice := range choices {
		chosenFiles[choice.Test.File] = true
		if choice.NewFile != "" {
			p.sources[choice.Test.File] = newJVMSource(choice.NewFile)
		}
	}
	for _, inherited := range tree.Inherited() {
		test := instance{&inherited.Test, inherited.Declared}
		p.inherited[test.declared] = append(p.inherited[test.declared], test)
		p.addMember(test)
	}
	for _, test := range tree.Tests {
		if chosenFiles[test.File] {
			p.addMember(instance{test, test})
		}
	}
	return p
}

func (p *planner) addMember(test instance) {
	if test.State != scan.Disabled {
		key := classKey{test.File, test.Class}
		p.members[key] = append(p.members[key], test)
	}
}

// instances lists the classes that run a test.
func (p *planner) instances(test *scan.Test) []instance {
	all := append([]instance{{test, test}}, p.inherited[test]...)
	neighbours := p.members[classKey{test.File, test.Class}]
	if !slices.ContainsFunc(neighbours, func(n instance) bool { return n.Name == test.Name }) {
		// A test that is not in the tree yet will be inherited as its neighbours are.
		for _, neighbour := range neighbours {
			for _, subclass := range p.inherited[neighbour.declared] {
				pasted := *test
				pasted.File, pasted.Package, pasted.Class = subclass.File, subclass.Package, subclass.Class
				pasted.Abstract = subclass.Abstract
				all = append(all, instance{&pasted, test})
			}
		}
	}
	return slices.DeleteFunc(all, func(test instance) bool { return test.Abstract })
}

func (p *planner) add(test instance, choice Choice) error {
	add := p.addToXcode
	if ext := path.Ext(test.File); ext == ".kt" || ext == ".java" {
		add = p.addToGradle
	}
	added, err := add(test, choice)
	if err != nil {
		return err
	}
	runs := []instance{test}
	if added.byClass {
		runs = append(runs, p.members[classKey{test.File, test.Class}]...)
	}
	for _, test := range runs {
		p.runs[added.job][testKey{test.Package + "." + test.Class, test.Name, test.Offset}] = true
	}
	return nil
}

// jobFor gives the job of a key, which is fresh if there is none yet.
func jobFor[J job](p *planner, fresh J, key ...string) J {
	joined := strings.Join(key, "\x00")
	if known, found := p.jobs[joined].(J); found {
		return known
	}
	p.jobs[joined], p.runs[fresh] = fresh, map[testKey]bool{}
	return fresh
}

// filters is a set of arguments that select tests.
type filters map[string]bool

func (f filters) sorted() []string { return slices.Sorted(maps.Keys(f)) }

// Quote joins arguments into a command for a POSIX shell.
func Quote(argv ...string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:=,+@"
	words := make([]string, len(argv))
	for i, word := range argv {
		if word == "" || word[0] == '=' || strings.Trim(word, plain) != "" {
			word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		words[i] = word
	}
	return strings.Join(words, " ")
}
