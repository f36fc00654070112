package main

import (
	"fmt"
	"strings"
	"testing"

	"ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func TestTheCorpusIsServedFromGitLabAndThenWithoutIt(t *testing.T) {
	server, env := startGitLab(t)
	commit := server.PushDir(testenv.Shared(t, "corpus/specs"), "specs")
	answers := func() (all []string) {
		s := startSession(t, command(t, env))
		defer s.close()
		s.initialize("{}")
		first := testenv.Decode[service.SearchReply](t, s.call("search_test_cases", `{"team":"droid","limit":1}`)).Results[0]
		for _, tc := range [][3]string{
			{"get_catalog", `{}`, `{"total":2783,"teams":[{"name":"DROID","total":102},{"name":"IOS","total":77},{"name":"PETITIONS","total":307},{"name":"SHOP","total":2297}]`},
			{"search_test_cases", fmt.Sprintf(`{"query":%q,"team":"DROID"}`, first.Description), `"results":[{"id":"` + first.ID},
			{"get_test_case", fmt.Sprintf(`{"testCaseId":%q}`, strings.ToLower(first.ID)), "/-/blob/" + commit + "/specs/DROID/"},
			{"get_implementation_template", fmt.Sprintf(`{"testCaseId":%q,"platform":"ios"}`, first.ID), `// @TestCaseId(\"` + first.ID},
			{"find_unimplemented_test_cases", fmt.Sprintf(`{"implementedIds":[%q],"team":"DROID"}`, first.ID),
				`{"coverage":{"total":102,"implemented":1,"unimplemented":101,"percent":0.9}`},
		} {
			text := s.call(tc[0], tc[1])
			testenv.WantText(t, text, tc[2], `"commit":"`+commit)
			if len(text) > 8192 {
				t.Errorf("%s gave %d bytes", tc[0], len(text))
			}
			text, _, _ = strings.Cut(text, `"stats":`)
			text, _, _ = strings.Cut(text, `"source":`)
			all = append(all, text)
		}
		return all
	}
	online := answers()
	if requests := server.Requests(); len(requests) > 3 {
		t.Errorf("the first run cost %d requests", len(requests))
	}
	server.Break(gitlabtest.Down)
	for i, offline := range answers() {
		if offline != online[i] {
			t.Errorf("without GitLab: %s\nwith it: %s", offline, online[i])
		}
	}
}

func TestPagesStaySmallAndMissNothing(t *testing.T) {
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, numberedCases(250, strings.Repeat("long ", 150)))
	s := startSession(t, command(t, emptyHome(t), "--specs", dir))
	var listed []spec.Summary
	for offset := 0; len(listed) == 0 || offset > 0; {
		text := s.call("search_test_cases", fmt.Sprintf(`{"offset":%d}`, offset))
		page := testenv.Decode[service.SearchReply](t, text)
		if listed, offset = append(listed, page.Results...), page.NextOffset; len(text) > 8000 || (offset > 0 && len(text) < 7000) {
			t.Fatalf("a page of %d bytes", len(text))
		}
	}
	for i := range 250 {
		if want := fmt.Sprint("TC-N-TC", i+1); len(listed) != 250 || listed[i].ID != want {
			t.Fatalf("%d cases were listed, and %s is out of place", len(listed), want)
		}
	}
	if page := testenv.Decode[service.SearchReply](t, s.call("search_test_cases", `{"limit":999}`)); len(page.Results) != 200 || page.NextOffset != 200 {
		t.Errorf("a limit of 999 gave %d cases", len(page.Results))
	}
	testenv.WantText(t, s.call("search_test_cases", `{"offset":999}`), `{"total":250,"results":[],"source"`)
	s.close()
}
