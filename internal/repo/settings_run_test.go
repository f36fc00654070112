package repo_test

import (
	"testing"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/testenv"
)

func TestRunSettings(t *testing.T) {
	settings, warnings, err := repo.ParseSettings(".ctc.json", []byte(`{"run": {
		"variant": " devDebug", "tasks": {"core": "jvmTest", ":app/sharedTest": ":app:test"},
		"xcodebuild": ["-destination", "platform=iOS Simulator,name=iPhone 17"], "varient": "x"}}`))
	testenv.OK(t, err)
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
		_, _, err := repo.ParseSettings(".ctc.json", []byte(`{"run": {`+run+`}}`))
		testenv.WantError(t, err, want)
	}
}
