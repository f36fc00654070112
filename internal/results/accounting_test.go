package results

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

func readOne(t *testing.T, attributes, children string) content {
	t.Helper()
	c, err := readText("<testsuite><testcase name='a' " + attributes + ">" + children + "</testcase></testsuite>")
	if err != nil || len(c.runs) != 1 {
		t.Fatal(c, err)
	}
	return c
}

func TestOutcomesGivenAnotherWay(t *testing.T) {
	const assumption = "org.junit.AssumptionViolatedException"
	for _, c := range []struct{ attributes, children, want string }{
		{`status="failed"`, "", "failed"},
		{`result="ERROR"`, "<skipped/>", "failed"},
		{`success="false"`, "", "failed"},
		{`status="passed"`, "<failure/>", "failed"},
		{"", "<failed/>", "failed"},
		{`status="ignored"`, "", "skipped"},
		{`ignored="true"`, "", "skipped"},
		{`status="not-run"`, "", "skipped"},
		{"", "<ignored/>", "skipped"},
		{`status="run" result="completed" skipped="false"`, "<system-out/><screenshot path='a.png'/><video>a.mp4</video>", "passed"},
		{`status=""`, "", "passed"},
		{`status="melted"`, "", "unknown"},
		{`status="1"`, "", "unknown"},
		{"", "<inconclusive message='why'/>", "unknown"},
		{`flaky="true"`, "<failure/>", "passed flaky"},
		{`flaky="true" status="failed"`, "<failure/>", "failed"},
		{"", "<flakyError/>", "passed flaky"},
		{"", "<flakyFailure/><failure/>", "failed"},
		{"", "<flakyFailure/><skipped/>", "failed"},
		{"", "<failure>" + assumption + ": got false\n at a.B(B.java:1)</failure>", "skipped"},
		{"", "<error type='org.opentest4j.TestAbortedException' message='no'/>", "skipped"},
		{"", "<failure><![CDATA[\n" + assumption + "]]></failure>", "skipped"},
		{"", "<failure>java.lang.AssertionError: expected " + assumption + "</failure>", "failed"},
		{"", "<failure type='java.lang.RuntimeException' message='" + assumption + ": no'/>", "failed"},
		{"", "<failure>" + assumption + ": no</failure><failure>boom</failure>", "failed"},
	} {
		read := readOne(t, c.attributes, c.children)
		got := string(read.runs[0].Outcome)
		if read.runs[0].Flaky {
			got += " flaky"
		}
		if read.incomplete != "" {
			got += "unknown"
		}
		testenv.Equal(t, c.attributes+c.children, got, c.want)
	}
}

func TestFailureMessages(t *testing.T) {
	for children, want := range map[string]string{
		"<failure message='a &lt; b'>Error: a &lt; b\n\tat p.C.a(C.kt:3)\nCaused by: x</failure>":           "a < b",
		"<failure>Error: a &amp; b\r\n\r\nmore\n\tat p.C.a(C.kt:3)</failure>":                               "Error: a & b\nmore",
		"<failure message='not equal'>Tests/A.swift:17</failure><failure message='second'/>":                "not equal\nTests/A.swift:17",
		"<system-out>log</system-out><flakyFailure><stackTrace>\x1b[31mred\x07</stackTrace></flakyFailure>": "red",
		"<failure><![CDATA[<b> &amp;]]></failure>":                                                          "<b> &amp;",
		"<failure>1\n2\n3\n4\n5\n6</failure>":                                                               "1\n2\n3\n4\n5",
		"<failure>x" + strings.Repeat("é", 9000) + "</failure>":                                             "x" + strings.Repeat("é", 249) + "…",
	} {
		testenv.Equal(t, "message", readOne(t, "", children).runs[0].Message, want)
	}
	c, err := readText(`{"testNodes":[{"nodeType":"Test Case","name":"a()","result":"Failed","children":[
		{"nodeType":"Arguments","result":"Skipped","children":[{"nodeType":"Failure Message","name":"Test skipped"}]},
		{"nodeType":"Arguments","result":"Failed","children":[{"nodeType":"Failure Message","name":"A.swift:3: no"}]}]}]}`)
	if err != nil || c.runs[0].Message != "A.swift:3: no" {
		t.Errorf("xcresult gives %+v, %v", c.runs, err)
	}
}

func TestDevicesInOneSuiteAreNoRetries(t *testing.T) {
	c, err := readText(`<testsuite><testcase name="a" device="1"><failure/></testcase><testcase name="a" device="2"/></testsuite>`)
	if err != nil || c.runs[0].Retry != NotRetried {
		t.Errorf("got %+v, %v", c.runs, err)
	}
}

// problemsOf gives "kind severity" for each problem, and wants each to name something.
func problemsOf(t *testing.T, named string, patterns ...string) string {
	t.Helper()
	set, problems, err := Load(t.Context(), patterns)
	if err != nil || len(set.Runs) == 0 {
		t.Fatal(patterns, set, err)
	}
	var rows []string
	for _, p := range problems {
		rows = append(rows, fmt.Sprintf("%s %s", p.Kind, p.Severity))
		testenv.WantText(t, p.Message, named)
	}
	return strings.Join(rows, ", ")
}

