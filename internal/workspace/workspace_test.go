package workspace

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/textfile"
)

func scanDir(t testing.TB, dir string, opts scan.Options) *scan.Tree {
	t.Helper()
	roots, _, err := repo.Find([]string{dir})
	if err != nil {
		t.Fatal(err)
	}
	tree, err := Root(t.Context(), roots[0], opts)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func project(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{".ctc.json": "{}"})
	testenv.WriteFiles(t, dir, files)
	return dir
}

func TestSampleAppGivesExactlyItsExpectedLinks(t *testing.T) {
	dir := project(t, nil)
	if err := os.CopyFS(dir, os.DirFS("testdata/chat")); err != nil {
		t.Fatal(err)
	}
	expected, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	tree := scanDir(t, dir, scan.Options{})
	var rows, detached, reported []string
	for _, l := range tree.Links {
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s\t%s\t%s", l.File, l.Line, l.ID, l.State, l.Test))
		if l.State == scan.Detached {
			detached = append(detached, fmt.Sprint(scan.KindDetached, l.File, l.Line, l.ID))
		}
		if !strings.HasPrefix(l.File, string(l.Platform)) {
			t.Errorf("%s is on %s", l.File, l.Platform)
		}
	}
	testenv.WantRows(t, rows, strings.Split(strings.TrimSuffix(string(expected), "\n"), "\n")[1:])
	for _, p := range tree.Problems {
		reported = append(reported, fmt.Sprint(p.Kind, p.File, p.Line, p.ID))
	}
	testenv.WantRows(t, reported, detached)
}

const marked = "// @TestCaseId(\"A\")\n@Test fun a() { x() }\n"

func markedFiles(names ...string) map[string]string {
	files := map[string]string{}
	for _, name := range names {
		files[name] = marked
	}
	return files
}

// places lists "file platform" for each link, then "file kind" for each problem.
func places(tree *scan.Tree) []string {
	var rows []string
	for _, l := range tree.Links {
		rows = append(rows, fmt.Sprint(l.File, " ", l.Platform))
	}
	for _, p := range tree.Problems {
		rows = append(rows, fmt.Sprint(p.File, " ", p.Kind))
	}
	return rows
}

func TestOutputDependenciesAndExcludedFilesAreLeftOut(t *testing.T) {
	files := markedFiles(
		"app/src/test/com/build/A.kt", "app/src/qa/target/A.kt", "builds/A.kt", ".hidden/A.kt",
		"app/build/A.kt", "target/A.kt", "ios/Pods/A.kt", "a/node_modules/b/A.kt", "X.xcodeproj/A.kt", "src/app/build/A.kt", "A.kts", "._A.kt",
		"samples/a/A.kt", "old/A.kt", "app/GenA.kt", "branch/A.kt")
	files["src/app/build.gradle"] = ""
	files["branch/.git"] = "gitdir: ../.git/worktrees/branch"
	files[".git/worktrees/branch/commondir"] = "../.."
	files[".ctc.json"] = `{"exclude": ["samples/**", "/old/", "**/Gen*.kt"]}`
	dir := project(t, files)
	testenv.WantRows(t, places(scanDir(t, dir, scan.Options{})),
		[]string{".hidden/A.kt android", "app/src/qa/target/A.kt android", "app/src/test/com/build/A.kt android", "builds/A.kt android", "A.kts unread-marker"})
	testenv.WantRows(t, places(scanDir(t, filepath.Join(dir, "old"), scan.Options{})), nil)
}

func TestPlatformFollowsTheSourceSet(t *testing.T) {
	files := markedFiles("src/androidHostTest/A.kt", "src/commonTest/A.kt", "src/iosArm64Test/A.kt", "src/jsTest/A.kt", "src/jsonTest/A.kt", "src/jvmTest/A.kt")
	testenv.WantRows(t, places(scanDir(t, project(t, files), scan.Options{})), []string{
		"src/androidHostTest/A.kt android", "src/commonTest/A.kt android", "src/commonTest/A.kt ios", "src/iosArm64Test/A.kt ios",
		"src/jsonTest/A.kt android", "src/jvmTest/A.kt android", "src/jsTest/A.kt skipped-file",
	})

	files = markedFiles("src/commonIntegrationTest/A.kt", "src/commonJvmTest/A.kt", "src/nonAndroidTest/A.kt")
	testenv.WantRows(t, places(scanDir(t, project(t, files), scan.Options{})), []string{
		"src/commonIntegrationTest/A.kt android", "src/commonIntegrationTest/A.kt ios", "src/commonJvmTest/A.kt android", "src/nonAndroidTest/A.kt ios",
	})
	files = markedFiles("src/commonTest/A.kt", "src/test/A.kt")
	files[".ctc.json"] = `{"platforms": ["ios"]}`
	testenv.WantRows(t, places(scanDir(t, project(t, files), scan.Options{})), []string{"src/commonTest/A.kt ios", "src/test/A.kt android"})

	dir := project(t, map[string]string{"src/iosTest/kotlin/A.kt": marked, "src/iosTest/kotlin/.ctc.json": ""})
	testenv.WantRows(t, places(scanDir(t, filepath.Join(dir, "src/iosTest/kotlin"), scan.Options{})), []string{"A.kt ios"})
}

