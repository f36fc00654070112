package setup

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/textfile"
)

// launch is how a client is to start the server.
type launch struct {
	command string
	args    []string
	// needsCopy says that command does not exist until this program is copied there.
	needsCopy bool
}

// launchFor picks a command that will still start tomorrow. A shared file gets one that means the same on a
// teammate's machine, if there is one. A user's file gets a whole path, since desktop apps have a short PATH.
func (m Machine) launchFor(shared bool) launch {
	installed := m.onPath(serverName)
	npmPackage := m.npxPackage()
	switch {
	case shared && installed != "":
		return launch{command: serverName}
	case shared && npmPackage != "" && m.OS == "windows":
		// npx is a batch file there, which clients cannot start by themselves.
		return launch{command: "cmd", args: []string{"/c", "npx", "-y", npmPackage}}
	case shared && npmPackage != "":
		return launch{command: "npx", args: []string{"-y", npmPackage}}
	case isSameFile(installed, m.Executable):
		// A package manager's link outlives the versioned file that it points to.
		return launch{command: installed}
	case isTemporary(m.Executable) && m.home() != "":
		return launch{command: m.copyPath(), needsCopy: true}
	default:
		return launch{command: m.Executable}
	}
}

// copyPath is where a program that runs from a temporary folder is kept for clients.
func (m Machine) copyPath() string {
	data := config.BaseFolder(m.Getenv, "XDG_DATA_HOME", ".local/share")
	return filepath.Join(data, serverName, m.programFile(serverName))
}

func (m Machine) programFile(name string) string {
	if m.OS == "windows" && filepath.Ext(name) == "" {
		return name + ".exe"
	}
	return name
}

// onPath finds a program as a client would: not in the folders that npx and go add to PATH for one run.
func (m Machine) onPath(name string) string {
	for _, dir := range filepath.SplitList(m.Getenv("PATH")) {
		if !filepath.IsAbs(dir) || isTemporary(dir) || strings.HasSuffix(filepath.ToSlash(dir), "node_modules/.bin") {
			continue
		}
		if path, err := exec.LookPath(filepath.Join(dir, m.programFile(name))); err == nil {
			return path
		}
	}
	return ""
}

// isTemporary knows the folders of `go run` and npx, which are emptied without notice.
func isTemporary(path string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), func(folder string) bool {
		inGoCache := len(folder) > 64 && strings.TrimLeft(folder, "0123456789abcdef") == "-d"
		return folder == "_npx" || strings.TrimRight(folder, "0123456789") == "go-build" || inGoCache
	})
}

// npxPackage is the registry package that npx started this program from, if it did.
func (m Machine) npxPackage() string {
	install, _, found := strings.Cut(filepath.ToSlash(m.Executable), "/node_modules/")
	if !found || !isTemporary(install) {
		return ""
	}
	var manifest struct{ Dependencies map[string]string }
	data, err := textfile.ReadFile(filepath.Join(filepath.FromSlash(install), "package.json"), textfile.MaxSize)
	if err != nil || json.Unmarshal(data, &manifest) != nil || len(manifest.Dependencies) != 1 {
		return ""
	}
	for name, version := range manifest.Dependencies {
		// A colon means a tarball or a repository, which the name alone would not find again.
		if !strings.Contains(version, ":") {
			return name
		}
	}
	return ""
}

// whyNotStart says what is wrong with an entry's command, or nothing if it starts or only its client can tell.
func (m Machine) whyNotStart(command string) string {
	switch {
	case command == "":
		return "has no command"
	case strings.Contains(command, "${") || isRunner(command):
		return ""
	case isTemporary(command):
		return fmt.Sprintf("starts %s, a temporary file of `go run` or npx", shownCommand(command))
	case !strings.ContainsAny(command, `/\`):
		if m.onPath(command) == "" {
			return fmt.Sprintf("starts %s, which is not on PATH", shownCommand(command))
		}
	default:
		if _, err := exec.LookPath(m.absolute(command)); err != nil {
			return fmt.Sprintf("starts %s, which is not a program on this machine", shownCommand(command))
		}
	}
	return ""
}

// isRunner knows the programs that start another, named in args.
func isRunner(command string) bool {
	name := strings.ToLower(strings.TrimSuffix(filepath.Base(command), filepath.Ext(command)))
	return slices.Contains([]string{"npx", "node", "pnpm", "yarn", "bunx", "go", "docker", "podman", "cmd", "wsl", "sh", "bash", "zsh",
		"env"}, name)
}

// shownCommand keeps a whole command line, which may hold a secret, out of a message.
func shownCommand(command string) string {
	if strings.Contains(command, "=") || strings.Contains(command, " -") {
		return "a command line with its arguments"
	}
	return command
}
