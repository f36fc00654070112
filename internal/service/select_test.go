package service_test

import (
	"testing"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/workspace"
)

func TestRunCommandsForWholeFiles(t *testing.T) {
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{
		"settings.gradle":       "include ':app', ':odd'",
		"app/build.gradle":      "apply plugin: 'java'",
		"app/src/test/Base.kt":  "abstract class Base { @Test fun stores() { store() } }",
		"app/src/test/Disk.kt":  "class DiskTest : Base() {\n @Test fun syncs() { sync() }\n @Ignore @Test fun fills() { fill() } }",
		"app/src/test/Other.kt": "class OtherTest { @Test fun waits() { await() } }",
		"odd/build.gradle":      "",
		"odd/src/test/Odd.kt":   "class OddTest {\n @Test fun one() { a() }\n @Test fun two() { b() } }",
	})
	trees, _, err := workspace.Paths(t.Context(), nil, []string{dir}, scan.Options{})
	testenv.OK(t, err)
	plan := service.RunCommands([]service.RunChoice{
		{Tree: trees[0], File: "app/src/test/Disk.kt"}, {Tree: trees[0], File: "odd/src/test/Odd.kt"},
	})
	if len(plan.Run) != 1 || len(plan.NotSelected) != 1 {
		t.Fatalf("got %+v, want one command and one file left out", plan)
	}
	testenv.Equal(t, "command", plan.Run[0].Command, "gradle :app:test --tests DiskTest")
	testenv.Equal(t, "tests", plan.Run[0].Tests, 2)
	testenv.Equal(t, "file left out", plan.NotSelected[0].File, "odd/src/test/Odd.kt")
}
