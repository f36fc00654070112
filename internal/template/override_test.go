package template

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

const plainTemplate = `class {{.Class}} {
    {{.Marker}}
    {{.Pin}}
    @Test
    fun {{.Name}}() {
        fail("{{.Todo}}")
    }
}
`

// everyField puts text wherever a team might: in strings, in line comments and in block comments.
const everyField = `import org.junit.jupiter.api.*

/** {{.Description}} */
// {{.Team}} {{.Feature}} {{.Priority}} {{.TestType}}
class {{.Class}} {
    private val tags = listOf<String>({{range $i, $tag := .Tags}}{{if $i}}, {{end}}"{{$tag}}"{{end}})
    // @TestCaseId("{{.ID}}")
    // @SpecRevision("{{.Revision}}")
    @Test
    fun {{.Name}}() {
{{- range .Given}}
        // {{.}}
{{- end}}
{{- range .When}}
        /* {{.}} */
{{- end}}
{{- range .Then}}
        check("{{.}}" != tags.toString())
{{- end}}
        Assertions.fail<Unit>("{{.Todo}}")
    }
}
`

func renderWith(text string, c *spec.Case) (Skeleton, error) {
	return Render(Request{Case: c, Platform: platform.Android, Framework: "junit5", Overrides: map[string]string{"junit5": text}})
}

func TestDocumentedTemplate(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "skeletons.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(page), "```gotemplate\n")
	text, _, _ = strings.Cut(text, "```")
	s, err := renderWith(text, messageCase())
	if err != nil || s.Warning != "" {
		t.Fatalf("%v, warning %q", err, s.Warning)
	}
	testenv.Golden(t, filepath.Join("testdata", "documented.golden"), s.Code+"-- method --\n"+s.Method)
	demoCase := messageCase()
	demoCase.RequirementsURL = "https://tracker.example.com/browse/MSG-42"
	testenv.WantText(t, string(page), mustRender(t, demoCase, profiles[0]).Code)
}

func TestFieldsAreSafeAnywhere(t *testing.T) {
	p, _ := profileNamed("junit5")
	for _, c := range hostileCases() {
		s, err := renderWith(everyField, &c)
		if err != nil {
			t.Fatalf("%q: %v", c.ID, err)
		}
		wantOneLink(t, s.FileName, finish(s.Code, p), &c, p, scan.Active)
	}
}

func TestOverrideIsForItsFrameworkAloneHoweverSaved(t *testing.T) {
	overrides := map[string]string{"JUnit5": "\ufeff" + strings.ReplaceAll("// ours\n"+plainTemplate, "\n", "\r\n")}
	for framework, wantOurs := range map[string]bool{"junit5": true, "junit4": false} {
		s, err := Render(Request{Case: messageCase(), Platform: platform.Android, Framework: framework, Overrides: overrides})
		if err != nil || strings.HasPrefix(s.Code, "// ours\nclass") != wantOurs {
			t.Errorf("%s: %v\n%s", framework, err, s.Code)
		}
	}
}

func TestMethodOfAnOverride(t *testing.T) {
	s, err := renderWith(`class T {
	@get:Rule val rule = Rule()
	/** Why. */
	@Test
	{{.Marker}}
	{{.Pin}}
	fun t() = runTest {
		launch {
		}
		TODO("{{.Todo}}")
	}

	fun helper() {
	}
}`, &spec.Case{ID: "A"})
	want := "/** Why. */\n@Test\n// @TestCaseId(\"A\")\n// @SpecRevision(\"" + spec.Revision(&spec.Case{}) + "\")\n" +
		"fun t() = runTest {\n\tlaunch {\n\t}\n\tTODO(\"CTC-TODO A\")\n}\n"
	if err != nil || s.Method != want {
		t.Errorf("%v\n%s", err, s.Method)
	}
}

