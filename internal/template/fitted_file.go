package template

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"ctc-mcp/internal/scan"
)

// maxMemberBytes bounds the rules and overrides that a new file copies, so that a reply stays small.
const maxMemberBytes = 1500

// file writes a new file beside the one that the conventions are from.
func (w *writer) file(class string, framework Framework) string {
	w.needs, w.Style.Default = nil, false
	wrapper := w.Style.Wrapper
	if name, _, _ := strings.Cut(wrapper, "<"); w.Declared[name] {
		wrapper = ""
	}
	members := w.members(framework)
	declaration := w.class(class, members, w.method(wrapper))
	copied := slices.Concat(w.FileAnnotations, w.Class.Annotations, w.Style.Annotations, members, []string{w.Class.Base, wrapper})
	imports := importLines(append(w.importsFor(strings.Join(copied, " ")), w.needs...))
	var sections []string
	for _, lines := range [][]string{w.FileAnnotations, w.lang.packageLine(w.Package), imports, {declaration}} {
		if len(lines) > 0 {
			sections = append(sections, strings.Join(lines, "\n"))
		}
	}
	return strings.Join(sections, "\n\n")
}

// members are those of the class, and the rule of a framework that was asked for and that the class does not use.
func (w *writer) members(framework Framework) []string {
	var members []string
	if len(strings.Join(w.Class.Members, "")) <= maxMemberBytes {
		members = slices.Clone(w.Class.Members)
	}
	rule := func(name, path string) string {
		return "@get:" + w.use("org.junit.Rule") + "\nval " + name + " = " + w.use(path) + "()"
	}
	switch {
	case framework == Compose && !w.Compose:
		return append(members, rule("composeTestRule", "androidx.compose.ui.test.junit4.createComposeRule"))
	case framework == Paparazzi && !w.Paparazzi:
		return append(members, rule("paparazzi", "app.cash.paparazzi.Paparazzi"))
	default:
		return members
	}
}

func (w *writer) class(name string, members []string, method string) string {
	header := strings.Join(append(slices.Clone(w.Class.Annotations), w.classKeyword()+" "+name), "\n")
	base := w.base()
	if base != "" {
		header += w.lang.inherits + base
	}
	switch w.library {
	case scan.Quick:
		function := "override class func spec() {"
		if w.Class.InstanceSpec {
			function = "override func spec() {"
		}
		method = w.block(function, method, "}")
	case scan.Kotest:
		if method = w.kotestContainers(method); w.Class.SpecLambda && w.Class.Base != "" {
			return w.block(header+"({", method, "})")
		}
		method = w.block("init {", method, "}")
	}
	return w.block(header+" {", strings.Join(append(members, method), "\n\n"), "}")
}

func (w *writer) classKeyword() string {
	switch keyword := w.Class.Keyword; {
	case w.lang == java && (w.library != scan.JUnit5 || strings.HasPrefix(keyword, "public")):
		return "public class"
	case w.lang != swift && keyword != "internal class":
		return "class"
	case w.library == scan.SwiftTesting && !strings.HasSuffix(keyword, "class"):
		return "struct"
	default:
		return cmp.Or(keyword, "final class")
	}
}

// base is the class's superclass or, where the file does not show one that can be used, the library's own.
func (w *writer) base() string {
	switch {
	case w.library == scan.SwiftTesting:
		return ""
	case w.library == scan.Quick:
		w.use("Quick")
		return cmp.Or(w.Class.Base, "QuickSpec")
	case w.Class.Base != "":
		return w.Class.Base
	case w.library == scan.XCTest:
		return "XCTestCase"
	case w.library == scan.JUnit3 && w.lang == java:
		return w.use("junit.framework.TestCase")
	case w.library == scan.JUnit3:
		return w.use("junit.framework.TestCase") + "()"
	case w.library == scan.Kotest:
		style := map[string]string{
			"": "StringSpec", "it": "DescribeSpec", "should": "ShouldSpec", "scenario": "FeatureSpec", "expect": "ExpectSpec",
			"then": "BehaviorSpec", "Then": "BehaviorSpec",
		}[w.Style.Call]
		return w.use("io.kotest.core.spec.style."+cmp.Or(style, "FunSpec")) + "()"
	default:
		return ""
	}
}

// kotestContainers puts a test in the blocks that its style requires around it.
func (w *writer) kotestContainers(method string) string {
	feature := cmp.Or(strings.Join(descriptionWords(w.c.Feature, stringName), " "), "the feature")
	switch call := w.Style.Call; {
	case call == "it":
		return w.block(w.specCall("describe", feature), method, "}")
	case call == "scenario":
		return w.block(w.specCall("feature", feature), method, "}")
	case call == "then":
		return w.block(w.specCall("given", feature), method, "}")
	case call == "Then":
		return w.block(w.specCall("Given", feature), method, "}")
	case call == "" && strings.Contains(w.Class.Base, "WordSpec"):
		return w.block(`"`+feature+`" should {`, method, "}")
	default:
		return method
	}
}

// importsFor picks the file's imports that copied code may need. Swift imports whole modules, so there it is all of them.
func (w *writer) importsFor(code string) []scan.Import {
	names := identifiers(code)
	return slices.DeleteFunc(slices.Clone(w.Imports), func(i scan.Import) bool {
		return w.lang != swift && !slices.Contains(names, i.Name) && (i.Name != "*" || len(names) == 0)
	})
}

func identifiers(code string) []string {
	return strings.FieldsFunc(code, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
