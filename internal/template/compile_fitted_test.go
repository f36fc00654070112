package template

import (
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/terminal"
	"ctc-mcp/internal/testenv"
)

// addFitted pastes a skeleton of each case into a file, one after another, and saves a few as new files.
// It gives the failure message that each of those tests should have.
func (pr *project) addFitted(t *testing.T, h host) (sources, messages []string) {
	t.Helper()
	write := func(file host) {
		testenv.WriteFiles(t, pr.dir, map[string]string{"src/" + file.name: file.text})
		sources = append(sources, "src/"+file.name)
	}
	for i, c := range append([]spec.Case{*messageCase()}, hostileCases()...) {
		if i > 0 && i%2 == 1 {
			continue
		}
		c.ID = fmt.Sprintf("%s-%d", c.ID, len(pr.cases))
		pr.cases[c.ID] = c
		skeleton, conventions := h.fit(t, Request{Case: &c})
		h = h.paste(skeleton, conventions.Line)
		messages = append(messages, scan.UnfinishedTag+" "+terminal.Clean(c.ID))
		if i < 4 {
			write(host{skeleton.FileName, skeleton.Code})
		}
	}
	write(h)
	return sources, messages
}

func TestFittedSkeletonsCompileAndFail(t *testing.T) {
	if testing.Short() {
		t.Skip("takes half a minute")
	}
	pr, separator := newProject(t.TempDir()), string(os.PathListSeparator)
	kotlinc, javac, classPath := testenv.Program(t, "kotlinc"), testenv.Program(t, "javac"), junitClassPath(t)
	pr.addStubs(t, "src/Compose.kt", "src/ComposeUiTest.kt", "src/Activity.kt", "src/Paparazzi.kt", "src/Support.kt", "src/TestCaseId.java")
	javaFiles, messages := []string{"src/TestCaseId.java"}, []string{}
	for _, h := range hosts(t) {
		if path.Ext(h.name) == ".swift" || strings.Contains(h.text, "io.kotest") {
			continue
		}
		sources, want := pr.addFitted(t, h)
		if path.Ext(h.name) == ".java" {
			javaFiles = append(javaFiles, sources...)
		}
		messages = append(messages, want...)
	}
	pr.run(t, 0, javac, slices.Concat([]string{"-encoding", "UTF-8", "-cp", classPath, "-d", "classes"}, javaFiles)...)
	pr.run(t, 0, kotlinc, "-Xlambdas=class", "-include-runtime", "-cp", "classes"+separator+classPath, "-d", "tests.jar", "src")
	output := pr.run(t, 1, testenv.Program(t, "java"), "-cp", strings.Join([]string{"tests.jar", "classes", classPath}, separator),
		"org.junit.platform.console.ConsoleLauncher", "--scan-classpath=tests.jar"+separator+"classes", "--details=summary")
	for _, message := range messages {
		if !strings.Contains(output, message) {
			t.Errorf("no test failed with %q", message)
		}
	}
	t.Logf("%d pasted skeletons compiled, ran and failed", len(messages))
}

func TestKotestSkeletonsCompile(t *testing.T) {
	classPath := os.Getenv("CTC_TEST_KOTEST_CLASSPATH")
	if classPath == "" {
		t.Skip("needs Kotest's jars: set CTC_TEST_KOTEST_CLASSPATH")
	}
	pr := newProject(t.TempDir())
	pr.add(t, "src", profile{framework: Kotest, platform: platform.Android}, nil)
	for _, h := range hosts(t) {
		if strings.Contains(h.text, "io.kotest") {
			pr.addFitted(t, h)
		}
	}
	pr.run(t, 0, testenv.Program(t, "kotlinc"), "-jvm-target", "11", "-cp", classPath, "-d", "tests.jar", "src")
}
