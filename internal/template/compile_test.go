package template

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/results"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/spectest"
	"ctc-mcp/internal/terminal"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/workspace"
)

// project is a tree of skeletons, for the demo cases and the hostile ones, to be built by a real compiler.
type project struct {
	dir string
	// cases and finished are by id; a finished skeleton has an assertion for its last line.
	cases    map[string]spec.Case
	finished map[string]bool
	// unfinished holds the id of each other skeleton, by class.
	unfinished map[string]string
}

func newProject(dir string) *project {
	return &project{dir, map[string]spec.Case{}, map[string]bool{}, map[string]string{}}
}

// add writes a skeleton of each case, and of every third a finished one too. Ids get a suffix, so that each has one test.
func (pr *project) add(t *testing.T, folder string, p profile, overrides map[string]string) {
	t.Helper()
	write := func(c spec.Case, finished bool) {
		c.ID, c.Platforms, c.Status = fmt.Sprintf("%s-%d", c.ID, len(pr.cases)), nil, spec.Active
		s, err := Render(Request{Case: &c, Platform: p.platform, Framework: string(p.framework), Overrides: overrides})
		if err != nil {
			t.Fatal(err)
		}
		pr.cases[c.ID], pr.finished[c.ID] = c, finished
		if finished {
			s.Code = finish(s.Code, p)
		} else {
			pr.unfinished[strings.TrimSuffix(s.FileName, p.language().extension)] = c.ID
		}
		testenv.WriteFiles(t, pr.dir, map[string]string{folder + "/" + s.FileName: s.Code})
	}
	for i, c := range append(hostileCases(), spectest.Load(t, demo.Specs()).Cases...) {
		write(c, false)
		if i%3 == 0 {
			write(c, true)
		}
	}
}

func (pr *project) addStubs(t *testing.T, paths ...string) {
	t.Helper()
	for _, path := range paths {
		stub, err := os.ReadFile(filepath.Join("testdata", "stubs", filepath.Base(path)))
		if err != nil {
			t.Fatal(err)
		}
		testenv.WriteFiles(t, pr.dir, map[string]string{path: string(stub)})
	}
}

func (pr *project) run(t *testing.T, wantExit int, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	// The JVM takes the encoding of file names from the locale, and a lambda's class file is named after its test.
	cmd.Dir, cmd.Env = pr.dir, append(os.Environ(), "LC_ALL=C.UTF-8")
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != wantExit {
		t.Fatalf("%s: %v, want exit code %d\n%s", program, err, wantExit, output)
	}
	return string(output)
}

// Resolve and Suggest make the project a coverage.Catalog.
func (pr *project) Resolve(id string) (summary spec.Summary, renamed, found bool) {
	c, found := pr.cases[id]
	return c.Summary(), false, found
}

func (pr *project) Suggest(string) []string { return nil }

