package tools

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/testenv"
)

func demoServer(t *testing.T) *Server {
	log := slog.New(slog.DiscardHandler)
	svc := service.New(config.Settings{Demo: true}, log)
	t.Cleanup(svc.Close)
	return NewServer(svc, []string{filepath.Join(testenv.Root(t), "examples")}, log)
}

func send(t *testing.T, s *Server, method, params string) string {
	t.Helper()
	reply, err := json.Marshal(s.mcp.HandleMessage(t.Context(), fmt.Appendf(nil, `{"jsonrpc":"2.0","id":1,"method":%q,"params":%s}`, method, params)))
	if err != nil {
		t.Fatal(err)
	}
	return string(reply)
}

// use gives a tool's text, behind "error: " if it is one.
func use(t *testing.T, s *Server, name, arguments string) string {
	t.Helper()
	var reply struct {
		Result struct {
			Content           []struct{ Text string }
			IsError           bool
			StructuredContent json.RawMessage
		}
	}
	raw := send(t, s, "tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, name, arguments))
	if err := json.Unmarshal([]byte(raw), &reply); err != nil || len(reply.Result.Content) != 1 || reply.Result.StructuredContent != nil {
		t.Fatalf("not one text block: %s", raw)
	}
	if reply.Result.IsError {
		return "error: " + reply.Result.Content[0].Text
	}
	return reply.Result.Content[0].Text
}

func TestDefinitionsMatchTheirSnapshots(t *testing.T) {
	for _, tool := range all() {
		definition, err := json.MarshalIndent(tool.definition(), "", "  ")
		if err != nil {
			t.Fatal(err)
		}
		testenv.Golden(t, filepath.Join("testdata", tool.name+".json"), string(definition)+"\n")
	}
}

func TestTheListSuitsEveryClient(t *testing.T) {
	list := send(t, demoServer(t), "tools/list", "{}")
	if len(list) >= 12_000 || len(instructions) > 2048 {
		t.Errorf("tools/list has %d bytes and the instructions %d", len(list), len(instructions))
	}
	for _, refused := range []string{"anyOf", "oneOf", "allOf", `"const"`, "$ref", `"type":[`, "outputSchema"} {
		if strings.Contains(list, refused) {
			t.Errorf("a schema holds %s", refused)
		}
	}
	for _, hint := range []string{`"readOnlyHint":true`, `"destructiveHint":false`, `"idempotentHint":true`, `"openWorldHint":false`} {
		if got := strings.Count(list, hint); got != len(all()) {
			t.Errorf("%d tools have %s", got, hint)
		}
	}
	if arrays, items := strings.Count(list, `"type":"array"`), strings.Count(list, `"items":`); arrays != items {
		t.Errorf("%d arrays, but %d have items", arrays, items)
	}
}

func TestArgumentsAsClientsSendThem(t *testing.T) {
	s := demoServer(t)
	for tool, groups := range map[string][][]string{
		"search_test_cases": {
			{`{}`, `null`, `""`, `{"query":null,"team":"","feature":"null","limit":"","offset":null,"rewordings":["null"],"tag":[]}`, `{"limit":0}`},
			{`{"limit":5,"offset":2}`, `{"limit":"5","offset":2.0}`, `"{\"limit\":5,\"offset\":2}"`},
			{`{"limit":200}`, `{"limit":1e30}`},
			{`{"priority":"P1,P2"}`, `{"priorities":["P1","P2"]}`, `{"priority":"[\"p1\", \"p2\"]"}`},
			{`{"testType":"UI"}`, `{"test_type":"ui"}`, `{"type":"UI"}`, `{"testTypes":["UI"],"testType":null}`},
			{`{"query":"30"}`, `{"query":30}`},
			{`{"rewordings":["bad, wrong password"]}`, `{"rewordings":"bad, wrong password"}`, `{"rewordings":"[\"bad, wrong password\"]"}`},
		},
		"check_coverage": {{`{}`}, {`{"ids":["TC-AUTH-001-TC01"]}`, `{"testCaseId":"TC-AUTH-001-TC01"}`, `{"id":"TC-AUTH-001-TC01"}`}},
		"get_test_case":  {{`{"testCaseId":"TC-AUTH-001-TC01"}`, `{"id":" tc-auth-001-tc01 "}`}},
		"find_unimplemented_test_cases": {
			{`{"implementedIds":[]}`, `{"implementedIds":null}`, `{"implementedIds":""}`, `{"implementedIds":"[]"}`},
			{`{"implementedIds":["TC-AUTH-001-TC01","TC-AUTH-001-TC02"]}`, `{"implementedIds":"TC-AUTH-001-TC01, TC-AUTH-001-TC02"}`,
				`{"implementedIds":["TC-AUTH-001-TC01,TC-AUTH-001-TC02"]}`, `{"implementedIds":"TC-AUTH-001-TC01 TC-AUTH-001-TC02"}`,
				`{"implementedIds":"['TC-AUTH-001-TC01', 'TC-AUTH-001-TC02']"}`, `{"implementedIds":["tc-auth-001-tc01","TC-AUTH-001-TC01","TC-AUTH-001-TC02",null]}`},
		},
	} {
		seen := map[string]bool{}
		for _, same := range groups {
			want := use(t, s, tool, same[0])
			if strings.HasPrefix(want, "error") || seen[want] {
				t.Errorf("%s %s had no effect, or failed: %s", tool, same[0], want)
			}
			seen[want] = true
			for _, arguments := range same[1:] {
				if got := use(t, s, tool, arguments); got != want {
					t.Errorf("%s %s differs from %s: %.200s", tool, arguments, same[0], got)
				}
			}
		}
	}
}

func TestRepliesAndRefusals(t *testing.T) {
	s := demoServer(t)
	for _, tc := range [][3]string{
		{"search_test_cases", `{"limit":2.5}`, "error: the argument limit is 2.5; give a whole number"},
		{"search_test_cases", `{"offset":-1}`, "error: the argument offset is -1"},
		{"search_test_cases", `{"limit":"NaN"}`, "error: the argument limit"},
		{"search_test_cases", `{"team":{"a":1}}`, "error: the argument team holds an object"},
		{"search_test_cases", `{"priorty":"P1"}`, `error: search_test_cases has no argument "priorty"; use priority`},
		{"search_test_cases", `{"team":"MM","teams":["GTM"]}`, "error: the argument team is given under two names"},
		{"search_test_cases", `[1]`, "error: the arguments are not a JSON object"},
		{"search_test_cases", `{"feature":"mesaging"}`, `error: no case has the feature "mesaging"; use one of: messaging,`},
		{"search_test_cases", `{"query":"` + strings.Repeat("é", 2001) + `"}`, "error: the query has 2001 characters, over the limit of 2,000"},
		{"search_test_cases", `{"query":"qwrtzp"}`, `{"total":0,"results":[],"unmatchedWords":["qwrtzp"],"hint":"No case matches.`},
		{"search_test_cases", `{"query":"tests for RENT-999"}`, `No case has the id or ticket key \"RENT-999\". The results match other parts`},
		{"search_test_cases", `{"query":"show TC-ATUH-001-TC02"}`, `The nearest ids are: TC-AUTH-001-TC02`},
		{"search_test_cases", `{"query":"snapshot"}`, `it is a testType. Give it as that filter`},
		{"search_test_cases", `{"query":"MSG-42","team":"GTM"}`, `without them, 8 would`},
		{"search_test_cases", `{"reason":"curious","limit":1}`, `"ignoredArguments":["reason"]}`},
		{"get_test_case", `{}`, "error: the argument testCaseId is missing"},
		{"get_test_case", `{"testCaseId":"TC-AUTH-001-TC99"}`,
			`{"found":false,"requestedId":"TC-AUTH-001-TC99","suggestions":["TC-AUTH-001-TC01","TC-AUTH-001-TC02","TC-AUTH-001-TC03"],"source":{"kind":"demo"}}`},
		{"get_implementation_template", `{"testCaseId":"TC-AUTH-001-TC01","platform":"web"}`, `error: "web" is not a platform`},
		{"get_implementation_template", `{"testCaseId":"TC-MSG-001-TC01","platform":"iOS"}`, "func testUserSendsTextMessageSuccessfully()"},
		{"find_unimplemented_test_cases", `{}`, "error: the argument implementedIds is missing"},
		{"find_unimplemented_test_cases", `{"implementedIds":[]}`, "check_coverage finds the real tests"},
		{"find_unimplemented_test_cases", `{"implementedIds":["TC-AUTH-001-TC01"],"team":"MM","feature":"login"}`,
			`{"coverage":{"total":0,"implemented":0,"unimplemented":0},"byPriority":{},"cases":[],"unknownIds":[],"unknownCount":0,`},
		{"check_coverage", `{"ids":"TC-MSG-FUNC-001-TC01","results":"results"}`, `"test":"user sends text message successfully"`},
		{"check_coverage", `{"ids":["TC-AUTH-001-TC9"]}`, `error: no case has the id "TC-AUTH-001-TC9"`},
		{"check_coverage", `{"paths":["nowhere"]}`, "error: "},
		{"get_catalog", `{"team":"mm"}`, `{"total":13,"teams":[{"name":"MM","total":13}],"features":[{"name":"messaging","team":"MM","total":13}]`},
		{"refresh_test_cases", `{}`, `{"changed":false,"total":40,`},
	} {
		if got := use(t, s, tc[0], tc[1]); !strings.Contains(got, tc[2]) {
			t.Errorf("%s %.80s gave %.300s\nwant %s", tc[0], tc[1], got, tc[2])
		}
	}
}

func TestPathsFromHomeOrAsURIs(t *testing.T) {
	s, root := demoServer(t), testenv.Root(t)
	t.Setenv("HOME", root)
	t.Setenv("USERPROFILE", root)
	want := use(t, s, "check_coverage", `{"paths":["ios"]}`)
	for _, path := range []string{"~/examples/ios", "file:///" + strings.TrimPrefix(filepath.ToSlash(root), "/") + "/examples/ios"} {
		if got := use(t, s, "check_coverage", fmt.Sprintf(`{"paths":[%q]}`, path)); got != want || strings.HasPrefix(got, "error") {
			t.Errorf("%s gave %.200s", path, got)
		}
	}
}

func TestAPanicFailsOneCallOnly(t *testing.T) {
	s := demoServer(t)
	s.addTool(tool{name: "faulty", run: func(context.Context, *call) ([]byte, error) { panic("boom") }})
	if got := use(t, s, "faulty", "{}"); !strings.HasPrefix(got, "error: faulty failed because of a bug in ctc-mcp (boom)") {
		t.Errorf("got %s", got)
	}
	if got := use(t, s, "get_catalog", "{}"); !strings.HasPrefix(got, `{"total":40,`) {
		t.Errorf("the next call gave %s", got)
	}
}

func TestPromptsResourcesAndCompletion(t *testing.T) {
	s := demoServer(t)
	complete := func(ref, name, value string) string {
		return fmt.Sprintf(`{"ref":%s,"argument":{"name":%q,"value":%q}}`, ref, name, value)
	}
	const gaps, resource = `{"type":"ref/prompt","name":"close_coverage_gaps"}`, `{"type":"ref/resource","uri":"ctc://case/{id}"}`
	for _, tc := range [][3]string{
		{"prompts/get", `{"name":"implement_test_case","arguments":{"testCaseId":"TC-MSG-FUNC-001-TC01","platform":"ios"}}`, "The text appears in the thread"},
		{"prompts/get", `{"name":"review_test","arguments":{"testCaseId":"TC-AUTH-001-TC99"}}`, "the nearest are: TC-AUTH-001-TC01"},
		{"prompts/get", `{"name":"review_test"}`, `"code":-32602,"message":"the argument testCaseId is missing`},
		{"prompts/get", `{"name":"review_test","arguments":{"testCaseId":"TC-AUTH-001-TC98"}}`, `"code":-32602`},
		{"prompts/get", `{"name":"close_coverage_gaps","arguments":{"team":"MM"}}`, `team: \"MM\"`},
		{"resources/read", `{"uri":"ctc://case/tc-msg-func-001-tc01"}`, "c39418c9"},
		{"resources/read", `{"uri":"ctc://case/nope"}`, `"code":-32002,"message":"no case has the id \"nope\"`},
		{"resources/read", `{"uri":"ctc://case/nope","_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}}`, `"code":-32602,"message":"no case`},
		{"resources/read", `{"uri":"ctc://catalog"}`, `\"total\":40`},
		{"completion/complete", complete(resource, "id", "tc-auth-001"), `"values":["TC-AUTH-001-TC01","TC-AUTH-001-TC02","TC-AUTH-001-TC03"]`},
		{"completion/complete", complete(gaps, "team", "t"), `"values":["TBEX"]`},
		{"completion/complete", complete(gaps, "feature", "ing"), `"values":["messaging","touring"]`},
		{"completion/complete", complete(gaps, "feature", "zz"), `"values":[]`},
	} {
		if got := send(t, s, tc[0], tc[1]); !strings.Contains(got, tc[2]) {
			t.Errorf("%s %s gave %.300s\nwant %s", tc[0], tc[1], got, tc[2])
		}
	}
}

func TestAWarningKeepsAFullPageUnder8KB(t *testing.T) {
	warning := "These roots of the client cannot be used: file:///gone" + strings.Repeat(", file:///é", 100)
	page := func(size int) []byte { return []byte(`{"a":"` + strings.Repeat("a", size-8) + `"}`) }
	full := withWarning(page(8000), warning)
	if len(full) >= 8<<10 || !json.Valid(full) {
		t.Errorf("%d bytes, ending in %s", len(full), full[7990:])
	}
	testenv.WantText(t, string(full), "file:///gone")
	testenv.WantText(t, string(withWarning(page(100), warning)), warning)
	testenv.WantText(t, string(withWarning(page(20000), warning)), warning)
}
