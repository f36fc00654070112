package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

// The runner matrix is a sample project in which each marker is followed by the status that its test was written to get,
// as in "expect failed". A run that cannot give that status is named after it: "expect skipped, surefire: not-run".
// Where a file cannot tell two tests apart, a pass is "ambiguous".
const (
	matrixProject = "testdata/runners/project"
	matrixResults = "testdata/runners/results"
)

// matrixRun is one way to run some of the sample's modules. Its files are kept in results/NAME/MODULE.
type matrixRun struct {
	name    string
	modules []string
	// folder is where the runner writes a module's results.
	folder string
	// command runs it. If empty, an earlier run has written its results too.
	command string
	// fromResults says that the ids stand in the results' names, and crashes that the JVM dies.
	fromResults, crashes bool
	// unmatched counts the entries that the source cannot explain.
	unmatched int
}

var (
	surefireModules = []string{"junit4", "junit5", "junit6", "testng", "retry", "kotlin-junit4", "kotlin-junit5", "kotest6"}
	gradleModules   = append([]string{"kotest5"}, surefireModules...)
)

const (
	gradleFolder   = "build/test-results/test"
	surefireFolder = "target/surefire-reports"
)

var matrixRuns = []matrixRun{
	// Passes that two tests fit are unmatched: three unnamed rows, and a leaf in each version of Kotest.
	{name: "gradle", modules: gradleModules, folder: gradleFolder, command: "gradle test jvmTest -x :crash:test", unmatched: 5},
	{name: "gradle-multiplatform", modules: []string{"multiplatform"}, folder: "build/test-results/jvmTest"},
	// One scenario has no id.
	{name: "gradle-cucumber", modules: []string{"cucumber"}, folder: gradleFolder, fromResults: true, unmatched: 1},
	{name: "cucumber", modules: []string{"cucumber"}, folder: "build/cucumber", fromResults: true, unmatched: 1},
	{name: "gradle-merged", modules: []string{"retry"}, folder: gradleFolder, command: "gradle :retry:test -PmergeReruns"},
	{name: "gradle-crash", modules: []string{"crash"}, folder: gradleFolder, command: "gradle :crash:test", crashes: true},
	{name: "surefire", modules: surefireModules, folder: surefireFolder, command: "mvn --batch-mode surefire:test"},
	{name: "surefire-cucumber", modules: []string{"cucumber"}, folder: surefireFolder, fromResults: true, unmatched: 1},
}

// TestRunnerMatrix checks the verdicts on what real runners once wrote. TestRunnerMatrixAfresh runs them again.
func TestRunnerMatrix(t *testing.T) {
	for _, run := range matrixRuns {
		t.Run(run.name, func(t *testing.T) {
			t.Parallel()
			m := newMatrix(t)
			for _, module := range run.modules {
				testenv.OK(t, os.CopyFS(filepath.Join(m.dir, module, run.folder), os.DirFS(filepath.Join(matrixResults, run.name, module))))
			}
			m.check(t, run)
		})
	}
}

// matrix is a copy of the sample, with a spec for each of its ids.
type matrix struct {
	dir, specs string
	markers    []matrixMarker
}

type matrixMarker struct{ id, module, expectation string }

// want gives the status that the first of the runs to be named should find, else the one that any run should.
func (m matrixMarker) want(runs ...string) string {
	statuses := strings.Split(m.expectation, ", ")
	for _, run := range runs {
		for _, exception := range statuses[1:] {
			if status, found := strings.CutPrefix(exception, run+": "); found {
				return status
			}
		}
	}
	return statuses[0]
}

var matrixExpectation = regexp.MustCompile(`(?m)(?:@TestCaseId\("|# )([\w-]+)(?:"\))? expect (.+)$`)

