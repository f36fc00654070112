package runcmd

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"ctc-mcp/internal/buildsys"
	"ctc-mcp/internal/platform"
)

// gradleJob is one task of one module.
type gradleJob struct {
	module   *buildsys.GradleModule
	task     buildsys.GradleTask
	platform platform.Platform
	filters  filters
	// paparazzi and roborazzi say that some test takes screenshots with that tool.
	paparazzi, roborazzi bool
}

// folderKey is a folder of sources, on one platform.
type folderKey struct {
	folder   string
	platform platform.Platform
}

// gradleTask is the task that runs a folder's tests, or the reason why it is not known.
type gradleTask struct {
	module    *buildsys.GradleModule
	sourceSet string
	name      buildsys.GradleTask
	err       error
}

func (p *planner) findGradleTask(file string, on platform.Platform) gradleTask {
	key := folderKey{path.Dir(file), on}
	task, known := p.gradleTasks[key]
	if !known {
		if task.module, task.sourceSet, task.err = p.gradle.Module(file); task.err == nil {
			task.name, task.err = task.module.Task(task.sourceSet, on, p.tree.Root.Settings.Run)
		}
		p.gradleTasks[key] = task
	}
	return task
}

func (p *planner) addToGradle(test instance, choice Choice) (selected, error) {
	if test.Leaf && test.Class == "" {
		return selected{}, errors.New("it is in no spec class, and Kotest is selected by class; run a spec that includes it")
	}
	task := p.findGradleTask(test.File, choice.Platform)
	if task.err != nil {
		return selected{}, task.err
	}
	own, declaring := p.source(test.File), p.source(test.declared.File)
	screenshots := own.takesScreenshots || declaring.takesScreenshots
	paparazzi := !task.name.OnDevice() && (declaring.importsPaparazzi || screenshots && task.module.UsesPaparazzi())
	if _, known := task.name.Paparazzi(); paparazzi && !known {
		return selected{}, fmt.Errorf(`only Paparazzi's verify task compares images; `+
			`name it in .ctc.json, as in "run": {"tasks": {%q: "TASK"}}`, task.module.Path+"/"+task.sourceSet)
	}
	fresh := &gradleJob{module: task.module, task: task.name, platform: choice.Platform, filters: filters{}}
	j := jobFor(p, fresh, "gradle", task.module.Dir, string(task.name))
	j.paparazzi = j.paparazzi || paparazzi
	j.roborazzi = j.roborazzi || screenshots && task.module.UsesRoborazzi()
	hasRows := own.hasRows || declaring.hasRows || own.takesParameters(test.Class)
	return selected{j, j.add(test, choice.WholeClass || test.Leaf || declaring.isKotest, hasRows)}, nil
}

// add selects a test, and says whether its whole class will run.
func (j *gradleJob) add(test instance, wholeClass, hasRows bool) bool {
	class := test.Class
	if j.platform != platform.IOS {
		class = strings.ReplaceAll(class, ".", "$")
	}
	if test.Package != "" {
		class = test.Package + "." + class
	}
	if j.task.OnDevice() {
		// The runner's argument is a list with no escapes, and passes through the device's shell.
		if wholeClass = wholeClass || hasRows || test.Internal || !isIdentifier(test.Name); !wholeClass {
			class += "#" + test.Name
		}
		j.filters[class] = true
		return wholeClass
	}
	switch {
	case test.Class == "":
		// Kotlin puts a function that is in no class into one named after its file.
		j.filters[class+"*."+test.Name] = true
		return false
	case wholeClass:
		j.filters[class] = true
		return true
	}
	method := class + "." + test.Name
	j.filters[method] = true
	// Gradle matches a whole name, and * is its only wildcard.
	if test.Internal {
		j.filters[method+"$*"] = true
	}
	if hasRows {
		j.filters[method+"[*"] = true
	}
	return false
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
