package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/testenv"
)

// appWithTest makes a repository with one marked test, whose class is named after the folder, and its passing result.
func appWithTest(t *testing.T, name string) string {
	dir, class := filepath.Join(t.TempDir(), name), strings.Fields(name)[0]+"Test"
	testenv.WriteFiles(t, dir, map[string]string{
		".ctc.json":         "{}",
		"src/test/ATest.kt": "class " + class + " {\n// @TestCaseId(\"TC-AUTH-001-TC01\")\n@Test fun a() { check(x) }\n}\n",
		"out/TEST-a.xml":    `<testsuite name="s"><testcase classname="` + class + `" name="a"/></testsuite>`,
	})
	return dir
}

// sessionInProject starts a server whose working directory is a project named cwd.
func sessionInProject(t *testing.T, args ...string) *session {
	cmd := command(t, emptyHome(t), append(args, "--demo")...)
	cmd.Dir = appWithTest(t, "cwd")
	return startSession(t, cmd)
}

func TestTheWorkingDirectoryNeverStandsInForRoots(t *testing.T) {
	app, s := appWithTest(t, "my app"), sessionInProject(t)
	s.initialize(`{"roots":{}}`)
	escaped := strings.ReplaceAll(filepath.ToSlash(app), " ", "%20")
	for _, uri := range []string{app, "file://" + escaped, "file://localhost" + escaped, "vscode-remote://wsl%2Bubuntu" + escaped} {
		testenv.WantText(t, s.callWithRoots("check_coverage", "{}", uri), `"roots":[{"name":"my app"`)
	}
	testenv.WantText(t, s.callWithRoots("check_coverage", "{}", app, "file:///gone"), `"name":"my app"`, `"workspaceWarning":"These roots`, "file:///gone")
	for _, uri := range []string{"file:///gone", "vscode-vfs://github/a/b", "file:///", "~", "."} {
		for _, arguments := range []string{"{}", `{"paths":["src"]}`} {
			testenv.WantText(t, s.callWithRoots("check_coverage", arguments, uri), "error: there is no folder to scan", uri+" (")
		}
	}
	testenv.WantText(t, s.callWithRoots("check_coverage", "{}"), `"name":"cwd"`)
	testenv.WantText(t, s.callWithRoots("get_implementation_template", `{"testCaseId":"TC-AUTH-001-TC01","platform":"ios"}`, "file:///gone"), `{"found":true`)

	s.startCall("check_coverage", "{}")
	s.next()
	testenv.WantText(t, s.close()[0].text(), "error: there is no folder to scan: the client has not listed its roots")
}

func TestSlowRootsAreWaitedFor(t *testing.T) {
	t.Parallel()
	s := sessionInProject(t)
	s.initialize(`{"roots":{}}`)
	s.startCall("check_coverage", "{}")
	asking := s.next()
	time.Sleep(3 * time.Second)
	s.write(rootsReply(asking.ID, appWithTest(t, "late")))
	testenv.WantText(t, s.next().text(), `"name":"late"`)
	s.close()
}

func TestACallRightBehindTheHandshakeAsksForRoots(t *testing.T) {
	for range 100 {
		s := startSession(t, command(t, emptyHome(t), "--demo"))
		s.write(initializeLine("2025-11-25", `{"roots":{}}`) + "\n" + `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"check_coverage"}}`)
		if first, second := s.next(), s.next(); string(first.ID) != "0" || second.Method != "roots/list" {
			t.Fatalf("got %.100s, then %.100s", first.Result, second.Result)
		}
		s.close()
	}
}

func TestRelativePathsAreTriedInEveryRoot(t *testing.T) {
	first, second, s := appWithTest(t, "first"), appWithTest(t, "second [old]"), sessionInProject(t)
	bare := t.TempDir()
	testenv.WriteFiles(t, bare, map[string]string{"out/pom.xml": "<project/>"})
	s.initialize(`{"roots":{}}`)
	for _, arguments := range []string{
		`"paths":["src/test"],"results":["**/TEST-*.xml"]`, `"paths":["src/*"],"results":["out"]`, `"results":["android=out/*.xml"]`,
		fmt.Sprintf(`"paths":[%q,%q],"results":["out/TEST-a.xml"]`, first, strings.ReplaceAll(second, " ", "%20")),
	} {
		reply := s.callWithRoots("check_coverage", `{"ids":["TC-AUTH-001-TC01"],`+arguments+"}", bare, first, second)
		if strings.Count(reply, `"result":"passed"`) != 2 {
			t.Errorf("%s gave %s", arguments, reply)
		}
	}
	s.close()
}

func TestARootMayStartFromHome(t *testing.T) {
	home := filepath.Dir(appWithTest(t, "app"))
	s := startSession(t, command(t, append(emptyHome(t), "HOME="+home, "USERPROFILE="+home), "serve", "--demo", "--root", "~/app"))
	testenv.WantText(t, s.call("check_coverage", "{}"), `"name":"app"`)
	s.close()
}