func newMatrix(t *testing.T) *matrix {
	m := &matrix{dir: filepath.Join(t.TempDir(), "project"), specs: t.TempDir()}
	files := os.DirFS(matrixProject)
	testenv.OK(t, os.CopyFS(m.dir, files))
	specs := "testCases:\n"
	testenv.OK(t, fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(files, file)
		module, _, _ := strings.Cut(file, "/")
		for _, match := range matrixExpectation.FindAllStringSubmatch(string(text), -1) {
			m.markers = append(m.markers, matrixMarker{match[1], module, match[2]})
			specs += fmt.Sprintf("  - {id: %s, description: %[1]s}\n", match[1])
		}
		return err
	}))
	testenv.WriteFiles(t, m.specs, map[string]string{"runners.yaml": specs})
	return m
}

// ctc runs the program in the sample, and gives its exit code with its output.
func (m *matrix) ctc(t *testing.T, args ...string) (string, int) {
	cmd := command(t, emptyHome(t), append(args, "--specs", m.specs, "--json")...)
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = m.dir, &stderr
	out, err := cmd.Output()
	if len(out) == 0 {
		t.Fatalf("%s: %v\n%s", args[0], err, &stderr)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

type matrixReport struct {
	Results struct{ Total, Linked, Unlinked, Outside, Unmatched int }
	Cases   []struct {
		ID         string
		ByPlatform struct {
			Android struct {
				Status string
				Flaky  bool
			}
		}
	}
	Links    []struct{ ID, File, Class, Test string }
	Problems []struct{ Kind, Severity, ID, Message string }
}

// statuses gives each case's status in the words of the markers.
func (r matrixReport) statuses() map[string]string {
	statuses := map[string]string{}
	for _, c := range r.Cases {
		switch cell := c.ByPlatform.Android; {
		case cell.Flaky:
			statuses[c.ID] = "flaky"
		case cell.Status == "written":
			statuses[c.ID] = "not-run"
		default:
			statuses[c.ID] = cell.Status
		}
	}
	for _, p := range r.Problems {
		switch {
		case p.Kind == "unmatched-result" && p.Severity == "error":
			statuses[p.ID] = "maybe-failed"
		case p.Kind == "unmatched-result" && statuses[p.ID] != "failed":
			statuses[p.ID] = "ambiguous"
		}
	}
	return statuses
}

func (m *matrix) check(t *testing.T, run matrixRun) {
	args := []string{"coverage", "--fail-on", "failed"}
	if _, err := os.Stat(filepath.Join(m.dir, run.modules[0], run.folder, "binary")); run.crashes && err != nil {
		// Only the XML is committed, which shows a skipped test. A fresh run has Gradle's record of the crash beside it.
		args[2] = "skipped"
	}
	for _, module := range run.modules {
		results := path.Join(module, run.folder)
		if run.fromResults {
			results = "android=" + results
		}
		args = append(args, "--results", results)
	}
	out, code := m.ctc(t, args...)
	testenv.Equal(t, "exit code of the gate", code, 1)
	report := testenv.Decode[matrixReport](t, out)
	statuses, checked := report.statuses(), 0
	for _, marker := range m.markers {
		got := statuses[marker.id]
		if slices.Contains(run.modules, marker.module) {
			testenv.Equal(t, marker.id, got, marker.want(run.name))
			checked++
		} else if slices.Contains([]string{"passed", "failed", "skipped", "flaky"}, got) {
			t.Errorf("%s is %s, though its module did not run", marker.id, got)
		}
	}
	if checked == 0 {
		t.Error("the run has no marker")
	}
	if !run.crashes {
		report.checkLedger(t)
	}
	testenv.Equal(t, "unmatched entries", report.Results.Unmatched, run.unmatched)
}

func (r matrixReport) checkLedger(t *testing.T) {
	ledger := r.Results
	testenv.Equal(t, "entries accounted for", ledger.Linked+ledger.Unlinked+ledger.Outside+ledger.Unmatched, ledger.Total)
	testenv.Equal(t, "entries outside the run", ledger.Outside, 0)
	for _, p := range r.Problems {
		if p.Kind == "incomplete-results" || p.Kind == "other-failure" {
			t.Errorf("%s: %s", p.Kind, p.Message)
		}
	}
}
