package repo_test

import (
	"testing"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/testenv"
)

func findWithRun(t *testing.T, run string) ([]repo.Root, []problem.Problem, error) {
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{repo.SettingsFile: `{"run": {` + run + `}}`})
	return repo.Find([]string{dir})
}

func TestRunSettings(t *testing.T) {
	roots, warnings, err := findWithRun(t, `
		"variant": " devDebug", "tasks": {"core": "jvmTest", ":app/sharedTest": ":app:test"},
		"xcodebuild": ["-destination", "platform=iOS Simulator,name=iPhone 17"], "flavor": "x"`)
	testenv.OK(t, err)
	settings := roots[0].Settings
	testenv.Equal(t, "variant", settings.Run.Variant, "devDebug")
	testenv.WantRows(t, []string{settings.Run.Tasks[":core"], settings.Run.Tasks[":app/sharedTest"]}, []string{"jvmTest", "test"})
	testenv.WantRows(t, settings.Run.Xcodebuild, []string{"-destination", "platform=iOS Simulator,name=iPhone 17"})
	testenv.Equal(t, "warnings", len(warnings), 1)
}

func TestWrongRunSettings(t *testing.T) {
	for run, want := range map[string]string{
		`"variant": "dev debug"`:              `.ctc.json:1: run.variant is "dev debug"`,
		`"tasks": {":core": "--offline"}`:     `run.tasks gives "--offline" for :core`,
		`"tasks": {":core": ""}`:              `run.tasks gives "" for :core`,
		`"tasks": ["jvmTest"]`:                `"run.tasks" is a list`,
		`"xcodebuild": "-scheme App -quiet "`: `list each apart`,
	} {
		_, _, err := findWithRun(t, run)
		testenv.WantError(t, err, want)
	}
}
