package marker

import (
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
	"ctc-mcp/internal/textfile"
)

var all = PinChoice{AddMissing: true}

func only(ids ...string) PinChoice {
	return PinChoice{Renew: func(id string) bool { return slices.Contains(ids, id) }}
}

// beforeAndAfter reads a text in which «…» is what gets added.
func beforeAndAfter(text string) (before, after string) {
	return regexp.MustCompile(`(?s)«.*?»`).ReplaceAllString(text, ""), strings.NewReplacer("«", "", "»", "").Replace(text)
}

func TestNewPinFollowsTheMannerOfItsMarker(t *testing.T) {
	const pin, test = `@SpecRevision("aaaaaaaa")`, "\n@Test fun a() { x() }\n"
	for name, text := range map[string]string{
		"comment":          "\t// @TestCaseId(\"A\") why«\n\t// " + pin + "»" + test,
		"doc line":         "  /// @TestCaseId A«\n  /// " + pin + "»" + test,
		"one-line block":   "  /** @TestCaseId(\"A\") */«\n  // " + pin + "»" + test,
		"inside KDoc":      "/**\n * @TestCaseId(\"A\")«\n * " + pin + "»\n * More.\n */" + test,
		"first of KDoc":    "/** @TestCaseId(\"A\")«\n * " + pin + "»\n */" + test,
		"last of KDoc":     "/**\n  @TestCaseId(\"A\") */«\n  // " + pin + "»" + test,
		"block, no stars":  "/* @TestCaseId(\"A\")«\n   " + pin + "»\n   more */" + test,
		"annotation":       "  @TestCaseId(\"A\")«\n  // " + pin + "»" + test,
		"shares its line":  "@TestCaseId(\"A\") @Test fun a() {«\n// " + pin + "»\n x() }",
		"after code":       "  @Test fun a() { // @TestCaseId(\"A\")«\n  // " + pin + "»\n x() }",
		"several lines":    "@TestCaseId(\n  \"A\",\n  \"B\",\n)«\n// @SpecRevision(\"aaaaaaaa\", \"bbbbbbbb\")»" + test,
		"comment lines":    "// @TestCaseId(\"A\",\n//   \"B\")«\n// @SpecRevision(\"aaaaaaaa\", \"bbbbbbbb\")»" + test,
		"stacked":          "// @TestCaseId(\"A\")«\n// " + pin + "»\n// @TestCaseId(\"B\")«\n// @SpecRevision(\"bbbbbbbb\")»" + test,
		"two on a line":    "@TestCaseId(\"A\") @TestCaseId(\"B\")«\n// @SpecRevision(\"aaaaaaaa\", \"bbbbbbbb\")»" + test,
		"no last newline":  test + "// @TestCaseId(\"A\")«\n// " + pin + "»",
		"unknown id":       "// @TestCaseId(\"Z\")\n// @TestCaseId(\"Z\", \"A\")«\n// " + pin + "»" + test,
		"mixed line ends":  "// x\n// @TestCaseId(\"A\")«\r\n// " + pin + "»\r" + test,
		"bytes of no text": "// \x81\xff\x9d\n// @TestCaseId(\"A\")«\n// " + pin + "»" + test + "// \x8f",
	} {
		t.Run(name, func(t *testing.T) {
			before, after := beforeAndAfter(text)
			root := project(t, map[string]string{"ATest.kt": before})
			apply(t, testenv.Must(Pin(scanned(t, root), revisionOf, all)).Edits)
			expectFile(t, root, "ATest.kt", after)
			if again := testenv.Must(Pin(scanned(t, root), revisionOf, all)).Edits; len(again) > 0 {
				t.Errorf("a second run changes\n%s", again[0].Diff("ATest.kt"))
			}
		})
	}
}

