package setup

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"ctc-mcp/internal/config"
)

// entry is a server in a client's file.
type entry struct {
	Type     string            `json:"type,omitempty"`
	Command  string            `json:"command,omitempty"`
	Args     []string          `json:"args,omitzero"`
	Env      map[string]any    `json:"env,omitempty"`
	URL      string            `json:"url,omitempty"`
	HTTPURL  string            `json:"httpUrl,omitempty"`
	Headers  map[string]string `json:"headers,omitempty"`
	Disabled bool              `json:"disabled,omitempty"`
	Enabled  *bool             `json:"enabled,omitempty"`
}

// offSwitch names the key that switches the entry off, or is "" if it is on.
func (e entry) offSwitch() string {
	switch {
	case e.Disabled:
		return "disabled"
	case e.Enabled != nil && !*e.Enabled:
		return "enabled"
	}
	return ""
}

func (e entry) isRemote() bool { return e.Command == "" && cmp.Or(e.URL, e.HTTPURL) != "" }

// startsUs knows this program by its name, to which a release or npx may add a version.
func (e entry) startsUs() bool {
	words := append([]string{e.Command}, e.Args...)
	program := slices.IndexFunc(words, func(word string) bool { return !isRunner(word) && !strings.HasPrefix(word, "-") && word != "/c" })
	return program >= 0 && strings.HasPrefix(filepath.Base(words[program]), serverName)
}

// startsAnother is true of npx, a wrapper or another server. Changing such a command would orphan its args.
func (e entry) startsAnother() bool {
	argsFitUs := len(e.Args) == 0 || e.Args[0] == "serve" || strings.HasPrefix(e.Args[0], "--")
	return isRunner(e.Command) || e.isCommandLine() || (e.Command != "" && !e.startsUs() && !argsFitUs)
}

// isCommandLine says that the command has its arguments in it, which only some clients take.
func (e entry) isCommandLine() bool {
	program, _, more := strings.Cut(e.Command, " ")
	return more && (isRunner(program) || filepath.Base(program) == serverName)
}

// flag finds both --name VALUE and --name=VALUE.
func (e entry) flag(name string) (value string, found bool) {
	for i, arg := range e.Args {
		if arg == name && i+1 < len(e.Args) {
			return e.Args[i+1], true
		}
		if flag, value, _ := strings.Cut(arg, "="); flag == name {
			return value, true
		}
	}
	return "", false
}

func (e entry) variable(name string) string {
	if e.Env[name] == nil {
		return ""
	}
	return fmt.Sprint(e.Env[name])
}

// ownSource names the setting by which the entry chooses its specs, whatever the config file says.
func (e entry) ownSource() string {
	for _, name := range []string{"--demo", "--specs", "--ref"} {
		if _, found := e.flag(name); found {
			return name
		}
	}
	for _, key := range sourceKeys() {
		if e.variable(key.Variable()) != "" {
			return key.Variable()
		}
	}
	return ""
}

// sourceKeys are the settings that choose the specs.
func sourceKeys() []config.Key {
	return []config.Key{config.KeySpecsDir, config.KeySpecsRepo, config.KeyProject, config.KeyURL, config.KeyRef, config.KeyPath}
}

// ownConfig is the config file that the entry names, if any, and the setting that names it.
func (e entry) ownConfig() (file, setting string) {
	if file, _ := e.flag("--config"); file != "" {
		return file, "--config"
	}
	return e.variable(config.KeyFile.Variable()), config.KeyFile.Variable()
}

// otherConfig names the setting by which the entry reads another config file than this one.
func (e entry) otherConfig(m Machine, file string) string {
	own, setting := e.ownConfig()
	if own == "" || m.absolute(own) == m.absolute(file) || isSameFile(m.absolute(own), file) {
		return ""
	}
	return setting
}

func (e entry) holdsToken() bool {
	if repo := e.variable(config.KeySpecsRepo.Variable()); hasCredentials(repo) && !strings.Contains(repo, "$") {
		return true
	}
	return slices.ContainsFunc([]string{config.KeyToken.Variable(), config.SharedTokenVariable}, func(name string) bool {
		return config.IsSet(e.variable(name)) && !strings.HasPrefix(e.variable(name), "$")
	})
}

func (f clientFile) entryPath(keys ...string) []string {
	return append([]string{f.servers(), serverName}, keys...)
}

// ourEntries finds ours by name or by command, since people add it by hand under other names.
func (f clientFile) ourEntries() (map[string]entry, error) {
	d, err := openDraft(f.path)
	if err != nil {
		return nil, err
	}
	var servers map[string]json.RawMessage
	if _, err := d.Get(&servers, f.servers()); err != nil {
		return nil, err
	}
	ours := map[string]entry{}
	for name := range servers {
		var e entry
		found, err := d.Get(&e, f.servers(), name)
		if name == serverName && err != nil {
			return nil, err
		}
		if found && (name == serverName || e.startsUs()) {
			ours[name] = e
		}
	}
	return ours, nil
}
