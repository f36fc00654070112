package affected

import (
	"strings"
	"testing"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/testenv"
)

const cartSource = "package store\n// A cart.\nclass Cart {\n    fun query() = \"\"\"\nselect a\n\"\"\"\n    fun sum() = 1\n}\n"

func certainReasons(change *File, tests ...string) (certain []string) {
	reasons, r := rank(change, tests...)
	for i, file := range r.files {
		if file.isCertain() {
			certain = append(certain, reasons[i])
		}
	}
	return certain
}

func editedCart(old, replacement string) *File {
	return edited("Cart.kt", cartSource, strings.Replace(cartSource, old, replacement, 1))
}

func TestATypeOfTheSameNameIsNotTheChangedOne(t *testing.T) {
	testenv.WantRows(t, certainReasons(editedCart("1", "2"),
		"ATest.kt", "package a\nimport store.Cart\nCart()",
		"BTest.kt", "package store\nimport other.Cart as OtherCart\nCart()",
		"ImportsTest.kt", "package store\nimport other.Cart\nCart()",
		"DeclaresTest.kt", "package store\nprivate class Cart\nCart()",
	), []string{"ATest.kt: It uses Cart of Cart.kt.", "BTest.kt: It uses Cart of Cart.kt."})
}

func TestAnEditedCommentIsNoChangedCode(t *testing.T) {
	testenv.WantRows(t, certainReasons(editedCart("A cart", "The cart"), "CartTest.kt", "package store\nCart().sum()"), nil)
}

func TestALiteralOfSeveralLinesIsCode(t *testing.T) {
	testenv.WantRows(t, certainReasons(editedCart("select a", "select b"), "ATest.kt", "package store\nCart().query()"),
		[]string{"ATest.kt: It uses Cart and query of Cart.kt."})

	const test = "class ATest {\n    val json = \"\"\"\n[1]\n\"\"\"\n    // @TestCaseId(\"A-1\")\n    @Test fun a() { b(json) }\n}\n"
	file := edited("src/test/ATest.kt", test, strings.Replace(test, "[1]", "[2]", 1))
	links := changedLinks(file, &scan.Tree{Markers: []string{scan.DefaultMarker}}, file.Name)
	testenv.Equal(t, "changed tests", len(links), 1)
}

func TestAUITestUsesAMemberWhoseNameIsAWord(t *testing.T) {
	testenv.WantRows(t, certainReasons(editedCart("1", "2"), "ATest.kt", "package store\nonView(Cart().sum())"),
		[]string{"ATest.kt: It uses Cart and sum of Cart.kt."})
}

func TestATestChangesWithItsImportsAndAnnotations(t *testing.T) {
	const test = "import a.Clock\nclass ATest {\n    // @TestCaseId(\"A-1\")\n    @Test fun a() { b(Clock) }\n" +
		"    // @TestCaseId(\"A-2\")\n    @Test fun c() { d() }\n}\n"
	details := func(old, replacement string) (rows []string) {
		file := edited("src/test/ATest.kt", test, strings.Replace(test, old, replacement, 1))
		for _, link := range changedLinks(file, &scan.Tree{Markers: []string{scan.DefaultMarker}}, file.Name) {
			rows = append(rows, link.reason.Detail)
		}
		return rows
	}
	testenv.WantRows(t, details("a.Clock", "b.Clock"), []string{`An import that the test "a" uses changed.`})
	testenv.WantText(t, strings.Join(details("@Test fun a", "fun a"), " "), `The test "a", or its marker, was removed.`)
}

func TestASharedWordIsNoUseOfAResource(t *testing.T) {
	tests := []string{"ATest.kt", `a("match_parent", "push-rules")`, "BTest.kt", "b(R.id.pay_button)"}
	layout := edited("res/layout/a.xml", "", `<Button android:id="@+id/pay_button" android:layout_width="match_parent"/>`)
	testenv.WantRows(t, certainReasons(layout, tests...), []string{"BTest.kt: It uses pay_button of a.xml."})
	testenv.WantRows(t, certainReasons(edited("docs/push-rules.md", "a", "b"), tests...), nil)
	testenv.WantRows(t, certainReasons(edited("Fixtures/push-rules.json", "a", "b"), tests...),
		[]string{`ATest.kt: It uses "push-rules" of push-rules.json.`})
}