func TestOnlyChosenRevisionsChange(t *testing.T) {
	expand := strings.NewReplacer("a", `"aaaaaaaa"`, "b", `"bbbbbbbb"`, "c", `"cccccccc"`, "1", `"11111111"`, "2", `"22222222"`, " ", ", ")
	for _, c := range []struct {
		ids, before string
		choice      PinChoice
		after       string
	}{
		{"A", "1", only("A"), "a"},
		{"A", "1", all, "1"},
		{"A", "1", only("B"), "1"},
		{"A", "1 2", only("A"), "a"},
		{"A, B", "1 2", only("A"), "a 2"},
		{"A, B", "1 2", only("B"), "1 b"},
		{"A, B", "1 2", only("A", "B"), "a b"},
		{"A, B", "b 1", only("A"), "a b"},
		{"A, B", "b a", only("A"), "b a"},
		{"A, B", "a", all, "a b"},
		{"A, B", "b", all, "a b"},
		{"A, B", "1", all, "1"},
		{"A, B", "1", only("A"), "a 1"},
		{"A, B", "1", only("B"), "1 b"},
		{"A, B, C", "a", only("C"), "a c"},
		{"Z, B", "1 2", only("Z", "B"), "1 b"},
		{"A", "oops", only("A"), "a"},
	} {
		file := func(pins string) string {
			return "// @TestCaseId: " + c.ids + "\n//  @SpecRevision(" + expand.Replace(pins) + ") checked\n@Test fun a() { x() }"
		}
		root := project(t, map[string]string{"ATest.kt": file(c.before)})
		apply(t, testenv.Must(Pin(scanned(t, root), revisionOf, c.choice)).Edits)
		expectFile(t, root, "ATest.kt", file(c.after))
	}
}

func TestFirstPinCoversTheWholeMarker(t *testing.T) {
	before, after := beforeAndAfter("// @TestCaseId: A, B«\n// @SpecRevision(\"aaaaaaaa\", \"bbbbbbbb\")»\n// @TestCaseId: C\n@Test fun a() { x() }")
	root := project(t, map[string]string{"ATest.kt": before})
	apply(t, testenv.Must(Pin(scanned(t, root), revisionOf, only("B"))).Edits)
	expectFile(t, root, "ATest.kt", after)
}

func TestEncodingLineEndsAndModeAreKept(t *testing.T) {
	before, after := beforeAndAfter("// café\n// @TestCaseId(\"A\")«\n// @SpecRevision(\"aaaaaaaa\")»\n@Test fun é() { x() }\n")
	for _, encoding := range []textfile.Encoding{
		{Charset: textfile.UTF8}, {Charset: textfile.UTF8, BOM: true}, {Charset: textfile.Windows1252},
		{Charset: textfile.UTF16LE}, {Charset: textfile.UTF16BE, BOM: true}, {Charset: textfile.UTF32LE, BOM: true},
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			saved := func(text string) string {
				if encoding.Charset != textfile.Windows1252 {
					text = "// 🙂\n" + text
				}
				return string(testenv.Must(encoding.Encode([]byte(strings.ReplaceAll(text, "\n", lineEnd)))))
			}
			root := project(t, map[string]string{"ATest.kt": saved(before)})
			if err := os.Chmod(root.Abs("ATest.kt"), 0o750); err != nil {
				t.Fatal(err)
			}
			apply(t, testenv.Must(Pin(scanned(t, root), revisionOf, all)).Edits)
			expectFile(t, root, "ATest.kt", saved(after))
			if mode := testenv.Must(os.Stat(root.Abs("ATest.kt"))).Mode(); mode != 0o750 && runtime.GOOS != "windows" {
				t.Errorf("the mode is now %v", mode)
			}
		}
	}
}

func TestPinThatWouldLandInAStringIsRefused(t *testing.T) {
	root := project(t, map[string]string{"ATest.kt": "\n@TestCaseId(\"A\") @Test fun a() = check(\"\"\"\n text \"\"\")"})
	if plan, err := Pin(scanned(t, root), revisionOf, all); plan.Edits != nil || err == nil || !strings.HasPrefix(err.Error(), "ATest.kt:2: ") {
		t.Errorf("got %v, %v", plan.Edits, err)
	}
}

