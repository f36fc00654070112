package setup

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/testenv"
)

func TestEachClientGetsItsOwnFile(t *testing.T) {
	for _, c := range []struct {
		client, os string
		user       bool
		file, key  string
	}{
		{"cursor", "linux", false, "project/.cursor/mcp.json", "mcpServers"},
		{"Cursor", "linux", true, "home/.cursor/mcp.json", "mcpServers"},
		{"VS Code", "linux", false, "project/.vscode/mcp.json", "servers"},
		{"vscode", "darwin", true, "home/Library/Application Support/Code/User/mcp.json", "servers"},
		{"firebender", "linux", false, "project/firebender.json", "mcpServers"},
		{"firebender", "linux", true, "home/.firebender/firebender.json", "mcpServers"},
		{"claude-code", "linux", false, "project/.mcp.json", "mcpServers"},
		{"claude-code", "linux", true, "home/.claude.json", "mcpServers"},
		{"claude-desktop", "linux", false, "home/.config/Claude/claude_desktop_config.json", "mcpServers"},
		{"claude-desktop", "windows", false, "home/AppData/Roaming/Claude/claude_desktop_config.json", "mcpServers"},
		{"xcode", "darwin", false, "home/Library/Developer/Xcode/CodingAssistant/ClaudeAgentConfig/.claude.json", "mcpServers"},
		{"windsurf", "linux", false, "home/.codeium/windsurf/mcp_config.json", "mcpServers"},
		{"devin", "darwin", true, "home/.config/devin/mcp_config.json", "mcpServers"},
		{"devin", "windows", true, "home/AppData/Roaming/devin/mcp_config.json", "mcpServers"},
		{"gemini-cli", "linux", false, "project/.gemini/settings.json", "mcpServers"},
	} {
		b := newBox(t, nil)
		b.OS, b.env["CTC_GITLAB_TOKEN"] = c.os, token
		b.init(Request{Clients: []string{c.client, c.client}, User: c.user})
		want := b.Executable
		if strings.HasPrefix(c.file, "project/") {
			want = "ctc-mcp"
		}
		got := b.entry(c.file, c.key)
		if got.Command != want || len(got.Args) > 0 || (got.Type == "stdio") != (c.key == "servers") || strings.Contains(b.read(c.file), token) {
			t.Errorf("%+v: got %s", c, b.read(c.file))
		}
	}
}

func TestAClientsFileKeepsAllElse(t *testing.T) {
	const file = "project/.vscode/mcp.json"
	const head = "\ufeff{\r\n\t// old key: secret-1\r\n\t\"inputs\": [],\r\n\t\"servers\": {\r\n\t\t\"other\": {\"args\": [\"--key\", \"secret-2\"], \"env\": {\"K\": \"secret-3\"}}, // secret-4\r\n"
	b := newBox(t, map[string]string{file: head + "\t},\r\n}"})
	testenv.OK(b.t, os.Chmod(b.path(file), 0o640))
	b.init(Request{Clients: []string{"vscode"}})
	want := head + "\t\t\"ctc-mcp\": {\r\n\t\t\t\"type\": \"stdio\",\r\n\t\t\t\"command\": \"ctc-mcp\"\r\n\t\t},\r\n\t},\r\n}"
	if got := b.read(file); got != want || b.mode(file) != 0o640 || b.exists(configFile) {
		t.Errorf("got %q, mode %v", got, b.mode(file))
	}
}

func TestAnExistingEntryKeepsWhatItsUserChose(t *testing.T) {
	const rest = `, "args": ["--ref", "secret"], "env": {"CTC_GITLAB_TOKEN": "secret"}, "timeout": 5`
	for before, want := range map[string]string{
		`"command": "/gone/ctc-mcp"` + rest:                 `"command": "ctc-mcp"` + rest,
		`"command": "TOKEN=secret ctc-mcp"` + rest:          `"command": "ctc-mcp"` + rest,
		`"command": "${userHome}/ctc-mcp"` + rest:           "",
		`"command": "npx", "args": ["-y", "@example/ctc"]`:  "",
		`"command": "../bin/ctc-mcp"`:                       "",
		`"url": "http://127.0.0.1:1/mcp"`:                   "",
		`"env": {"CTC_SPECS_DIR": "${workspaceFolder}/qa"}`: `"env": {"CTC_SPECS_DIR": "${workspaceFolder}/qa"}, "command": "ctc-mcp"`,
	} {
		wrap := func(entry string) string { return `{"mcpServers": {"ctc-mcp": {` + entry + `}}}` }
		b := newBox(t, map[string]string{"project/.mcp.json": wrap(before)})
		b.init(Request{Clients: []string{"claude-code"}})
		if want == "" {
			want = before
		}
		if got := b.read("project/.mcp.json"); got != wrap(want) {
			t.Errorf("%s became %s", before, got)
		}
	}
}

