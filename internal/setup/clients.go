package setup

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/near"
	"ctc-mcp/internal/textfile"
)

// serverName is our entry's name in every client's file, and the name of the program.
const serverName = "ctc-mcp"

// client is an editor or assistant that starts MCP servers listed in a JSON file.
type client struct {
	name, title string
	// projectFile is empty for a client that has none. userFile starts with ~/, or with APP/ for Machine.appData.
	projectFile, userFile, windowsUserFile string
	// serversKey is empty for the usual "mcpServers".
	serversKey string
	// needsType says that an entry must name its transport. needsHTTP says that the client cannot start a program.
	needsType, needsHTTP bool
	// needsArgs says that an entry must have args, even if empty. needsPaste says that the client has no file that init could edit.
	needsArgs, needsPaste bool
}

func clients() []client {
	return []client{
		{name: "cursor", title: "Cursor", projectFile: ".cursor/mcp.json", userFile: "~/.cursor/mcp.json"},
		{name: "vscode", title: "VS Code", projectFile: ".vscode/mcp.json", userFile: "APP/Code/User/mcp.json",
			serversKey: "servers", needsType: true},
		{name: "firebender", title: "Firebender", projectFile: "firebender.json", userFile: "~/.firebender/firebender.json"},
		{name: "claude-code", title: "Claude Code", projectFile: ".mcp.json", userFile: "~/.claude.json"},
		{name: "claude-desktop", title: "Claude Desktop", userFile: "APP/Claude/claude_desktop_config.json"},
		{name: "android-studio", title: "Android Studio", needsHTTP: true},
		{name: "xcode", title: "Xcode", userFile: "~/Library/Developer/Xcode/CodingAssistant/ClaudeAgentConfig/.claude.json"},
		{name: "windsurf", title: "Windsurf", userFile: "~/.codeium/windsurf/mcp_config.json"},
		{name: "devin", title: "Devin Desktop", projectFile: ".devin/mcp_config.json", userFile: "~/.config/devin/mcp_config.json",
			windowsUserFile: "APP/devin/mcp_config.json"},
		{name: "gemini-cli", title: "Gemini CLI", projectFile: ".gemini/settings.json", userFile: "~/.gemini/settings.json"},
		{name: "zed", title: "Zed", projectFile: ".zed/settings.json", userFile: "~/.config/zed/settings.json",
			windowsUserFile: "APP/Zed/settings.json", serversKey: "context_servers", needsArgs: true},
		{name: "jetbrains", title: "JetBrains AI Assistant", needsPaste: true},
	}
}

// ClientNames lists the values that --client takes.
func ClientNames() []string {
	var names []string
	for _, c := range clients() {
		names = append(names, c.name)
	}
	return names
}

func findClients(names []string) ([]client, error) {
	var found []client
	for _, name := range names {
		c, err := findClient(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(found, c) {
			found = append(found, c)
		}
	}
	return found, nil
}

func findClient(name string) (client, error) {
	for _, c := range clients() {
		if near.Fold(c.name) == near.Fold(name) {
			return c, nil
		}
	}
	if near.Fold(name) == "codex" {
		return client{}, fmt.Errorf("codex keeps its servers in TOML, which init does not edit; "+
			"add these two lines to ~/.codex/config.toml:\n[mcp_servers.%s]\ncommand = %[1]q", serverName)
	}
	names := ClientNames()
	return client{}, fmt.Errorf("the client %q is unknown; the nearest is %s; use one of %s",
		name, near.Nearest(name, names, 1)[0], strings.Join(names, ", "))
}

func (c client) servers() string { return cmp.Or(c.serversKey, "mcpServers") }

// clientFile is one of a client's lists of servers. A shared one is a project's, and may be committed.
type clientFile struct {
	client
	path   string
	shared bool
}

// files lists where the client looks for servers, the project's file first.
func (c client) files(m Machine) []clientFile {
	var files []clientFile
	for _, path := range c.userFiles(m) {
		files = append(files, clientFile{client: c, path: path})
	}
	project := filepath.Join(m.Dir, filepath.FromSlash(c.projectFile))
	// In the home folder, some clients' project file is their user file.
	if c.projectFile == "" || (len(files) > 0 && files[0].path == project) {
		return files
	}
	return slices.Insert(files, 0, clientFile{client: c, path: project, shared: true})
}

func (c client) userFiles(m Machine) []string {
	switch claudeDir := m.Getenv("CLAUDE_CONFIG_DIR"); {
	case c.name == "claude-code" && config.IsSet(claudeDir):
		return []string{filepath.Join(m.absolute(textfile.ExpandHome(claudeDir)), ".claude.json")}
	case m.home() == "" || c.needsPaste:
		return nil
	case c.needsHTTP:
		return studioFiles(m)
	case c.name == "claude-desktop" && m.OS == "windows":
		if file := packagedClaudeFile(m); file != "" {
			return []string{file}
		}
	case c.name == "zed" && m.OS == "linux":
		return []string{filepath.Join(m.appData(), "zed", "settings.json")}
	}
	file := c.userFile
	if m.OS == "windows" {
		file = cmp.Or(c.windowsUserFile, file)
	}
	if rest, ok := strings.CutPrefix(file, "APP/"); ok {
		return []string{filepath.Join(m.appData(), rest)}
	}
	return []string{filepath.Join(m.home(), strings.TrimPrefix(file, "~/"))}
}

// packagedClaudeFile is the file of a Claude Desktop installed as an MSIX package, whose %APPDATA% Windows redirects, or "".
func packagedClaudeFile(m Machine) string {
	packages := filepath.Join(config.BaseFolder(m.Getenv, "LOCALAPPDATA", "AppData/Local"), "Packages")
	installed, _ := os.ReadDir(packages)
	for _, app := range installed {
		folder := filepath.Join(packages, app.Name(), "LocalCache", "Roaming", "Claude")
		if strings.HasPrefix(app.Name(), "Claude_") && isFolder(folder) {
			return filepath.Join(folder, "claude_desktop_config.json")
		}
	}
	return ""
}
