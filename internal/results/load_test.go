package results

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/testenv"
)

func suiteOf(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		fmt.Fprintf(&text, `<testcase classname="C" name=%q/>`, name)
	}
	return "<testsuite>" + text.String() + "</testsuite>"
}

func loadRuns(ctx context.Context, patterns []string) ([]Run, []problem.Problem, error) {
	set, problems, err := Load(ctx, patterns)
	if err != nil {
		return nil, nil, err
	}
	return set.Runs, problems, nil
}

func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	testenv.WriteFiles(t, ".", files)
}

func TestRealFilesGiveTheirCounts(t *testing.T) {
	dir := testenv.Shared(t, "cases/results")
	table, err := os.ReadFile(filepath.Join(dir, "SOURCES.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		runs, _, err := loadRuns(t.Context(), []string{filepath.Join(dir, fields[0])})
		if err != nil {
			t.Fatal(err)
		}
		counts := map[Outcome]int{}
		for _, run := range runs {
			counts[run.Outcome]++
			if run.Retry != NotRetried {
				t.Errorf("%s: %s is taken for a retry", fields[0], run.Name)
			}
		}
		total += len(runs)
		if got, want := fmt.Sprint(len(runs), counts[Passed], counts[Failed], counts[Skipped]), strings.Join(fields[6:], " "); got != want {
			t.Errorf("%s: tests, passed, failed, skipped = %s, want %s", fields[0], got, want)
		}
	}
	if runs, _, err := loadRuns(t.Context(), []string{dir}); err != nil || len(runs) != total {
		t.Errorf("the folder gives %d runs (%v), want %d", len(runs), err, total)
	}
}

func TestPatterns(t *testing.T) {
	inFolder(t, map[string]string{
		"app/build/test-results/t/TEST-a.xml": suiteOf("a"),
		"app/build/lint.xml":                  `<?xml version="1.0"?><!-- a <testsuite> --><issues><issue`,
		"app/build/Info.xml":                  `<!DOCTYPE plist [<!ENTITY a "b">]><plist/>`,
		"app/build/output.json":               `{"elements": [`,
		"app/build/devices.json":              `{"devices": {}}`,
		"app/build/list.json":                 `[1]`,
		"app/build/log.txt":                   suiteOf("not wanted"),
		"ios/report.JUNIT":                    suiteOf("b"),
		"ios/tests.xcresult/Data/x.xml":       suiteOf("not wanted"),
		"ios/tests.json":                      `{"testNodes":[{"nodeType":"Test Case","nodeIdentifier":"S/c()","result":"Passed"}]}`,
		"odd[1]/r.xml":                        suiteOf("d"),
	})
	for patterns, want := range map[string]string{
		".":                               "a b c() d",
		"app":                             "a",
		"**/TEST-*.xml":                   "a",
		"app/**/*.xml":                    "a",
		"*/build/test-results":            "a",
		"{app,ios}":                       "a b c()",
		"ios/**":                          "b c()",
		"odd[1]/r.xml":                    "d",
		"app/build/log.txt":               "not wanted",
		"app ./app/../app **/TEST-a.xml":  "a",
		"ios/tests.json ios/report.JUNIT": "c() b",
	} {
		runs, problems, err := loadRuns(t.Context(), strings.Fields(patterns))
		var names []string
		for _, run := range runs {
			names = append(names, run.Name)
		}
		if got := strings.Join(names, " "); got != want || err != nil || len(problems) > 0 {
			t.Errorf("%s gives %q, %v, %v; want %q", patterns, got, problems, err, want)
		}
	}
}

func TestLinksAreReadOnceAndLoopsEnd(t *testing.T) {
	inFolder(t, map[string]string{"real/a.xml": suiteOf("a")})
	if err := errors.Join(os.Symlink("real", "alias"), os.Symlink("..", "real/up"), os.Symlink("a.xml", "real/b.xml"), os.Symlink("gone", "real/c.xml")); err != nil {
		t.Skip("needs symbolic links:", err)
	}
	for _, patterns := range [][]string{{"alias"}, {"alias", "real", "**/*.xml"}} {
		if runs, _, err := loadRuns(t.Context(), patterns); len(runs) != 1 || err != nil {
			t.Errorf("%v gives %d runs, %v", patterns, len(runs), err)
		}
	}
}

func TestBadInputIsAnError(t *testing.T) {
	inFolder(t, map[string]string{
		"good.xml":              suiteOf("a"),
		"empty.xml":             " \n",
		"other/pom.xml":         "<project/>",
		"other/package.json":    `{"name": "x"}`,
		"page.html":             "<!DOCTYPE html><html><body>Sign in</body></html>",
		"notes.txt":             "3 tests passed",
		"cut/good.xml":          suiteOf("a"),
		"cut/r.xml":             `<testsuite><testcase name="a"/>`,
		"cutjson/r.json":        `{"devices": [{"deviceId": "`,
		"zero/good.xml":         suiteOf("a"),
		"zero/TEST-a.xml":       "",
		"crossed.xml":           "<testsuite>\n<testcase name='a'>\n</testsuite>",
		"twice.json":            `{"testNodes":[]} {"testNodes":[]}`,
		"shape.json":            `{"testNodes":{}}`,
		"deep.xml":              strings.Repeat("<testsuite>", 300),
		"deep.json":             `{"testNodes":` + strings.Repeat(`[{"children":`, 300),
		"x/R.xcresult/Info.xml": "<plist/>",
	})
	for pattern, want := range map[string]string{
		"":              "no such file or folder",
		os.DevNull:      "is a pipe or a device",
		"absent":        `"absent": no such file or folder`,
		"**/*.nope":     "matches nothing",
		"a[":            "not a valid glob",
		"other":         "no file there is JUnit XML",
		"other/*":       "no file there is JUnit XML",
		"empty.xml":     "empty.xml is empty",
		"other/pom.xml": "pom.xml is not a result file",
		"page.html":     "page.html is not a result file",
		"notes.txt":     "notes.txt is not a result file",
		"cut":           "r.xml is cut short",
		"cut/*.xml":     "r.xml is cut short",
		"cutjson":       "r.json is cut short",
		"zero":          "TEST-a.xml is empty",
		"crossed.xml":   "not well-formed XML at line 3",
		"twice.json":    "goes on after its JSON ends",
		"shape.json":    "not JSON as xcresulttool writes it",
		"deep.xml":      "200 levels",
		"deep.json":     "200 levels",
		"x/R.xcresult":  "xcrun xcresulttool get test-results tests --path",
		"x/R.xcresult/": "xcrun xcresulttool",
		"x/*.xcresult":  "xcrun xcresulttool",
		"x":             "xcrun xcresulttool",
	} {
		if runs, _, err := loadRuns(t.Context(), []string{"good.xml", pattern}); err == nil || !strings.Contains(err.Error(), want) || runs != nil {
			t.Errorf("%q gives %v, want an error with %q", pattern, err, want)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	inFolder(t, map[string]string{"big/TEST-a.xml": "<testsuite>", "mixed/dump.xml": "<heap>", "mixed/a.xml": suiteOf("a")})
	if err := errors.Join(os.Truncate("big/TEST-a.xml", maxFileSize+1), os.Truncate("mixed/dump.xml", maxFileSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, _, err := loadRuns(t.Context(), []string{"big"}); !errors.Is(err, errTooBig) {
		t.Errorf("a result file over the limit gives %v", err)
	}
	if _, _, err := loadRuns(t.Context(), []string{"mixed"}); err != nil {
		t.Errorf("a large file that is no result gives %v", err)
	}
	growing := &limitedReader{ctx: t.Context(), from: strings.NewReader("<testsuite>" + strings.Repeat(" ", 4*headSize)), left: 2 * headSize}
	if _, err := read(growing, 0, &File{}); !errors.Is(err, errTooBig) {
		t.Errorf("a stream over the limit gives %v", err)
	}
}

func TestIncompleteResultsAreSaid(t *testing.T) {
	inFolder(t, map[string]string{
		"early.xml": "<testsuite><testcase name='a'/><system-err>Test run failed to complete. Expected 5 tests</system-err></testsuite>",
		"none.xml":  "<testsuites/>", "dir/a.xml": suiteOf("a"), "dir/none.xml": "<testsuites/>", "dir/blank.xml": "",
		"odd.json": `{"testNodes":[{"nodeType":"Test Case","name":"a","result":"Passed"},{"nodeType":"Test Case","name":"b","result":"Melted"}]}`,
	})
	for pattern, want := range map[string]string{"early.xml": "early.xml says that the run ended early", "none.xml": "hold no test", "dir": "dir/blank.xml is empty", "odd.json": `the outcome "Melted"`} {
		absolute, _ := filepath.Abs(pattern)
		_, problems, err := loadRuns(t.Context(), []string{absolute})
		if err != nil || len(problems) != 1 || !strings.Contains(problems[0].Message, want) || strings.Contains(problems[0].Message, absolute) {
			t.Errorf("%s gives %v, %v; want a problem with %q and no absolute path", pattern, problems, err, want)
		}
	}
}

func TestEmptyLogsBesideResultsArePassedOver(t *testing.T) {
	inFolder(t, map[string]string{"src/A.java": "", "target/surefire-reports/TEST-a.xml": suiteOf("a"), "target/surefire-reports/a-output.txt": ""})
	if runs, problems, err := loadRuns(t.Context(), []string{"target/surefire-reports/*"}); len(runs) != 1 || problems != nil || err != nil {
		t.Errorf("got %d runs, %v, %v; want one run alone", len(runs), problems, err)
	}
}

func TestCancellation(t *testing.T) {
	inFolder(t, map[string]string{"a.xml": suiteOf("a")})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, pattern := range []string{".", "a.xml"} {
		if _, _, err := loadRuns(ctx, []string{pattern}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s gives %v", pattern, err)
		}
	}
}

func TestWorst(t *testing.T) {
	order := []Outcome{"", Skipped, Passed, Failed}
	for _, a := range order {
		for _, b := range order {
			if got, want := Worst(a, b), order[max(slices.Index(order, a), slices.Index(order, b))]; got != want {
				t.Errorf("Worst(%q, %q) = %q, want %q", a, b, got, want)
			}
		}
	}
}
