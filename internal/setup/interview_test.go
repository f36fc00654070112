package setup

import (
	"context"
	"strings"
	"testing"

	"ctc-mcp/internal/gitlab/gitlabtest"
)

const oneCase = "collectionId: TC-A-001\nteam: MM\nfeature: login\ntestCases:\n  - id: TC-A-001-TC01\n    description: User signs in\n    priority: P1\n    testType: UI\n    given: [a]\n    when: [b]\n    then: [c]\n"

func newGitLab(t *testing.T, folder string, options ...gitlabtest.Option) *gitlabtest.Server {
	server := gitlabtest.New(options...)
	t.Cleanup(server.Close)
	server.Push(map[string]string{folder + "/MM/login.yaml": oneCase})
	return server
}

// person expects prompts that start as given, and answers each. With no answer left, they press Ctrl-C.
type person struct {
	t      *testing.T
	script []string
	heard  string
}

func (p *person) Say(text string) { p.heard += text + "\n" }

func (p *person) Ask(_ context.Context, prompt string, hidden bool) (string, error) {
	if len(p.script) == 0 {
		return "", errStopped
	}
	expected, answer := p.script[0], p.script[1]
	if p.script = p.script[2:]; !strings.HasPrefix(prompt, expected) || hidden != strings.HasPrefix(prompt, "Token") {
		p.t.Fatalf("asked %q (hidden: %v), not %q, after\n%s", prompt, hidden, expected, p.heard)
	}
	return answer, nil
}

func (b *box) interview(script ...string) (heard string) {
	b.t.Helper()
	p := &person{t: b.t, script: script}
	_, err := Init(b.t.Context(), b.Machine, Request{}, p)
	if err != nil || len(p.script) > 0 {
		b.t.Fatalf("got %v with %q unasked, after\n%s", err, p.script, p.heard)
	}
	return p.heard
}

func TestTheInterviewAsksAgainForWhatWasWrong(t *testing.T) {
	server := newGitLab(t, "qa", gitlabtest.WithTLS(), gitlabtest.WithSubPath("/tools"))
	b := newBox(t, nil)
	heard := b.interview(
		"Project URL: ", token,
		"Project URL: ", server.URL+"/qa/typo",
		"Token (hidden; Enter for none", "two words",
		"Token (hidden; Enter for none", token,
		"PEM file", server.CAFile,
		"Token (hidden; Enter keeps", server.Token,
		"Project URL [", server.URL+"/"+server.Project+"/-/tree/main",
		"Token (hidden; Enter keeps", "",
		"Folder", "qa",
	)
	if !strings.Contains(heard, "Found 1 test case in 1 spec file.\nWrote ") || strings.Contains(heard, token) || strings.Contains(heard, server.Token) {
		t.Errorf("heard\n%s", heard)
	}
	if got := try(t.Context(), b.settings()); got.err != nil || b.mode(configFile) != 0o600 {
		t.Errorf("got %v with %s", got.err, b.read(configFile))
	}
}

func TestTheInterviewNeverTriesATokenOnAnotherHost(t *testing.T) {
	first, second := newGitLab(t, "specs"), newGitLab(t, "specs", gitlabtest.Public())
	b := newBox(t, map[string]string{configFile: `{"gitlab": {"url": "https://old.example.com", "project": "a/b", "token": "old"}}`})
	b.interview(
		"Project URL [https://old.example.com/a/b]", first.URL+"/qa/typo",
		"Token (hidden; it replaces", first.Token,
		"Project URL [", second.URL+"/"+second.Project,
		"Token (hidden; it replaces", "",
	)
	for _, request := range second.Requests() {
		if request.Header.Get("Private-Token") != "" {
			t.Errorf("%s carried a token", request.URI)
		}
	}
	if got := b.settings().GitLab; got.Token != "" || got.URL != second.URL {
		t.Errorf("got %s", b.read(configFile))
	}
}

func TestTheInterviewTakesAFolderOrAHostThatIsDown(t *testing.T) {
	b := newBox(t, map[string]string{"home/qa/MM/login.yaml": oneCase})
	b.interview("Project URL: ", "~/qa")
	if got := b.settings().SpecsDir; got != b.path("home/qa") {
		t.Errorf("got %s", b.read(configFile))
	}
	server := newGitLab(t, "specs")
	server.Break(gitlabtest.Down)
	b.interview("Project URL [", server.URL+"/a/b", "Token", token, "Save the answers anyway?", "Y")
	if got := b.settings(); got.GitLab.Token != token || got.SpecsDir != "" {
		t.Errorf("got %s", b.read(configFile))
	}
}

func TestLeavingTheInterview(t *testing.T) {
	for _, script := range [][]string{{"Project URL", ""}, {"Project URL", "https://example.com/a/b"}} {
		b := newBox(t, nil)
		if _, err := Init(t.Context(), b.Machine, Request{Write: true}, &person{t: t, script: script}); err == nil || b.exists(configFile) {
			t.Errorf("%q: got %v", script, err)
		}
	}
}

func TestAClientIsSetUpWithTheProjectLeftForLater(t *testing.T) {
	b := newBox(t, nil)
	plan, err := Init(t.Context(), b.Machine, Request{Clients: []string{"cursor"}, Write: true}, &person{t: t, script: []string{"Project URL", ""}})
	if err != nil || plan.HasSource || !b.exists("project/.cursor/mcp.json") {
		t.Errorf("got %+v, %v", plan, err)
	}
}

func TestABrokenClientFileDoesNotCostTheAnswers(t *testing.T) {
	b := newBox(t, map[string]string{"home/qa/login.yaml": oneCase, "project/.mcp.json": "{"})
	_, err := Init(t.Context(), b.Machine, Request{Clients: []string{"claude-code"}}, &person{t: t, script: []string{"Project URL", "~/qa"}})
	if err == nil || b.settings().SpecsDir == "" {
		t.Errorf("got %v", err)
	}
}
