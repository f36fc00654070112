package repo

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/jsonc"
)

// RunSettings holds what the build files cannot tell about running a root's tests.
type RunSettings struct {
	// Variant is the Android build variant, such as devDebug.
	Variant string
	// Tasks gives the Gradle task of a module (":core") or of one of its source sets (":core/sharedTest").
	Tasks map[string]string
	// Xcodebuild are arguments for xcodebuild, such as the scheme and the destination.
	Xcodebuild []string
}

type typedRun struct {
	Variant    jsonc.Scalar      `json:"variant"`
	Tasks      map[string]string `json:"tasks"`
	Xcodebuild []jsonc.Scalar    `json:"xcodebuild"`
}

func (c *checker) run(typed typedRun) RunSettings {
	run := RunSettings{Variant: strings.TrimSpace(typed.Variant.Text)}
	if run.Variant != "" && (!isGradleName(run.Variant) || typed.Variant.IsBool) {
		c.report(typed.Variant.Line,
			fmt.Errorf("run.variant is %q, which is no build variant; give one word, such as devDebug", run.Variant))
	}
	for _, key := range slices.Sorted(maps.Keys(typed.Tasks)) {
		module := ":" + strings.TrimPrefix(strings.TrimSpace(key), ":")
		// People paste the task as they run it, with its module in front.
		project, _, _ := strings.Cut(module, "/")
		task := strings.TrimPrefix(strings.TrimSpace(typed.Tasks[key]), strings.TrimSuffix(project, ":")+":")
		if !isGradleName(task) {
			c.report(0, fmt.Errorf("run.tasks gives %q for %s, which is no task's name; give one word, such as jvmTest", task, module))
		}
		if run.Tasks == nil {
			run.Tasks = map[string]string{}
		}
		run.Tasks[module] = task
	}
	for _, argument := range typed.Xcodebuild {
		if option, _, joined := strings.Cut(argument.Text, " "); joined && strings.HasPrefix(option, "-") && isGradleName(option[1:]) {
			c.report(argument.Line,
				fmt.Errorf(`run.xcodebuild holds %q as one argument; list each apart, as in ["-scheme", "App"]`, argument.Text))
		}
		run.Xcodebuild = append(run.Xcodebuild, argument.Text)
	}
	return run
}

func isGradleName(name string) bool {
	illegal := func(r rune) bool { return r != '_' && r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return name != "" && name[0] != '-' && !strings.ContainsFunc(name, illegal)
}