func TestAnEntryThatStartsAnotherProgramIsKeptAndNamed(t *testing.T) {
	for _, command := range []string{"node", "tsx"} {
		text := `{"mcpServers": {"ctc-mcp": {"command": "` + command + `", "args": ["src/index.ts"]}}}`
		b := newBox(t, map[string]string{"project/.mcp.json": text})
		plan := b.init(Request{Clients: []string{"claude-code"}})
		if got := b.read("project/.mcp.json"); got != text || !strings.Contains(shownBy(plan), "keeps its own command, "+command+".") {
			t.Errorf("got %s, and the notes %q", got, plan.Notes)
		}
	}
}

func TestAnEntrysOwnConfigFileIsKeptAndNamed(t *testing.T) {
	const text = `{"mcpServers": {"ctc-mcp": {"command": "ctc-mcp", "args": ["--config=old.json"]}}}`
	b := newBox(t, map[string]string{"project/.mcp.json": text})
	plan := b.init(Request{Clients: []string{"claude-code"}, Flags: config.Flags{ConfigFile: b.path("new.json")}})
	if got := b.read("project/.mcp.json"); got != text || !strings.Contains(shownBy(plan), "keeps its own --config") {
		t.Errorf("got %s, and the notes %q", got, plan.Notes)
	}
}

func TestAProjectWithoutATokenGetsANote(t *testing.T) {
	for _, given := range []string{"", token} {
		b := newBox(t, nil)
		b.env["CTC_GITLAB_TOKEN"] = given
		plan := b.init(Request{Flags: config.Flags{Project: "https://example.com/a/b"}})
		if strings.Contains(shownBy(plan), "No token is set") != (given == "") {
			t.Errorf("with the token %q: got the notes %q", given, plan.Notes)
		}
	}
}

func TestADesktopAppGetsTheWholePath(t *testing.T) {
	const file = "home/.config/Claude/claude_desktop_config.json"
	b := newBox(t, map[string]string{file: `{"mcpServers": {"ctc-mcp": {"command": "ctc-mcp"}}}`})
	b.init(Request{Clients: []string{"claude-desktop"}})
	if got := b.entry(file, "mcpServers").Command; got != b.Executable {
		t.Errorf("got %s", got)
	}
}

