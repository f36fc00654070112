package setup

import (
	"os"
	"testing"

	"ctc-mcp/internal/testenv"
)

func TestUserFilesFollowTheClientsOwnRules(t *testing.T) {
	const packaged = "home/AppData/Local/Packages/Claude_abc123/LocalCache/Roaming/Claude/"
	for _, c := range []struct{ client, os, variable, existing, want string }{
		{client: "claude-code", os: "linux", variable: "CLAUDE_CONFIG_DIR", want: "moved/.claude.json"},
		{client: "claude-desktop", os: "windows", existing: packaged + "log", want: packaged + "claude_desktop_config.json"},
		{client: "claude-desktop", os: "windows", want: "home/AppData/Roaming/Claude/claude_desktop_config.json"},
		{client: "zed", os: "linux", variable: "XDG_CONFIG_HOME", want: "moved/zed/settings.json"},
		{client: "zed", os: "darwin", variable: "XDG_CONFIG_HOME", want: "home/.config/zed/settings.json"},
		{client: "zed", os: "windows", want: "home/AppData/Roaming/Zed/settings.json"},
	} {
		b := newBox(t, map[string]string{c.existing + "x": ""})
		b.OS, b.env[c.variable] = c.os, b.path("moved")
		if b.init(Request{Clients: []string{c.client}, User: true}); !b.exists(c.want) {
			t.Errorf("%s on %s: no %s", c.client, c.os, c.want)
		}
	}
}

func TestZedGetsArgsAndKeepsItsSettings(t *testing.T) {
	for _, servers := range []string{"{}", `{"ctc-mcp": {"command": "ctc-mcp"}}`} {
		b := newBox(t, map[string]string{"project/.zed/settings.json": "// Mine\n{\"tab_size\": 2, \"context_servers\": " + servers + ",}"})
		b.init(Request{Clients: []string{"zed"}})
		testenv.WantText(t, b.read("project/.zed/settings.json"), "// Mine", `"tab_size": 2`)
		if e := b.entry("project/.zed/settings.json", "context_servers"); e.Command != serverName || e.Args == nil {
			t.Errorf("got %+v", e)
		}
	}
}

func TestStepsInADialogArePrinted(t *testing.T) {
	b := newBox(t, nil)
	testenv.WantText(t, shownBy(b.init(Request{Clients: []string{"jetbrains"}})), `{"mcpServers":{"ctc-mcp":{"command":"`+b.Executable+`"}}}`)
	testenv.WantText(t, shownBy(b.init(Request{Clients: []string{"android-studio"}})), `tick "Enable MCP Servers"`)
}

func TestAReadOnlyFileStopsEveryChange(t *testing.T) {
	b := newBox(t, map[string]string{"project/.mcp.json": "{}"})
	testenv.OK(t, os.Chmod(b.path("project/.mcp.json"), 0o444))
	_, err := Init(t.Context(), b.Machine, Request{Clients: []string{"cursor", "claude-code"}, Write: true}, nil)
	if err == nil || b.exists("project/.cursor") {
		t.Fatalf("got %v", err)
	}
	testenv.WantText(t, err.Error(), ".mcp.json: the file is read-only")
}
