package template

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

// host is a test file for skeletons to join.
type host struct{ name, text string }

func hosts(t *testing.T) []host {
	t.Helper()
	var all []host
	for _, entry := range testenv.Must(os.ReadDir(filepath.Join("testdata", "fitted"))) {
		all = append(all, hostNamed(entry.Name()))
	}
	return all
}

func hostNamed(name string) host {
	return host{name, string(testenv.Must(os.ReadFile(filepath.Join("testdata", "fitted", name))))}
}

func (h host) fit(t *testing.T, request Request) (Skeleton, *scan.Conventions) {
	t.Helper()
	tests := scan.File(h.name, []byte(h.text), scan.Options{}).Tests
	conventions := scan.ReadConventions([]byte(h.text), tests, nil)
	request.Platform, request.Fit = tests[0].Platforms[0], &Fit{Conventions: conventions, Joins: true}
	skeleton, err := Render(request)
	testenv.OK(t, err)
	return skeleton, conventions
}

// paste does what the reply asks: the method after the line, and the imports with the others.
func (h host) paste(skeleton Skeleton, line int) host {
	text := strings.Join(slices.Insert(strings.SplitAfter(h.text, "\n"), line, skeleton.Method), "")
	return host{h.name, strings.Replace(text, "\nimport ", strings.Join(append([]string{""}, skeleton.MissingImports...), "\n")+"\nimport ", 1)}
}

func wantPlaceholder(t *testing.T, file host, c *spec.Case, class string) {
	t.Helper()
	tree := scan.File(file.name, []byte(file.text), scan.Options{})
	i := slices.IndexFunc(tree.Links, func(link scan.Link) bool { return link.ID == c.ID })
	if i < 0 || len(tree.Problems) > 0 {
		t.Fatalf("links %+v and problems %v in:\n%s", tree.Links, tree.Problems, file.text)
	}
	if link := tree.Links[i]; link.State != scan.Placeholder || link.Class != class || !slices.Equal(link.Pins, []string{c.Revision}) {
		t.Fatalf("got %+v, want a pinned placeholder in %s, in:\n%s", link, class, file.text)
	}
}

func TestFittedSkeletons(t *testing.T) {
	c := &spec.Case{ID: "MSG-1", Feature: "messaging", Description: "User sends text message successfully"}
	var got strings.Builder
	for _, h := range hosts(t) {
		s, conventions := h.fit(t, Request{Case: c})
		fmt.Fprintf(&got, "==== %s: %s, after line %d of %s, adding %q\n%s---- %s\n%s\n",
			h.name, s.Framework, conventions.Line, conventions.After.Class, s.MissingImports, s.Method, s.FileName, s.Code)
	}
	testenv.Golden(t, filepath.Join("testdata", "fitted.golden"), got.String())
}

func TestFittedSkeletonsScanBack(t *testing.T) {
	for _, h := range hosts(t) {
		for _, c := range append(hostileCases(), *messageCase()) {
			s, conventions := h.fit(t, Request{Case: &c})
			wantPlaceholder(t, h.paste(s, conventions.Line), &c, conventions.After.Class)
			wantPlaceholder(t, host{s.FileName, s.Code}, &c, strings.TrimSuffix(s.FileName, path.Ext(h.name)))
		}
	}
}

func TestFrameworkAskedForWins(t *testing.T) {
	s, _ := hostNamed("RulesTest.kt").fit(t, Request{Case: messageCase(), Framework: "junit5"})
	testenv.Equal(t, "framework", s.Framework, JUnit5)
	testenv.WantText(t, s.Method, "@org.junit.jupiter.api.Test\n", "fail<Unit>(")
	testenv.WantRows(t, s.MissingImports, []string{"import org.junit.jupiter.api.Assertions.fail"})
	if strings.Contains(s.Code, "RunWith") {
		t.Errorf("a JUnit 4 runner in:\n%s", s.Code)
	}

	s, _ = hostNamed("RulesTest.kt").fit(t, Request{Case: messageCase(), Framework: "paparazzi"})
	testenv.WantText(t, s.Code, "import app.cash.paparazzi.Paparazzi\n", "val paparazzi = Paparazzi()", "val clock = ")
}

