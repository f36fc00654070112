package main

import (
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"

	"ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/testenv"
)

// holdRequests makes GitLab silent until release is called. asked is closed at the first request.
func holdRequests(t *testing.T, server *gitlabtest.Server) (asked chan struct{}, release func()) {
	asked, released := make(chan struct{}), make(chan struct{})
	signal, release := sync.OnceFunc(func() { close(asked) }), sync.OnceFunc(func() { close(released) })
	t.Cleanup(release)
	server.Intercept(func(_ gitlabtest.Route, w http.ResponseWriter, r *http.Request, next http.Handler) {
		signal()
		<-released
		next.ServeHTTP(w, r)
	})
	return asked, release
}

func TestTheHandshakeNeverWaitsAndTheEndOfInputLosesNoReply(t *testing.T) {
	server, env := startGitLab(t)
	server.Push(numberedCases(3, "first"))
	asked, release := holdRequests(t, server)
	s := startSession(t, command(t, env))
	testenv.WantText(t, string(s.initialize("{}").Result), `"name":"ctc-mcp"`, "search_test_cases finds the spec")
	<-asked
	s.request("tools/call", `{"name":"get_catalog","_meta":{"progressToken":"p"}}`)
	testenv.WantText(t, string(s.next().Params), `"progressToken":"p","progress":1`)
	s.in.Close()
	release()
	rest := s.expectCleanExit()
	testenv.WantText(t, rest[len(rest)-1].text(), `{"total":3,`)
}