// checkCoverage wants each finished skeleton verified, and each other a placeholder whose test ran and failed.
func (pr *project) checkCoverage(t *testing.T, on platform.Platform) {
	t.Helper()
	tree, err := workspace.Root(t.Context(), repo.Root{Name: "app", Dir: pr.dir, Paths: []string{"."}}, scan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	runs, problems, err := results.Load(t.Context(), []string{filepath.Join(pr.dir, "results")})
	if err != nil || len(problems) > 0 || len(runs.Runs) != len(pr.cases) {
		t.Fatalf("%d results for %d tests: %v, %v", len(runs.Runs), len(pr.cases), problems, err)
	}
	input := coverage.Input{Catalog: pr, Evidence: coverage.Gather([]*scan.Tree{tree}, runs)}
	for _, id := range slices.Sorted(maps.Keys(pr.cases)) {
		summary, _, _ := pr.Resolve(id)
		input.Cases = append(input.Cases, summary)
	}
	report, err := coverage.Compute(input)
	if err != nil {
		t.Fatal(err)
	}
	if len(report.Problems) > 0 || len(report.Links) != len(pr.cases) {
		t.Errorf("%d links for %d tests: %v", len(report.Links), len(pr.cases), report.Problems)
	}
	for _, c := range report.Cases {
		want := coverage.Cell{Status: coverage.Placeholder}
		if pr.finished[c.ID] {
			want.Status = coverage.Passed
		}
		if got := *c.ByPlatform.On(on); got.Status != want.Status || got.Stale || got.Unpinned {
			t.Errorf("%q is %+v, want %s and pinned", c.ID, got, want.Status)
		}
	}
	for _, link := range report.Links {
		if (link.Result == results.Failed) == pr.finished[link.ID] {
			t.Errorf("%s: the result of %q is %q", link.File, link.Test, link.Result)
		}
	}
	t.Logf("%d skeletons compiled and ran, %d of them finished", len(pr.cases), report.Summary.All.Verified)
}

// checkFailureMessages reads the results apart from the product, to see the message that the compiled string gave.
func (pr *project) checkFailureMessages(t *testing.T) {
	t.Helper()
	messages := map[string]string{}
	for _, engine := range []string{"vintage", "jupiter"} {
		var suite struct {
			Tests []struct {
				Class   string `xml:"classname,attr"`
				Failure string `xml:"failure"`
			} `xml:"testcase"`
		}
		data, err := os.ReadFile(filepath.Join(pr.dir, "results", "TEST-junit-"+engine+".xml"))
		if err = cmp.Or(err, xml.Unmarshal(data, &suite)); err != nil {
			t.Fatal(err)
		}
		for _, test := range suite.Tests {
			messages[test.Class] = test.Failure
		}
	}
	for class, id := range pr.unfinished {
		testenv.WantText(t, messages[class], "CTC-TODO "+terminal.Clean(id))
	}
}

func junitClassPath(t *testing.T) string {
	t.Helper()
	dir := cmp.Or(os.Getenv("CTC_TEST_JAR_DIR"), "/usr/share/java")
	var jars []string
	for name := range strings.FieldsSeq(`junit4 hamcrest junit-jupiter-params junit-jupiter-api junit-jupiter-engine junit-vintage-engine junit-platform-commons
		junit-platform-console junit-platform-engine junit-platform-launcher junit-platform-reporting apiguardian-api picocli
		opentest4j opentest4j-reporting-events opentest4j-reporting-schema`) {
		jar := filepath.Join(dir, name+".jar")
		if _, err := os.Stat(jar); err != nil {
			testenv.Missing(t, jar+" (Debian's junit4 and junit5; CTC_TEST_JAR_DIR names another folder)")
		}
		jars = append(jars, jar)
	}
	kotlinLib := filepath.Join(filepath.Dir(testenv.Must(filepath.EvalSymlinks(testenv.Program(t, "kotlinc")))), "..", "lib")
	jars = append(jars, filepath.Join(kotlinLib, "kotlin-test.jar"), filepath.Join(kotlinLib, "kotlin-test-junit.jar"))
	return strings.Join(jars, string(os.PathListSeparator))
}

func TestKotlinSkeletonsCompileAndFail(t *testing.T) {
	if testing.Short() {
		t.Skip("takes a minute")
	}
	pr := newProject(t.TempDir())
	kotlinc, java, classPath := testenv.Program(t, "kotlinc"), testenv.Program(t, "java"), junitClassPath(t)
	pr.addStubs(t, "src/main/Compose.kt", "src/main/Paparazzi.kt")
	for _, p := range profiles {
		if p.platform == platform.Android && p.framework != Kotest {
			pr.add(t, "src/test", p, nil)
		}
		if p.framework == JUnit5 {
			pr.add(t, "src/test", p, map[string]string{"junit5": everyField})
		}
	}
	// Lambdas as classes, as Android builds them, put test names into file names.
	pr.run(t, 0, kotlinc, "-Werror", "-Xlambdas=class", "-include-runtime", "-cp", classPath, "-d", "tests.jar", "src")
	pr.run(t, 1, java, "-cp", "tests.jar"+string(os.PathListSeparator)+classPath, "org.junit.platform.console.ConsoleLauncher",
		"--scan-classpath=tests.jar", "--details=none", "--reports-dir=results")
	pr.checkFailureMessages(t)
	pr.checkCoverage(t, platform.Android)
}

func TestSwiftSkeletonsCompileAndFail(t *testing.T) {
	if os.Getenv("CTC_TEST_SWIFT") == "" {
		t.Skip("needs Swift 6: set CTC_TEST_SWIFT=1")
	}
	pr, swift := newProject(t.TempDir()), testenv.Program(t, "swift")
	pr.addStubs(t, "Package.swift", "Sources/SnapshotTesting/SnapshotTesting.swift", "Sources/UITests/XCUIApplication.swift")
	for _, p := range profiles {
		switch {
		case p.framework == XCUITest:
			// SwiftPM on Linux cannot call a @MainActor XCTest, so these are built as a library, and removed before the scan.
			newProject(pr.dir).add(t, "Sources/UITests", p, nil)
		case p.platform == platform.IOS && p.framework != Quick:
			pr.add(t, "Tests/SkeletonTests", p, nil)
		}
	}
	if err := os.Mkdir(filepath.Join(pr.dir, "results"), 0o755); err != nil {
		t.Fatal(err)
	}
	pr.run(t, 0, swift, "build", "--build-tests", "-Xswiftc", "-warnings-as-errors")
	output := pr.run(t, 1, swift, "test", "--skip-build", "--parallel", "--xunit-output", "results/tests.xml")
	for class, id := range pr.unfinished {
		if !strings.Contains(output, "CTC-TODO "+terminal.Clean(id)) {
			t.Errorf("%s did not fail with CTC-TODO %q", class, id)
		}
	}
	if err := os.RemoveAll(filepath.Join(pr.dir, "Sources", "UITests")); err != nil {
		t.Fatal(err)
	}
	pr.checkCoverage(t, platform.IOS)
}