func TestWhatMayHideAFailure(t *testing.T) {
	const incomplete, unread = "incomplete-results error", "unread-results warning"
	bundle := func(nodes string) string {
		return `{"testNodes":[{"nodeType":"Unit test bundle","name":"T","result":"Failed","children":[` + nodes + `]}]}`
	}
	for _, c := range []struct{ name, text, want string }{
		{"died.xml", "<testsuite><system-err><![CDATA[log\nTest run failed to complete. Process crashed.]]></system-err></testsuite>", incomplete},
		{"outside.xml", "<testsuite><error message='no device'/></testsuite>", incomplete},
		{"executor.xml", "<testsuite><testcase classname='Gradle Test Executor 1' name='failed to execute tests'><failure/></testcase></testsuite>", incomplete},
		{"header.xml", "<testsuites errors='1'><testsuite><testcase name='a'/></testsuite></testsuites>", incomplete},
		{"dialect.xml", "<testsuite tests='2'><test name='a'/></testsuite>", incomplete},
		{"system.json", bundle(`{"nodeType":"Test Suite","name":"System Failures","children":[{"nodeType":"Test Case","name":"x","result":"Failed"}]}`), incomplete},
		{"bundle.json", bundle(`{"nodeType":"Test Case","name":"a()","result":"Passed"}`), incomplete},
		{"TEST-log.xml", "Gradle Test Executor 1 finished", incomplete},
		{"report.junit", "<html>Sign in</html>", incomplete},
		{"junit.xml", "", incomplete},
		{"nunit.xml", "<test-run id='1'><test-case result='Failed'/></test-run>", unread},
		{"summary.json", `{"devicesAndConfigurations":[],"failedTests":1}`, unread},
		{"cucumber.json", `[{"elements":[{"keyword": "Scenario"}]}]`, unread},
		{"UI.xcresult/Info.plist", "", unread},
		{"good.xcresult/Info.plist", "", ""},
		{"testng-results.xml", "<testng-results failed='0'/>", ""},
		{"jacoco.xml", "<report name='app'/>", ""},
		{"counted.xml", "<testsuites failures='2'><testsuite failures='1'><testcase name='a'><flakyFailure/></testcase></testsuite></testsuites>", ""},
		{"log.xml", "<testsuite><testcase name='a'><system-err>Test run failed to complete</system-err></testcase></testsuite>", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			inFolder(t, map[string]string{"good.xml": suiteOf("a"), c.name: c.text})
			named, _, _ := strings.Cut(c.name, "/")
			testenv.Equal(t, "problems", problemsOf(t, named, ".", "*"), c.want)
		})
	}
}

func TestEveryBrokenFileIsCounted(t *testing.T) {
	inFolder(t, map[string]string{"a.xml": "<testsuite>", "b.xml": suiteOf("a"), "c.xml": "<testsuite><a></b>"})
	_, _, err := Load(t.Context(), []string{"."})
	testenv.WantText(t, fmt.Sprint(err), "a.xml is cut short")
	testenv.WantText(t, fmt.Sprint(err), "1 more file cannot be read either, such as c.xml")
}

func TestLinkedFoldersAreReported(t *testing.T) {
	inFolder(t, map[string]string{"out/one/a.xml": suiteOf("a"), "store/b.xml": suiteOf("b"), "logs/a.txt": "", "lost/a.xml": suiteOf("a")})
	if err := errors.Join(os.Symlink("../store", "out/two"), os.Symlink("one", "out/latest"), os.Symlink("../logs", "out/logs"),
		os.Symlink("gone", "lost/TEST-b.xml")); err != nil {
		t.Skip("needs symbolic links:", err)
	}
	for _, pattern := range []string{"out", "out/**/*.xml", "out/*/*.xml"} {
		testenv.Equal(t, pattern, problemsOf(t, "out/two", pattern), "unread-results warning")
		testenv.Equal(t, pattern+", and the folder", problemsOf(t, "", pattern, "store"), "")
	}
	testenv.Equal(t, "a glob that wants nothing there", problemsOf(t, "", "out/**/a.xml"), "")
	testenv.Equal(t, "a dangling link", problemsOf(t, "TEST-b.xml", "lost"), "incomplete-results error")
}

func TestPaths(t *testing.T) {
	inFolder(t, map[string]string{
		"app [old]/out/a.xml": suiteOf("a"), "home/r/b.xml": suiteOf("b"), "app [old]/src/A.kt": "", "lib/out/pom.xml": "<project/>",
		"home/r/runs.CSV": "", "home/r/~$runs.xlsx": "", "ios/out/c.xml": suiteOf("c"),
	})
	home, _ := filepath.Abs("home")
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	set, _, err := Load(t.Context(), []string{"app [old]/out/*.xml", "android=~/r", "iOS=~/r/*.xml", "android=home/r/runs.CSV"})
	if err != nil {
		t.Fatal(err)
	}
	testenv.Equal(t, "platforms", fmt.Sprint(len(set.Runs), set.Platforms, set.Files[0].Platforms, set.Files[1].Platforms), "2 [android ios] [] [android ios]")
	testenv.Equal(t, "checklists", fmt.Sprint(len(set.Checklists), set.Checklists[0].Name, set.Checklists[0].Named), "1home/r/runs.CSVtrue")

	roots := []string{"lib", "app [old]", "home", "ios"}
	for pattern, want := range map[string]string{
		"out": "app [old]/out|ios/out", "ios=out/*.xml": "ios=app [old]/out/*.xml|ios=ios/out/*.xml", "absent": "lib/absent", "~/r": "~/r",
	} {
		testenv.Equal(t, pattern, filepath.ToSlash(strings.Join(InFolders(t.Context(), pattern, roots), "|")), want)
	}
	for path, want := range map[string]bool{"ios": true, "ios/out/c.xml": true, "app [old]": false, "lib": false, "absent": false} {
		testenv.Equal(t, path+" holds only results", HoldsOnlyResults(t.Context(), path), want)
	}
}
