package affected

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ctc-mcp/internal/repo"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
)

func edited(name, before, after string) *File {
	f := &File{Dir: "/app", Name: name}
	f.setContent([]byte(before), []byte(after))
	return f
}

// rank takes pairs of a test file's name and its text.
func rank(change *File, tests ...string) (reasons []string, r ranking) {
	var files []*indexedFile
	for i := 0; i < len(tests); i += 2 {
		files = append(files, &indexedFile{
			cachedFile: cachedFile{keys: fileKeys(tests[i], splitSource(tests[i+1]))}, tree: &scan.Tree{Root: repo.Root{Dir: "/app"}}, name: tests[i],
		})
	}
	r = rankFiles([]*changedCode{readCode(change)}, files)
	for _, file := range r.files {
		reasons = append(reasons, file.name+": "+file.reason())
	}
	return reasons, r
}

func TestOnlyCodeInTheSameLanguageUsesAType(t *testing.T) {
	const source = "struct Cart {\n    func total() -> Int { 1 }\n}\nstruct Shelf {\n}\n"
	reasons, _ := rank(edited("Cart.swift", source, strings.Replace(source, "1", "2", 1)),
		"Comment.swift", "// Cart\n/* Cart\nCart */ let a = \"Cart\" + \"\"\"\nCart\n\"\"\"",
		"Android.kt", "val a = Cart()",
		"Member.swift", "order.total()",
		"Neighbour.swift", "Shelf()",
		"CartUITests.swift", "app.tap()",
		"Order.swift", "Cart().total()")
	testenv.WantRows(t, reasons, []string{
		"Order.swift: It uses Cart and total of Cart.swift.",
		"CartUITests.swift: A guess: it is named like Cart.swift.",
		"Neighbour.swift: A guess: it shares Shelf with Cart.swift.",
	})
}

func TestAWidelyUsedFileListsTheUsersOfWhatChanged(t *testing.T) {
	const source = "class Clock {\n    fun now() = 1\n    fun advanceBy() = step()\n    private fun step() = 2\n}\n"
	var tests []string
	for i := range 60 {
		tests = append(tests, fmt.Sprintf("User%dTest.kt", i), "Clock().now()")
	}
	tests = append(tests, "AlarmTest.kt", "Clock().advanceBy()", "ClockTest.kt", "Clock().now()")
	reasons, r := rank(edited("Clock.kt", source, strings.Replace(source, "2", "3", 1)), tests...)
	testenv.WantRows(t, reasons[:3], []string{
		"ClockTest.kt: It uses Clock of Clock.kt.", "AlarmTest.kt: It uses advanceBy of Clock.kt.",
		"User0Test.kt: Like many others, it uses Clock of Clock.kt.",
	})
	testenv.Equal(t, "listed", len(reasons), maxGuessedFiles)
	testenv.Equal(t, "left out", r.wideFiles, 52)
	testenv.WantRows(t, r.wideNames, []string{"Clock"})
}

func TestAFileWithManyLittleUsedNamesIsWidelyUsedToo(t *testing.T) {
	var source string
	var tests []string
	for i := range 100 {
		source, tests = source+fmt.Sprintf("fun helper%d() = 1\n", i), append(tests, fmt.Sprintf("User%dTest.kt", i), fmt.Sprintf("helper%d()", i))
	}
	reasons, r := rank(edited("Helpers.kt", "", source), tests...)
	testenv.Equal(t, "listed", len(reasons), 25)
	testenv.Equal(t, "left out", r.wideFiles, 75)
}

func TestResourcesAreFoundByKeyAndFixturesByName(t *testing.T) {
	tests := []string{"ATest.kt", "text(R.string.cart_title)", "BTests.swift", `load("full_cart.json")`}
	reasons, _ := rank(edited("res/strings.xml", "", `<string name="cart_title">Cart</string>`), tests...)
	testenv.WantRows(t, reasons, []string{"ATest.kt: It uses cart_title of strings.xml."})
	reasons, _ = rank(edited("full_cart.json", "{}", "[]"), tests...)
	testenv.WantRows(t, reasons, []string{`BTests.swift: It uses "full_cart.json" of full_cart.json.`})
}

func TestAUITestIsGuessedFromItsWords(t *testing.T) {
	reasons, _ := rank(edited("ThemePicker.swift", "", `let title = "Dark appearance"`),
		"SettingsTests.swift", `app.buttons["Theme"].tap(); app.staticTexts["Dark"].tap()`,
		"SearchTests.swift", `app.buttons["Search"].tap()`,
		"ColorTests.swift", `let theme = "Dark"`)
	testenv.WantRows(t, reasons, []string{"SettingsTests.swift: A guess from shared words: theme, dark."})
}

func TestDeclaredNames(t *testing.T) {
	for line, want := range map[string]string{
		"internal data class Cart(val a: Int)":                "Cart",
		"enum class Size {":                                   "Size",
		"fun interface Listener {":                            "Listener",
		"fun <T : Any> List<T>.second(): T = this[1]":         "second",
		"val Cart.total: Int get() = a.b":                     "total",
		"@Published private(set) var items = [Item.one]":      "items",
		"@available(iOS 15, *) class func make() -> Self {":   "make",
		"case signedOut":                                      "signedOut",
		"public static List<String> names(int a) {":           "names",
		"@interface Cart : NSObject":                          "Cart",
		"- (void)addItem:(Item *)item {":                      "addItem",
		"@RunWith(Suite::class)":                              "",
		"register(Cart.class)":                                "",
		"@ContributesBinding(AppScope::class) class Client {": "Client",
	} {
		testenv.Equal(t, line, declared(line, true).name, want)
	}
}

func TestTheLinesThatADiffKeepsAreTheSameOnBothSides(t *testing.T) {
	lines := rapid.SliceOf(rapid.StringMatching("[a-e]"))
	rapid.Check(t, func(t *rapid.T) {
		before, after := lines.Draw(t, "before"), lines.Draw(t, "after")
		removed, added := diffLines(before, after)
		for _, i := range removed {
			before[i] = ""
		}
		for _, i := range added {
			after[i] = ""
		}
		if strings.Join(before, "") != strings.Join(after, "") {
			t.Fatalf("kept %q and %q", before, after)
		}
	})
}

func FuzzChangedFile(f *testing.F) {
	f.Add("class A {\n// @TestCaseId(\"A-1\")\n@Test fun a() { b(\"c d\") }\n}", "class A {\r/* `x */ val é = '\\'\n@Test\nfun a() {")
	f.Add("class A: XCTestCase {\r\n// @TestCaseId(\"A-1\")\rfunc testA() {}\n}", "\ufeff- (void)a;\nextension A {\n\"\"\"")
	f.Fuzz(func(t *testing.T, before, after string) {
		for _, name := range []string{"ATest.kt", "ATests.swift", "a.xml"} {
			file := edited(name, before, after)
			rank(file, "BTest.kt", after)
			if name != "a.xml" {
				changedLinks(file, &scan.Tree{Markers: []string{scan.DefaultMarker}}, name)
			}
			newVocabulary().addFile(file)
		}
		for reference := range references(before) {
			if !strings.Contains(before, reference) {
				t.Errorf("%q is not in the text", reference)
			}
		}
	})
}
