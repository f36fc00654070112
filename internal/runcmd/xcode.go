package runcmd

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/platform"
)

const exampleDestination = `"-destination", "platform=iOS Simulator,name=iPhone 17"`

// xcodeJob is one scheme, with one test plan.
type xcodeJob struct {
	dir string
	// argv ends before the result bundle and the filters, and bundle has no extension.
	argv    arguments
	bundle  string
	filters filters
}

// arguments are those of xcodebuild.
type arguments []string

func (a arguments) value(option string) string {
	if at := slices.Index(a, option); at >= 0 && at+1 < len(a) {
		return a[at+1]
	}
	return ""
}

func (a arguments) without(options ...string) arguments {
	a = slices.Clone(a)
	for _, option := range options {
		if at := slices.Index(a, option); at >= 0 {
			a = slices.Delete(a, at, min(at+2, len(a)))
		}
	}
	return a
}

func (p *planner) addToXcode(test instance, choice Choice) (selected, error) {
	if p.xcode == nil && p.tree.XcodeFiles != nil {
		p.xcode = buildsys.LoadXcode(p.files, p.tree.XcodeFiles, nil)
	} else if p.xcode == nil {
		p.xcode = buildsys.FindXcode(p.files)
	}
	wholeClass := test.Class != "" && (choice.WholeClass || test.Leaf)
	var firstErr error
	for _, target := range p.xcode.Targets(test.File) {
		if !target.Test || target.Kind == buildsys.PodTarget {
			continue
		}
		if target.Kind == buildsys.PackageTarget && !p.needsIOS(target.Container) {
			j := jobFor(p, &swiftJob{dir: target.Container, filters: filters{}}, "swift", target.Container)
			j.add(target, test, wholeClass)
			return selected{j, wholeClass}, nil
		}
		j, err := p.xcodeJob(target, test)
		if err == nil {
			return selected{j, j.add(target, test, wholeClass)}, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return selected{}, cmp.Or(firstErr, errNoTarget)
}

var errNoTarget = errors.New("no test target of an Xcode project or Swift package here is known to compile it; " +
	"if the project is generated, generate it first")

func (p *planner) xcodeJob(target *buildsys.Target, test instance) (*xcodeJob, error) {
	given := arguments(p.tree.Root.Settings.Run.Xcodebuild)
	run, err := p.chooseRun(target, test, given)
	if err != nil {
		return nil, err
	}
	if given.value("-destination") == "" {
		return nil, fmt.Errorf(`xcodebuild needs a destination; `+
			`name one in .ctc.json, as in "run": {"xcodebuild": [%s]}`, exampleDestination)
	}
	argv := arguments{"xcodebuild"}
	if !slices.Contains(given, "test") && !slices.Contains(given, "test-without-building") {
		argv = append(argv, "test")
	}
	// The project in the settings goes with their scheme.
	if scheme := given.value("-scheme"); scheme != "" && scheme != run.Scheme {
		given = given.without("-workspace", "-project")
	}
	dir := "."
	switch option := map[string]string{".xcodeproj": "-project", ".xcworkspace": "-workspace"}[path.Ext(run.Container)]; {
	case option == "":
		// xcodebuild finds a package in its working directory.
		dir, given = run.Container, given.without("-workspace", "-project")
	case given.value("-workspace")+given.value("-project") == "":
		argv = append(argv, option, relative(dir, run.Container))
	}
	argv = append(argv, "-scheme", run.Scheme)
	if run.Plan != "" {
		argv = append(argv, "-testPlan", run.Plan)
	}
	argv = append(argv, given.without("-scheme", "-testPlan", "-resultBundlePath")...)
	// Each command has a bundle of its own, so that one's results do not replace another's.
	words := strings.FieldsFunc(strings.TrimSuffix(run.Container, path.Ext(run.Container))+" "+run.Scheme+" "+run.Plan, isSeparator)
	fresh := &xcodeJob{dir: dir, argv: argv, bundle: "build/ctc/" + strings.Join(slices.Compact(words), "-"), filters: filters{}}
	return jobFor(p, fresh, append([]string{"xcodebuild", dir}, argv...)...), nil
}

// chooseRun gives a scheme and plan that run the test: those of the settings if they do, else the likeliest that does.
func (p *planner) chooseRun(target *buildsys.Target, test instance, given arguments) (buildsys.Run, error) {
	scheme, plan := given.value("-scheme"), given.value("-testPlan")
	runs := p.xcode.Runs(target, buildsys.TestID{Class: test.Class, Name: test.Name, Labels: test.Labels, Dynamic: test.Leaf})
	first := func(is bool) int {
		if is {
			return 0
		}
		return 1
	}
	rank := func(run buildsys.Run) []int {
		return []int{
			first(run.Scheme == scheme), first(plan != "" && run.Plan == plan), first(run.Scheme == target.Name),
			len(run.Scheme), first(run.DefaultPlan),
		}
	}
	switch {
	case len(runs) > 0:
		return slices.MinFunc(runs, func(a, b buildsys.Run) int { return slices.Compare(rank(a), rank(b)) }), nil
	case target.Kind == buildsys.PackageTarget:
		return p.packageRun(target)
	case scheme == "":
		return buildsys.Run{}, fmt.Errorf(`no shared scheme runs it in %s; `+
			`name one in .ctc.json, as in "run": {"xcodebuild": ["-scheme", "NAME", %s]}`, target.Name, exampleDestination)
	case p.isSharedScheme(target, scheme):
		return buildsys.Run{}, fmt.Errorf("neither %s nor another shared scheme runs it; "+
			"add %s to the scheme or its test plan", scheme, target.Name)
	default:
		return buildsys.Run{Scheme: scheme, Plan: plan, Container: p.xcode.Container(target)}, nil
	}
}

func (p *planner) isSharedScheme(target *buildsys.Target, scheme string) bool {
	return readSource(p.files, path.Join(target.Container, "xcshareddata/xcschemes", scheme+".xcscheme")) != ""
}

// add selects a test, and says whether its whole class will run.
func (j *xcodeJob) add(target *buildsys.Target, test instance, wholeClass bool) bool {
	parts := []string{target.Name}
	if test.Class != "" {
		for name := range strings.SplitSeq(test.Class, ".") {
			parts = append(parts, swiftName(name))
		}
	}
	class := strings.Join(parts, "/")
	switch {
	// An identifier has no escape for a slash in a name.
	case wholeClass, test.Class != "" && strings.Contains(test.Name, "/"):
		j.filters[class] = true
		return true
	case test.SwiftTesting:
		// Some releases of xcodebuild drop the last pair of brackets. A name that matches nothing is passed over.
		name := class + "/" + swiftName(test.Name) + "(" + test.Labels + ")"
		j.filters[name], j.filters[name+"()"] = true, true
	default:
		j.filters[class+"/"+test.Name] = true
	}
	return false
}

// swiftName is a name as Swift Testing's identifiers spell it.
func swiftName(name string) string {
	if isIdentifier(name) {
		return name
	}
	return "`" + name + "`"
}

func (j *xcodeJob) command() Command {
	bundle, exported := j.bundle+".xcresult", j.bundle+".json"
	argv := append(slices.Clone(j.argv), "-resultBundlePath", bundle)
	for _, filter := range j.filters.sorted() {
		argv = append(argv, "-only-testing:"+filter)
	}
	return Command{
		Dir: j.dir, Platform: platform.IOS, Argv: argv, Results: path.Join(j.dir, exported),
		// xcodebuild refuses to replace a bundle.
		Before: Quote("rm", "-rf", bundle),
		Then:   Quote("xcrun", "xcresulttool", "get", "test-results", "tests", "--path", bundle) + " > " + Quote(exported),
	}
}