func TestBadTemplates(t *testing.T) {
	for _, tc := range []struct{ old, with, want string }{
		{"{{.Name}}", "{{.Names}}", ":5: There is no field .Names. Write .Name."},
		{"@Test", "@Test{{if false}}{{$.Colour}}{{end}}", ":4: There is no field .Colour. Use one of .Marker, .Pin"},
		{"{{.Name}}", "{{Name}}", ":5: There is no function Name. A field starts with a dot"},
		{"@Test", `{{printf "%999999d" 1}}`, ":4: There is no function printf"},
		{"@Test", `{{define "a"}}{{template "a"}}{{end}}{{template "a"}}`, ":4: A template cannot call another"},
		{"{{.Pin}}", "{{.Pin}", ":3: The template cannot be read: bad character"},
		{"@Test", "{{if .Tags}}", ":9: The template cannot be read: unexpected EOF"},
		{"@Test", "{{range .Given}}{{.Name}}{{end}}", ":4: The template failed: at <.Name>"},
		{"@Test", "{{range 99999999999}}" + strings.Repeat("x", 999) + "{{end}}", ": The skeleton would pass the limit of 1 MiB"},
		{"@Test", strings.Repeat("\n", maxTemplateBytes), ": The template is over the limit of 64 KiB"},
		{plainTemplate, "", ": The template writes nothing"},
		{"fail(", "launch() // fail(", ": The test has no CTC-TODO in its code"},
	} {
		text := strings.Replace(plainTemplate, tc.old, tc.with, 1)
		_, err := renderWith(text, messageCase())
		if err == nil || !strings.HasPrefix(err.Error(), ".ctc/templates/junit5.tmpl"+tc.want) {
			t.Errorf("got %v, want %s", err, tc.want)
			continue
		}
		if found := Check(map[string]string{"junit5": text}); len(found) != 1 || found[0].String() != err.Error() || found[0].Severity != problem.Error {
			t.Errorf("Check gave %v, want %v", found, err)
		}
	}
}

func TestSilentLoopIsStopped(t *testing.T) {
	_, f := execute("{{range 99999999999}}{{range 99999999999}}{{end}}{{end}}", fields{}, time.Millisecond)
	if !f.fatal() || !strings.Contains(f.message, "ran past the limit") {
		t.Errorf("got %+v", f)
	}
}

func TestAFlawedTemplateIsUsedWithAWarning(t *testing.T) {
	for _, tc := range []struct {
		old, with, want string
		severity        problem.Severity
	}{
		{plainTemplate, "// ours", "The skeleton has no @TestCaseId marker", problem.Error},
		{"{{.Marker}}", `// @TestCaseId("COPIED-1")`, "The skeleton has no @TestCaseId marker", problem.Error},
		{"{{.Marker}}", "{{.Marker}}\n{{.Marker}}", "The skeleton has 2 markers", problem.Error},
		{"@Test", "", "The marker is not above a test", problem.Error},
		{"{{.Todo}}", "later", "The test has no CTC-TODO in its code", problem.Error},
		{"fail(", "// fail(", "The test has no CTC-TODO in its code", problem.Error},
		{"{{.Pin}}", "", "The test has no pin", problem.Warning},
		{"\n    }", " }", "The end of the test cannot be found", problem.Warning},
	} {
		text := strings.Replace(plainTemplate, tc.old, tc.with, 1)
		s, err := renderWith(text, messageCase())
		found := Check(map[string]string{"junit5": text})
		if err != nil || s.Code == "" || s.Method == "" || len(found) != 1 || found[0].Severity != tc.severity || s.Warning != found[0].String() {
			t.Fatalf("%s: %v, warning %q, problems %v", tc.want, err, s.Warning, found)
		}
		testenv.WantText(t, s.Warning, "junit5.tmpl: "+tc.want)
	}
}

func TestMarkerMayStandInsideTheTest(t *testing.T) {
	s, err := renderWith("class T {\n  @Test\n  fun t() {\n    {{.Marker}}\n    {{.Pin}}\n    fail(\"{{.Todo}}\")\n  }\n}", messageCase())
	if err != nil || s.Warning != "" || !strings.HasPrefix(s.Method, "@Test\nfun t() {\n  // @TestCaseId(") || !strings.HasSuffix(s.Method, "\")\n}\n") {
		t.Errorf("%v, warning %q\n%s", err, s.Warning, s.Method)
	}
}

func TestCheckFindsTemplatesThatAreNeverUsedOrNeedAField(t *testing.T) {
	found := Check(map[string]string{
		"espresso": plainTemplate, "JUnit4": plainTemplate, "junit4": plainTemplate, "compose": "// {{index .Tags 0}}\n" + plainTemplate,
	})
	if len(found) != 3 {
		t.Fatalf("got %v", found)
	}
	testenv.WantText(t, found[0].String(), "compose.tmpl:1: ", "index out of range")
	testenv.WantText(t, found[1].String(), "espresso.tmpl: ", "junit4, junit5, compose, paparazzi, kotlin-test, kotest, xctest")
	testenv.WantText(t, found[2].String(), "junit4.tmpl: .ctc/templates/JUnit4.tmpl is also for junit4")
}

func TestMarkerName(t *testing.T) {
	request := Request{Case: messageCase(), Platform: platform.IOS, Marker: "@TestId"}
	if s, err := Render(request); err != nil || !strings.HasPrefix(s.Method, `// @TestId("TC-MSG-FUNC-001-TC01")`) {
		t.Errorf("%v\n%s", err, s.Method)
	}
	request.Marker = "Test\nId"
	if _, err := Render(request); err == nil || !strings.Contains(err.Error(), `"Test\nId"`) {
		t.Errorf("got %v", err)
	}
}