func TestACancelledCallIsNotAnswered(t *testing.T) {
	server, env := startGitLab(t)
	server.Push(numberedCases(3, "first"))
	asked, release := holdRequests(t, server)
	s := startSession(t, command(t, env))
	id := s.startCall("get_catalog", "{}")
	<-asked
	s.write(fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%d}}`, id))
	// Messages are taken in order, so the ping's reply shows that the cancellation has been.
	s.request("ping", "{}")
	s.next()
	release()
	testenv.WantText(t, s.call("get_catalog", "{}"), `{"total":3,`)
	if rest := s.close(); len(rest) > 0 {
		t.Errorf("the cancelled call was answered: %+v", rest)
	}
}

func TestASearchForANewIDAsksGitLabFirst(t *testing.T) {
	server, env := startGitLab(t)
	server.Push(numberedCases(3, "first"))
	s := startSession(t, command(t, env))
	s.call("refresh_test_cases", "{}")
	server.Push(map[string]string{"specs/MM/new.yaml": "- {id: TC-NEW-001-TC01, description: Just pushed}"})
	testenv.WantText(t, s.call("search_test_cases", `{"query":"TC-NEW-001-TC01"}`), `{"total":1,`, "Just pushed")
	s.close()
}

func TestATerminatedServerExitsCleanlyEvenMidFetch(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	server, env := startGitLab(t)
	asked, _ := holdRequests(t, server)
	s := startSession(t, command(t, env))
	s.startCall("get_catalog", "{}")
	<-asked
	if err := s.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	s.expectCleanExit()
}

func TestGarbageGetsAnErrorAndTheNextRequestIsServed(t *testing.T) {
	s := startSession(t, command(t, emptyHome(t), "--demo"))
	huge := `"params":{"name":"search_test_cases","arguments":{"query":"` + strings.Repeat("a", 5<<20) + `"}}`
	for _, tc := range []struct{ line, id, says string }{
		{"not json", "null", "Parse error"},
		{"\x00\xff{", "null", "Parse error"},
		{`[{"jsonrpc":"2.0","id":1,"method":"ping"}]`, "null", ""},
		{`{"id":70,"method":"ping"}`, "70", ""},
		{`{"jsonrpc":"2.0","id":"x\u00e9","method":"no/such"}`, `"xé"`, "not found"},
		{`{"jsonrpc":"2.0","id":7.0,"method":"tools/call","params":5}`, "7", ""},
		{`{"jsonrpc":"2.0","id":{},"method":"tools/call"}`, "null", ""},
		{`{"jsonrpc":"2.0","id":71,"method":"tools/call",` + huge + "}", "71", "4 MiB"},
		{`{"method":"tools/call",` + huge + `,"jsonrpc":"2.0","id":"last"}`, `"last"`, "4 MiB"},
		{strings.Repeat("x", 5<<20), "null", "4 MiB"},
	} {
		s.write(tc.line)
		if reply := s.next(); reply.Error.Code == 0 || strings.TrimSuffix(string(reply.ID), ".0") != tc.id || !strings.Contains(reply.Error.Message, tc.says) {
			t.Errorf("%.60q gave the id %s and %+v", tc.line, reply.ID, reply.Error)
		}
		testenv.WantText(t, s.call("get_catalog", "{}"), `{"total":40,`)
	}
	s.write("\r\n\ufeff" + `{"jsonrpc":"2.0","id":99,"method":"ping"}` + "\r")
	if rest := s.close(); len(rest) != 1 || string(rest[0].ID) != "99" {
		t.Errorf("a blank line, a BOM and CRLF gave %+v", rest)
	}
}

func TestBadSettingsAreSaidByTheTools(t *testing.T) {
	dir := t.TempDir()
	testenv.WriteFiles(t, dir, map[string]string{"broken.json": "{\n\"gitlab\": oops}"})
	for says, args := range map[string][]string{"CTC_GITLAB_PROJECT": nil, "broken.json:2": {"--config", dir + "/broken.json"}} {
		s := startSession(t, command(t, emptyHome(t), args...))
		s.initialize("{}")
		testenv.WantText(t, s.call("search_test_cases", "{}"), "error: ", says)
		testenv.WantText(t, s.call("refresh_test_cases", "{}"), "error: ", says)
		s.close()
	}
}

func TestCallsDuringRefreshesSeeOneWholeCopy(t *testing.T) {
	server, env := startGitLab(t)
	sizes := map[string]int{server.Push(numberedCases(10, "w10")): 10}
	s := startSession(t, command(t, env))
	s.call("get_catalog", "{}")
	const searches = 30
	for size := 11; size <= 20; size++ {
		sizes[server.Push(numberedCases(size, fmt.Sprint("w", size)))] = size
		refresh := s.startCall("refresh_test_cases", "{}")
		for range searches {
			s.startCall("search_test_cases", `{"query":"case"}`)
		}
		for range searches + 1 {
			m := s.next()
			reply := testenv.Decode[service.SearchReply](t, m.text())
			want := sizes[reply.Source.Commit]
			if reply.Total != want || (string(m.ID) != fmt.Sprint(refresh) && strings.Count(m.text(), fmt.Sprint("Case w", want, " ")) != want) {
				t.Fatalf("a mix of copies: %s", m.text())
			}
		}
	}
	s.close()
}

func TestATestJustWrittenCountsInTheClientsRoot(t *testing.T) {
	app, other := t.TempDir(), t.TempDir()
	testenv.WriteFiles(t, other, map[string]string{"README.md": "A workspace folder with no tests."})
	s := startSession(t, command(t, emptyHome(t), "--demo"))
	s.initialize(`{"roots":{}}`)
	roots := []string{"file://" + other, "file://" + app}
	check := func() string { return s.callWithRoots("check_coverage", `{"ids":["TC-MSG-FUNC-001-TC01"]}`, roots...) }
	skeleton := testenv.Decode[service.TemplateReply](t, s.callWithRoots("get_implementation_template", `{"testCaseId":"TC-MSG-FUNC-001-TC01","platform":"android"}`, roots...))
	testenv.WriteFiles(t, app, map[string]string{skeleton.FileName: skeleton.Code})
	testenv.WantText(t, check(), `"android":{"status":"placeholder"`, `"percent":0,`)
	testenv.WriteFiles(t, app, map[string]string{skeleton.FileName: strings.Replace(skeleton.Code, `fail("CTC-TODO TC-MSG-FUNC-001-TC01")`, "check(sent)", 1)})
	testenv.WantText(t, check(), `"android":{"status":"written"}`, `"percent":100,`, `"pins":["c39418c9"]`)
	s.close()
}

func TestAFolderThatIsNoProjectIsNeverScanned(t *testing.T) {
	s := startSession(t, command(t, emptyHome(t), "--demo", "--root", "${workspaceFolder}"))
	s.initialize("{}")
	testenv.WantText(t, s.call("check_coverage", "{}"), "error: there is no folder to scan")
	s.close()
}
