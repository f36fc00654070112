package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

// TestRunnerMatrixAfresh runs the sample with real Gradle and Surefire, and checks the verdicts on what they write.
// It then runs the commands of select. With CTC_TEST_UPDATE=1 it also renews the committed results.
func TestRunnerMatrixAfresh(t *testing.T) {
	if os.Getenv("CTC_TEST_RUNNERS") == "" {
		t.Skip("takes minutes, and downloads the sample's libraries; set CTC_TEST_RUNNERS=1")
	}
	testenv.Program(t, "gradle")
	testenv.Program(t, "mvn")
	m := newMatrix(t)
	for _, run := range matrixRuns {
		if run.command != "" {
			if out, err := m.exec(t, ".", run.command); (err != nil) != run.crashes {
				t.Fatalf("%s: %v\n%s", run.name, err, out)
			}
		}
		if testenv.Updating() {
			m.keepResults(t, run)
		}
		t.Run(run.name, func(t *testing.T) { m.check(t, run) })
	}
	for half := range 2 {
		t.Run("select-"+strconv.Itoa(half), func(t *testing.T) { m.checkSelect(t, half) })
	}
}

func (m *matrix) exec(t *testing.T, dir, command string) ([]byte, error) {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	// Class files are named after tests, and some of those names are not ASCII.
	cmd.Dir, cmd.Env = filepath.Join(m.dir, dir), append(os.Environ(), "LC_ALL=C.UTF-8")
	return cmd.CombinedOutput()
}

// checkSelect chooses every other test, runs the commands in a shell, and expects results for just those tests.
func (m *matrix) checkSelect(t *testing.T, half int) {
	chosen := m.chooseHalf(t, half)
	args := []string{"select"}
	for id := range chosen {
		args = append(args, "--id", id)
	}
	out, _ := m.ctc(t, args...)
	plan := testenv.Decode[struct {
		Run []struct{ Dir, Command, Results string }
	}](t, out)
	args = []string{"coverage"}
	for _, run := range plan.Run {
		for _, file := range testenv.Must(filepath.Glob(filepath.Join(m.dir, run.Results))) {
			testenv.OK(t, os.Remove(file))
		}
		if out, err := m.exec(t, run.Dir, run.Command); err != nil {
			t.Fatalf("%s: %v\n%s", run.Command, err, out)
		}
		args = append(args, "--results", run.Results)
	}
	out, _ = m.ctc(t, args...)
	report := testenv.Decode[matrixReport](t, out)
	statuses := report.statuses()
	for _, marker := range m.selectable() {
		want := marker.want("select", "gradle")
		if !chosen[marker.id] && !slices.Contains([]string{"disabled", "placeholder", "missing"}, want) {
			want = "not-run"
		}
		testenv.Equal(t, marker.id, statuses[marker.id], want)
	}
	testenv.Equal(t, "entries of tests with no marker", report.Results.Unlinked, 0)
	report.checkLedger(t)
}

func (m *matrix) selectable() []matrixMarker {
	return slices.DeleteFunc(slices.Clone(m.markers), func(m matrixMarker) bool { return m.module == "crash" || m.module == "cucumber" })
}

// chooseHalf keeps together the tests that Gradle runs together: those of a Kotest spec, and namesakes in nested classes.
// So it does those of a class whose results do not name them.
func (m *matrix) chooseHalf(t *testing.T, half int) map[string]bool {
	out, _ := m.ctc(t, "coverage")
	groupOf := map[string]string{}
	for _, link := range testenv.Decode[matrixReport](t, out).Links {
		class, _, _ := strings.Cut(link.Class, ".")
		groupOf[link.ID] = link.File + " " + class
		if !selectedByClass.MatchString(groupOf[link.ID]) {
			groupOf[link.ID] += " " + link.Test
		}
	}
	chosen, numbers := map[string]bool{}, map[string]int{}
	for _, marker := range m.selectable() {
		group := groupOf[marker.id]
		if _, known := numbers[group]; !known {
			numbers[group] = len(numbers)
		}
		if numbers[group]%2 == half {
			chosen[marker.id] = true
		}
	}
	return chosen
}

var selectedByClass = regexp.MustCompile(`^kotest| (Broken\w+|UnnamedRowsTest|FactoryTest)$`)

var (
	resultProperties = regexp.MustCompile(`(?s)<properties>.*?</properties>`)
	resultHost       = regexp.MustCompile(` hostname="[^"]*"`)
	resultFrames     = regexp.MustCompile(`(?:\tat [^\n]*\n)+`)
)

// keepResults stores a run's files without what tells of this machine, and with shorter stack traces.
func (m *matrix) keepResults(t *testing.T, run matrixRun) {
	testenv.OK(t, os.RemoveAll(filepath.Join(matrixResults, run.name)))
	for _, module := range run.modules {
		for _, file := range testenv.Must(filepath.Glob(filepath.Join(m.dir, module, run.folder, "*.xml"))) {
			text := strings.ReplaceAll(string(testenv.Must(os.ReadFile(file))), m.dir+"/", "")
			text = resultHost.ReplaceAllString(resultProperties.ReplaceAllString(text, "<properties/>"), "")
			text = resultFrames.ReplaceAllStringFunc(text, upToLastOwnFrame)
			testenv.WriteFiles(t, filepath.Join(matrixResults, run.name, module), map[string]string{filepath.Base(file): text})
		}
	}
}

// upToLastOwnFrame drops the runner's frames from the end of a stack trace. It keeps the first ten.
func upToLastOwnFrame(frames string) string {
	lines := slices.Collect(strings.Lines(frames))
	for len(lines) > 10 && !strings.Contains(lines[len(lines)-1], "sample.") {
		lines = lines[:len(lines)-1]
	}
	return strings.Join(lines, "")
}