func TestTheCommandOutlivesThisRun(t *testing.T) {
	const npx, copied = "home/.npm/_npx/1a2b/", "ROOT/home/.local/share/ctc-mcp/ctc-mcp"
	const viaNpx = npx + "node_modules/@example/ctc-linux-x64/bin/ctc-mcp"
	for _, c := range []struct{ executable, path, version, project, user string }{
		{"opt/ctc-mcp", "", "", "ROOT/opt/ctc-mcp", "ROOT/opt/ctc-mcp"},
		{"opt/ctc-mcp", "bin", "", "ctc-mcp", "ROOT/opt/ctc-mcp"},
		{"cellar/1.0/ctc-mcp", "links", "", "ctc-mcp", "ROOT/links/ctc-mcp"},
		{"tmp/go-build123/b001/exe/ctc-mcp", "", "", copied, copied},
		{"gocache/ab/" + strings.Repeat("ab", 32) + "-d/ctc-mcp", "bin", "", "ctc-mcp", copied},
		{viaNpx, npx + "node_modules/.bin", "^1.0.0", "npx -y @example/ctc", copied},
		{viaNpx, npx + "node_modules/.bin", "file:../ctc.tgz", copied, copied},
	} {
		b := newBox(t, map[string]string{npx + "package.json": `{"dependencies": {"@example/ctc": "` + c.version + `"}}`, "links/other": ""})
		b.Executable, b.env["PATH"] = b.program(c.executable), b.path(c.path)
		b.program(npx + "node_modules/.bin/ctc-mcp")
		testenv.OK(b.t, os.Symlink(b.Executable, b.path("links/ctc-mcp")))
		plan := b.init(Request{Clients: []string{"cursor", "windsurf"}})
		for file, want := range map[string]string{"project/.cursor/mcp.json": c.project, "home/.codeium/windsurf/mcp_config.json": c.user} {
			e := b.entry(file, "mcpServers")
			if got := strings.Join(append([]string{e.Command}, e.Args...), " "); got != strings.Replace(want, "ROOT", b.root, 1) || b.whyNotStart(e.Command) != "" {
				t.Errorf("%+v: %s starts %s", c, file, got)
			}
		}
		if warned := strings.Contains(shownBy(plan), "this machine only"); warned != strings.HasPrefix(c.project, "ROOT") {
			t.Errorf("%+v: got the notes %q", c, plan.Notes)
		}
	}
}

func TestFlagsThatTheConfigFileCannotHoldGoInTheEntry(t *testing.T) {
	b := newBox(t, map[string]string{"my.json": "{}"})
	b.init(Request{Clients: []string{"cursor"}, Flags: config.Flags{Demo: true, ConfigFile: b.path("my.json")}})
	if got := strings.Join(b.entry("project/.cursor/mcp.json", "mcpServers").Args, " "); got != "--demo --config "+b.path("my.json") {
		t.Errorf("got %s", got)
	}
}

