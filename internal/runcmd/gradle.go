package runcmd

import (
	"fmt"
	"path"
	"strings"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/platform"
)

// gradleJob is one task of one module.
type gradleJob struct {
	planner  *planner
	module   *buildsys.GradleModule
	task     buildsys.GradleTask
	platform platform.Platform
	filters  filters
	// paparazzi and roborazzi say that some test takes screenshots with that tool.
	paparazzi, roborazzi bool
}

type gradleKey struct {
	module    *buildsys.GradleModule
	sourceSet string
	platform  platform.Platform
}

type gradleAnswer struct {
	task buildsys.GradleTask
	err  error
}

func (p *planner) gradleJob(test instance, on platform.Platform) (job, error) {
	module, sourceSet, err := p.gradle.Module(test.File)
	if err != nil {
		return nil, err
	}
	key := gradleKey{module, sourceSet, on}
	answer, known := p.gradleJobs[key]
	if !known {
		answer.task, answer.err = module.Task(sourceSet, on, p.tree.Root.Settings.Run)
		p.gradleJobs[key] = answer
	}
	if answer.err != nil {
		return nil, answer.err
	}
	if _, known := answer.task.Paparazzi(); !known && p.usesPaparazzi(module, test) {
		return nil, fmt.Errorf(`only Paparazzi's verify task compares images; name it in .ctc.json, as in "run": {"tasks": {%q: "TASK"}}`,
			module.Path+"/"+sourceSet)
	}
	fresh := &gradleJob{planner: p, module: module, task: answer.task, platform: on, filters: filters{}}
	return p.jobFor(fresh, "gradle", module.Dir, string(answer.task)), nil
}

// takesScreenshots looks in the file that declares a test, and in that of the class that runs it.
func (p *planner) takesScreenshots(test instance) bool {
	return p.source(test.File).takesScreenshots || p.source(test.declared.File).takesScreenshots
}

func (p *planner) usesPaparazzi(module *buildsys.GradleModule, test instance) bool {
	return p.source(test.declared.File).importsPaparazzi || p.takesScreenshots(test) && module.UsesPaparazzi()
}

func (j *gradleJob) add(test instance, wholeClass bool) bool {
	p := j.planner
	class := strings.ReplaceAll(test.Class, ".", "$")
	if j.platform == platform.IOS {
		class = test.Class
	}
	if test.Package != "" {
		class = test.Package + "." + class
	}
	own, declaring := p.source(test.File), p.source(test.declared.File)
	hasRows := own.hasRows || declaring.hasRows || own.takesParameters(test.Class)
	isInternal := declaring.isInternal(test.Name)
	wholeClass = wholeClass || test.Leaf || declaring.isKotest
	if j.task.OnDevice() {
		// The runner's argument is a list with no escapes, and passes through the device's shell.
		if wholeClass = wholeClass || hasRows || isInternal || !isIdentifier(test.Name); !wholeClass {
			class += "#" + test.Name
		}
		j.filters[class] = true
		return wholeClass
	}
	j.paparazzi = j.paparazzi || p.usesPaparazzi(j.module, test)
	j.roborazzi = j.roborazzi || p.takesScreenshots(test) && j.module.UsesRoborazzi()
	switch method := class + "." + test.Name; {
	case test.Class == "":
		// A function outside any class, which only Kotlin/Native runs.
		j.filters[class+"*."+test.Name] = true
	case wholeClass:
		j.filters[class] = true
	case isInternal && j.platform != platform.IOS:
		j.filters[method+"$*"] = true
	case hasRows:
		j.filters[method], j.filters[method+"[*"] = true, true
	default:
		j.filters[method] = true
	}
	return wholeClass
}

func (j *gradleJob) command() Command {
	m, task := j.module, j.task
	command := Command{Dir: m.WrapperDir, Platform: j.platform, Argv: []string{"./gradlew"}, Results: m.Results(task)}
	if m.WrapperDir == "" {
		command.Dir, command.Argv[0] = m.BuildDir, "gradle"
	}
	if j.paparazzi {
		task, _ = task.Paparazzi()
	}
	project, name := m.BuildDir, strings.TrimSuffix(m.Path, ":")+":"+string(task)
	if m.PathGuessed {
		// Gradle finds the project by its folder, whatever its path is.
		project, name = m.Dir, string(task)
	}
	if project != command.Dir {
		command.Argv = append(command.Argv, "-p", relative(command.Dir, project))
	}
	command.Argv = append(command.Argv, name)
	if j.task.OnDevice() {
		command.Argv = append(command.Argv, "-Pandroid.testInstrumentationRunnerArguments.class="+strings.Join(j.deviceFilters(), ","))
		return command
	}
	for _, filter := range j.filters.sorted() {
		command.Argv = append(command.Argv, "--tests", filter)
	}
	if j.roborazzi {
		command.Argv = append(command.Argv, "-Proborazzi.test.verify=true")
	}
	return command
}

// deviceFilters leaves out the methods of a class that is chosen whole, since the runner would run only those.
func (j *gradleJob) deviceFilters() []string {
	var kept []string
	for _, filter := range j.filters.sorted() {
		if class, _, isMethod := strings.Cut(filter, "#"); !isMethod || !j.filters[class] {
			kept = append(kept, filter)
		}
	}
	return kept
}

// relative gives a path from the root as an argument for a command in dir, which lies at or above it.
func relative(dir, name string) string {
	name = path.Clean(strings.TrimPrefix(name+"/", dir+"/"))
	if strings.HasPrefix(name, "-") {
		return "./" + name
	}
	return name
}