func TestOtherFilesDecideWhatAClassIs(t *testing.T) {
	dir := project(t, map[string]string{
		"new/base/Base.java":   "abstract class Base { @Before void test() {} }",
		"new/tests/T.java":     expand("class T extends Base { §A public void testA() { x(); } }"),
		"old/base/Base.java":   "abstract class Base extends TestCase {}",
		"old/tests/T.java":     expand("class T extends Base { §B public void testB() { x(); } }"),
		"old/tests/More.swift": expand("extension Off { §C @Test func c() { x() } } extension On { §D func testD() { x() } }"),
		"old/base/Types.swift": "@Suite(.disabled()) struct Off {}\n@Suite struct On {}",
	})
	const old = "C disabled c; D detached; B active testB"
	testenv.WantRows(t, []string{outline(scanDir(t, dir, scan.Options{})), outline(scanDir(t, filepath.Join(dir, "old/tests"), scan.Options{}))},
		[]string{"A detached; " + old, old})
}

func TestFilesThatAreNotPlainText(t *testing.T) {
	wide, _ := textfile.Encoding{Charset: textfile.UTF16LE, BOM: true}.Encode([]byte(marked))
	padding := strings.Repeat("\n", repo.MaxSourceSize-len(marked))
	dir := project(t, map[string]string{
		"Binary.kt": "\xca\xfe\xba\xbe\x00\x00" + marked, "Bom.kt": "\xef\xbb\xbf" + marked, "Empty.kt": "", "Folder.kt/A.kt": marked,
		"Full.kt": padding + marked, "Huge.kt": padding + marked + " ", "Latin.kt": "// caf\xe9\n" + marked, "Wide.kt": string(wide),
	})
	testenv.WantRows(t, places(scanDir(t, dir, scan.Options{})), []string{
		"Bom.kt android", "Folder.kt/A.kt android", "Full.kt android", "Latin.kt android", "Wide.kt android", "Binary.kt skipped-file", "Huge.kt skipped-file",
	})
}

func TestMarkerNamesComeFromOptionsThenSettings(t *testing.T) {
	dir := project(t, map[string]string{".ctc.json": `{"markers": ["Own"]}`, "A.kt": "// @Own 1\n// @Flag 2\n" + marked})
	testenv.WantRows(t, []string{outline(scanDir(t, dir, scan.Options{})), outline(scanDir(t, dir, scan.Options{Markers: []string{"Flag"}}))}, []string{"1 active a", "2 active a"})
	if _, err := Root(t.Context(), repo.Root{Dir: dir}, scan.Options{Markers: []string{"two words"}}); err == nil {
		t.Error("a name that can match nothing was accepted")
	}
}

func TestNestedRootsShareNoFile(t *testing.T) {
	files := markedFiles("A.kt", "app/A.kt", "a/b/c/d/A.kt")
	files["app/.ctc.json"], files["a/b/c/d/.ctc.json"] = "{}", "{}"
	testenv.WantRows(t, places(scanDir(t, project(t, files), scan.Options{})), []string{"A.kt android", "a/b/c/d/A.kt android", "a/b/c/d/.ctc.json skipped-file"})
}

func TestOnlyAnIncidentalRootMayHaveNoTests(t *testing.T) {
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{
		"Tool.kt": "fun main() {}", "android/.git/HEAD": "", "android/A.kt": marked, "specs/.git/HEAD": "", "ios/.ctc.json": `{"platforms": "ios"}`,
	})
	for want, paths := range map[string][]string{"android ios": {dir}, "android ios specs": {dir, filepath.Join(dir, "specs")}} {
		trees, _, err := Paths(t.Context(), nil, paths, scan.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, tree := range trees {
			names = append(names, tree.Root.Name)
		}
		testenv.WantRows(t, names, strings.Fields(want))
	}
}

func TestCancelledScanStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Root(ctx, repo.Root{Dir: project(t, markedFiles("A.kt"))}, scan.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// outline gives "ID state test" for each link.
func outline(tree *scan.Tree) string {
	var rows []string
	for _, l := range tree.Links {
		rows = append(rows, strings.TrimSpace(fmt.Sprintf("%s %s %s", l.ID, l.State, l.Test)))
	}
	return strings.Join(rows, "; ")
}

// expand writes §A as a comment marker for A on a line of its own.
func expand(text string) string {
	return regexp.MustCompile(`§(.)`).ReplaceAllString(text, "\n// @TestCaseId(\"$1\")\n")
}
