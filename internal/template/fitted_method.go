package template

import (
	"fmt"
	"slices"
	"strings"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

// writer assembles a skeleton in the conventions of a file.
type writer struct {
	*scan.Conventions
	c       *spec.Case
	lang    language
	library scan.Library
	marker  scan.MarkerStyle
	// name is the test's name as it is written.
	name string
	// needs are the imports of what has been written.
	needs []scan.Import
}

// method writes the test, not indented.
func (w *writer) method(wrapper string) string {
	lines := []string{w.markerLine(), pinComment(w.c)}
	switch {
	case w.library == scan.Kotest || w.library == scan.Quick:
		lines = append(lines, w.specCall(w.Style.Call, w.name))
	case w.lang == swift:
		lines = append(lines, w.swiftSignature()...)
	default:
		lines = append(lines, w.jvmSignature(wrapper)...)
	}
	body := comments(w.c)
	for i := range body {
		body[i] = w.lang.comment(body[i])
	}
	return w.block(strings.Join(lines, "\n"), strings.Join(append(body, w.failure()), "\n"), "}")
}

// block puts body, indented, between two pieces of code.
func (w *writer) block(opening, body, closing string) string {
	var code strings.Builder
	code.WriteString(opening + "\n")
	for line := range strings.Lines(strings.TrimSuffix(body, "\n") + "\n") {
		if line != "\n" {
			code.WriteString(w.Style.Indent)
		}
		code.WriteString(line)
	}
	return code.String() + closing + "\n"
}

func (w *writer) markerLine() string {
	if !w.marker.Annotation {
		return markerComment(w.marker.Name, w.c.ID, w.lang)
	}
	if w.marker.Import.Path != "" {
		w.needs = append(w.needs, w.lang.importAs(w.marker.Import.Path, w.marker.Import.Name))
	}
	return fmt.Sprintf(`@%s(%s"%s"%s)`, w.marker.Name, w.marker.Open, w.lang.escape(w.c.ID), w.marker.Close)
}

// specCall opens a Kotest or Quick block. The title holds nothing that a string must escape.
func (w *writer) specCall(call, title string) string {
	if call == "" {
		return `"` + title + `" {`
	}
	return call + `("` + title + `") {`
}

func (w *writer) swiftSignature() []string {
	lines := slices.Clone(w.Style.Annotations)
	signature := strings.TrimSpace("func "+w.name+"() "+w.Style.Effects) + " {"
	if w.library != scan.SwiftTesting {
		return append(lines, signature)
	}
	attribute := "@Test"
	if w.hasDisplayName() {
		attribute += `("` + w.lang.text(w.c.Description) + `")`
	}
	if w.Style.OneLine {
		return append(lines, attribute+" "+signature)
	}
	return append(lines, attribute, signature)
}

// hasDisplayName is false for a Swift name in backticks, which is its own display name.
func (w *writer) hasDisplayName() bool {
	return w.Style.DisplayName && strings.TrimSpace(w.c.Description) != "" && (w.lang != swift || w.Style.Naming != scan.Backticked)
}

func (w *writer) jvmSignature(wrapper string) []string {
	var lines []string
	switch w.library {
	case scan.JUnit3:
	case scan.AnnotationSpec:
		lines = append(lines, "@Test")
	default:
		lines = append(lines, "@"+w.use(testAnnotation(w.library)))
	}
	if w.hasDisplayName() && w.library == scan.JUnit5 {
		lines = append(lines, "@"+w.use("org.junit.jupiter.api.DisplayName")+`("`+w.lang.text(w.c.Description)+`")`)
	}
	lines = append(lines, w.Style.Annotations...)
	signature := "fun " + w.name + "() " + w.expressionBody(wrapper) + "{"
	if w.lang == java {
		signature = strings.TrimSpace("void "+w.name+"() "+w.Style.Effects) + " {"
		if w.Style.Default {
			signature = "default " + signature
		} else if w.Style.Public || w.library != scan.JUnit5 {
			signature = "public " + signature
		}
	}
	if w.Style.OneLine {
		return []string{strings.Join(append(lines, signature), " ")}
	}
	return append(lines, signature)
}

// expressionBody adds the type argument that the compiler infers from a finished test's body, but cannot from a skeleton's.
func (w *writer) expressionBody(wrapper string) string {
	switch wrapper {
	case "":
		return ""
	case "runBlocking":
		wrapper += "<Unit>"
	case "runAndroidComposeUiTest":
		wrapper += "<" + w.use("androidx.activity.ComponentActivity") + ">"
	}
	return "= " + wrapper + " "
}

func testAnnotation(library scan.Library) string {
	switch library {
	case scan.JUnit5:
		return "org.junit.jupiter.api.Test"
	case scan.TestNG:
		return "org.testng.annotations.Test"
	case scan.KotlinTest:
		return "kotlin.test.Test"
	default:
		return "org.junit.Test"
	}
}

// failure is the statement that fails the test until it is finished.
func (w *writer) failure() string {
	message := `("` + w.lang.escape(todoMessage(w.c.ID)) + `")`
	switch {
	case w.library == scan.SwiftTesting:
		w.use("Testing")
		return "Issue.record" + message
	case w.library == scan.Quick && w.has(w.lang.importOf("Nimble")):
		w.use("Nimble")
		return "fail" + message
	case w.lang == swift:
		w.use("XCTest")
		return "XCTFail" + message
	case w.lang == java:
		return w.failCall("throw new AssertionError") + message + ";"
	default:
		return w.failCall("throw AssertionError") + message
	}
}

// failCall takes the fail that the file imports, else its library's. If the name means something unknown, it gives otherwise.
func (w *writer) failCall(otherwise string) string {
	const jupiter = "org.junit.jupiter.api.Assertions.fail"
	path := map[scan.Library]string{
		scan.JUnit4: "org.junit.Assert.fail", scan.JUnit5: jupiter, scan.TestNG: "org.testng.Assert.fail", scan.KotlinTest: "kotlin.test.fail",
	}[w.library]
	if imported, ok := w.importNamed("fail"); ok {
		path = imported.Path
	}
	switch known := []string{
		"org.junit.Assert.fail", "junit.framework.TestCase.fail", "org.junit.jupiter.api.fail", jupiter, "org.testng.Assert.fail",
		"kotlin.test.fail", "assertk.fail", "io.kotest.assertions.fail",
	}; {
	case w.library == scan.JUnit3:
		return "fail"
	case w.Declared["fail"] || !slices.Contains(known, path):
		return otherwise
	case path == jupiter && w.lang == kotlin:
		return w.use(path) + "<Unit>"
	default:
		return w.use(path)
	}
}

// use notes an import, and gives the name to write: the whole path, if the file gives the short name to something else.
func (w *writer) use(path string) string {
	wanted := w.lang.importOf(path)
	if i := slices.IndexFunc(w.Imports, func(i scan.Import) bool { return i.Path == path }); i >= 0 {
		wanted = w.Imports[i]
	} else if _, taken := w.importNamed(wanted.Name); taken {
		return path
	}
	w.needs = append(w.needs, wanted)
	return wanted.Name
}

func (w *writer) importNamed(name string) (scan.Import, bool) {
	if i := slices.IndexFunc(w.Imports, func(i scan.Import) bool { return i.Name == name }); i >= 0 {
		return w.Imports[i], true
	}
	return scan.Import{}, false
}

// has says whether the file can already use what an import brings in.
func (w *writer) has(wanted scan.Import) bool {
	parent, found := strings.CutSuffix(wanted.Path, "."+wanted.Name)
	return found && parent == w.Package || slices.ContainsFunc(w.Imports, func(i scan.Import) bool {
		return i.Path == wanted.Path && i.Name == wanted.Name || found && i.Path == parent+".*"
	})
}

// missing gives the lines of those imports that the file lacks.
func (w *writer) missing(imports []scan.Import) []string {
	return importLines(slices.DeleteFunc(slices.Clone(imports), w.has))
}

// importLines sorts imports by path, with Java's static ones first, and drops repeats.
func importLines(imports []scan.Import) []string {
	order := func(i scan.Import) string {
		if strings.HasPrefix(i.Line, "import static ") {
			return " " + i.Path
		}
		return i.Path
	}
	slices.SortStableFunc(imports, func(a, b scan.Import) int { return strings.Compare(order(a), order(b)) })
	lines := []string{}
	for _, i := range imports {
		if !slices.Contains(lines, i.Line) {
			lines = append(lines, i.Line)
		}
	}
	return lines
}