func TestDiffShowsOnlyTheNewLine(t *testing.T) {
	root := project(t, map[string]string{"ATest.kt": "// @TestCaseId A\r\n@Test fun a() { x() }\r\n"})
	edits := testenv.Must(Pin(scanned(t, root), revisionOf, all)).Edits
	want := "--- a/ATest.kt\n+++ b/ATest.kt\n@@ -1,2 +1,3 @@\n // @TestCaseId A\n+// @SpecRevision(\"aaaaaaaa\")\n @Test fun a() { x() }\n"
	if got := edits[0].Diff("ATest.kt"); got != want || edits[0].Markers != 1 {
		t.Errorf("%d markers:\n%s", edits[0].Markers, got)
	}
}

func TestNothingIsWrittenIfAFileChangedSinceItWasRead(t *testing.T) {
	const text = "// @TestCaseId A\n@Test fun a() { x() }\n"
	root := project(t, map[string]string{"ATest.kt": text, "BTest.kt": text})
	edits := testenv.Must(Pin(scanned(t, root), revisionOf, all)).Edits
	testenv.WriteFiles(t, root.Dir, map[string]string{"BTest.kt": text + "// saved"})
	if err := Apply(edits); err == nil || !strings.Contains(err.Error(), "BTest.kt has changed") {
		t.Errorf("got %v", err)
	}
	expectFile(t, root, "ATest.kt", text)
	expectFile(t, root, "BTest.kt", text+"// saved")
}

func TestFailedWriteUndoesTheOthers(t *testing.T) {
	const text = "// @TestCaseId A\n@Test fun a() { x() }\n"
	root := project(t, map[string]string{"ATest.kt": text})
	edits := testenv.Must(Pin(scanned(t, root), revisionOf, all)).Edits
	// The second copy passes the first check, and then finds the file changed.
	if err := Apply(append(edits, edits...)); err == nil {
		t.Error("no error")
	}
	expectFile(t, root, "ATest.kt", text)
}

func TestPinningTheSampleAppChangesNoLink(t *testing.T) {
	root := project(t, nil)
	if err := os.CopyFS(root.Dir, os.DirFS("../workspace/testdata/chat")); err != nil {
		t.Fatal(err)
	}
	before := scanned(t, root)
	apply(t, testenv.Must(Pin(before, func(string) (string, bool) { return "0123abcd", true }, all)).Edits)
	after := scanned(t, root)
	same := func(a, b scan.Link) bool {
		return a.ID == b.ID && a.State == b.State && a.Test == b.Test && slices.Contains(b.Pins, "0123abcd")
	}
	if !slices.EqualFunc(before.Links, after.Links, same) || len(after.Problems) != len(before.Problems) {
		t.Errorf("got %+v\n%v", after.Links, after.Problems)
	}
}

func TestAMisplacedPinIsNotHiddenByANewOne(t *testing.T) {
	const marker, old, test = "// @TestCaseId(\"A\")\n", "// @SpecRevision(\"00000000\")\n", "@Test fun a() { x() }\n"
	for text, line := range map[string]int{
		marker + "\n" + old + test:                                 1,
		marker + "@Test\n" + old + "fun a() { x() }":               1,
		old + marker + test:                                        2,
		marker + "@SpecRevision(\"00000000\")\n" + test:            1,
		"// @TestCaseId(\"A\") @SpecRevision: 00000000\r\n" + test: 1,
	} {
		tree := scanned(t, project(t, map[string]string{"ATest.kt": text}))
		if plan := testenv.Must(Pin(tree, revisionOf, all)); len(plan.Edits) > 0 || !slices.Equal(plan.Withheld, []Place{{"ATest.kt", line}}) {
			t.Errorf("%q: %d edits, withheld %v", text, len(plan.Edits), plan.Withheld)
		}
		if plan := testenv.Must(Pin(tree, revisionOf, only("A"))); len(plan.Edits) != 1 {
			t.Errorf("%q: naming the id gives %d edits", text, len(plan.Edits))
		}
	}
	for _, text := range []string{old + test + marker + test, marker + test + old, marker + marker + old + test, "// No @SpecRevision yet.\n" + marker + test} {
		if plan := testenv.Must(Pin(scanned(t, project(t, map[string]string{"ATest.kt": text})), revisionOf, all)); len(plan.Edits) != 1 {
			t.Errorf("%q: withheld %v", text, plan.Withheld)
		}
	}
}