func TestARefusalWritesNothing(t *testing.T) {
	for _, c := range []struct{ client, text, want string }{
		{"vscode", "{\n\"servers\": {\"a\": secret}}", "mcp.json:2: this is not JSON"},
		{"vscode", `{"servers": []}`, `mcp.json:1: "servers" is a list`},
		{"vscode", `{"servers": {"ctc-mcp": {"args": "secret"}}}`, "a value of the wrong kind"},
		{"vscod", "", "the nearest is vscode"},
		{"codex", "", "[mcp_servers.ctc-mcp]"},
	} {
		b := newBox(t, map[string]string{"project/.vscode/mcp.json": c.text})
		_, err := newPlan(b.Machine, Request{Clients: []string{"cursor", c.client}})
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "secret") || b.exists("project/.cursor") {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestAFolderInAFilesPlaceIsRefused(t *testing.T) {
	b := newBox(t, map[string]string{"project/.mcp.json/x": ""})
	if _, err := newPlan(b.Machine, Request{Clients: []string{"claude-code"}}); err == nil || !strings.Contains(err.Error(), "not an ordinary file") {
		t.Errorf("got %v", err)
	}
}

func TestAFileThatChangedMeanwhileIsLeftAlone(t *testing.T) {
	b := newBox(t, map[string]string{"home/.claude.json": "{}"})
	plan, err := newPlan(b.Machine, Request{Clients: []string{"claude-code"}, User: true})
	testenv.OK(b.t, err)
	testenv.OK(b.t, os.WriteFile(b.path("home/.claude.json"), []byte(`{"new": 1}`), 0o600))
	if err := plan.apply(); err == nil || b.read("home/.claude.json") != `{"new": 1}` {
		t.Errorf("got %v", err)
	}
}

func TestTheConfigFileTakesWhatWasGivenAndKeepsTheRest(t *testing.T) {
	b := newBox(t, map[string]string{configFile: "{\n  // mine\n  \"GitLab\": {\n    \"Token\": \"old-secret\"\n  },\n  \"specsDir\": \"old\"\n}\n"})
	b.env["CTC_GITLAB_TOKEN"], b.env["CTC_GITLAB_CA_FILE"], b.env["CTC_LOG_LEVEL"] = token, "ca.pem", "debug"
	b.init(Request{Flags: config.Flags{Project: "https://me:secret@example.com/a/b.git", Ref: "v1"}})
	const want = `{
  // mine
  "GitLab": {
    "Token": "` + token + `",
    "project": "https://example.com/a/b",
    "ref": "v1",
    "caFile": "ROOT/project/ca.pem"
  },
  "specsDir": ""
}
`
	if got := b.read(configFile); got != want || b.mode(configFile) != 0o600 {
		t.Errorf("got mode %v and\n%s", b.mode(configFile), got)
	}
}

func TestAFolderIsStoredWhole(t *testing.T) {
	b := newBox(t, map[string]string{"project/qa/a.yaml": ""})
	t.Chdir(b.Dir)
	b.init(Request{Flags: config.Flags{SpecsDir: "qa"}})
	if got := b.settings().SpecsDir; got != b.path("project/qa") || b.mode(filepath.Dir(configFile)) != 0o700 {
		t.Errorf("got %s", got)
	}
	if _, err := newPlan(b.Machine, Request{Flags: config.Flags{SpecsDir: "typo"}}); err == nil {
		t.Error("a missing folder was accepted")
	}
}

func TestTokensThatAreNotTheUsersToStoreAreNot(t *testing.T) {
	b := newBox(t, nil)
	b.env["GITLAB_TOKEN"] = token
	b.init(Request{Clients: []string{"cursor"}})
	if b.exists(configFile) {
		t.Errorf("another tool's token was stored with no project: %s", b.read(configFile))
	}
	b.env["GITLAB_TOKEN"], b.env["CI_JOB_TOKEN"], b.env["CI_SERVER_URL"] = "", token, "https://example.com"
	b.init(Request{Flags: config.Flags{Project: "a/b"}})
	if got := b.settings().GitLab; got.Token != "" || got.URL != "https://example.com" {
		t.Errorf("got %s", b.read(configFile))
	}
}

func TestANewHostDoesNotInheritTheOldToken(t *testing.T) {
	b := newBox(t, map[string]string{configFile: `{"gitlab": {"project": "https://old.example.com/a/b", "token": "old"}}`})
	request := Request{Flags: config.Flags{Project: "https://new.example.com/a/b"}}
	if _, err := newPlan(b.Machine, request); err == nil || !strings.Contains(err.Error(), "a token for another host") {
		t.Errorf("got %v", err)
	}
	b.env["CTC_GITLAB_TOKEN"] = token
	b.init(request)
	if got := b.settings().GitLab; got.Token != token || got.URL != "https://new.example.com" {
		t.Errorf("got %s", b.read(configFile))
	}
}

func TestAndroidStudioGetsAFreePortAndAPrivateToken(t *testing.T) {
	const google = "home/.config/Google/"
	b := newBox(t, map[string]string{
		google + "AndroidStudio4.2/x": "", google + "AndroidStudio2024.3/x": "", google + "AndroidStudioPreview2026.1/x": "",
		google + "AndroidStudio2025.2.1/mcp.json": `{"mcpServers": {"other": {"httpUrl": "secret"}}}`,
	})
	taken, err := chooseEndpoint(config.Settings{})
	testenv.OK(b.t, err)
	listener, err := net.Listen("tcp", taken.address())
	testenv.OK(b.t, err)
	defer listener.Close()

	plan := b.init(Request{Clients: []string{"android-studio"}})
	settings := b.settings()
	at := endpoint{settings.HTTPPort, settings.HTTPToken}
	if shown := shownBy(plan); at.port == taken.port || len(at.token) < 26 || strings.Contains(shown, string(at.token)) || !strings.Contains(shown, "  ctc-mcp serve --http "+at.address()) {
		t.Errorf("got port %d, and\n%s", at.port, shown)
	}
	for _, file := range []string{google + "AndroidStudio2025.2.1/mcp.json", google + "AndroidStudioPreview2026.1/mcp.json"} {
		if e := b.entry(file, "mcpServers"); e.HTTPURL != at.url() || e.Headers["Authorization"] != at.header() || b.mode(file) != 0o600 {
			t.Errorf("got mode %v and %s", b.mode(file), b.read(file))
		}
	}
	if len(plan.Changes) != 3 {
		t.Errorf("an old Android Studio was changed:\n%s", shownBy(plan))
	}
}
