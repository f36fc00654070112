package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"ctc-mcp/internal/testenv"
)

const (
	loginID     = "TC-AUTH-001-TC01"
	loginKotlin = "class LoginTest {\n    // @TestCaseId(\"" + loginID + "\")\n    @Test fun logsIn() {\n        check()\n    }\n}\n"
	loginSwift  = "class LoginTests: XCTestCase {\n    // @TestCaseId(\"" + loginID + "\")\n    func testLogsIn() { check() }\n}\n"
)

// runIn gives a command's output on both streams, and its exit code.
func runIn(t *testing.T, dir string, args ...string) (string, int) {
	t.Helper()
	cmd := command(t, emptyHome(t), args...)
	cmd.Dir = dir
	out, _ := cmd.CombinedOutput()
	return string(out), cmd.ProcessState.ExitCode()
}

func TestTwoJobsUpdatingOneBaselineKeepEachOthersLines(t *testing.T) {
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{"android/LoginTest.kt": loginKotlin, "ios/LoginTests.swift": loginSwift})
	for round := range 100 {
		baseline := filepath.Join(dir, fmt.Sprint("baseline", round))
		var jobs sync.WaitGroup
		for _, root := range []string{"android", "ios"} {
			jobs.Go(func() {
				if out, code := runIn(t, dir, "coverage", root, "--demo", "--baseline", baseline, "--update-baseline"); code != 0 {
					t.Errorf("exit code %d: %s", code, out)
				}
			})
		}
		jobs.Wait()
		testenv.Equal(t, "baseline", string(testenv.Must(os.ReadFile(baseline))), loginID+" android\n"+loginID+" ios\n")
	}
}

func TestPruningKeepsTheLinesOfAFileThatWasNotScanned(t *testing.T) {
	dir, lines := t.TempDir(), loginID+" android\n"
	testenv.WriteFiles(t, dir, map[string]string{
		"LoginTest.kt": loginKotlin + strings.Repeat("\n", 8<<20), "OtherTest.kt": "@Test fun a() { b() }", "baseline": lines + "GONE android\n",
	})
	out, code := runIn(t, dir, "coverage", "--demo", "--baseline", "baseline", "--update-baseline", "--prune")
	testenv.WantText(t, out, "were not pruned, since it may be in LoginTest.kt")
	testenv.Equal(t, "exit code", code, 1)
	testenv.Equal(t, "baseline", string(testenv.Must(os.ReadFile(filepath.Join(dir, "baseline")))), lines)
}

func TestAnInputOverTheLimitIsRefused(t *testing.T) {
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{"LoginTest.kt": loginKotlin, "huge.json": "", "huge.csv": ""})
	for _, name := range []string{"huge.json", "huge.csv"} {
		testenv.OK(t, os.Truncate(filepath.Join(dir, name), 257<<20))
	}
	for _, flag := range []string{"--merge=huge.json", "--baseline=huge.json", "--compare=huge.json", "--results=huge.csv"} {
		out, code := runIn(t, dir, "coverage", ".", "--demo", flag)
		testenv.WantText(t, out, "huge.", "256 MiB")
		testenv.Equal(t, flag, code, 2)
	}
}

func TestCodeQualityIsTheSameFromAnyCheckoutAndFolder(t *testing.T) {
	var reports []string
	for name, from := range map[string]string{"first": ".", "another-name": "app/src"} {
		dir := filepath.Join(t.TempDir(), name)
		testenv.Commit(t, dir, map[string]string{
			"app/src/LoginTest.kt": loginKotlin, ".ctc.json": `{"teams": ["MM", "Payments"]}`,
			"out/good.xml":       `<testsuite><testcase classname="Gone" name="a"><failure/></testcase></testsuite>`,
			"qa/specs/MM/a.yaml": "{id: A-1, description: Sends}", "qa/specs/MM/broken.yaml": "testCases: [",
		})
		report := filepath.Join(dir, "quality.json")
		out, code := runIn(t, filepath.Join(dir, from),
			"coverage", dir, "--specs", filepath.Join(dir, "qa"), "--results", filepath.Join(dir, "out"), "--report", "codequality="+report)
		testenv.Equal(t, out, code, 0)
		reports = append(reports, fmt.Sprint(testenv.Decode[[]struct {
			Fingerprint string
			Location    struct{ Path string }
		}](t, string(testenv.Must(os.ReadFile(report))))))
	}
	testenv.Equal(t, "paths and fingerprints", reports[0], reports[1])
	testenv.WantText(t, reports[0], "{qa/specs/MM/a.yaml}", "{qa/specs/MM/broken.yaml}", "{app/src/LoginTest.kt}", "{.ctc.json}")
}

func TestCheckCoverageGivesSourceOnlyFromTheWorkspaceAndSeesEdits(t *testing.T) {
	own, other := t.TempDir(), t.TempDir()
	for _, dir := range []string{own, other} {
		testenv.WriteFiles(t, dir, map[string]string{"LoginTest.kt": loginKotlin})
	}
	s := startSession(t, command(t, emptyHome(t), "serve", "--demo", "--root", own))
	defer s.close()
	s.initialize("{}")
	ids := `"ids":["` + loginID + `"]`
	testenv.WantText(t, s.call("check_coverage", "{"+ids+"}"), `"endLine":5`, `@Test fun logsIn() {\n    check()\n}"`)
	if reply := s.call("check_coverage", fmt.Sprintf(`{%s,"paths":[%q]}`, ids, other)); strings.Contains(reply, "check()") {
		t.Errorf("source from outside the workspace: %s", reply)
	}
	for _, id := range []string{"TC-AUTH-001-TC02", "TC-AUTH-001-TC03"} {
		testenv.WriteFiles(t, own, map[string]string{"LoginTest.kt": strings.Replace(loginKotlin, loginID, id, 1)})
		testenv.WantText(t, s.call("check_coverage", `{"status":"covered"}`), `"cases":[{"id":"`+id+`"`, `"caseCount":1`)
	}
}
