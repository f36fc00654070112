package main

import (
	"fmt"
	"strings"
	"testing"

	"ctc-mcp/internal/service"
	"ctc-mcp/internal/testenv"
)

func TestLongStepsAreCutToFit(t *testing.T) {
	android, _ := twoApps(t, 1)
	for _, steps := range []int{100, 1000} {
		specs := t.TempDir()
		testenv.WriteFiles(t, specs, map[string]string{"a.yaml": "testCases:\n- id: A\n  description: Sends\n  when:\n" +
			strings.Repeat("  - The user types a word and sends it\n", steps) + "  then: [It is sent]\n"})
		s := startSession(t, command(t, emptyHome(t), "serve", "--specs", specs, "--root", android))
		s.initialize("{}")
		text := s.call("get_implementation_template", `{"testCaseId":"A","platform":"android"}`)
		reply := testenv.Decode[service.TemplateReply](t, text)
		if len(text) > 8000 {
			t.Errorf("%d bytes for %d steps", len(text), steps)
		}
		testenv.WantText(t, reply.Note, "get_test_case")
		testenv.WantText(t, reply.Code, "get_test_case", "CTC-TODO A")
		testenv.Equal(t, fmt.Sprint("the method has the last of ", steps), strings.Contains(reply.Method, "It is sent"), steps == 100)
	}
}

func TestANewPaparazziFileIsRunByTheVerifyTask(t *testing.T) {
	android, _ := twoApps(t, 1)
	testenv.WriteFiles(t, android, map[string]string{"chat/build.gradle.kts": `plugins { id("com.android.library"); id("app.cash.paparazzi") }`})
	testenv.WantText(t, serveRoots(t, android).template(`"platform":"android","framework":"paparazzi"`), `"places":[]`, ":chat:verifyPaparazziDebug")
}

func TestAnExcerptHasTheAnnotationsAboveItsMarker(t *testing.T) {
	android, _ := twoApps(t, 1)
	testenv.WriteFiles(t, android, map[string]string{
		composerFile: "class A {\n@Ignore\n@Test\n// @TestCaseId(\"TC-MSG-FUNC-001-TC01\")\nfun a() { f() }\n}\n",
	})
	testenv.WantText(t, serveRoots(t, android).call("check_coverage", `{"ids":["TC-MSG-FUNC-001-TC01"]}`), `"excerpt":"@Ignore\n@Test\n// @`)
}
