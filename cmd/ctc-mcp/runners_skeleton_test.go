package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/testenv"
)

// TestRunnerMatrixSkeletons pastes a skeleton into each test file of the sample, saves its code beside it, and compiles them
// with real Gradle. It then runs the command of one for each framework, which must fail with the skeleton's message.
func TestRunnerMatrixSkeletons(t *testing.T) {
	if os.Getenv("CTC_TEST_RUNNERS") == "" {
		t.Skip("takes minutes, and downloads the sample's libraries; set CTC_TEST_RUNNERS=1")
	}
	testenv.Program(t, "gradle")
	m := newMatrix(t)
	out, _ := m.ctc(t, "scan")
	var files []string
	for _, link := range testenv.Decode[service.ScanReply](t, out).Links {
		if link.State == scan.Active && !slices.Contains(files, link.File) {
			files = append(files, link.File)
		}
	}
	specs := "testCases:\n"
	for i := range files {
		specs += fmt.Sprintf("  - {id: NEW-%d, description: 'Pays $5 for item %[1]d', then: ['C:\\users has it']}\n", i)
	}
	testenv.WriteFiles(t, m.specs, map[string]string{"new.yaml": specs})

	toRun := map[string]service.TemplateReply{}
	for i, file := range files {
		out, _ := m.ctc(t, "template", fmt.Sprint("NEW-", i), "--platform", "android", "--file", file)
		reply := testenv.Decode[service.TemplateReply](t, out)
		lines := strings.SplitAfter(string(testenv.Must(os.ReadFile(filepath.Join(m.dir, file)))), "\n")
		text := strings.Join(slices.Insert(lines, reply.Places[0].Line, reply.Method), "")
		text = strings.Replace(text, "\nimport ", strings.Join(append([]string{""}, reply.Imports...), "\n")+"\nimport ", 1)
		testenv.WriteFiles(t, m.dir, map[string]string{file: text, reply.Path: reply.Code})
		if name := filepath.Base(file); slices.Contains([]string{"PlainTest.java", "NamesTest.kt", "Styles.kt", "SharedTest.kt"}, name) {
			toRun[string(reply.Framework)+filepath.Ext(file)] = reply
		}
	}
	if out, err := m.exec(t, ".", "gradle --continue testClasses jvmTestClasses"); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for name, reply := range toRun {
		run := reply.Run[0]
		out, _ := m.exec(t, run.Dir, run.Command)
		var results []byte
		for _, file := range testenv.Must(filepath.Glob(filepath.Join(m.dir, run.Results))) {
			results = append(results, testenv.Must(os.ReadFile(file))...)
		}
		if !strings.Contains(string(results), scan.UnfinishedTag+" NEW-") {
			t.Errorf("%s: %s did not run the skeleton:\n%s", name, run.Command, out)
		}
	}
	t.Logf("%d files compiled with their skeletons, and %d of those ran", len(files), len(toRun))
}