func TestTeamTemplateWins(t *testing.T) {
	own := map[string]string{"junit4": "import org.junit.Test\nimport team.Base\nimport team.fail\n\n" + plainTemplate}
	s, _ := hostNamed("CommonTest.kt").fit(t, Request{Case: messageCase(), Overrides: own})
	testenv.Equal(t, "framework", s.Framework, JUnit4)
	testenv.WantText(t, s.Code, "import team.Base\n", "fun userSendsTextMessageSuccessfully() {")
	testenv.WantRows(t, s.MissingImports, []string{"import team.fail"})

	own["kotlin-test"] = "// The team's.\n" + plainTemplate
	s, _ = hostNamed("CommonTest.kt").fit(t, Request{Case: messageCase(), Overrides: own})
	testenv.Equal(t, "framework, given a template for the file's own", s.Framework, KotlinTest)
	testenv.WantText(t, s.Code, "// The team's.")

	s, _ = hostNamed("LegacyTest.java").fit(t, Request{Case: messageCase(), Overrides: own})
	testenv.WantText(t, s.Method, "public void userSendsTextMessageSuccessfully()")
}

func TestNewFileReplacesNone(t *testing.T) {
	_, conventions := hostNamed("SuiteTests.swift").fit(t, Request{Case: messageCase()})
	taken := func(name string) bool { return name == "MessagingTcMsgFunc001Tc01Tests.swift" }
	s, err := Render(Request{Case: messageCase(), Platform: "ios", Framework: "quick", Fit: &Fit{Conventions: conventions, Exists: taken}})
	testenv.OK(t, err)
	testenv.Equal(t, "file name", s.FileName, "MessagingTcMsgFunc001Tc01_2Tests.swift")
	testenv.WantText(t, s.Code, "@testable import Mail\n", "class MessagingTcMsgFunc001Tc01_2Tests: QuickSpec")
}

func TestASkeletonCopiesOnlyWhatSuitsANewTest(t *testing.T) {
	const kotest = "import io.kotest.core.spec.style.*\nclass S : "
	for _, c := range []struct{ name, text, want, unwanted string }{
		{"S.kt", kotest + "FunSpec({\nwithData(1, 2) { n ->\nf(n)\n}\n})\n", `test("pays") {`, "withData"},
		{"S.kt", kotest + "StringSpec({\nwithData(1, 2) { n ->\nf(n)\n}\n})\n", "\n\"pays\" {", "withData"},
		{"S.kt", kotest + "Base({\n// @TestCaseId(\"B\")\nfakeServer(\"a\", 80) {\nf()\n}\nxshould(\"b\") {\nf()\n}\n})\n", `should("pays")`, "Server"},
		{"S.swift", "import Quick\nclass S: QuickSpec {\noverride class func spec() {\nitBehavesLike(\"a\")\n}\n}\n", `it("pays")`, "Behaves"},
		{"S.kt", "import io.kotest.core.spec.style.AnnotationSpec\nclass S : AnnotationSpec() {\n@Test\nfun a() { f() }\n}\n", "@Test\nfun pays()", "junit"},
		{"S.kt", "import org.junit.jupiter.params.*\nclass S {\n@ParameterizedTest @MethodSource\nfun a(n: Int) { f() }\n}\n", "@Test", "MethodSource"},
		{"S.kt", "import a.B\n@Disabled annotation class Broken\nclass S {\n@Test @Broken\nfun a() { f() }\n}\n", "@Test", "Broken"},
		{"S.kt", "import a.B\n@Test annotation class Fast\nclass S {\n@Fast\nfun a() { f() }\n}\n", "fail<Unit>", "org.junit.Test"},
		{"S.java", "import junit.framework.TestCase;\nclass S extends TestCase {\n@SmallTest\npublic void testA() { f(); }\n}\n", "testPays", "@Test\n"},
		{"S.kt", "import a.B\nclass S {\n@get:Rule val r = R(Companion.N)\n@Test\nfun a() { f() }\ncompanion object { val N = 1 }\n}\n", "@Test", "Companion"},
	} {
		h, pays := host{c.name, c.text}, &spec.Case{ID: "A", Description: "Pays"}
		pays.Revision = spec.Revision(pays)
		s, conventions := h.fit(t, Request{Case: pays})
		testenv.WantText(t, s.Method, c.want)
		if strings.Contains(s.Code, c.unwanted) {
			t.Errorf("%s in:\n%s", c.unwanted, s.Code)
		}
		wantPlaceholder(t, h.paste(s, conventions.Line), pays, "S")
	}
}
